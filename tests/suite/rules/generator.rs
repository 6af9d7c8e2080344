//! What every generated level promises, checked without the generator's own code.

use crate::rules::ricochet_setup::{SECOND, wait};
use crate::support::Sandbox;
use std::collections::HashSet;
use std::pin::pin;
use tank_battle::bot::{self, Solver};
use tank_battle::file_manager::format::{parse_level, write_level};
use tank_battle::game::{EnemyKind, Game, LevelData, RouteMap, Shot, Tank, WallKind};
use tank_battle::math::{Angle, SUBPIXELS, Ticks, Vec2};
use tank_battle::run::Level;
use tank_battle::seat::Seat;
use tank_battle::series::{Grade, Recipe, RecipeKind};
use tank_battle::work::{finish, step};

fn generated(seed: u32, grade: u32) -> (Level, LevelData) {
    let level = finish(Recipe::skirmish(seed, Grade::nearest(grade)).level());
    let Level::Ricochet(data) = level.clone() else { panic!("it is a stage") };
    (level, (*data).clone())
}

/// Which of three rows and three columns of the arena `at` lies in.
pub fn ninth_of(level: &LevelData, at: Vec2) -> i32 {
    at.y * 3 / level.size.y * 3 + at.x * 3 / level.size.x
}

/// Whether no straight shot from anywhere that the player can drive or dig to hits some enemy.
fn has_a_hidden_enemy(level: &LevelData) -> bool {
    let mut level = level.clone();
    level.walls.retain(|wall| wall.kind != WallKind::Crate);
    let game = Game::new(&level);
    let ways = RouteMap::new(game.walls(), [], Tank::SIDE, 10 * SUBPIXELS, &[game.player().at]);
    game.enemies().iter().any(|enemy| {
        let hull = enemy.tank.hull();
        ways.places().all(|(from, _)| {
            [-20, -10, 0, 10, 20].into_iter().all(|aside| {
                let line = hull.center() - from;
                let aim = Angle::of(
                    line + Angle::of(line).turned(Angle::FULL_TURN / 4).step(aside * SUBPIXELS),
                );
                let path = Shot { from, bounces: 0, ..game.player_shot(Seat::FIRST, aim) }
                    .path(game.walls(), 300);
                path.legs().len() > 1 || path.distance_to(hull).is_none()
            })
        })
    })
}

#[test]
fn generated_levels_differ_are_fair_lie_in_their_band_and_hide_an_enemy_from_grade_4() {
    let (mut seen, mut levels) = (HashSet::new(), Vec::new());
    for (seed, grade) in (0..20).map(|seed| (seed, seed % 10 + 1)) {
        let (level, data) = generated(seed, grade);
        assert!(level.faults().is_empty() && seen.insert(level.fingerprint()));
        assert_eq!(parse_level(&write_level(&level)).unwrap(), level);
        assert!(finish(Solver::new(&level).advance(Ticks::from_seconds(90))), "seed {seed}");
        let estimate = finish(bot::estimate(&level, 8));
        assert!(
            estimate.wins > 0
                && Grade::nearest(grade).band().contains(&(estimate.perfect * 100 / 8))
        );
        let mut game = Game::new(&data);
        wait(&mut game, 3 * SECOND);
        assert_eq!((game.ending(), has_a_hidden_enemy(&data)), (None, grade >= 4), "seed {seed}");
        levels.push(data);
    }
    let sorts = |of: fn(&LevelData) -> Option<i32>| {
        HashSet::<_>::from_iter(levels.iter().filter_map(of)).len()
    };
    assert!(sorts(|it| Some(ninth_of(it, it.player.at))) >= 6);
    assert!(sorts(|it| Some(it.size.x)) == 5 && sorts(|it| Some(it.bounces.into())) == 4);
    assert_eq!(sorts(|it| Some((it.mines > 0).into())), 2);
    // A nook's sentry comes first.
    let nook = |it: &LevelData| {
        let first = it.enemies[0];
        (first.kind == EnemyKind::Sentry && first.score == 300).then(|| ninth_of(it, first.at))
    };
    assert!(sorts(nook) >= 5);
}

/// A seed whose drafts all fail falls back on seed 0, which has nothing to fall back on.
#[test]
fn seed_0_gives_a_skirmish_of_every_grade_and_the_easiest_level_of_every_kind() {
    let skirmishes = (2..=10).map(|grade| Recipe::skirmish(0, Grade::nearest(grade)));
    let easiest = RecipeKind::ALL.map(|kind| Recipe { kind, seed: 0, grade: Grade::nearest(1) });
    for recipe in skirmishes.chain(easiest) {
        assert_eq!(RecipeKind::of_level(&finish(recipe.level())), Some(recipe.kind));
    }
}

/// The fingerprint changes only with the generator, the bots or the rules. Players of different
/// versions then get different Daily levels, which `CHANGELOG.md` must say.
#[test]
fn a_date_gives_the_same_level_on_every_computer() {
    let text = Sandbox::new().run(["generate", "--daily", "2027-03-01"]).success();
    assert_eq!(parse_level(&text).unwrap().fingerprint().to_string(), "5fb3775790669e90");
}

#[test]
fn generate_and_estimate_work_from_the_command_line_and_refuse_bad_arguments() {
    let sandbox = Sandbox::new();
    let text = sandbox.run(["generate", "--seed", "7", "--difficulty", "2"]).success();
    assert_eq!(parse_level(&text).unwrap(), generated(7, 2).0);
    sandbox.write("level.txt", text);
    let estimate = finish(bot::estimate(&generated(7, 2).0, 8));
    let report = sandbox.run(["estimate", "level.txt", "--runs", "8", "--json"]).success();
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&report).unwrap(),
        serde_json::json!({ "runs": 8, "won": estimate.wins, "perfect": estimate.perfect })
    );
    for (arguments, cause) in [
        ("--seed 1 --difficulty 11", "1..=10"),
        ("--daily 2027-02-30", "a year, a month and a day"),
        ("--seed 1 --daily 2027-02-03", "cannot be used with"),
    ] {
        let output = sandbox.run(["generate"].into_iter().chain(arguments.split(' ')));
        assert!(output.status == Some(2) && output.err.contains(cause), "{output:?}");
    }
}

#[test]
fn a_level_is_made_in_many_steps_and_is_the_same_however_they_are_taken() {
    let recipe = Recipe::skirmish(7, Grade::nearest(2));
    let mut making = pin!(recipe.level());
    let (steps, level) =
        (1..1_000_000).find_map(|count| Some((count, step(making.as_mut())?))).unwrap();
    assert!(steps > 1000, "{steps}");
    assert_eq!(level, generated(7, 2).0);
}
