//! What Ricochet's levels promise a player.

use crate::rules::ricochet_setup::{SECOND, fire, once, wait};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;
use std::{fs, path::Path};
use tank_battle::bot;
use tank_battle::file_manager::format::parse_replay;
use tank_battle::file_manager::{list_folder, shipped_campaign};
use tank_battle::game::{Bullet, EnemyKind, Event, Game, LevelData, Side, Stars, Theme, WallKind};
use tank_battle::run::{Command, Level, LevelKind};
use tank_battle::texts::Texts;
use tank_battle::work::finish;

pub fn levels() -> Vec<&'static LevelData> {
    let data = |level: &'static Level| match level {
        Level::Ricochet(data) => &**data,
        Level::Classic(stage) => panic!("{} is a stage", stage.texts.name),
    };
    shipped_campaign(LevelKind::Ricochet).iter().map(data).collect()
}

/// Plays the stored run of the level at `index`, and gives `visit` the game and the events of each tick.
pub fn follow_stored_run(index: usize, mut visit: impl FnMut(&Game, &[Event])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/levels");
    let replay =
        parse_replay(&fs::read_to_string(&list_folder(&folder).unwrap()[index]).unwrap()).unwrap();
    let mut game = Game::new(levels()[index]);
    for command in replay.recording.commands.iter().flat_map(|commands| commands.iter()) {
        let Command::Ricochet(command) = command else { panic!("it is a stage") };
        let mut events = Vec::new();
        game.tick(&[command], &mut events);
        visit(&game, &events);
    }
    assert_eq!(game.stars(), Stars::THREE);
}

#[test]
fn stored_run_of_each_later_level_hits_an_enemy_by_its_chapters_idea() {
    for (index, level) in levels().into_iter().enumerate().skip(30) {
        let (mut is_used, mut has_switched) = (false, false);
        let mut flying = Vec::<Bullet>::new();
        follow_stored_run(index, |game, events| {
            let has = |test: fn(&Event) -> bool| events.iter().any(test);
            let landed = |test: fn(&Bullet) -> bool| {
                flying.iter().filter(|it| test(it)).count()
                    > game.bullets(Side::Player).iter().filter(|it| test(it)).count()
            };
            has_switched |= has(|it| matches!(it, Event::GateMoved(_)));
            is_used |=
                has(|it| matches!(it, Event::EnemyHit { .. } | Event::EnemyDestroyed { .. }))
                    && match level.theme.unwrap() {
                        Theme::Quarry => has(|it| matches!(it, Event::Blast(_))),
                        Theme::Palace => landed(|it| it.is_mirrored),
                        Theme::Vault => has_switched,
                        _ => landed(|it| it.portals_passed > 0),
                    };
            flying = game.bullets(Side::Player).to_vec();
        });
        assert!(is_used, "{}", level.texts.name);
    }
}

#[test]
fn each_later_chapter_ends_in_its_boss_and_the_human_like_bot_earns_a_star_on_every_level() {
    for (index, level) in levels().into_iter().enumerate().skip(30) {
        assert_eq!(
            level.enemies.iter().any(|it| it.kind.is_boss()),
            index % 6 == 5,
            "{}",
            level.texts.name
        );
        let estimate = finish(bot::estimate(&level.clone().into(), 30));
        assert!(estimate.win_percent() >= 10, "{}", level.texts.name);
    }
}

#[test]
fn there_are_54_different_levels_with_names_and_hints_in_both_languages() {
    let layouts: HashSet<String> = levels().iter().map(|it| format!("{:?}", it.walls)).collect();
    assert_eq!((levels().len(), layouts.len()), (54, 54));
    for LevelData { texts: Texts { name, name_zh, hint, hint_zh, .. }, .. } in levels() {
        assert!([name, hint].iter().all(|text| !text.is_empty() && text.is_ascii()), "{name}");
        assert!(!name_zh.is_ascii() && !hint_zh.is_ascii(), "{name}");
    }
}

#[test]
fn each_star_takes_more_than_the_last_and_three_take_every_enemy() {
    for level in levels() {
        let [one, two, three] = level.stars.0;
        assert!(one < two && two < three && three == level.total_score(), "{}", level.texts.name);
    }
}

#[test]
fn first_eight_levels_are_the_original_game() {
    for level in &levels()[..8] {
        assert!(
            level.enemies.iter().all(|it| it.kind == EnemyKind::Patrol),
            "{}",
            level.texts.name
        );
        assert!(level.walls.iter().all(|it| it.kind == WallKind::Solid), "{}", level.texts.name);
    }
}

#[test]
fn each_kind_of_enemy_first_appears_alone() {
    for kind in EnemyKind::ALL.into_iter().filter(|kind| kind.is_armed() && !kind.is_boss()) {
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
        assert_eq!(game.ending(), None, "{}", level.texts.name);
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

/// A small sample of what is summed up in `docs/ricochet.md`.
#[test]
fn human_like_bot_wins_the_first_three_levels_nine_times_in_ten() {
    for level in &shipped_campaign(LevelKind::Ricochet)[..3] {
        assert!(finish(bot::estimate(level, 20)).win_percent() >= 90);
    }
}

#[test]
fn solver_finds_three_stars_in_every_level_by_itself() {
    let patience = |progress: bot::Progress| match progress.attempts {
        ..100 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    for level in shipped_campaign(LevelKind::Ricochet) {
        assert!(bot::solve(level, Duration::MAX, patience).is_solved(), "{}", level.names().0);
    }
}
