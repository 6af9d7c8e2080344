//! How the expert keeps alive: it tries a move in a copy of the round before it makes it. A copy
//! runs the real rules, so rockets, barrels, portals and the closing arena need no code here.
//!
//! A copy tells no secret. A [`Round`] has no generator, and the other tanks' commands are guessed.

use super::Situation;
use super::goal::Goal;
use crate::bot::dodge::Swerve;
use crate::game::{Command, Direction};
use crate::math::{Angle, Rng, Ticks, Vec2};
use crate::seat::Players;
use crate::versus::{Fighter, Round};

/// How far it plays each copy. A tank can leave the reach of a mine in this time.
const HORIZON: Ticks = Ticks::from_millis(800);
const SHORTEST_SWERVE: Ticks = Ticks::from_millis(80);
/// The tanks and bullets that the new swerves of one tick may move in all. Work is counted and not
/// timed, so that a slow computer plays the same game as a fast one.
const BUDGET: usize = 90;
/// A rocket searches for its way, which costs as much as so many bullets.
const ROCKET_WORK: usize = 30;

/// How a copy came out. The least is the best, and the first field counts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    /// Zero if its tank was not hit. A later hit counts for less, as it leaves time to find a way out.
    harm: u32,
    /// The length of the way from where its tank ended to the goal, in subpixels.
    to_goal: i32,
}

/// What to do instead of following the route to `goal`; `None` while that is safe.
///
/// One tick tries only a few swerves. The `current` one competes with them, so the search goes on
/// from tick to tick.
pub(super) fn swerve(
    situation: Situation,
    goal: &Goal,
    current: Option<Swerve>,
    rng: &mut Rng,
) -> Option<Swerve> {
    let mut best = (play_copy(situation, goal, None, None), None);
    if best.0.harm == 0 {
        return None;
    }
    for swerve in current.into_iter().chain(new_swerves(situation, rng)) {
        let prospect = play_copy(situation, goal, Some(swerve), None);
        if prospect < best.0 {
            best = (prospect, Some(swerve));
        }
    }
    best.1
}

/// Whether a shot at `aim` leaves its tank no worse off. A bullet can come back or set off a
/// barrel, and a laser holds the tank still.
pub(super) fn is_safe_to_fire(
    situation: Situation,
    goal: &Goal,
    swerve: Option<Swerve>,
    aim: Angle,
) -> bool {
    let harm = |shot| play_copy(situation, goal, swerve, shot).harm;
    let with_shot = harm(Some(aim));
    with_shot == 0 || with_shot <= harm(None)
}

/// The way that `swerve` drives at the time `now`. After it the tank stands, and without one it
/// follows the route from `at`.
pub(super) fn drive(
    round: &Round,
    goal: &Goal,
    swerve: Option<Swerve>,
    now: Ticks,
    at: Vec2,
) -> Option<Direction> {
    match swerve {
        Some(swerve) => swerve.drive.filter(|_| now < swerve.until),
        None => goal.map.direction(at, round.walls()),
    }
}

/// Standing and the eight directions, each for a time by chance, or as many as the budget allows.
fn new_swerves(Situation { now, round, .. }: Situation, rng: &mut Rng) -> Vec<Swerve> {
    let rockets = round.missiles().iter().filter(|missile| !missile.fuel.is_zero()).count();
    let work_of_a_copy = round.living().count() + round.missiles().len() + rockets * ROCKET_WORK;
    let mut ways = Vec::from_iter(Direction::ALL.map(Some));
    ways.push(None);
    rng.shuffle(&mut ways);
    ways.truncate(BUDGET.div_ceil(work_of_a_copy));
    let mut end = || now + SHORTEST_SWERVE + Ticks(rng.below(HORIZON.0 - SHORTEST_SWERVE.0));
    ways.into_iter().map(|drive| Swerve { drive, until: end() }).collect()
}

/// Plays a copy of the round, in which its tank begins with `shot` and drives by `swerve`.
fn play_copy(
    Situation { now, round, me, .. }: Situation,
    goal: &Goal,
    swerve: Option<Swerve>,
    mut shot: Option<Angle>,
) -> Prospect {
    let (mut copy, own) = (round.clone(), me.seat.index());
    let mut commands = [Command::default(); Players::MOST];
    for fighter in round.living() {
        commands[fighter.seat.index()] = guess(fighter);
    }
    let (mut harm, mut events) = (0, Vec::new());
    for tick in 0..HORIZON.0 {
        let before = &copy.fighters()[own];
        let lives_before = lives(before);
        commands[own].drive = drive(&copy, goal, swerve, now + Ticks(tick), before.tank.at);
        commands[own].shot = shot.take();
        copy.tick(&commands[..round.fighters().len()], &mut events);
        if lives(&copy.fighters()[own]) < lives_before {
            harm += 2 * HORIZON.0 - tick;
        }
    }
    let to_goal = goal.map.distance(copy.fighters()[own].tank.at).unwrap_or(i32::MAX);
    Prospect { harm, to_goal }
}

/// It expects another tank to hold its course and its fire. A shot is dodged once it is seen.
fn guess(Fighter { tank, .. }: &Fighter) -> Command {
    Command { drive: (tank.velocity != Vec2::ZERO).then_some(tank.heading), ..Command::default() }
}

/// The hits that it would take to destroy `fighter`.
fn lives(fighter: &Fighter) -> u8 {
    if fighter.is_alive() { 1 + u8::from(fighter.has_shield) } else { 0 }
}
