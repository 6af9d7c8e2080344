//! Running the solver for someone who waits, and telling them what it found.

use super::Solver;
use crate::classic::Rules;
use crate::lang::Lang;
use crate::math::Ticks;
use crate::run::{Level, Outcome, Replay};
use crate::work::{finish, timed};
use std::ops::ControlFlow;
use std::time::Duration;

const REPORT_GAP: Duration = Duration::from_millis(10);

/// How a search is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The time that it has taken.
    pub elapsed: Duration,
    /// The attempts that it has begun.
    pub attempts: u32,
    /// Its best run so far.
    pub best: Outcome,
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
        self.outcome.is_perfect()
    }

    /// What to say when a search of this length was not enough: the best score, and then a line
    /// for each enemy that was never hit.
    pub fn shortfall(&self, searched: Duration, lang: Lang) -> String {
        let mut lines = vec![lang.solve_none(searched.as_secs_f64(), self.outcome.score)];
        if let Some(Level::Ricochet(level)) = self.replay.setup.plain_level() {
            lines.extend(level.is_puzzle.then(|| lang.solver_cannot_plan()));
            lines.extend(self.never_hit.iter().map(|&index| {
                let at = level.enemies[index].at;
                lang.solve_never_hit(index + 1, at.x, at.y)
            }));
        }
        lines.join("\n")
    }
}

/// Advances a [`Solver`] until `level` is solved, `time_limit` has passed or `report` breaks.
/// `report` is called about every 10 ms.
///
/// The clock decides only when to stop, so a solved level always has the same solution.
pub fn solve(
    level: &Level,
    time_limit: Duration,
    report: impl FnMut(Progress) -> ControlFlow<()>,
) -> Solution {
    finish(solve_in_steps(level, Rules::Usual, time_limit, report))
}

/// The same as [`solve`], under any `rules`. The time between two steps does not count.
pub async fn solve_in_steps(
    level: &Level,
    rules: Rules,
    time_limit: Duration,
    mut report: impl FnMut(Progress) -> ControlFlow<()>,
) -> Solution {
    let mut solver = Solver::under(level, rules);
    let (mut elapsed, mut next_report) = (Duration::ZERO, Duration::ZERO);
    loop {
        if elapsed >= next_report {
            next_report = elapsed + REPORT_GAP;
            let progress = Progress { elapsed, attempts: solver.attempts(), best: solver.best().1 };
            if report(progress).is_break() || elapsed >= time_limit {
                break;
            }
        }
        let (is_solved, time) = timed(solver.advance(Ticks(1))).await;
        elapsed += time;
        if is_solved {
            break;
        }
    }
    let enemies = if let Level::Ricochet(level) = level { level.enemies.len() } else { 0 };
    let never_hit = (0..enemies).filter(|&index| !solver.has_hit(index)).collect();
    let (replay, outcome) = solver.best();
    Solution { replay: replay.clone(), outcome, never_hit }
}
