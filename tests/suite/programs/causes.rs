//! Seats that cannot be started, what is said of them, and finding Python.

use super::{LEVEL, example, json_of};
use crate::support::Sandbox;
use serde_json::Value;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

/// Another process writes it, as a file that this one has had open may still be busy.
fn write_executable(sandbox: &Sandbox, name: &str, text: &str) {
    let draft = sandbox.write(&format!("{name}.draft"), text);
    fs::set_permissions(&draft, fs::Permissions::from_mode(0o755)).unwrap();
    assert!(Command::new("cp").arg(draft).arg(sandbox.path(name)).status().unwrap().success());
}

#[test]
fn a_seat_or_a_folder_that_is_no_use_is_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("notes/starter.cpp", "int main() {}");
    sandbox.write("my class/ann.sh", "#!/bin/sh");
    // On a memory stick, every file may be run.
    write_executable(&sandbox, "stick.cpp", "int main() {}");
    write_executable(&sandbox, "ann.js", "let tick = 0;");
    write_executable(&sandbox, "notepad.sh", "#!/bin/sh\r\n");
    for (arguments, status, cause) in [
        (
            ["bot", "./absent", LEVEL],
            1,
            "./absent: The program could not be started: There is no such",
        ),
        (["bot", "strater.py", LEVEL], 1, "There is no such file"),
        (["bot", "python3 strater.py", LEVEL], 1, "There is no such file"),
        (
            ["match", "easy", "notes/starter.cpp"],
            1,
            r#"g++ -O2 "notes/starter.cpp" -o "notes/starter""#,
        ),
        (["bot", "stick.cpp", LEVEL], 1, "It is source code"),
        (["bot", "notes", LEVEL], 1, "It is a folder"),
        (["bot", "my class/", LEVEL], 1, "It is a folder"),
        (["bot", "my class/ann.sh", LEVEL], 1, "chmod +x"),
        (["bot", "ann.js", LEVEL], 1, "no program for this system"),
        (["bot", "notepad.sh", LEVEL], 1, "Check its #! line"),
        (["bot", "easy", "notes"], 1, "no level or stage in this folder"),
        (["bot", "eazy", LEVEL], 2, "no program has that name"),
        (["bot", "sh 'open", LEVEL], 2, "quotation mark"),
        (["bot", " ", LEVEL], 2, "names no program"),
    ] {
        let ran = sandbox.run(arguments);
        assert!(ran.status == Some(status) && ran.err.contains(cause), "{ran:?}");
    }
    let foul = &json_of(&sandbox, &["tournament", "strater.py", "--levels", LEVEL])[0]["foul"];
    assert_eq!(foul["verdict"], "not-started");
}

/// The game, with a path on which `python` and `python3` do what the Microsoft Store's stubs do.
fn with_stubs(sandbox: &Sandbox) -> Command {
    for name in ["bin/python", "bin/python3"] {
        write_executable(sandbox, name, "#!/bin/sh\necho Python was not found >&2; exit 49");
    }
    let mut command = sandbox.command();
    command.env("PATH", sandbox.path("bin"));
    command
}

#[test]
fn python_is_found_where_only_its_launcher_is_on_the_path() {
    let sandbox = Sandbox::new();
    let mut game = with_stubs(&sandbox);
    let real = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    symlink(String::from_utf8(real.unwrap().stdout).unwrap().trim(), sandbox.path("real")).unwrap();
    write_executable(
        &sandbox,
        "bin/py",
        "#!/bin/sh\n[ \"$1\" = -3 ] && shift && exec ./real \"$@\"",
    );
    fs::copy(example("starter.py"), sandbox.path("ann.py")).unwrap();
    game.args([
        "tournament",
        "ann.py",
        "python ann.py",
        "--levels",
        LEVEL,
        "--no-timeout",
        "--json",
    ]);
    let table: Value = serde_json::from_slice(&game.output().unwrap().stdout).unwrap();
    assert!(table[0]["stars"] == 3 && table[1]["stars"] == 3, "{table}");
}

#[test]
fn without_python_nobody_is_graded_and_the_game_says_how_to_get_it() {
    let (sandbox, seat) = (Sandbox::new(), example("starter.py"));
    for arguments in [&["bot", &seat, LEVEL][..], &["tournament", "easy", &seat, "--csv", "a.csv"]]
    {
        let output = with_stubs(&sandbox).args(arguments).output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains("https://www.python.org/"));
        assert_eq!((output.status.code(), output.stdout), (Some(1), Vec::new()));
    }
    assert!(!sandbox.path("a.csv").exists());
}
