//! What a draft must pass, the cheapest test first.

use super::grade::Grade;
use crate::bot::{self, Solver};
use crate::game::{Command, Game, LevelData};
use crate::math::Ticks;
use crate::run::Level;

/// A player who stands still outlives this.
const SAFE: Ticks = Ticks::from_seconds(3);
/// The solver may play for so long in all its attempts.
const SOLVER_PLAY: Ticks = Ticks::from_seconds(90);
/// The human-like bot's runs.
const RUNS: u32 = 8;

pub enum Judgement {
    /// It is fair, in its grade's band, and can be cleared within `par`.
    Fit {
        par: Ticks,
    },
    TooEasy,
    TooHard,
    /// It has a fault, it kills at once, or the solver has not cleared it.
    Unfair,
}

pub async fn judge(data: &LevelData, grade: Grade) -> Judgement {
    if !data.faults().is_empty() || !is_safe_at_first(data) {
        return Judgement::Unfair;
    }
    let level = Level::from(data.clone());
    let mut solver = Solver::new(&level);
    if !solver.advance(SOLVER_PLAY).await {
        return Judgement::Unfair;
    }
    let estimate = bot::estimate(&level, RUNS).await;
    match estimate.perfect * 100 / RUNS {
        rate if estimate.wins == 0 || rate < *grade.band().start() => Judgement::TooHard,
        rate if rate > *grade.band().end() => Judgement::TooEasy,
        _ => Judgement::Fit { par: par_for(solver.best().1.ticks) },
    }
}

fn is_safe_at_first(level: &LevelData) -> bool {
    let mut game = Game::new(level);
    (0..SAFE.0).for_each(|_| game.tick(&[Command::default()], &mut Vec::new()));
    game.ending().is_none()
}

/// Half as long again as the solver's time, rounded up to 5 s.
fn par_for(solved_in: Ticks) -> Ticks {
    Ticks((solved_in.0 * 3 / 2).next_multiple_of(Ticks::from_seconds(5).0))
}
