//! `grade`, on a class's folder as it really comes in.

use super::{LEVEL, STAGE, column, example, json_of};
use crate::net::processes::piped;
use crate::support::Sandbox;
use crate::support::window_driver::until;
use serde_json::{Value, json};
use std::ffi::OsStr;
use std::fs;
use std::net::TcpListener;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

/// A program of Python that does `first`, and then stands still.
fn idler(first: &str) -> String {
    let rest = "for line in sys.stdin:
    if line.startswith('tick'): tick = line.split()[1]
    if line.startswith('go'): print(tick, 0, 0, flush=True)";
    format!("import os, sys\n{first}\n{rest}\n")
}

fn command<'a>(out: &'a str, options: &[&'a str]) -> Vec<&'a str> {
    [&["grade", "class", "--levels", LEVEL, "--no-timeout", "--out", out], options].concat()
}

fn text(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path(name)).unwrap()
}

fn row<'a>(table: &'a Value, seat: &str) -> &'a Value {
    table.as_array().unwrap().iter().find(|row| row["seat"] == seat).unwrap()
}

#[test]
fn every_hand_in_gets_a_grade_or_a_cause_and_its_text_stays_text() {
    let sandbox = Sandbox::new();
    let starter = |end: &str| fs::read_to_string(example(&format!("starter.{end}"))).unwrap();
    sandbox.write("class/math.py", format!("\u{feff}{}", starter("py").replace('\n', "\r\n")));
    sandbox.write("class/-o 张三.CPP", starter("cpp"));
    sandbox.write("class/wang/homework/src/main.rs", starter("rs"));
    sandbox.write("class/wang/homework/Cargo.toml", "");
    sandbox.write("class/li/bot.py", "import tactics\ntactics.main()");
    sandbox.write("class/li/tactics.py", starter("py"));
    sandbox.write("class/li/venv/pyvenv.cfg", "");
    sandbox.write("class/li/venv/main.py", "");
    sandbox.write("class/li/CMakeCache.txt", "");
    sandbox.write("class/li/progress.jsonl", "{}");
    sandbox.write("class/<b>.cpp", "int main() { std::vector<int> absent; }");
    sandbox.write("class/=1+1.py", idler("sys.exit('<script>')"));
    sandbox.write("class/hog.py", idler("hoard = bytearray(600 << 20)"));
    sandbox.write("class/no mode", "#!/bin/sh\r\nkill -SEGV $$\r\n");
    sandbox.write("class/zoe.zip", "PK");
    for litter in ["__MACOSX/a.py", ".DS_Store", "Thumbs.db"] {
        sandbox.write(&format!("class/{litter}"), "");
    }

    let table =
        json_of(&sandbox, &command("out", &["--seed", "5", "--games", "2", "--seconds", "40"]));
    let alone = json_of(
        &sandbox,
        &[
            "bot",
            &example("starter.py"),
            LEVEL,
            "--seed",
            "5",
            "--games",
            "2",
            "--seconds",
            "40",
            "--no-timeout",
        ],
    );
    let stars = alone[0]["stars"].as_u64().unwrap() + alone[1]["stars"].as_u64().unwrap();
    assert!(stars > 0);
    assert_eq!(column(&table, "stars"), json!([stars, stars, stars, stars, 0, 0, 0, 0, 0]));
    for (seat, key, words) in [
        ("<b>.cpp", "stderr", "error"),
        ("hog.py", "stderr", "MemoryError"),
        ("no mode", "cause", "SIGSEGV"),
        ("zoe.zip", "cause", "Unpack it"),
    ] {
        assert!(row(&table, seat)["foul"][key].as_str().unwrap().contains(words), "{table}");
    }

    let (index, page) = (text(&sandbox, "out/index.html"), text(&sandbox, "out/1-1-py/index.html"));
    assert!(index.contains(r#"<a href="b-cpp/index.html">&lt;b&gt;.cpp</a>"#));
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("wang"));
    assert!(text(&sandbox, "out/b-cpp/index.html").contains("std::vector&lt;int&gt; absent"));
    assert!(text(&sandbox, "out/grades.csv").contains("\"'=1+1.py\""));
    let linked = page.split('"').filter(|it| it.ends_with(".png") || it.ends_with(".replay"));
    let linked = Vec::from_iter(linked.map(|name| format!("out/1-1-py/{name}")));
    assert_eq!(linked.len(), 4);
    assert!(fs::read(sandbox.path(&linked[0])).unwrap().starts_with(b"\x89PNG"));
    assert!(sandbox.run(["verify", &linked[1]]).success().contains("Lost."));
    assert!(text(&sandbox, &format!("{}.notes", linked[1])).contains("say 0 <script>"));
}

#[test]
fn each_game_has_a_fresh_copy_and_a_clean_environment_and_bubblewrap_hides_all_else() {
    let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (classmate, port) =
        (sandbox.write("class/ann.py", idler("")), listener.local_addr().unwrap().port());
    let spy = format!(
        "import socket
found = {{
    'leftover': os.path.exists('memory'),
    'environment': 'TANK_BATTLE_DATAS' in os.environ,
    'link': os.path.exists('link.txt'),
    'classmate': os.path.exists({classmate:?}),
    'network': socket.socket().connect_ex(('127.0.0.1', {port})) == 0,
    'seed': b'4711' in open(f'/proc/{{os.getppid()}}/cmdline', 'rb').read(),
}}
open('memory', 'w').close()
sys.exit(' '.join(['found'] + [name for name in found if found[name]]))"
    );
    sandbox.write("class/spy/main.py", idler(&spy));
    std::os::unix::fs::symlink(&classmate, sandbox.path("class/spy/link.txt")).unwrap();
    sandbox.write("class/thief.cpp", format!("#include {classmate:?}"));
    let found = |out: &str, wrap: &[&str]| {
        let options =
            [&["--seed", "4711", "--games", "2", "--seconds", "1", "--jobs", "1"], wrap].concat();
        json_of(&sandbox, &command(out, &options));
        let notes = text(&sandbox, &format!("{out}/spy/1-First-Shot-seed-4712.replay.notes"));
        let has_stolen =
            text(&sandbox, &format!("{out}/thief-cpp/index.html")).contains("import os");
        (notes.lines().nth(2).unwrap().to_owned(), has_stolen)
    };
    assert_eq!(
        found("bare", &["--wrap", "env"]),
        ("say 0 found classmate network seed".into(), true)
    );
    assert_eq!(found("kept in", &[]), ("say 0 found".into(), false));
    assert!(!sandbox.path("class/spy/memory").exists());
}

#[test]
fn what_the_computer_lacks_is_said_first_and_fails_nobody() {
    let sandbox = Sandbox::new();
    sandbox.write("class/ann", "#!/bin/sh\nexit 3");
    let without_a_path =
        || sandbox.command().env("PATH", "").args(command("out", &[])).output().unwrap();
    let ran = without_a_path();
    assert!(ran.status.success() && ran.stderr.starts_with(b"There is no sandbox"), "{ran:?}");
    sandbox.write("class/bob.cpp", "");
    let ran = without_a_path();
    assert!(!ran.status.success() && String::from_utf8_lossy(&ran.stderr).contains("compiler g++"));
    let broken = sandbox.run(command("other", &["--wrap", "sh -c 'echo no room in {}'"])).failure();
    assert!(broken.contains("nobody is graded") && broken.ends_with("/submission\n"), "{broken}");
    let absent = sandbox.run(["grade", "class", "--against", "./absent", "--out", "other"]);
    assert!(absent.failure().contains("./absent: The program could not be started"));
    assert!(text(&sandbox, "other/index.html").contains("Stopped after 0 of 20 games"));
}

#[test]
fn a_grading_that_is_stopped_or_killed_goes_on_and_comes_to_the_same_table() {
    let sandbox = Sandbox::new();
    fs::copy(example("starter.py"), sandbox.write("class/ann.py", "")).unwrap();
    let options = ["--games", "40", "--seconds", "10", "--jobs", "1"];
    let played = || {
        fs::read_to_string(sandbox.path("class/out/progress.jsonl"))
            .unwrap_or_default()
            .lines()
            .count()
    };
    for signal in ["-KILL", "-INT"] {
        let before = played();
        let mut command = sandbox.command();
        command.env("TMPDIR", sandbox.path("")).args(self::command("class/out", &options));
        let mut grading = piped(&mut command);
        until("more games", || (played() > before + 3).then_some(()));
        Command::new("kill").args([signal, &grading.0.id().to_string()]).status().unwrap();
        assert!(!grading.0.wait().unwrap().success());
    }
    assert!(text(&sandbox, "class/out/index.html").contains("Stopped after"));
    let journal = text(&sandbox, "class/out/progress.jsonl");
    let (games, sheet) = journal.rsplit_once('\n').unwrap();
    sandbox.write("class/out/progress.jsonl", format!("{}\n{sheet}", &games[..games.len() - 9]));

    let table = json_of(&sandbox, &command("class/out", &options));
    assert_eq!((played(), &table[0]["games"]), (3 + 41 + 2, &json!(40)));
    let seed = table[0]["seed"].to_string();
    assert_eq!(
        json_of(&sandbox, &command("again", &[&options[..], &["--seed", &seed]].concat())),
        table
    );
    let fresh = json_of(&sandbox, &command("fresh", &["--games", "1", "--seconds", "1"]));
    assert_ne!(fresh[0]["seed"], table[0]["seed"]);
}

#[test]
fn only_what_is_new_is_played_again_and_no_other_folder_is_written_over() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a b.py", idler(""));
    sandbox.write("class/A-B.py", idler("sys.exit()"));
    let options = ["--games", "1", "--seconds", "20", "--seed", "5"];
    assert!(sandbox.run(command("out", &options)).err.contains("Submissions: 2. Games: 2."));
    fs::copy(example("starter.py"), sandbox.path("class/A-B.py")).unwrap();
    // 张三 and 李四, as an archive from a Chinese Windows leaves them.
    for name in [b"\xd5\xc5\xc8\xfd.py", b"\xc0\xee\xcb\xc4.py"] {
        fs::write(sandbox.path("class").join(OsStr::from_bytes(name)), idler("")).unwrap();
    }
    sandbox.write("out/grades.csv", "with remarks");
    let ran = sandbox.run(command("out", &options));
    assert!(ran.err.contains("1 of 4 games are played already") && ran.out.contains("张三.py"));
    assert_eq!(text(&sandbox, "out/grades-edited.csv"), "with remarks");
    assert!(ran.success().lines().nth(1).unwrap().ends_with(" 0  A-B.py"));
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 4 + 4);
    assert!(text(&sandbox, "out/李四-py/index.html").contains("<h1>李四.py</h1>"));

    let sheet = text(&sandbox, "out/grades.csv");
    let other = ["grade", "class", "--levels", STAGE, "--out", "out"];
    assert!(sandbox.run(other).failure().contains("Name another folder"));
    assert_eq!(text(&sandbox, "out/grades.csv"), sheet);
    sandbox.write("site/index.html", "mine");
    assert!(sandbox.run(command("site", &options)).failure().contains("holds other files"));
    assert_eq!(text(&sandbox, "site/index.html"), "mine");
}

#[test]
fn no_leftover_file_and_no_chatter_keeps_a_working_program_from_its_grade() {
    let sandbox = Sandbox::new();
    for name in ["ann/progress.jsonl", "ann/envs/py3/pyvenv.cfg", "ann/envs/py3/main.py"] {
        sandbox.write(&format!("class/{name}"), "");
    }
    sandbox.write("class/ann/bot.py", idler(""));
    sandbox.write("class/bob/main.sh", "#!/bin/sh\nexec ./bot\n");
    let idles =
        "while read word tick; do case $word in tick) t=$tick;; go) echo $t 0 0;; esac; done";
    sandbox.write("class/bob/bot", format!("#!/bin/sh\n{idles}\n"));
    let chatter = "os.set_blocking(2, False)
def fill_the_pipe():
    try:
        while True: os.write(2, bytes(65536))
    except BlockingIOError: pass";
    sandbox.write("class/cy.py", idler(chatter).replace("print(", "fill_the_pipe(); print("));
    let table = json_of(&sandbox, &command("out", &["--games", "1", "--seconds", "3"]));
    assert_eq!(column(&table, "fouls"), json!([0, 0, 0]), "{table}");
}

#[test]
fn against_opponents_each_has_a_column_and_their_notes_stay_with_the_teacher() {
    let sandbox = Sandbox::new();
    sandbox.write("class/ann.py", idler("print('mine', file=sys.stderr)"));
    sandbox.write("secret.py", "import sys; print('secret', file=sys.stderr)");
    let arguments = "--lang zh grade class --against hard secret.py --games 2 --rounds 1 --seed 3 --out out --no-timeout";
    sandbox.run(arguments.replace("hard secret.py", "misspelt.py").split(' ')).failure();
    assert!(sandbox.run(arguments.split(' ')).failure().contains("secret.py：第 0 帧被判 crash"));
    let starter = fs::read_to_string(example("starter.py")).unwrap();
    sandbox.write("secret.py", format!("import sys; print('secret', file=sys.stderr)\n{starter}"));
    sandbox.run(arguments.split(' ')).success();
    let sheet = text(&sandbox, "out/grades.csv");
    assert!(
        sheet.ends_with("\"hard\",\"secret.py\"\n1,\"ann.py\",0,4,1,1,0,49,0,0,0,\"ok\",0,0\n"),
        "{sheet}"
    );
    assert!(text(&sandbox, "out/ann-py/index.html").contains("你是 2 号座位"));
    assert!(text(&sandbox, "out/ann-py/2-seed-3-seat-2.replay.notes").ends_with("\nsay 0 mine\n"));
}
