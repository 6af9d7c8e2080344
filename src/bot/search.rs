//! The rewinding search. It plays by some [`Tactics`], and when that goes wrong it steps back in
//! time and lets them try something else. It knows neither mode's rules.

use super::{Tactics, is_perfect};
use crate::classic::Players;
use crate::math::{Rng, Ticks};
use crate::run::{Author, Command, Event, Level, Outcome, Recording, Replay, World};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The time between two moments that the search can return to.
const CHECKPOINT_GAP: Ticks = Ticks::from_millis(500);
/// The checkpoints that the shortest rewind goes back.
const SHORTEST_REWIND: usize = 2;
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

/// A point in a run, with all that it takes to play on from there.
#[derive(Clone)]
struct Moment<T> {
    world: World,
    tactics: T,
    progress: u32,
    progress_at: Ticks,
}

struct Search<'a, T> {
    level: &'a Level,
    now: Moment<T>,
    /// The commands that led to `now`.
    commands: Vec<Command>,
    /// Earlier moments of this run. The first is its start.
    checkpoints: Vec<Moment<T>>,
    /// Never rewound, which is why a second attempt differs from the first.
    rng: Rng,
    best: (Vec<Command>, Outcome),
    /// The failures since `best` last gained points.
    failures: u32,
}

/// The best run of `level` that `tactics` find. `observe` sees the events of every attempt.
pub(super) fn best_run<T: Tactics>(
    level: &Level,
    tactics: T,
    time_limit: Duration,
    mut report: impl FnMut(Progress) -> ControlFlow<()>,
    mut observe: impl FnMut(&Event),
) -> (Replay, Outcome) {
    let started = Instant::now();
    let mut search = Search::new(level, tactics);
    let (mut attempts, mut next_report) = (1, Duration::ZERO);
    loop {
        let elapsed = started.elapsed();
        if elapsed >= next_report {
            next_report = elapsed + REPORT_GAP;
            let progress = Progress { elapsed, attempts, best: search.best.1 };
            if report(progress).is_break() || elapsed >= time_limit {
                break;
            }
        }
        search.play_tick().iter().for_each(&mut observe);
        if search.attempt_is_over() {
            if is_perfect(&search.best.1) {
                break;
            }
            search.rewind();
            attempts += 1;
        }
    }
    let (commands, outcome) = search.best;
    let recording = Recording { players: Players::One, commands };
    (Replay { level: level.clone(), author: Author::Bot, recording }, outcome)
}

impl<'a, T: Tactics> Search<'a, T> {
    fn new(level: &'a Level, tactics: T) -> Self {
        let world = World::new(level, Players::One);
        let best = ended(level, &world, &[]);
        let now =
            Moment { progress: T::progress(&world), progress_at: Ticks::ZERO, world, tactics };
        let checkpoints = vec![now.clone()];
        Self { level, now, commands: Vec::new(), checkpoints, rng: Rng::new(0), best, failures: 0 }
    }

    fn play_tick(&mut self) -> Vec<Event> {
        let now = &mut self.now;
        let command = now.tactics.command(&now.world, &mut self.rng);
        let events = now.world.tick(command);
        self.commands.push(command);
        let (progress, ended) = (T::progress(&now.world), now.world.outcome().is_some());
        let gained = progress > now.progress;
        if gained {
            (now.progress, now.progress_at) = (progress, now.world.ticks());
        }
        if !ended && now.world.ticks().0.is_multiple_of(CHECKPOINT_GAP.0) {
            self.checkpoints.push(now.clone());
        }
        if gained || ended {
            self.keep_if_best();
        }
        events
    }

    fn keep_if_best(&mut self) {
        let run = ended(self.level, &self.now.world, &self.commands);
        if run.1.score > self.best.1.score {
            self.failures = 0;
        }
        if run.1.beats(&self.best.1) {
            self.best = run;
        }
    }

    fn attempt_is_over(&self) -> bool {
        let ticks = self.now.world.ticks();
        self.now.world.outcome().is_some()
            || ticks > self.now.progress_at + T::PATIENCE
            || ticks + Ticks(1) >= Recording::LONGEST
    }

    /// Goes back 1, 2, 1, 4, 1, 2, 1, 8… times the shortest rewind. Most failures are a moment's
    /// bad luck, but some were settled long before, and this gives each depth an equal share.
    fn rewind(&mut self) {
        if self.now.world.outcome().is_none() {
            // It stalled, so all that it did since its last gain is wasted.
            self.checkpoints.retain(|moment| moment.world.ticks() <= self.now.progress_at);
        }
        self.failures += 1;
        let back = SHORTEST_REWIND << self.failures.trailing_zeros();
        let index = self.checkpoints.len().saturating_sub(back);
        self.checkpoints.truncate(index + 1);
        self.now = self.checkpoints[index].clone();
        self.now.tactics.reconsider(&mut self.rng);
        self.commands.truncate(self.now.world.ticks().0 as usize);
    }
}

/// The whole run that `commands` make, given up at `world` if it goes on, and its outcome.
fn ended(level: &Level, world: &World, commands: &[Command]) -> (Vec<Command>, Outcome) {
    let (mut world, mut commands) = (world.clone(), commands.to_vec());
    let give_up = Command::give_up(level.mode());
    loop {
        if let Some(outcome) = world.outcome() {
            return (commands, outcome);
        }
        world.tick(give_up);
        commands.push(give_up);
    }
}
