//! What a seed changes, and that it defeats a program that knows each level's solution by heart.

use super::{LEVEL, STAGE, column, example, json_of};
use crate::support::Sandbox;
use crate::support::pages_driver::level_of;
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use tank_battle::contest::reseeded;
use tank_battle::file_manager::format::{parse_level, parse_replay};
use tank_battle::file_manager::list_folder;
use tank_battle::math::Vec2;
use tank_battle::program::Reporter;
use tank_battle::run::{Commands, Level, Replay, World};
use tank_battle::seat::{Players, Seat};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// It knows a level by its walls, and then looks at nothing.
const BY_HEART: &str = r#"
import json, sys
recordings: dict[str, list[str]] = json.load(open("recordings.json"))
walls, tick = "", 0
for line in sys.stdin:
    if line.startswith("wall ") and tick == 0:
        walls += line
    elif line == "go\n":
        answers = recordings[walls]
        print(tick, answers[tick] if tick < len(answers) else "0 0", flush=True)
        tick += 1
"#;

/// A run with three stars of each level of the campaign.
fn solutions() -> Vec<Replay> {
    let paths = list_folder(&Path::new(ROOT).join("tests/solutions/levels")).unwrap();
    paths.iter().map(|path| parse_replay(&fs::read_to_string(path).unwrap()).unwrap()).collect()
}

fn answer(commands: &Commands) -> String {
    let command = commands.of(Seat::FIRST).unwrap().ricochet().unwrap();
    let step = command.drive.map_or(Vec2::ZERO, |way| way.angle().step(1000).signum());
    let fire = command.shot.map(|aim| format!(" fire {}", aim.steps())).unwrap_or_default();
    format!("{} {}{fire}{}", step.x, step.y, if command.mine { " mine" } else { "" })
}

fn walls(replay: &Replay) -> String {
    let (world, mut reporter) = (World::of(&replay.setup, Players::One), Reporter::default());
    let lines = reporter.report(Seat::FIRST, &world).split_inclusive('\n');
    lines.filter(|line| line.starts_with("wall ")).collect()
}

#[test]
fn a_program_that_knows_the_solutions_by_heart_does_no_better_than_the_starter() {
    let sandbox = Sandbox::new();
    let recording = |it: &Replay| (walls(it), it.recording.commands.iter().map(answer).collect());
    let recordings: BTreeMap<String, Vec<String>> = solutions().iter().map(recording).collect();
    sandbox.write("recordings.json", json!(recordings).to_string());
    sandbox.write("by_heart.py", BY_HEART);
    let (levels, starter) = (format!("{ROOT}/datas/levels"), example("starter.py"));
    let stars = |seat: &str, options: &[&str]| {
        let arguments = ["tournament", seat, "--levels", &levels, "--no-timeout"];
        let table = json_of(&sandbox, &[&arguments, options].concat());
        assert_eq!(table[0]["fouls"], 0, "{table}");
        table[0]["stars"].as_u64().unwrap()
    };
    let as_written = sandbox.run(["bot", "by_heart.py", &levels, "--no-timeout"]).success();
    assert!(as_written.contains(&format!("Won {0} of {0}.", recordings.len())), "{as_written}");
    let options = ["--seconds", "30"];
    let (by_heart, starter) = (stars("by_heart.py", &options), stars(&starter, &options));
    assert!(by_heart <= starter, "{by_heart} stars against {starter}");
}

#[test]
fn a_seed_moves_the_tanks_to_free_places_and_nothing_else() {
    for level in solutions().iter().flat_map(|replay| replay.setup.level()) {
        assert_eq!(reseeded(&level, None), level);
        for seed in 0..10 {
            let other = reseeded(&level, Some(seed));
            assert_eq!((other.faults(), &other), (Vec::new(), &reseeded(&level, Some(seed))));
            let [written, other] = [&level, &other].map(|it| Level::arena(it).unwrap());
            assert_eq!((&other.walls, &other.props), (&written.walls, &written.props));
            assert_ne!(other.player.at, written.player.at, "{:?}", level.names());
        }
    }
}

#[test]
fn no_seed_takes_a_tank_through_a_wall() {
    let level = level_of(
        "name Apart
         stars 100 100 100
         wall 380 0 384 660
         player 0 355 300 9
         enemy 0 410 300 7 100",
    );
    for seed in 0..50 {
        let level = reseeded(&level, Some(seed)).arena().unwrap();
        assert!(level.player.at.x <= 360 && level.enemies[0].at.x >= 404, "{level:?}");
    }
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

#[test]
fn the_enemies_of_a_puzzle_keep_their_places() {
    for path in list_folder(&Path::new(ROOT).join("datas/puzzles")).unwrap() {
        let puzzle = parse_level(&fs::read_to_string(&path).unwrap()).unwrap();
        let places = |level: &Level| match level {
            Level::Ricochet(level) => Vec::from_iter(level.enemies.iter().map(|enemy| enemy.at)),
            Level::Classic(_) => panic!("{path:?} is a stage"),
        };
        assert_eq!(places(&reseeded(&puzzle, Some(3))), places(&puzzle), "{path:?}");
    }
}
