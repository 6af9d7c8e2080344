//! The solver and the human-like bot on small Ricochet levels, and the `solve` command.

use crate::rules::ricochet_setup::Setup;
use crate::support::Sandbox;
use serde_json::{Value, json};
use std::ops::ControlFlow;
use std::time::Duration;
use tank_battle::bot::{self, Difficulty, Estimate, Solution};
use tank_battle::file_manager::format::write_level;
use tank_battle::game::EnemyKind::{self, Patrol, Sentry};
use tank_battle::game::{StarScores, WallKind};
use tank_battle::run::Author;
use tank_battle::work::finish;

/// Searches for so many attempts, so that no test depends on the clock.
fn solve(setup: &Setup, attempts: u32) -> Solution {
    assert_eq!(setup.0.faults(), []);
    let solution = bot::solve(&setup.0.clone().into(), Duration::MAX, |progress| {
        if progress.attempts > attempts {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!(solution.replay.verify().unwrap().0, solution.outcome);
    solution
}

/// The player can drive only in the top left corner, and the enemy lies two bends away.
fn two_bends(bounces: u8) -> Setup {
    let island = Setup::player_at(60, 60).wall(WallKind::Water, [120, 0, 160, 160]);
    let setup = island.wall(WallKind::Water, [0, 120, 120, 160]).enemy(Sentry, 1100, 400);
    let setup = setup.solid([400, 0, 440, 400]).solid([840, 260, 880, 660]);
    setup.with(|level| (level.bounces, level.player.bullets) = (bounces, 1))
}

#[test]
fn solver_finds_a_shot_that_needs_two_bounces() {
    assert!(solve(&two_bends(2), 20).is_solved());
    assert!(!solve(&two_bends(1), 5).is_solved());
}

#[test]
fn solver_gives_its_best_score_and_names_the_enemy_that_is_sealed_in() {
    let setup = Setup::player_at(100, 100).enemy(Patrol, 600, 300).sealed_enemy();
    let solution = solve(&setup, 3);
    assert!(!solution.is_solved());
    assert_eq!((solution.outcome.score, solution.never_hit), (100, vec![1]));
}

#[test]
fn solver_beats_every_armed_kind_but_the_bosses_without_a_spare_bullet_and_the_same_way_each_time()
{
    let room = Setup::player_at(100, 330).solid([300, 200, 340, 460]).solid([600, 0, 640, 240]);
    let add =
        |setup: Setup, (n, kind): (i32, EnemyKind)| setup.enemy(kind, 700 + 55 * n, 80 + 55 * n);
    let kinds = EnemyKind::ALL.into_iter().filter(|kind| kind.is_armed() && !kind.is_boss());
    let hits = kinds.clone().map(|kind| u32::from(kind.health())).sum();
    let setup = (0..).zip(kinds).fold(room, add).with(|level| level.player.bullets = hits);
    let solution = solve(&setup, 500);
    assert!(solution.is_solved());
    assert_eq!(solution.replay.author, Author::Bot);
    assert_eq!(solution, solve(&setup, 500));
}

#[test]
fn solver_breaks_a_crate_to_drive_through() {
    let setup = Setup::player_at(100, 300).solid([300, 0, 340, 260]).solid([300, 340, 340, 660]);
    let setup = setup.wall(WallKind::Crate, [300, 260, 340, 340]).solid([500, 100, 540, 660]);
    let setup = setup.enemy(Sentry, 600, 600).with(|it| (it.bounces, it.player.bullets) = (0, 2));
    assert!(solve(&setup, 20).is_solved());
}

#[test]
fn solver_keeps_its_only_bullet_for_the_enemy_that_is_worth_three_stars() {
    let setup = Setup::player_at(100, 100).enemy(Sentry, 300, 100).enemy(Sentry, 1100, 500);
    let setup = setup.with(|level| {
        (level.player.bullets, level.enemies[1].score) = (1, 500);
        level.stars = StarScores([100, 200, 500]);
    });
    assert!(solve(&setup, 20).is_solved());
}

#[test]
fn a_solver_that_is_stopped_at_once_still_gives_a_whole_run() {
    let setup = Setup::player_at(100, 100).enemy(Sentry, 300, 100);
    assert_eq!(solve(&setup, 0).outcome.ticks.0, 1);
}

#[test]
fn estimate_tells_a_sitting_target_from_an_impossible_one() {
    let estimate = |setup: Setup| finish(bot::estimate(&setup.0.into(), 10));
    let easy = estimate(Setup::player_at(100, 100).enemy(Sentry, 300, 100));
    assert_eq!(
        (&easy, easy.difficulty()),
        (&Estimate { runs: 10, wins: 10, perfect: 10, never_hit: Vec::new() }, Difficulty::Easy)
    );
    let sealed = estimate(Setup::player_at(100, 100).sealed_enemy());
    assert_eq!((sealed.wins, sealed.difficulty()), (0, Difficulty::Brutal));
    let mut half = Setup::player_at(100, 100).enemy(Sentry, 300, 100).sealed_enemy();
    half.0.stars.0 = [1, 1, half.0.total_score()];
    let half = estimate(half);
    assert_eq!(
        (half.wins, half.perfect, half.difficulty(), half.never_hit),
        (10, 0, Difficulty::Brutal, vec![1])
    );
}

#[test]
fn human_like_bot_sometimes_misses_a_long_shot() {
    let setup = Setup::player_at(60, 60).wall(WallKind::Water, [100, 0, 1100, 660]);
    let setup = setup.enemy(Sentry, 1200, 60).with(|it| (it.bounces, it.player.bullets) = (0, 1));
    let wins = finish(bot::estimate(&setup.0.into(), 30)).wins;
    assert!((5..=25).contains(&wins), "it won {wins} of 30");
}

/// A sandbox with `setup` in `level.txt`.
fn sandbox_with(setup: Setup) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("level.txt", write_level(&setup.with(|it| it.texts.name = "Test".into()).0.into()));
    sandbox
}

#[test]
fn solve_command_writes_a_run_that_verifies_as_the_bots() {
    let sandbox = sandbox_with(two_bends(2));
    let ran = sandbox.run(["solve", "level.txt", "--out", "best.replay"]);
    assert_eq!(ran.err, "", "progress is for a terminal");
    let words = ran.success();
    assert!(words.contains("the bot") && words.contains("3 of 3 stars"), "{words}");
    assert_eq!(sandbox.run(["verify", "best.replay"]).success(), words);
}

#[test]
fn solve_command_fails_with_its_best_score_and_the_enemy_that_it_never_hit() {
    let sandbox = sandbox_with(Setup::player_at(100, 100).sealed_enemy());
    let ran = sandbox.run(["solve", "level.txt", "--seconds", "0.05", "--json"]);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let figures = ["solved", "won", "score", "never_hit"].map(|key| &report[key]);
    assert_eq!(json!(figures), json!([false, false, 0, [1]]));
    let message = ran.failure();
    assert!(
        message.contains("no solution") && message.contains("enemy 1, which starts at 1260, 640"),
        "{message}"
    );
}

#[test]
fn solve_command_refuses_a_bad_time_and_never_writes_over_its_level() {
    let sandbox = sandbox_with(two_bends(2));
    for time in ["--seconds=0", "--seconds=-1", "--seconds=NaN", "--seconds=inf", "--seconds=soon"]
    {
        assert_eq!(sandbox.run(["solve", "level.txt", time]).status, Some(2), "{time}");
    }
    let message = sandbox.run(["solve", "level.txt", "--out", "./level.txt"]).failure();
    assert!(message.contains("would replace the level"), "{message}");
    assert!(
        std::fs::read_to_string(sandbox.path("level.txt"))
            .unwrap()
            .starts_with("tank-battle level")
    );
}
