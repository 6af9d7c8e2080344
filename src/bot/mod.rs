//! Bots, which play through the same commands as a person.
//!
//! [`solve`] looks for the best run and may rewind. [`estimate()`] lets a bot with human limits play
//! many times. Neither knows a mode: each mode brings its own tactics.

mod classic;
mod estimate;
mod ricochet;
mod search;

pub use estimate::{Difficulty, Estimate};
pub use search::Progress;

use crate::game::{self, Stars};
use crate::lang::Lang;
use crate::math::{Rng, Ticks};
use crate::run::{Command, Event, Level, Outcome, Replay, World};
use classic::Defender;
use ricochet::{Pilot, Skill};
use std::ops::ControlFlow;
use std::time::Duration;

/// A way to play one mode. A clone is taken at each point that the search may rewind to.
trait Tactics: Clone {
    /// An attempt that makes no [progress](Tactics::progress) for this long has failed.
    const PATIENCE: Ticks;

    /// The command for the next tick. Every chance comes from `rng`.
    ///
    /// A cancel waits for this, so it takes no more than some milliseconds on any level.
    fn command(&mut self, world: &World, rng: &mut Rng) -> Command;

    /// Called after a rewind: drops the plans that led to failure, so that this attempt differs.
    fn reconsider(&mut self, rng: &mut Rng);

    /// A count that rises as the run gets nearer to a win, such as the hits dealt.
    fn progress(world: &World) -> u32;
}

/// The best that the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Its best run, marked as the bot's.
    pub replay: Replay,
    /// How that run came out.
    pub outcome: Outcome,
    /// The indices of a level's enemies that no attempt hit. Empty for a stage.
    pub never_hit: Vec<usize>,
}

impl Solution {
    /// Whether the run has three stars or wins its stage.
    pub fn is_solved(&self) -> bool {
        is_perfect(&self.outcome)
    }

    /// What to say when a search of this length was not enough: the best score, and then a line
    /// for each enemy that was never hit.
    pub fn shortfall(&self, searched: Duration, lang: Lang) -> String {
        let mut lines = vec![lang.solve_none(searched.as_secs_f64(), self.outcome.score)];
        if let Level::Ricochet(level) = &self.replay.level {
            lines.extend(self.never_hit.iter().map(|&index| {
                let at = level.enemies[index].at;
                lang.solve_never_hit(index + 1, at.x, at.y)
            }));
        }
        lines.join("\n")
    }
}

/// Searches `level`, which has no [faults](Level::faults), until it is solved, `time_limit` has
/// passed or `report` breaks. `report` is called about every 10 ms.
///
/// The clock decides only when to stop, so a solved level always has the same solution.
pub fn solve(
    level: &Level,
    time_limit: Duration,
    report: impl FnMut(Progress) -> ControlFlow<()>,
) -> Solution {
    let mut never_hit = Vec::new();
    let (replay, outcome) = match level {
        Level::Ricochet(data) => {
            never_hit.extend(0..data.enemies.len());
            let note_hit = |event: &Event| {
                use game::Event::{EnemyDestroyed, EnemyHit};
                if let Event::Ricochet(EnemyHit { enemy, .. } | EnemyDestroyed { enemy, .. }) =
                    event
                {
                    never_hit.retain(|other| other != enemy);
                }
            };
            search::best_run(level, Pilot::new(data, Skill::SOLVER), time_limit, report, note_hit)
        }
        Level::Classic(_) => search::best_run(
            level,
            Defender::new(classic::Skill::SOLVER),
            time_limit,
            report,
            |_| (),
        ),
    };
    Solution { replay, outcome, never_hit }
}

/// Lets the human-like bot play `level`, which has no [faults](Level::faults), so many times.
///
/// `cancelled` is asked every tick, and the answer is `None` once it says yes.
pub fn estimate(level: &Level, runs: u32, cancelled: impl FnMut() -> bool) -> Option<Estimate> {
    match level {
        Level::Ricochet(data) => {
            estimate::play(level, &Pilot::new(data, Skill::HUMAN), runs, cancelled)
        }
        Level::Classic(_) => {
            estimate::play(level, &Defender::new(classic::Skill::HUMAN), runs, cancelled)
        }
    }
}

/// Whether a run has three stars or wins its stage.
fn is_perfect(outcome: &Outcome) -> bool {
    outcome.won() && [Stars::THREE, Stars::NONE].contains(&outcome.stars)
}
