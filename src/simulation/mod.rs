//! Copies of the game for a program that learns or searches. It asks, and the game never hurries it.
//!
//! Each copy is an `episode`, which takes an `action` for each step. What a seat has in `sight` is
//! told as `numbers` or as a `picture`. `docs/learning.md` has the protocol.

mod action;
mod episode;
mod numbers;
mod picture;
mod request;
mod sight;

pub use action::{AimFrom, Controls};
pub use request::BadRequest;

use crate::file_manager::format::write_replay;
use crate::math::Ticks;
use crate::run::Setup;
use crate::seat::{Players, Seat, Strength};
use episode::Episode;
use once_cell::sync::Lazy;
use request::{Request, Reset};
use serde_json::json;
use sight::Sight;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// The protocol's version.
const VERSION: u32 = 1;
/// Fewer are played in less time than it takes to start a thread.
const COPIES_A_THREAD: usize = 24;

/// What every episode of a simulation is.
pub struct Task {
    /// What is played, before a seed changes it. It has no fault for these `players`.
    pub setup: Setup,
    /// How many play.
    pub players: Players,
    /// The bots in the last seats. The program has all the others.
    pub opponents: Vec<Strength>,
    /// What an action means.
    pub controls: Controls,
    /// What the program is told of a state.
    pub observation: Observation,
    /// How long a step is.
    pub step: Ticks,
    /// An episode is cut off once it is this long, which is less than a recording can be.
    pub longest: Ticks,
}

/// How a seat is told what it sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Observation {
    /// As distances, directions and speeds.
    Numbers,
    /// As a small grey picture.
    Picture,
}

/// The copies of one task, and the states that have been saved of them.
pub struct Simulation {
    task: Task,
    copies: Vec<Episode>,
    saved: HashMap<u64, Episode>,
    saves: u64,
}

impl Task {
    /// The program's.
    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.players.seats().take(self.players.count() - self.opponents.len())
    }
}

impl Simulation {
    /// The most states that are saved at a time.
    pub const MOST_SAVED: usize = 1_000_000;
    /// The most bytes in a request.
    pub const LONGEST_REQUEST: usize = 1 << 20;

    /// So many `copies`, which begin with the seeds from `first_seed` on.
    pub fn new(task: Task, copies: u32, first_seed: u32) -> Self {
        let copies =
            (0..copies).map(|it| Episode::new(&task, first_seed.wrapping_add(it))).collect();
        Self { task, copies, saved: HashMap::new(), saves: 0 }
    }

    /// What a program must know before it asks, as JSON.
    pub fn description(&self) -> String {
        let (shape, kind) = match self.task.observation {
            Observation::Numbers => (vec![numbers::count()], "float32"),
            Observation::Picture => (vec![picture::HEIGHT, picture::WIDTH, 1], "uint8"),
        };
        let description = json!({
            "version": VERSION,
            "mode": self.task.setup.mode().keyword(),
            "copies": self.copies.len(),
            "seats": self.task.seats().count(),
            "actions": self.task.controls.choices(self.task.setup.mode()),
            "shape": shape,
            "type": kind,
        });
        description.to_string()
    }

    /// Does what `line` asks, and adds the answer to `out`. A bad request changes nothing.
    pub fn answer(&mut self, line: &str, out: &mut Vec<u8>) -> Result<(), BadRequest> {
        let Self { task, copies, saved, saves } = self;
        match Request::parse(line, task, copies.len())? {
            Request::Reset(resets) => {
                on_every_core(task, copies, out, |index, episode| match resets[index] {
                    Reset::WithSeed(seed) => *episode = Episode::new(task, seed),
                    Reset::Next => *episode = episode.next(task),
                    Reset::Not => {}
                })
            }
            Request::Step(actions) => on_every_core(task, copies, out, |index, episode| {
                let seats = task.seats().count();
                if episode.is_over(task) {
                    *episode = episode.next(task);
                } else {
                    episode.step(task, &actions[index * seats..][..seats]);
                }
            }),
            Request::Save(_) if saved.len() == Self::MOST_SAVED => {
                return Err(BadRequest::TooManySaved);
            }
            Request::Save(copy) => {
                *saves += 1;
                saved.insert(*saves, copies[copy].clone());
                out.extend(saves.to_string().bytes());
            }
            Request::Restore(state, into) => {
                let state = saved.get(&state).ok_or(BadRequest::NoSuchState(state))?;
                into.into_iter().for_each(|copy| copies[copy].clone_from(state));
                copies.iter().for_each(|episode| tell(task, episode, out));
            }
            Request::Forget(states) => states.iter().for_each(|state| _ = saved.remove(state)),
            Request::Replay(copy) => out.extend(write_replay(&copies[copy].replay(task)).bytes()),
        }
        Ok(())
    }
}

/// Makes a `change` to each of the `copies`, which gets its index too, and adds their records to `out`.
fn on_every_core(
    task: &Task,
    copies: &mut [Episode],
    out: &mut Vec<u8>,
    change: impl Fn(usize, &mut Episode) + Sync,
) {
    static CORES: Lazy<usize> =
        Lazy::new(|| thread::available_parallelism().map_or(1, usize::from));
    let (threads, mut records) =
        (CORES.min(copies.len() / COPIES_A_THREAD), vec![Vec::new(); copies.len()]);
    // A new maze takes as long as a hundred steps, so a thread takes one copy at a time.
    let waiting = Mutex::new(copies.iter_mut().zip(&mut records).enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        while let Some((index, (episode, record))) = next() {
            change(index, episode);
            tell(task, episode, record);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
    records.iter().for_each(|record| out.extend_from_slice(record));
}

/// Adds a record for each of the program's seats.
fn tell(task: &Task, episode: &Episode, out: &mut Vec<u8>) {
    for seat in task.seats() {
        let standing = episode.standing(task, seat);
        out.extend(standing.reward.to_le_bytes());
        out.extend(
            [standing.seed, standing.ticks.0, standing.score, standing.stars]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
        out.extend(
            [standing.is_terminated, standing.is_truncated, standing.has_won, standing.is_cleared]
                .map(u8::from),
        );
        let sight = Sight::of(episode.world(), seat);
        match task.observation {
            Observation::Numbers => numbers::write(&sight, out),
            Observation::Picture => picture::write(&sight, out),
        }
    }
}
