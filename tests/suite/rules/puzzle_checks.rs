//! The checks and the search of `bot::puzzle`, on levels that should fail them as well as pass.

use crate::rules::ricochet_setup::Setup;
use std::ops::ControlFlow::Continue;
use std::time::Duration;
use tank_battle::bot::puzzle::{self, Move, Rehearsal, Slip};
use tank_battle::game::EnemyKind::{Runner, Target};
use tank_battle::game::PropKind::{Mirror, Plate, Switch};
use tank_battle::game::{Channel, Command, Gate, Slant, WallKind};
use tank_battle::lang::Lang;
use tank_battle::math::{Angle, Vec2};
use tank_battle::work::finish;

const GATE: WallKind = WallKind::Gate(Gate::FIRST);

fn fire(degrees: i32) -> Move {
    Move::Fire(Angle::new(Angle::steps_in(degrees)))
}

fn solution(setup: &Setup, moves: &[Move]) -> Vec<Command> {
    let run = Rehearsal::of(&setup.0, &[moves, &[Move::Settle]].concat());
    assert!(setup.0.faults().is_empty() && run.is_clear(), "{:?}", run.events);
    run.commands
}

fn without_bounces(x: i32, y: i32) -> Setup {
    Setup::player_at(x, y).with(|level| level.bounces = 0)
}

/// The plate is out of line with the mirror, so the gate must be opened while the bullet flies.
fn long_way_round() -> Setup {
    let setup = Setup::player_at(40, 200)
        .with(|it| (it.is_puzzle, it.player.bullets, it.bounces) = (true, 1, 1));
    let setup = setup.prop(Mirror(Slant::Rising), 40, 40).wall(WallKind::Soft, [80, 80, 1280, 100]);
    let setup = setup.wall(GATE, [1100, 0, 1120, 80]).enemy(Target, 1220, 40);
    setup.prop(Plate(Channel::ALL[0]), 240, 200)
}

#[test]
fn a_slip_is_fatal_only_to_a_shot_with_no_room_for_it() {
    let slips = |setup: Setup, moves: &[Move]| {
        let fatal = finish(puzzle::fatal_slips(&setup.0, &solution(&setup, moves)));
        Vec::from_iter(fatal.into_iter().map(|(_, slip)| slip))
    };
    assert_eq!(slips(without_bounces(100, 300).enemy(Target, 1100, 300), &[fire(0)]), []);
    // It passes 19 px from the centre, and may pass 26.
    assert_eq!(
        slips(without_bounces(100, 300).enemy(Target, 1100, 319), &[fire(0)]),
        [Slip::Aim(-6)]
    );
    let near = slips(without_bounces(100, 300).enemy(Target, 200, 321), &[fire(0)]);
    assert_eq!(near, [Slip::Place(tank_battle::game::Direction::Up)]);
    let leaving = slips(without_bounces(100, 300).enemy(Runner, 200, 297), &[fire(0)]);
    assert!(leaving.contains(&Slip::Late) && leaving.contains(&Slip::Pause), "{leaving:?}");
}

#[test]
fn random_play_often_clears_an_open_level_and_never_a_sealed_one() {
    let clears = |setup: Setup| finish(puzzle::clears_at_random(&setup.0, 100));
    assert!(clears(Setup::player_at(600, 300).enemy(Target, 700, 300)) > 30);
    assert_eq!(clears(Setup::player_at(600, 300).sealed_enemy()), 0);
}

#[test]
fn only_a_solution_that_rests_on_an_order_or_on_a_deed_in_flight_is_said_to() {
    let needs = |setup: Setup, moves: &[Move]| {
        let commands = solution(&setup, moves);
        (
            puzzle::needs_an_order(&setup.0, &commands),
            puzzle::needs_acting_in_flight(&setup.0, &commands),
        )
    };
    let (open, moves) = (without_bounces(100, 300).enemy(Target, 900, 300), [fire(270), fire(0)]);
    assert_eq!(needs(open.clone().enemy(Target, 100, 100), &moves), (false, false));
    let locked = open.wall(GATE, [500, 0, 520, 660]).prop(Switch(Channel::ALL[0]), 100, 100);
    assert_eq!(needs(locked, &moves), (true, false));
    let plate = Move::Go(Vec2::new(240, 200).to_subpixels());
    assert_eq!(needs(long_way_round(), &[fire(270), plate]), (false, true));
}

#[test]
fn the_solver_plans_a_puzzle_and_says_when_it_cannot() {
    let solve = |setup: Setup, attempts: u32| {
        let is_enough = |it: tank_battle::bot::Progress| {
            if it.attempts > attempts { std::ops::ControlFlow::Break(()) } else { Continue(()) }
        };
        tank_battle::bot::solve(&setup.0.into(), Duration::MAX, is_enough)
    };
    let found = solve(long_way_round(), 20);
    assert!(found.is_solved() && found.replay.verify().unwrap().0.is_clear());
    let sealed = solve(long_way_round().solid([1140, 0, 1160, 80]), 1);
    assert!(sealed.shortfall(Duration::ZERO, Lang::En).contains("cannot plan every puzzle"));
}
