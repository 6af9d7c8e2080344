//! What every shipped puzzle is held to. `docs/challenges.md` gives the reasons.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use tank_battle::bot::{estimate, puzzle};
use tank_battle::file_manager::{Shipped, list_folder, stored_run};
use tank_battle::game::{Command, LevelData};
use tank_battle::run::Level;
use tank_battle::series::Chapter;
use tank_battle::work::finish;

/// So many at the start of each set may yield to plain aiming.
const TEACHING: usize = 2;

/// Each puzzle, with the commands of its stored run.
fn puzzles() -> Vec<(Arc<LevelData>, Vec<Command>)> {
    let with_run = |level: &Level| {
        let run = stored_run(level).unwrap_or_else(|| panic!("{:?} has no run", level.names()));
        let commands = run.recording.commands.iter().flat_map(|it| it.iter().next()?.ricochet());
        (level.arena().unwrap(), commands.collect())
    };
    Shipped::Puzzles.levels().iter().map(with_run).collect()
}

#[test]
fn there_are_36_of_one_to_five_bullets_without_gunfire_and_each_stored_run_clears_its_own() {
    assert_eq!(Shipped::Puzzles.levels().len(), 36);
    for level in Shipped::Puzzles.levels() {
        let (data, name) = (level.arena().unwrap(), level.names().0);
        assert!(data.is_puzzle && (1..=5).contains(&data.player.bullets), "{name}");
        assert!(data.enemies.iter().all(|enemy| !enemy.kind.is_armed()), "{name}");
        assert!(data.aim_line.is_some() && data.stars.0 == [data.total_score(); 3], "{name}");
        assert_eq!(level.warnings(), [], "{name}");
        let (run, texts) = (stored_run(level).unwrap(), level.texts());
        assert!(
            [&texts.name_zh, &texts.hint, &texts.hint_zh].iter().all(|it| !it.is_empty()),
            "{name}"
        );
        let (outcome, _) = run.verify().unwrap();
        assert!(outcome.is_clear() && outcome.shots <= 5, "{name}");
    }
}

#[test]
fn each_states_an_idea_and_no_two_share_one_or_a_name() {
    let mut seen = BTreeSet::new();
    for path in list_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("datas/puzzles")).unwrap() {
        let text = fs::read_to_string(&path).unwrap();
        for start in ["# Idea: ", "name ", "name-zh "] {
            let line = text.lines().find(|line| line.starts_with(start));
            assert!(seen.insert(line.expect(start).to_owned()), "{path:?}: {start}");
        }
    }
}

#[test]
fn but_for_two_in_each_set_plain_aiming_and_random_play_fail() {
    for (index, level) in Shipped::Puzzles.levels().iter().enumerate() {
        if index % Chapter::LEVELS >= TEACHING {
            let by_aim = finish(estimate(level, 100)).perfect;
            let by_luck = finish(puzzle::clears_at_random(&level.arena().unwrap(), 1000));
            assert!(by_aim < 10 && by_luck < 10, "{:?}: {by_aim}, {by_luck}", level.names());
        }
    }
}

#[test]
fn at_least_24_need_an_order_or_a_deed_while_a_bullet_flies() {
    let needs = |(level, run): &(Arc<LevelData>, Vec<Command>)| {
        puzzle::needs_an_order(level, run) || puzzle::needs_acting_in_flight(level, run)
    };
    let count = puzzles().into_iter().filter(needs).count();
    assert!(count >= 24, "{count}");
}

#[test]
fn every_stored_run_forgives_any_one_slip() {
    for (level, run) in puzzles() {
        assert_eq!(finish(puzzle::fatal_slips(&level, &run)), [], "{}", level.texts.name);
    }
}

#[test]
fn the_search_clears_most_and_none_with_a_shot_less() {
    let mut cleared = BTreeSet::new();
    for (level, run) in puzzles() {
        let (name, shots) = (&level.texts.name, run.iter().flat_map(|it| it.shot).count());
        let mut search = puzzle::Search::new(&level, 7);
        for clear in (0..400).flat_map(|_| finish(search.round())) {
            assert!(clear.game.shots() as usize >= shots, "{name}: {:?}", clear.events);
            cleared.insert(name.clone());
        }
    }
    // A search that found nothing would find no short cut either.
    assert!(cleared.len() >= 24, "{}", cleared.len());
}
