//! `tournament`, in Versus and over levels, and the seeds that students have not seen.

use super::{LEVEL, STAGE, json_of, script, script_that_at};
use crate::support::Sandbox;
use serde_json::{Value, json};
use std::fs;
use std::os::unix::fs::PermissionsExt;

fn column(table: &Value, key: &str) -> Value {
    table.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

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
        format!(
            "tank-battle level 1\nname {name}\nbounces 0\nstars 100 100 100\nplayer 0 400 300 1\nenemy 0 {x} 300 7 100 sentry"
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
fn a_seed_changes_the_enemies_chances_and_its_replay_verifies() {
    let sandbox = Sandbox::new();
    let arguments = [
        "bot",
        "easy",
        LEVEL,
        STAGE,
        STAGE,
        "--seed",
        "8",
        "--games",
        "2",
        "--seconds",
        "20",
        "--out",
        "runs",
    ];
    let games = json_of(&sandbox, &arguments);
    assert_eq!(column(&games, "seed"), json!([8, 9, 8, 9, 8, 9]));
    assert_ne!(games[0]["fingerprint"], games[1]["fingerprint"]);
    assert_ne!(games[2]["fingerprint"], games[3]["fingerprint"]);
    assert_eq!(games[3], games[5]);
    let verified = json_of(&sandbox, &["verify", "runs/01-boot-camp-seed-9-2.replay"]);
    assert_eq!(verified["score"], games[5]["score"]);
    assert_eq!(fs::read_dir(sandbox.path("runs")).unwrap().count(), 6);
}
