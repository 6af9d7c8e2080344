//! The programs in `examples/bots`, built and run as a student would.

use super::{LEVEL, STAGE, column, example, json_of};
use crate::net::processes::{host_a_round, loopback, piped, result_of};
use crate::support::Sandbox;
use serde_json::json;
use std::fs;
use std::process::Command;

const CPP: &str = "c++ -std=c++11 -Wall -Wextra -Werror";
const RUST: &str = "rustc -Dwarnings";

/// Builds the starter of this name with a `compiler` and its options, and gives its seat.
fn built(sandbox: &Sandbox, name: &str, compiler: &str) -> String {
    let program = sandbox.path(&format!("我的 starter{}", std::env::consts::EXE_SUFFIX));
    let (compiler, options) = compiler.split_once(' ').unwrap();
    let mut command = Command::new(compiler);
    command.args(options.split(' ')).arg(example(name)).arg("-o").arg(&program);
    assert!(command.status().unwrap().success(), "{command:?}");
    program.to_str().unwrap().to_owned()
}

/// The starter of this `name`, which `seat` runs, is short, wins level 1 and plays the other modes.
fn keeps_its_promises(sandbox: &Sandbox, name: &str, seat: &str) {
    assert!(fs::read_to_string(example(name)).unwrap().lines().count() < 80);
    let games = json_of(sandbox, &["bot", seat, LEVEL, STAGE, "--no-timeout", "--out", "runs"]);
    assert_eq!((&games[0]["won"], &games[0]["stars"]), (&json!(true), &json!(3)));
    for (game, replay) in [(0, "runs/01-first-shot.replay"), (1, "runs/01-boot-camp.replay")] {
        assert_eq!(games[game]["verdict"], "ok");
        for (key, value) in json_of(sandbox, &["verify", replay]).as_object().unwrap() {
            assert_eq!(&games[game][key], value, "{key}");
        }
    }
    let fight = json_of(sandbox, &["match", "easy", seat, "--no-timeout", "--out", "m.replay"]);
    assert!(fight["wins"][1].as_u64().unwrap() > 0);
    assert_eq!(fight, json_of(sandbox, &["verify", "m.replay"]));
    assert!(!sandbox.datas().exists());
}

#[test]
fn the_python_starter_wins_level_1_and_plays_every_mode() {
    keeps_its_promises(&Sandbox::new(), "starter.py", &example("starter.py"));
}

#[test]
fn the_cpp_starter_wins_level_1_and_plays_every_mode() {
    let sandbox = Sandbox::new();
    let seat = built(&sandbox, "starter.cpp", CPP);
    keeps_its_promises(&sandbox, "starter.cpp", &seat);
}

#[test]
fn the_rust_starter_wins_level_1_and_plays_every_mode() {
    let sandbox = Sandbox::new();
    keeps_its_promises(&sandbox, "starter.rs", &built(&sandbox, "starter.rs", RUST));
}

#[test]
fn the_classic_starters_are_short_win_stage_1_and_play_alike_in_all_three_languages() {
    let sandbox = Sandbox::new();
    let games_of = |name: &str, seat: &str| {
        assert!(fs::read_to_string(example(name)).unwrap().lines().count() < 80);
        assert_eq!(json_of(&sandbox, &["bot", seat, STAGE, "--no-timeout"])[0]["won"], true);
        json_of(&sandbox, &["bot", seat, STAGE, "--seed", "1", "--games", "3", "--no-timeout"])
    };
    let python = games_of("classic_starter.py", &example("classic_starter.py"));
    assert_eq!(column(&python, "verdict"), json!(["ok", "ok", "ok"]));
    for (name, compiler) in [("classic_starter.cpp", CPP), ("classic_starter.rs", RUST)] {
        assert_eq!(games_of(name, &built(&sandbox, name, compiler)), python, "{name}");
    }
}

#[test]
fn the_longer_example_beats_easy_with_bank_shots() {
    let (sandbox, seat) = (Sandbox::new(), example("bank_shot.py"));
    let printed = sandbox.run(["match", &seat, "easy", "--rounds", "3", "--no-timeout"]).success();
    assert!(printed.starts_with("Seat 1 wins"), "{printed}");
    assert!(!printed.lines().nth(1).unwrap().contains("bank shots 0"), "{printed}");
}

#[test]
fn a_program_joins_a_room_and_sees_the_same_result_as_the_host() {
    let (sandbox, seat) = (Sandbox::new(), example("starter.py"));
    let (host, address) = host_a_round(&mut sandbox.command(), &loopback().to_string(), 2);
    let join = ["join", &address, "--room", "dorm7", "--bot", &seat, "--no-timeout", "--json"];
    assert_eq!(result_of(piped(sandbox.command().args(join))), result_of(host));
}
