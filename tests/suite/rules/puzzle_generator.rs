//! What every generated puzzle promises, checked without the generator's own code.

use std::collections::HashSet;
use tank_battle::bot;
use tank_battle::bot::puzzle::{
    Rehearsal, clears_at_random, fatal_slips, needs_acting_in_flight, needs_an_order,
};
use tank_battle::file_manager::format::{parse_level, write_level};
use tank_battle::game::{Command, LevelData};
use tank_battle::run::{Level, Replay};
use tank_battle::series::{Grade, make_puzzle};
use tank_battle::work::finish;

/// The main ideas that the generator has.
const IDEAS: u32 = 10;

fn puzzle(seed: u32, grade: u32, variety: u32) -> (LevelData, Replay) {
    let (level, proof) = finish(make_puzzle(seed, Grade::nearest(grade), variety));
    assert_eq!(parse_level(&write_level(&level)).unwrap(), level);
    let Level::Ricochet(data) = level else { panic!("it is a stage") };
    ((*data).clone(), proof)
}

fn commands_of(proof: &Replay) -> Vec<Command> {
    proof.recording.commands.iter().flat_map(|it| it.iter().next()?.ricochet()).collect()
}

fn assert_is_a_proved_puzzle(level: &LevelData, proof: &Replay) {
    let (name, solution) = (&level.texts.name, commands_of(proof));
    assert!(level.is_puzzle && level.aim_line.is_some() && level.theme.is_some(), "{name}");
    assert!((1..=5).contains(&level.player.bullets), "{name}");
    assert!(level.enemies.iter().all(|enemy| !enemy.kind.is_armed()), "{name}");
    assert_eq!(level.stars.0[2], level.total_score(), "{name}");
    assert!(proof.verify().unwrap().0.is_perfect(), "{name}");
    assert_eq!(finish(fatal_slips(level, &solution)), [], "{name}");
    assert!(needs_an_order(level, &solution) || needs_acting_in_flight(level, &solution), "{name}");

    let mut run = Rehearsal::new(level);
    solution.into_iter().for_each(|command| run.tick(command));
    assert!(run.is_clear() && run.game.bullets_left() == 0, "{name}");
}

/// The generator falls back on these, so this is also why it always ends.
#[test]
fn seed_0_has_a_puzzle_of_grade_1_for_every_idea() {
    let mut texts = HashSet::new();
    for variety in 0..IDEAS {
        let (level, proof) = puzzle(0, 1, variety);
        assert_is_a_proved_puzzle(&level, &proof);
        for text in [level.texts.name, level.texts.name_zh, level.texts.hint, level.texts.hint_zh] {
            assert!(!text.is_empty() && texts.insert(text));
        }
    }
}

#[test]
fn a_harder_puzzle_chains_more() {
    let enemies = [2, 5, 9].map(|grade| {
        let (level, proof) = puzzle(u32::MAX, grade, 1);
        assert_is_a_proved_puzzle(&level, &proof);
        level.enemies.len()
    });
    assert!(enemies[0] < enemies[1] && enemies[0] + 1 < enemies[2], "{enemies:?}");
}

#[test]
fn plain_aiming_earns_a_star_and_seldom_clears_a_puzzle() {
    let (level, _) = puzzle(7, 2, 8);
    assert!(finish(clears_at_random(&level, 2000)) < 20);
    let estimate = finish(bot::estimate(&level.into(), 100));
    assert!(estimate.perfect < 10 && estimate.wins >= 50, "{estimate:?}");
}

#[test]
fn the_seed_decides_the_puzzle() {
    assert_eq!(puzzle(5, 1, 0), puzzle(5, 1, 0));
    assert_ne!(puzzle(5, 1, 0).0.walls, puzzle(6, 1, 0).0.walls);
}
