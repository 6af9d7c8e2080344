//! What a draft must pass, the cheapest test first.

use super::draft::{Draft, Solution};
use super::{Recipe, RecipeKind};
use crate::bot::puzzle::{self, Move, Rehearsal};
use crate::bot::{self, Solver};
use crate::game::{Command, Game, LevelData};
use crate::math::Ticks;
use crate::run::{Level, Replay};
use crate::work::pause;
use std::ops::RangeInclusive;

/// A player who stands still outlives this.
const SAFE: Ticks = Ticks::from_seconds(3);
/// The solver may play for so long in all its attempts.
const SOLVER_PLAY: Ticks = Ticks::from_seconds(90);
/// The human-like bot's runs, for its rate of three stars.
const RUNS: u32 = 8;
/// To judge the first star, each run that earns one adds 1 to a sum, and any other takes this off.
const LOSS: i32 = 3;
/// The runs stop when the sum reaches one of these. A level where just half of all runs earn a
/// star reaches `PROVEN` less than once in a thousand times.
const DOUBTFUL: i32 = -4;
const PROVEN: i32 = 12;

/// Why a draft is thrown away.
pub enum Flaw {
    TooEasy,
    TooHard,
    /// It has a fault, it kills at once, or no run has cleared it.
    Unfair,
}

/// A run with three stars, if `draft` is fit to play.
pub async fn judge(draft: &Draft, recipe: Recipe) -> Result<Replay, Flaw> {
    let data = &draft.level;
    if !data.faults().is_empty() || !is_safe_at_first(data) {
        return Err(Flaw::Unfair);
    }
    let level = Level::from(data.clone());
    let run = match &draft.solution {
        Solution::Moves(moves) => rehearse(data, moves).await.and_then(|run| run.replay(&level)),
        Solution::Unknown => solve(&level).await,
        Solution::Run(run) => Some(run.clone()),
    };
    let run = run.ok_or(Flaw::Unfair)?;
    match recipe.kind {
        RecipeKind::Skirmish => check_band(&level, recipe.grade.band()).await?,
        // Endless takes a life for anything less than a clear.
        RecipeKind::NineBounces | RecipeKind::Siege => {
            check_band(&level, *recipe.grade.band().start()..=100).await?;
        }
        _ => {}
    }
    if is_kind_to_newcomers(&level).await { Ok(run) } else { Err(Flaw::TooHard) }
}

fn is_safe_at_first(level: &LevelData) -> bool {
    let mut game = Game::new(level);
    (0..SAFE.0).for_each(|_| game.tick(&[Command::default()], &mut Vec::new()));
    game.ending().is_none()
}

async fn solve(level: &Level) -> Option<Replay> {
    let mut solver = Solver::new(level);
    solver.advance(SOLVER_PLAY).await.then(|| solver.best().0.clone())
}

/// The run of `moves`, if it clears `level` and would do so with any shot slightly off.
async fn rehearse(level: &LevelData, moves: &[Move]) -> Option<Rehearsal> {
    let mut run = Rehearsal::new(level);
    for &it in moves {
        pause().await;
        run.make(it);
    }
    (run.is_clear() && puzzle::fatal_slips(level, &run.commands).await.is_empty()).then_some(run)
}

/// The human-like bot must earn three stars in so many of a hundred runs.
async fn check_band(level: &Level, band: RangeInclusive<u32>) -> Result<(), Flaw> {
    match bot::estimate(level, RUNS).await.perfect_percent() {
        rate if rate < *band.start() => Err(Flaw::TooHard),
        rate if rate > *band.end() => Err(Flaw::TooEasy),
        _ => Ok(()),
    }
}

/// Whether the human-like bot earns a star in well over half of its runs.
async fn is_kind_to_newcomers(level: &Level) -> bool {
    const MOST_RUNS: u32 = 40;
    let mut sum = 0;
    for seed in 0..MOST_RUNS {
        sum += if bot::earns_a_star(level, seed).await { 1 } else { -LOSS };
        if sum <= DOUBTFUL || sum >= PROVEN {
            break;
        }
    }
    sum >= PROVEN
}

/// Half as long again as `run` takes, rounded up to 5 s.
pub fn par_for(run: &Replay) -> Ticks {
    Ticks((run.recording.ticks().0 * 3 / 2).next_multiple_of(Ticks::from_seconds(5).0))
}
