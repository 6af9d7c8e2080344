//! What Ricochet's thirty levels promise a player. Their solutions are in `replays`.

use crate::rules::ricochet_setup::{SECOND, fire, once, wait};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;
use tank_battle::bot;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game::{EnemyKind, Game, LevelData, Stars, WallKind};
use tank_battle::run::{Level, Mode};

fn levels() -> Vec<&'static LevelData> {
    let data = |level: &'static Level| match level {
        Level::Ricochet(data) => &**data,
        Level::Classic(stage) => panic!("{} is a stage", stage.name),
    };
    shipped_campaign(Mode::Ricochet).iter().map(data).collect()
}

#[test]
fn there_are_thirty_different_levels_with_names_and_hints_in_both_languages() {
    let layouts: HashSet<String> = levels().iter().map(|it| format!("{:?}", it.walls)).collect();
    assert_eq!((levels().len(), layouts.len()), (30, 30));
    for LevelData { name, name_zh, hint, hint_zh, .. } in levels() {
        assert!([name, hint].iter().all(|text| !text.is_empty() && text.is_ascii()), "{name}");
        assert!(!name_zh.is_ascii() && !hint_zh.is_ascii(), "{name}");
    }
}

#[test]
fn each_star_takes_more_than_the_last_and_three_take_every_enemy() {
    for level in levels() {
        let [one, two, three] = level.stars.0;
        assert!(one < two && two < three && three == level.total_score(), "{}", level.name);
    }
}

#[test]
fn first_eight_levels_are_the_original_game() {
    for level in &levels()[..8] {
        assert!(level.enemies.iter().all(|it| it.kind == EnemyKind::Patrol), "{}", level.name);
        assert!(level.walls.iter().all(|it| it.kind == WallKind::Solid), "{}", level.name);
    }
}

#[test]
fn each_kind_of_enemy_first_appears_alone() {
    for kind in EnemyKind::ALL {
        let first = levels().into_iter().find(|it| it.enemies.iter().any(|it| it.kind == kind));
        let alone = first.is_some_and(|level| level.enemies.iter().all(|it| it.kind == kind));
        assert!(alone, "no level introduces the {kind:?} alone");
    }
}

#[test]
fn player_who_stands_still_outlives_the_first_three_seconds() {
    for level in levels() {
        let mut game = Game::new(level);
        wait(&mut game, 3 * SECOND);
        assert_eq!(game.ending(), None, "{}", level.name);
    }
}

#[test]
fn first_level_is_won_by_standing_still_and_firing_right_whenever_one_starts() {
    for delay in (0..20 * SECOND).step_by(10) {
        let mut game = Game::new(levels()[0]);
        wait(&mut game, delay);
        (0..3).for_each(|_| drop(once(&mut game, fire(0), 2 * SECOND)));
        assert!(game.stars() > Stars::NONE, "after {delay} ticks");
    }
}

/// A small sample of the table in `docs/ricochet.md`.
#[test]
fn human_like_bot_wins_the_first_three_levels_nine_times_in_ten() {
    for level in &shipped_campaign(Mode::Ricochet)[..3] {
        assert!(bot::estimate(level, 20, || false).unwrap().win_percent() >= 90);
    }
}

#[test]
fn solver_finds_three_stars_in_every_level_by_itself() {
    let patience = |progress: bot::Progress| match progress.attempts {
        ..100 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    for level in shipped_campaign(Mode::Ricochet) {
        assert!(bot::solve(level, Duration::MAX, patience).is_solved(), "{}", level.names().0);
    }
}
