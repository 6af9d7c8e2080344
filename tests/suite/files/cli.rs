//! The subcommands about files, through the real binary.

use super::saves::record_run;
use crate::files::samples::*;
use crate::support::Sandbox;
use serde_json::{Value, json};
use std::process::Stdio;
use tank_battle::file_manager::Export;
use tank_battle::file_manager::FileManager;
use tank_battle::file_manager::format::{write_code, write_replay};

fn json_of(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_level_is_a_file_a_code_or_standard_input() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.txt", DUEL);
    let code = sandbox.run(["encode", "duel.txt"]).success();
    assert_eq!(sandbox.run_with_input(["encode", "-"], DUEL).success(), code);
    assert_eq!(sandbox.run(["encode", &code]).success(), code);
    assert_eq!(sandbox.run(["decode", &format!("试试 {code} good luck")]).success(), DUEL);
    assert_eq!(sandbox.run_with_input(["decode", "-"], code).success(), DUEL);
    assert!(!sandbox.datas().exists());
}

#[test]
fn a_level_or_a_code_goes_to_a_file_without_the_shells_help() {
    let sandbox = Sandbox::new();
    for (command, file) in [
        ("generate --seed 1 --difficulty 1", "level.txt"),
        ("encode level.txt", "code.txt"),
        ("decode code.txt", "again.txt"),
    ] {
        assert_eq!(sandbox.run(command.split(' ').chain(["--out", file])).success(), "");
        let written = std::fs::read_to_string(sandbox.path(file)).unwrap();
        assert_eq!(written, sandbox.run(command.split(' ')).success());
    }
}

#[test]
fn a_generated_puzzle_comes_with_a_proof_that_never_replaces_it() {
    let sandbox = Sandbox::new();
    let run = |command: &str| sandbox.run(command.split(' '));
    let generate = "generate --seed 3 --puzzle --difficulty 1 --out level.txt --proof";
    assert_eq!(run(&format!("{generate} run.replay")).success(), "");
    let level = std::fs::read_to_string(sandbox.path("level.txt")).unwrap();
    assert!(level.lines().any(|line| line == "puzzle"), "{level}");
    run("encode level.txt --proof run.replay").success();
    run("verify run.replay").success();

    assert!(run(&format!("{generate} ./level.txt")).failure().contains("would replace the level"));
    assert_eq!(std::fs::read_to_string(sandbox.path("level.txt")).unwrap(), level);
    assert_eq!(run("generate --seed 3 --proof run.replay").status, Some(2));
    assert_eq!(run("generate --daily 2027-01-04 --puzzle").status, Some(2));
}

#[test]
fn a_daily_level_comes_with_a_proof() {
    let sandbox = Sandbox::new();
    let run = |command: &str| sandbox.run(command.split(' ')).success();
    run("generate --daily 2027-01-04 --out level.txt --proof run.replay");
    run("encode level.txt --proof run.replay");
}

#[test]
fn the_originals_files_and_codes_are_levels_too() {
    let sandbox = Sandbox::new();
    let text = sandbox.run_with_input(["decode", "-"], gbk(OLD_LEVEL_2)).success();
    assert!(text.contains("name 小桥\nstars 90 60 30\nwall 300 50 330 500\n"), "{text}");
    let in_a_wall = "Tank-Battle 1\n1 1 1 1 90 90 110 110 0 100 105 5 1 0 500 500 1 1";
    let told = sandbox.run_with_input(["decode", "-"], in_a_wall).err;
    assert!(told.contains("The player moved to the nearest free spot, 100 130."), "{told}");
    let ran = sandbox.run(["decode", OLD_CODE]);
    assert!(
        ran.err.contains("unchecked") && ran.out.ends_with("enemy 1 700 500 11 70\n"),
        "{ran:?}"
    );
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let sandbox = Sandbox::new();
    let code = write_code(&duel(), None);
    sandbox.write("empty.txt", DUEL.replace("300 5", "300 0"));
    assert_eq!(
        sandbox.run(["encode", "nope.txt"]).failure(),
        "nope.txt: No such file, and it is not a whole share code.\n"
    );
    assert!(
        sandbox
            .run(["encode", "empty.txt"])
            .failure()
            .starts_with("empty.txt:5: The player has no")
    );
    assert!(sandbox.run(["decode", &code[..30]]).failure().contains("cut short"));
    assert!(sandbox.run(["verify", &code]).failure().contains("no recorded run"));
    assert!(sandbox.run(["import", "nope"]).failure().contains("No such file"));
    for usage in [&["encode"][..], &["check"], &["fly"], &["players", "--lang", "fr"]] {
        assert_eq!(sandbox.run(usage).status, Some(2));
    }
    assert!(!sandbox.datas().exists());
}

#[test]
fn check_names_every_fault_with_its_file_and_line() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/1.txt", DUEL);
    assert_eq!(sandbox.run(["check", "pack"]).success(), "OK. Files checked: 1.\n");
    sandbox.write("pack/2.txt", format!("{DUEL}enemy 0 610 30 1 1\n"));
    sandbox.write("pack/10.txt", format!("{DUEL}colour red\nwall 1 2 3\n"));
    let ran = sandbox.run(["check", "pack", "nope"]);
    let places: Vec<_> = ran.out.lines().map(|line| line.split(": ").next().unwrap()).collect();
    let places = places.join(" ").replace('\\', "/");
    assert_eq!(places, "pack/2.txt:7 pack/10.txt:7 pack/10.txt:8 nope");
    assert_eq!(ran.failure(), "Faults: 4. Files checked: 4.\n");
}

#[test]
fn check_accepts_all_that_the_game_writes() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    files.register("Ann", "").unwrap();
    let (replay, outcome) = win(&duel(), 0);
    record_run(&mut files, &duel(), &outcome, Some(replay)).1.unwrap();
    files.library.export(&Export::Level(duel()).file().unwrap()).unwrap();
    let out = sandbox.run(["check".as_ref(), sandbox.datas().as_os_str()]).success();
    assert_eq!(out, "OK. Files checked: 4.\n");
}

#[test]
fn the_language_is_the_options_before_or_after_the_command_or_else_the_settings() {
    let sandbox = Sandbox::new();
    let chinese = "x: 找不到这个文件，它也不是完整的分享码。\n";
    assert_eq!(sandbox.run(["--lang", "zh", "decode", "x"]).failure(), chinese);
    sandbox.write("other/settings.toml", "language = \"zh\"");
    assert_eq!(sandbox.run(["decode", "x", "--datas", "other"]).failure(), chinese);
    assert!(sandbox.run(["--datas", "other", "decode", "x", "--lang", "en"]).failure().is_ascii());
}

#[test]
fn a_proof_goes_into_a_code_and_verifies_like_its_replay() {
    let sandbox = Sandbox::new();
    let (replay, outcome) = win(&duel(), 3);
    sandbox.write("duel.txt", DUEL.replace("Duel", "Renamed"));
    sandbox.write("won.replay", write_replay(&replay));
    let code = sandbox.run(["encode", "duel.txt", "--proof", "won.replay"]).success();
    for source in ["won.replay", &code] {
        let report = json_of(&sandbox.run(["verify", source, "--json"]).success());
        let shown = json!(["won", "stars", "score", "ticks", "by"].map(|key| &report[key]));
        assert_eq!(shown, json!([true, 3, 100, outcome.ticks.0, "Ann"]));
    }
    assert!(sandbox.run(["verify", &code]).success().contains("Won with 3 of 3 stars"));
}

#[test]
fn only_a_whole_winning_run_of_the_level_is_a_proof() {
    let sandbox = Sandbox::new();
    sandbox.write("duel.txt", DUEL);
    let mut cut = win(&duel(), 0).0;
    cut.recording.commands.pop();
    let other = win(&duel_number(1), 0).0;
    for (replay, cause) in
        [(cut, "stops before"), (other, "another level"), (loss(&duel()).0, "not win")]
    {
        sandbox.write("run", write_replay(&replay));
        assert!(sandbox.run(["encode", "duel.txt", "--proof", "run"]).failure().contains(cause));
    }
    assert_eq!(json_of(&sandbox.run(["verify", "--json", "run"]).success())["won"], false);
}

fn original_players() -> Value {
    json!([
        {"name": "小红", "stars": 6, "custom_levels": [{"name": "Custom 1", "score": 50}]},
        {"name": "bob", "stars": 2, "custom_levels": []},
    ])
}

#[test]
fn import_takes_in_a_folder_and_players_lists_it() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run(["players", "--json"]).success(), "[]\n");
    original_folder(&sandbox, "old");
    let summary = sandbox.run(["import", "old"]).success();
    assert!(summary.contains("“小红”. Stars: 6") && summary.contains("total.txt"), "{summary}");
    assert!(sandbox.run(["import", "old"]).success().contains("imported before"));
    assert_eq!(json_of(&sandbox.run(["players", "--json"]).success()), original_players());
}

#[test]
fn players_reads_an_original_folder_without_changing_it() {
    let sandbox = Sandbox::new();
    let folder = original_folder(&sandbox, "old");
    let before = snapshot(&folder);
    let listed = sandbox.run(["players", "--json", "--datas", "old"]).success();
    assert_eq!(json_of(&listed), original_players());
    assert_eq!(snapshot(&folder), before);
    assert!(sandbox.run(["import", "old", "--datas", "old"]).success().contains("“bob”. Stars: 2"));
}

#[test]
fn import_is_refused_while_a_game_has_the_folder_but_players_is_not() {
    let sandbox = Sandbox::new();
    original_folder(&sandbox, "old");
    let mut game = FileManager::open(sandbox.datas());
    game.register("Ann", "").unwrap();
    assert!(sandbox.run(["import", "old"]).failure().contains("Another copy"));
    assert_eq!(sandbox.run(["players"]).success(), "Ann: stars 0, custom levels 0\n");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = sandbox.command();
    command.args(["decode", &write_code(&duel(), None)]).stdout(writer).stderr(Stdio::piped());
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn match_plays_until_a_seat_has_its_rounds_and_verify_and_render_follow_its_replay() {
    let sandbox = Sandbox::new();
    let arguments = "match hard Easy normal --seed 7 --rounds 3 --out m.replay --json".split(' ');
    let printed = sandbox.run(arguments.clone()).success();
    let report: serde_json::Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(report["wins"][report["winner"].as_u64().unwrap() as usize - 1], 3);
    assert_eq!(report["wins"].as_array().unwrap().len(), 3);
    assert_eq!(sandbox.run(arguments).success(), printed);
    assert_eq!(sandbox.run(["verify", "m.replay", "--json"]).success(), printed);
    sandbox.run(["check", "m.replay"]).success();
    sandbox.run(["render", "m.replay", "--at", "4", "--out", "m.png"]).success();
    assert!(sandbox.path("m.png").exists());
    assert!(sandbox.run(["render", "m.replay", "--out", "m.png"]).failure().contains("--at"));
    assert!(sandbox.run(["verify", "m.replay"]).success().contains("\n1 Bot: rounds"));
    assert!(sandbox.run(["encode", "m.replay"]).failure().contains("match"));

    for wrong in [
        "match hard",
        "match hard brilliant",
        "match easy easy --rounds 0",
        "match easy easy easy easy easy",
    ] {
        assert_eq!(sandbox.run(wrong.split(' ')).status, Some(2), "{wrong}");
    }
    let stage = concat!(env!("CARGO_MANIFEST_DIR"), "/datas/stages/01-boot-camp.txt");
    assert!(
        sandbox.run(["match", "easy", "easy", "--arena", stage]).failure().contains("not a stage")
    );
}

#[test]
fn help_is_in_the_language_that_is_asked_for_or_set() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .run(["solve", "--help"])
            .success()
            .contains("Give up after this long [default: 60]")
    );
    for arguments in ["--lang zh --help", "solve -h --lang zh", "--lang=zh help tournament"] {
        let help = sandbox.run(arguments.split(' ')).success();
        let has_chinese = |line: &str| line.chars().any(|letter| letter > '\u{4e00}');
        let is_a_further_usage = |line: &str| line.trim_start().starts_with("tank-battle ");
        let mut sentences =
            help.lines().filter(|line| !line.is_empty() && !is_a_further_usage(line));
        assert!(help.contains("用法：") && sentences.all(has_chinese), "{help}");
    }
    sandbox.write("我的 datas/settings.toml", "language = \"zh\"");
    assert!(sandbox.run(["solve", "--help"]).success().contains("[默认：60]"));
}
