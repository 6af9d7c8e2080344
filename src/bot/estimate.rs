//! How hard a level is, judged by how often a bot with human limits wins it.

use super::{Tactics, is_perfect};
use crate::classic::Players;
use crate::math::{Rng, Ticks};
use crate::run::{Command, Level, Outcome, World};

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

/// Plays `level` so many times, each run with its number as the seed.
pub(super) fn play<T: Tactics>(
    level: &Level,
    tactics: &T,
    runs: u32,
    mut cancelled: impl FnMut() -> bool,
) -> Option<Estimate> {
    let start = World::new(level, Players::One);
    let mut estimate = Estimate { runs, wins: 0, perfect: 0 };
    for seed in 0..runs {
        let outcome = play_once(level, start.clone(), tactics.clone(), seed, &mut cancelled)?;
        estimate.wins += u32::from(outcome.won());
        estimate.perfect += u32::from(is_perfect(&outcome));
    }
    Some(estimate)
}

/// One run, without rewinding. The bot gives up when it has long got nowhere.
fn play_once<T: Tactics>(
    level: &Level,
    mut world: World,
    mut tactics: T,
    seed: u32,
    cancelled: &mut impl FnMut() -> bool,
) -> Option<Outcome> {
    let mut rng = Rng::new(seed);
    let (mut progress, mut progress_at) = (T::progress(&world), Ticks::ZERO);
    while world.outcome().is_none() && !cancelled() {
        let stalled = world.ticks() > progress_at + T::PATIENCE;
        let command = if stalled {
            Command::give_up(level.mode())
        } else {
            tactics.command(&world, &mut rng)
        };
        world.tick(command);
        if T::progress(&world) > progress {
            (progress, progress_at) = (T::progress(&world), world.ticks());
        }
    }
    world.outcome()
}
