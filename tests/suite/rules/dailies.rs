//! What four weeks of Daily levels promise, across the end of a year, and what Endless does.

use crate::rules::generator::ninth_of;
use chrono::NaiveDate;
use std::collections::HashSet;
use std::sync::{Arc, LazyLock};
use tank_battle::bot;
use tank_battle::file_manager::format::{parse_code, write_code};
use tank_battle::game::{Contact, Game, LevelData, RouteMap, Shot, Tank};
use tank_battle::lang::Lang;
use tank_battle::math::{Angle, SUBPIXELS};
use tank_battle::run::{Level, Replay};
use tank_battle::seat::Seat;
use tank_battle::series::{Recipe, RecipeKind};
use tank_battle::work::finish;

/// From Monday, 2027-12-20, and one day more.
static DAILIES: LazyLock<Vec<(Level, Replay)>> = LazyLock::new(|| {
    let days = NaiveDate::from_ymd_opt(2027, 12, 20).unwrap().iter_days().take(29);
    days.map(|day| finish(Recipe::daily(day).make())).collect()
});

fn arenas() -> impl Iterator<Item = Arc<LevelData>> {
    DAILIES[..28].iter().map(|(level, _)| level.arena().unwrap())
}

fn of_kind(kind: RecipeKind) -> impl Iterator<Item = Arc<LevelData>> {
    arenas().skip(kind as usize).step_by(7)
}

#[test]
fn each_weekday_has_its_kind_and_its_hint_says_the_rule_in_both_languages() {
    for ((level, _), kind) in DAILIES.iter().zip(RecipeKind::ALL.into_iter().cycle()) {
        let shared = parse_code(&write_code(level, None)).unwrap().level;
        assert_eq!((&shared, RecipeKind::of_level(&shared)), (level, Some(kind)));
        assert!(level.hints().1.starts_with(&kind.rule(Lang::Zh)));
    }
    assert!(of_kind(RecipeKind::NineBounces).all(|it| it.bounces == 9));
    assert!(of_kind(RecipeKind::OneBullet).all(|it| {
        it.pierce && it.is_puzzle && it.player.bullets == 1 && it.enemies.len() >= 5
    }));
    assert!(of_kind(RecipeKind::Siege).all(|it| it.player.at == it.arena().center()));
    assert!(of_kind(RecipeKind::Puzzle).all(|it| it.is_puzzle));
    let boss = |it: Arc<LevelData>| it.enemies.iter().find(|it| it.kind.is_boss()).unwrap().kind;
    assert_eq!(HashSet::<_>::from_iter(of_kind(RecipeKind::Boss).map(boss)).len(), 4);
}

#[test]
fn each_comes_with_a_run_of_that_very_level_that_earns_three_stars() {
    for (level, run) in DAILIES.iter() {
        assert_eq!(run.setup.plain_level(), Some(level));
        assert!(run.verify().unwrap().0.is_perfect(), "{:?}", level.names());
    }
}

/// The generator has tried the first of these runs itself, and seldom the later ones.
#[test]
fn the_human_like_bot_earns_a_star_in_half_of_its_runs() {
    for (level, _) in &DAILIES[..14] {
        let wins = (100..110).filter(|&seed| finish(bot::earns_a_star(level, seed))).count();
        assert!(wins >= 5, "{:?}: {wins}", level.names());
    }
}

#[test]
fn no_name_repeats_and_starts_bounces_sizes_and_themes_vary() {
    let names = DAILIES.iter().map(|(level, _)| level.names());
    let (english, chinese): (HashSet<_>, HashSet<_>) = names.unzip();
    assert_eq!((english.len(), chinese.len()), (29, 29));
    // It is the adjectives that see to it, whatever the places.
    let adjectives = english.iter().map(|name| name.split(' ').next());
    assert_eq!(HashSet::<_>::from_iter(adjectives).len(), 29);
    let adjectives = chinese.iter().map(|name| name.split('的').next());
    assert_eq!(HashSet::<_>::from_iter(adjectives).len(), 29);

    let sorts =
        |of: fn(&LevelData) -> i32| HashSet::<_>::from_iter(arenas().map(|it| of(&it))).len();
    assert!(sorts(|it| ninth_of(it, it.player.at)) >= 7);
    assert!(sorts(|it| it.bounces.into()) >= 6 && sorts(|it| it.size.x) >= 5);
    assert_eq!(sorts(|it| it.theme.unwrap() as i32), 9);
}

#[test]
fn where_only_mines_count_no_shot_reaches_an_enemy_or_a_barrel() {
    for level in of_kind(RecipeKind::MinesOnly) {
        let game = Game::new(&level);
        let (walls, start) = (game.walls(), game.player().at);
        let ways = RouteMap::new(walls, [], Tank::SIDE, 30 * SUBPIXELS, &[start]);
        assert!(level.mines > 0 && ways.places().count() > 100);
        for (from, _) in ways.places() {
            for aim in (0..Angle::FULL_TURN).step_by(64).map(Angle::new) {
                let path = Shot { from, ..game.player_shot(Seat::FIRST, aim) }.whole_path(walls);
                assert!(game.enemies().iter().all(|it| path.distance_to(it.tank.hull()).is_none()));
                assert!(!matches!(path.end(), Contact::Soft(id) if walls.get(id).prop.is_some()));
            }
        }
    }
}

#[test]
fn endless_has_every_kind_in_its_first_seven_levels_and_a_boss_last() {
    let levels = Vec::from_iter((0..7).map(|passed| finish(Recipe::endless(11, passed).level())));
    assert_eq!(Vec::from_iter(levels.iter().filter_map(RecipeKind::of_level)), RecipeKind::ALL);
    assert_eq!(HashSet::<_>::from_iter(levels.iter().map(Level::names)).len(), 7);
}
