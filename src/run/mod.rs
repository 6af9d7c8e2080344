//! What both modes have: a level, its fingerprint, a run of it, a recording and an outcome.
//!
//! Pages, saves and the command line speak these types, so a mode is a variant and not a copy.

mod fingerprint;
mod level;
mod outcome;
mod replay;
mod world;

pub use fingerprint::Fingerprint;
pub use level::{Fault, Level, Mode};
pub use outcome::{Ending, Outcome};
pub use replay::{Author, Recording, Replay, ReplayError};
pub use world::{Command, Event, World};

use crate::classic::Players;
use crate::game::Step;

/// A level being played, and the recording of it.
#[derive(Clone, Debug)]
pub struct Run {
    level: Level,
    world: World,
    /// `None` once the run is too long to keep.
    recording: Option<Recording>,
    /// The command of a tick that is partly done, and how many of its steps have run.
    unfinished: Option<(Command, usize)>,
}

impl Run {
    /// The start of `level`, which has no [faults](Level::faults).
    pub fn new(level: Level, players: Players) -> Self {
        let recording = Some(Recording { players, commands: Vec::new() });
        Self { world: World::new(&level, players), level, recording, unfinished: None }
    }

    /// What is being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays one tick, or the rest of one that [`Run::step`] began.
    pub fn tick(&mut self, command: Command) -> Vec<Event> {
        let mut events = Vec::new();
        if self.unfinished.is_none() {
            self.record(command);
            events = self.world.tick(command);
        }
        while self.unfinished.is_some() {
            events.extend(self.step(command).1);
        }
        events
    }

    /// Runs the next of Ricochet's eight steps and names it. In Classic it plays a whole tick.
    ///
    /// `command` counts only if a tick begins.
    pub fn step(&mut self, command: Command) -> (Option<Step>, Vec<Event>) {
        let (command, done) = self.unfinished.take().unwrap_or((command, 0));
        if done == 0 {
            self.record(command);
        }
        let step = Step::ALL[done];
        let Some(events) = self.world.run_step(step, command) else {
            return (None, self.world.tick(command));
        };
        self.unfinished = (done + 1 < Step::ALL.len()).then_some((command, done + 1));
        (Some(step), events)
    }

    /// Ends the run with the score so far, unless it has ended.
    pub fn give_up(&mut self) {
        while self.world.outcome().is_none() {
            self.tick(Command::give_up(self.level.mode()));
        }
    }

    /// The ended run as played by `author`; `None` if it goes on or was too long to record.
    pub fn replay(&self, author: Author) -> Option<Replay> {
        self.world.outcome()?;
        Some(Replay { level: self.level.clone(), author, recording: self.recording.clone()? })
    }

    fn record(&mut self, command: Command) {
        if self.world.outcome().is_none() {
            self.recording.take_if(|recording| recording.ticks() == Recording::LONGEST);
            if let Some(recording) = &mut self.recording {
                recording.commands.push(command);
            }
        }
    }
}
