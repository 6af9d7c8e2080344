//! The rewinding search. It plays by some [`Tactics`], and when that goes wrong it steps back in
//! time and lets them try something else. It knows neither mode's rules, and no clock.
//!
//! Such tactics seldom solve a puzzle, so there they take turns with a [`Search`].

use super::puzzle::Search;
use super::tactics::{Attempt, Tactics};
use crate::classic::Rules;
use crate::game::Event::{EnemyDestroyed, EnemyHit};
use crate::math::{Rng, Ticks};
use crate::run::{Author, Level, Outcome, Recording, Replay, Run, Setup, Snapshot};
use crate::seat::Players;
use crate::work::pause;
use std::collections::BTreeSet;

/// The time between two points that the search can return to.
const CHECKPOINT_GAP: Ticks = Ticks::from_millis(500);
/// The checkpoints that the shortest rewind goes back.
const SHORTEST_REWIND: usize = 2;
/// In a puzzle, the ticks that it plays between two rounds of the search.
const ROUND_GAP: u32 = 20;

/// A point in a run, with all that it takes to play on from there.
struct Checkpoint {
    at: Ticks,
    run: Snapshot,
    attempt: Attempt,
}

/// A search for the best run of one level. It counts work and not time, so after so many ticks it
/// has got equally far on every computer, however the ticks were split between calls.
pub struct Solver {
    run: Run,
    attempt: Attempt,
    /// Earlier points of this run. The first is its start.
    checkpoints: Vec<Checkpoint>,
    /// Never rewound, which is why a second attempt differs from the first.
    rng: Rng,
    best: (Replay, Outcome),
    attempts: u32,
    /// The failures since `best` last gained points.
    failures: u32,
    /// The indices of the enemies that any attempt has hit.
    ever_hit: BTreeSet<usize>,
    /// In a puzzle.
    search: Option<Search>,
    ticks_played: u32,
    is_done: bool,
}

impl Solver {
    /// Makes ready to search `level`, which has no [faults](Level::faults).
    pub fn new(level: &Level) -> Self {
        Self::under(level, Rules::Usual)
    }

    /// The same under any `rules`.
    pub fn under(level: &Level, rules: Rules) -> Self {
        let run = Run::new(Setup::under(level, rules), Players::One);
        let attempt = Attempt::new(Tactics::of_solver(level), run.world());
        Self {
            checkpoints: vec![Checkpoint::of(&run, &attempt)],
            best: given_up(&run),
            run,
            attempt,
            rng: Rng::new(0),
            attempts: 1,
            failures: 0,
            ever_hit: BTreeSet::new(),
            search: level.arena().filter(|it| it.is_puzzle).map(|it| Search::new(&it, 0)),
            ticks_played: 0,
            is_done: false,
        }
    }

    /// Plays at most so many more `ticks`, and says whether it has found a perfect run.
    pub async fn advance(&mut self, ticks: Ticks) -> bool {
        for _ in 0..ticks.0 {
            if self.is_done {
                break;
            }
            pause().await;
            self.play_tick().await;
            if self.attempt_is_over() {
                self.is_done = self.best.1.is_perfect();
                if !self.is_done {
                    self.rewind();
                }
            }
            self.ticks_played = self.ticks_played.wrapping_add(1);
            if !self.is_done && self.ticks_played.is_multiple_of(ROUND_GAP) {
                self.search_a_round().await;
            }
        }
        self.is_done
    }

    /// The best run so far, marked as the bot's, and how it comes out.
    pub fn best(&self) -> (&Replay, Outcome) {
        (&self.best.0, self.best.1)
    }

    /// The attempts that it has begun.
    pub fn attempts(&self) -> u32 {
        self.attempts
    }

    /// Whether any attempt has hit the level's enemy at `index`.
    pub fn has_hit(&self, index: usize) -> bool {
        self.ever_hit.contains(&index)
    }

    async fn play_tick(&mut self) {
        let command = self.attempt.tactics.command(self.run.world(), &mut self.rng).await;
        for event in self.run.tick(command) {
            if let Some(EnemyHit { enemy, .. } | EnemyDestroyed { enemy, .. }) = event.ricochet() {
                self.ever_hit.insert(enemy);
            }
        }
        let world = self.run.world();
        let (gained, ended) = (self.attempt.note_progress(world), world.outcome().is_some());
        if !ended && world.ticks().0.is_multiple_of(CHECKPOINT_GAP.0) {
            self.checkpoints.push(Checkpoint::of(&self.run, &self.attempt));
        }
        if gained || ended {
            self.keep_if_best();
        }
    }

    async fn search_a_round(&mut self) {
        let (Some(search), Some(level)) = (&mut self.search, self.run.setup().plain_level()) else {
            return;
        };
        let best = search.round().await.into_iter().min_by_key(|run| run.game.shots());
        if let Some(replay) = best.and_then(|run| run.replay(level))
            && let Ok((outcome, _)) = replay.verify_in_steps().await
        {
            (self.best, self.is_done) = ((replay, outcome), true);
        }
        let enemies = level.arena().map_or(0, |level| level.enemies.len());
        self.ever_hit.extend((0..enemies).filter(|&index| search.has_hit(index)));
    }

    fn keep_if_best(&mut self) {
        let (replay, outcome) = given_up(&self.run);
        if outcome.score > self.best.1.score {
            self.failures = 0;
        }
        if outcome.beats(&self.best.1) {
            self.best = (replay, outcome);
        }
    }

    fn attempt_is_over(&self) -> bool {
        let world = self.run.world();
        world.outcome().is_some()
            || self.attempt.has_stalled(world)
            || world.ticks() + Ticks(1) >= Recording::LONGEST
    }

    /// Goes back 1, 2, 1, 4, 1, 2, 1, 8… times the shortest rewind. Most failures are a moment's
    /// bad luck, but some were settled long before, and this gives each depth an equal share.
    fn rewind(&mut self) {
        if self.run.world().outcome().is_none() {
            // It stalled, so all that it did since its last gain is wasted.
            self.checkpoints.retain(|checkpoint| checkpoint.at <= self.attempt.progress_at);
        }
        self.attempts += 1;
        self.failures += 1;
        let back = SHORTEST_REWIND << self.failures.trailing_zeros();
        let index = self.checkpoints.len().saturating_sub(back);
        self.checkpoints.truncate(index + 1);
        self.run.restore(&self.checkpoints[index].run);
        self.attempt = self.checkpoints[index].attempt.clone();
        self.attempt.tactics.reconsider(&mut self.rng);
    }
}

impl Checkpoint {
    fn of(run: &Run, attempt: &Attempt) -> Self {
        Self { at: run.world().ticks(), run: run.snapshot(), attempt: attempt.clone() }
    }
}

/// The whole run that `run` would be if it were given up now, and its outcome.
fn given_up(run: &Run) -> (Replay, Outcome) {
    let mut run = run.clone();
    run.give_up();
    let ended = run.replay(Author::Bot).zip(run.world().outcome());
    ended.expect("an attempt is over before it is too long to record")
}
