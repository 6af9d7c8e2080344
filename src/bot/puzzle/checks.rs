//! What makes a puzzle a good one, as far as a program can tell. A *solution* here is the commands
//! of a run that clears the level.

use super::{Move, Rehearsal};
use crate::game::{Command, Direction, LevelData, Obstacles, Side};
use crate::math::{Angle, Rng, SUBPIXELS, Ticks, Vec2};
use crate::work::pause;

/// A little over half a degree, in steps of an [`Angle`].
const AIM_SLIP: i32 = 6;
const PLACE_SLIP: i32 = 6 * SUBPIXELS;
const TIME_SLIP: Ticks = Ticks::from_millis(100);
/// A run of random driving and firing lasts no longer than this.
const RANDOM_RUN: Ticks = Ticks::from_seconds(60);

/// One way in which a thumb gets a shot slightly wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It is so many steps off.
    Aim(i32),
    /// It is fired at the same angle, from a little way off in this direction.
    Place(Direction),
    /// It comes late, and all else on time.
    Late,
    /// It comes late, and so does all that follows.
    Pause,
}

impl Slip {
    fn all() -> impl Iterator<Item = Self> {
        let others = [Self::Aim(-AIM_SLIP), Self::Aim(AIM_SLIP), Self::Late, Self::Pause];
        others.into_iter().chain(Direction::ALL.map(Self::Place))
    }

    /// Plays `rest`, whose first command has the shot.
    fn play(self, rehearsal: &mut Rehearsal, rest: &[Command]) {
        let (mut rest, late) = (rest.to_vec(), TIME_SLIP.0 as usize);
        match self {
            Self::Aim(steps) => rest[0].shot = rest[0].shot.map(|aim| aim.turned(steps)),
            Self::Place(direction) => {
                let obstacles = Obstacles { walls: rehearsal.game.walls(), tanks: &[] };
                let hull = rehearsal.game.player().hull();
                let step = obstacles.slide(hull, direction.angle().step(PLACE_SLIP));
                shift_player(rehearsal, step);
                rehearsal.tick(rest.remove(0));
                shift_player(rehearsal, -step);
            }
            Self::Late => {
                rest.resize(rest.len().max(late + 1), Command::default());
                rest[late].shot = rest[0].shot.take();
            }
            Self::Pause => rehearsal.make(Move::Wait(TIME_SLIP)),
        }
        rest.into_iter().for_each(|command| rehearsal.tick(command));
        rehearsal.make(Move::Settle);
    }
}

fn shift_player(rehearsal: &mut Rehearsal, step: Vec2) {
    rehearsal.game.tanks_mut().take(1).for_each(|(_, tank)| tank.at += step);
}

/// The run just before each shot of `solution`, and the commands from that shot on.
fn at_each_shot<'a>(level: &LevelData, solution: &'a [Command]) -> Vec<(Rehearsal, &'a [Command])> {
    let (mut rehearsal, mut shots) = (Rehearsal::new(level), Vec::new());
    for (tick, &command) in solution.iter().enumerate() {
        if command.shot.is_some() {
            shots.push((rehearsal.clone(), &solution[tick..]));
        }
        rehearsal.tick(command);
    }
    shots
}

/// Each slip after which `solution` no longer clears `level`, with the index of its shot.
pub async fn fatal_slips(level: &LevelData, solution: &[Command]) -> Vec<(usize, Slip)> {
    let mut fatal = Vec::new();
    for (shot, (before, rest)) in at_each_shot(level, solution).into_iter().enumerate() {
        for slip in Slip::all() {
            pause().await;
            let mut rehearsal = before.clone();
            slip.play(&mut rehearsal, rest);
            fatal.extend((!rehearsal.is_clear()).then_some((shot, slip)));
        }
    }
    fatal
}

/// How many of so many `runs` of driving and firing at random clear `level`. Some fire in haste and
/// some at leisure.
pub async fn clears_at_random(level: &LevelData, runs: u32) -> u32 {
    let (start, mut clears) = (Rehearsal::new(level), 0);
    for seed in 0..runs {
        pause().await;
        let (mut rehearsal, mut rng) = (start.clone(), Rng::new(seed));
        let (between_shots, mut drive) = (rng.pick(&[15, 50, 100, 250]), None);
        while rehearsal.game.ending().is_none() && rehearsal.game.ticks() < RANDOM_RUN {
            if rng.below(40) == 0 {
                drive = Direction::ALL.get(rng.below(9) as usize).copied();
            }
            let aim = Angle::new(rng.between(0, Angle::FULL_TURN));
            let shot = (rng.below(between_shots) == 0).then_some(aim);
            rehearsal.tick(Command { drive, shot, mine: rng.below(200) == 0, give_up: false });
        }
        clears += u32::from(rehearsal.is_clear());
    }
    clears
}

/// Whether some bullet of `solution` ends elsewhere if the player does nothing while it flies.
pub fn needs_acting_in_flight(level: &LevelData, solution: &[Command]) -> bool {
    let differs = |(before, rest): &(Rehearsal, &[Command])| {
        let (acted, idled) = (flight(before, rest), flight(before, &rest[..1]));
        // A run may end while the bullet still flies.
        acted.iter().zip(&idled).any(|(one, other)| one != other)
    };
    at_each_shot(level, solution).iter().any(differs)
}

/// Where the bullet of the first of `commands` is after each tick, and then `None` once it is gone.
fn flight(before: &Rehearsal, commands: &[Command]) -> Vec<Option<Vec2>> {
    let (mut rehearsal, mut places) = (before.clone(), Vec::new());
    rehearsal.tick(commands[0]);
    let shot = rehearsal.game.bullets(Side::Player).last().map(|bullet| bullet.shot);
    while rehearsal.game.ending().is_none() && places.last() != Some(&None) {
        rehearsal.tick(commands.get(places.len() + 1).copied().unwrap_or_default());
        let bullet = rehearsal.game.bullets(Side::Player).iter().find(|it| Some(it.shot) == shot);
        places.push(bullet.map(|bullet| bullet.at));
    }
    places
}

/// Whether the steps of `solution`, each left to settle, clear `level` in their order and fail if
/// two of them change places. A step is a shot or a mine, with the driving that leads up to it.
pub fn needs_an_order(level: &LevelData, solution: &[Command]) -> bool {
    let steps = steps_of(level, solution);
    let clears = |steps: &[Vec<Move>]| Rehearsal::of(level, &steps.concat()).is_clear();
    let fails_swapped = |second: usize| {
        let mut swapped = steps.clone();
        swapped.swap(second - 1, second);
        !clears(&swapped)
    };
    clears(&steps) && (1..steps.len()).any(fails_swapped)
}

fn steps_of(level: &LevelData, solution: &[Command]) -> Vec<Vec<Move>> {
    let (mut rehearsal, mut steps, mut step) = (Rehearsal::new(level), Vec::new(), Vec::new());
    for &command in solution {
        let here = Move::Go(rehearsal.game.player().at);
        let deed = command.shot.map(Move::Fire).or(command.mine.then_some(Move::LayMine));
        let stops = command.drive.is_none() && rehearsal.game.player().velocity != Vec2::ZERO;
        match deed {
            Some(Move::LayMine) => {
                steps.push([step.split_off(0), vec![here, Move::LayMine]].concat())
            }
            Some(shot) => steps.push([step.split_off(0), vec![here, shot, Move::Settle]].concat()),
            None if stops => step.push(here),
            None => {}
        }
        rehearsal.tick(command);
    }
    // What is left is the way out of a blast.
    steps.last_mut().into_iter().for_each(|last| last.extend(step.iter().chain([&Move::Settle])));
    steps
}
