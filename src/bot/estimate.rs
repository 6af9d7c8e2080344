//! How hard a level is, judged by how often a bot with human limits wins it.

use super::tactics::{Tactics, progress};
use crate::classic::Rules;
use crate::math::{Rng, Ticks};
use crate::run::{Command, Level, Outcome, Setup, World};
use crate::seat::Players;

/// How the human-like bot fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// The runs that it played.
    pub runs: u32,
    /// Those with a star, or that won the stage.
    pub wins: u32,
    /// Those with three stars, or that won the stage.
    pub perfect: u32,
}

/// A win rate in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// The bot wins at least 80% of its runs.
    Easy,
    /// At least 50%.
    Medium,
    /// At least 20%.
    Hard,
    /// Fewer.
    Brutal,
}

impl Estimate {
    /// The share of the runs that it won, from 0 to 100.
    pub fn win_percent(self) -> u32 {
        (u64::from(self.wins) * 100 / u64::from(self.runs.max(1))) as u32
    }

    /// The win rate in a word.
    pub fn difficulty(self) -> Difficulty {
        match self.win_percent() {
            80.. => Difficulty::Easy,
            50.. => Difficulty::Medium,
            20.. => Difficulty::Hard,
            _ => Difficulty::Brutal,
        }
    }
}

/// Lets the human-like bot play `level`, which has no [faults](Level::faults), so many times, each
/// run with its number as the seed.
///
/// `cancelled` is asked every tick, and the answer is `None` once it says yes.
pub fn estimate(level: &Level, runs: u32, mut cancelled: impl FnMut() -> bool) -> Option<Estimate> {
    let (start, tactics) = (World::new(level, Players::One), Tactics::human_like(level));
    let mut estimate = Estimate { runs, wins: 0, perfect: 0 };
    for seed in 0..runs {
        let outcome = play_once(&mut start.clone(), tactics.clone(), seed, &mut cancelled)?;
        estimate.wins += u32::from(outcome.won());
        estimate.perfect += u32::from(outcome.is_perfect());
    }
    Some(estimate)
}

/// How the run with this `seed` ends, when the human-like bot plays `level` under these `rules`.
pub fn human_like_run(level: &Level, rules: Rules, seed: u32) -> World {
    let mut world = World::of(&Setup::under(level, rules), Players::One);
    play_once(&mut world, Tactics::human_like(level), seed, &mut || false);
    world
}

/// One run, without rewinding. The bot gives up when it has long got nowhere.
fn play_once(
    world: &mut World,
    mut tactics: Tactics,
    seed: u32,
    cancelled: &mut impl FnMut() -> bool,
) -> Option<Outcome> {
    let mut rng = Rng::new(seed);
    let (mut reached, mut reached_at) = (progress(world), Ticks::ZERO);
    while world.outcome().is_none() && !cancelled() {
        let stalled = world.ticks() > reached_at + tactics.patience();
        let command =
            if stalled { Command::give_up(world.mode()) } else { tactics.command(world, &mut rng) };
        world.tick(command);
        if progress(world) > reached {
            (reached, reached_at) = (progress(world), world.ticks());
        }
    }
    world.outcome()
}
