//! `tournament`, in Versus and over levels, and the seeds that students have not seen.

use super::{LEVEL, column, json_of, script, script_that_at};
use crate::net::processes::piped;
use crate::support::Sandbox;
use crate::support::window_driver::until;
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{fs, io};

#[test]
fn the_table_is_the_same_on_any_number_of_cores_and_a_foul_loses_only_its_games() {
    let sandbox = Sandbox::new();
    let crashes = script_that_at(&sandbox, 9, "echo Oops >&2; exit 1");
    let arguments = [
        "tournament",
        &crashes,
        "easy",
        "./absent",
        "hard",
        "--games",
        "4",
        "--rounds",
        "2",
        "--no-timeout",
    ];
    let on = |jobs| json_of(&sandbox, &[&arguments[..], &["--jobs", jobs]].concat());
    let table = on("1");
    assert_eq!(table, on("5"));
    assert_eq!(column(&table, "seat"), json!(["hard", "easy", "sh bad", "./absent"]));
    assert_eq!(column(&table, "games"), json!([12, 12, 12, 12]));
    assert_eq!(column(&table, "wins"), json!([12, 8, 4, 0]));
    assert_eq!(column(&table, "fouls"), json!([0, 0, 8, 12]));
    assert_eq!(table[0]["rank_range"], json!([1, 2]));
    assert_eq!(
        (&table[2]["foul"]["stderr"], &table[3]["foul"]["verdict"]),
        (&json!("Oops"), &json!("not-started"))
    );

    let ran = sandbox.run(arguments);
    assert!(ran.err.contains("Games lost by a foul: 8. This one: sh bad against easy. Seed 1."));
    assert!(ran.success().contains("\n   1       1-2      12/12   76-100%      0  hard\n"));
}

#[test]
fn each_seed_is_played_from_both_seats_as_match_plays_it() {
    let sandbox = Sandbox::new();
    let mut wins_of_easy = 0;
    for seed in ["40", "41", "42"] {
        for (seats, easy) in [(["easy", "normal"], 1), (["normal", "easy"], 2)] {
            let fight =
                json_of(&sandbox, &["match", seats[0], seats[1], "--rounds", "1", "--seed", seed]);
            wins_of_easy += u32::from(fight["winner"] == easy);
        }
    }
    let table = json_of(
        &sandbox,
        &["tournament", "easy", "normal", "--rounds", "1", "--games", "6", "--seed", "40"],
    );
    let easy = table.as_array().unwrap().iter().find(|row| row["seat"] == "easy").unwrap();
    assert!(
        easy["wins"] == wins_of_easy && (1..6).contains(&wins_of_easy),
        "{wins_of_easy} {table}"
    );
}

#[test]
fn one_command_grades_a_class_and_its_names_stay_text() {
    let sandbox = Sandbox::new();
    let level = |name: &str, x: u32| {
        // In a corridor, a seed cannot take the player out of line with the enemy.
        format!(
            "tank-battle level 1\nname {name}\nbounces 0\nstars 100 100 100\nwall 0 0 1280 280\nwall 0 320 1280 660\nplayer 0 400 300 1\nenemy 0 {x} 300 7 100 sentry"
        )
    };
    sandbox.write("homework/1.txt", level("Right", 500));
    sandbox.write("homework/2.txt", level("=Left", 300));
    sandbox.write("homework/read me.md", "No level.");
    for (name, answer) in [("=1+1", "0 0 fire 0"), ("张三, 2班", "0 0 fire 2048"), ("007", "?")]
    {
        script(&sandbox, "body", &format!("echo $tick '{answer}'"));
        let body = fs::read_to_string(sandbox.path("body")).unwrap();
        let path = sandbox.write(name, format!("#!/bin/sh\n{body}"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let options = "--levels homework --seed 2027 --games 3 --no-timeout --csv grades.csv";
    let seats = ["tournament", "007", "=1+1", "张三, 2班"];
    sandbox.run(seats.into_iter().chain(options.split(' '))).success();
    let sheet = fs::read_to_string(sandbox.path("grades.csv")).unwrap();
    let lines = Vec::from_iter(sheet.lines());
    assert!(lines[0].starts_with("\u{feff}\"rank\",\"seat\",\"wins\",\"games\","));
    assert!(lines[0].ends_with(r#""verdict","Right","'=Left""#));
    assert_eq!(
        lines[1..],
        [
            r#"1,"'=1+1",3,6,1,3,19,81,9,300,0,"ok",3,0"#,
            r#"1,"张三, 2班",3,6,1,3,19,81,9,300,0,"ok",0,3"#,
            r#"3,"'007",0,6,1,3,0,39,0,0,6,"bad-line",0,0"#,
        ]
    );
    assert_eq!(sandbox.run(["tournament", "easy", "hard", "--seconds", "9"]).status, Some(2));
    let onto_a_level =
        ["tournament", "easy", "hard", "--levels", "homework", "--csv", "homework/1.txt"];
    assert!(sandbox.run(onto_a_level).failure().contains("would replace the level"));
}

#[test]
fn one_seat_is_enough_for_levels_and_the_usage_says_so() {
    let sandbox = Sandbox::new();
    let table = json_of(&sandbox, &["tournament", "hard", "--levels", LEVEL, "--seconds", "1"]);
    assert_eq!(column(&table, "games"), json!([1]));
    for arguments in [&["tournament", "hard"][..], &["tournament", "--levels", LEVEL, "hard"]] {
        let ran = sandbox.run(arguments);
        assert!(
            ran.status == Some(2) && ran.err.contains("<SEAT>... --levels <LEVEL>..."),
            "{ran:?}"
        );
    }
}

#[test]
fn a_file_that_cannot_be_written_fails_before_the_first_game() {
    let sandbox = Sandbox::new();
    let seat = script(&sandbox, "ann", ": > played; exit");
    sandbox.write("folder/file", "");
    for path in ["absent/grades.csv", "folder", "folder/file/grades.csv", "new/"] {
        for [command, option] in [["tournament", "--csv"], ["match", "--out"]] {
            assert!(sandbox.run([command, &seat, "easy", option, path]).failure().contains(path));
            assert!(!sandbox.path("played").exists(), "{command} {path}");
        }
    }
}

#[test]
fn ctrl_c_gives_the_table_so_far_without_the_game_that_it_cut_short() {
    let sandbox = Sandbox::new();
    let in_the_third_game = "echo >> games; [ $(wc -l < games) = 3 ] && : > stuck && sleep 600";
    let seat = script_that_at(&sandbox, 1, in_the_third_game);
    sandbox.write("grades.csv", "last year's");
    let options = "--games 5 --seconds 1 --jobs 1 --no-timeout --csv grades.csv --json";
    let mut command = sandbox.command();
    let mut game =
        piped(command.args(["tournament", &seat, "--levels", LEVEL]).args(options.split(' ')));
    until("the third game", || sandbox.path("stuck").exists().then_some(()));
    assert_eq!(fs::read_to_string(sandbox.path("grades.csv")).unwrap(), "last year's");

    let interrupt = format!("kill -s INT {}", game.0.id());
    assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(until("the game's exit", || game.0.try_wait().unwrap()).code(), Some(1));
    let told = io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert_eq!(told, "Stopped after 2 of 5 games.\n");
    let table: Value = serde_json::from_reader(game.0.stdout.take().unwrap()).unwrap();
    assert_eq!((&table[0]["games"], &table[0]["fouls"]), (&json!(2), &json!(0)));
    let sheet = fs::read_to_string(sandbox.path("grades.csv")).unwrap();
    assert!(sheet.contains("\n1,\"sh bad\",0,2,"), "{sheet}");
}

#[test]
fn too_many_open_files_are_never_a_foul() {
    let sandbox = Sandbox::new();
    let seat = script(&sandbox, "ann", "echo $tick 0 0");
    let with_files = |most: u32| {
        let mut command = sandbox.command_of("sh");
        let limited = format!("ulimit -n {most}; exec \"$0\" \"$@\"");
        command.args(["-c", &limited, env!("CARGO_BIN_EXE_tank-battle"), "tournament", &seat]);
        let options = "--games 16 --jobs 16 --seconds 1 --no-timeout --json";
        command.args(["--levels", LEVEL]).args(options.split(' ')).output().unwrap()
    };
    let table: Value = serde_json::from_slice(&with_files(20).stdout).unwrap();
    assert_eq!((&table[0]["games"], &table[0]["fouls"]), (&json!(16), &json!(0)));

    let refused = with_files(7);
    let told = String::from_utf8(refused.stderr).unwrap();
    assert!(told.contains("no fault of that program: Too many open files"), "{told}");
    assert_eq!((refused.status.code(), refused.stdout), (Some(1), Vec::new()));
}

#[test]
fn a_program_that_is_killed_as_for_lack_of_memory_is_a_crash_only_if_that_happens_alone_too() {
    let sandbox = Sandbox::new();
    for (when, fouls) in [("mkdir once &&", 0), ("", 3)] {
        let seat = script_that_at(&sandbox, 1, &format!("{when} kill -s KILL $$"));
        let options = ["--games", "3", "--jobs", "2", "--seconds", "1", "--no-timeout"];
        let table =
            json_of(&sandbox, &[&["tournament", &seat, "--levels", LEVEL][..], &options].concat());
        assert_eq!((&table[0]["games"], &table[0]["fouls"]), (&json!(3), &json!(fouls)));
    }
}

#[test]
fn every_level_of_a_packs_code_is_played_and_a_won_stage_has_three_stars() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/1.txt", include_str!("../../../datas/levels/01-first-shot.txt"));
    sandbox.write("pack/2.txt", include_str!("../../../datas/stages/01-boot-camp.txt"));
    sandbox.write("pack.code", sandbox.run(["encode", "pack"]).success());
    let table = json_of(&sandbox, &["tournament", "hard", "--levels", "pack.code"]);
    assert_eq!((&table[0]["wins_by_level"], &table[0]["stars"]), (&json!([1, 1]), &json!(6)));
}
