//! A recorded run. It holds commands and no results, so the only way to learn how it came out is
//! to play it again.

use super::{Command, Fault, Level, Outcome, World};
use crate::classic::Players;
use crate::math::Ticks;

/// Who played a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Author {
    /// The player of this name; a guest's is empty.
    Person(String),
    /// The solver.
    Bot,
}

/// The commands of a run, one for each tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// How many played.
    pub players: Players,
    /// From the first tick to the one that ended the run.
    pub commands: Vec<Command>,
}

impl Recording {
    /// The version of the rules that this build records with, and the only one that it plays.
    pub const RULES: u32 = 1;
    /// A longer run still scores, but is not recorded.
    pub const LONGEST: Ticks = Ticks::from_millis(30 * 60 * 1000);

    /// How long it is.
    pub fn ticks(&self) -> Ticks {
        Ticks(self.commands.len() as u32)
    }
}

/// A run with all that it takes to play it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// What was played.
    pub level: Level,
    /// By whom.
    pub author: Author,
    /// How.
    pub recording: Recording,
}

/// Why a replay is not a whole run of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// The level cannot be played.
    InvalidLevel(Fault),
    /// The rules end the run at this tick, with commands left over.
    EndsEarly(Ticks),
    /// The commands run out while the run goes on.
    Unfinished,
}

impl Replay {
    /// Plays the run again, and gives its outcome and its final state.
    pub fn verify(&self) -> Result<(Outcome, World), ReplayError> {
        if let Some(&fault) = self.level.faults().first() {
            return Err(ReplayError::InvalidLevel(fault));
        }
        let mut world = World::new(&self.level, self.recording.players);
        for &command in &self.recording.commands {
            if world.outcome().is_some() {
                return Err(ReplayError::EndsEarly(world.ticks()));
            }
            world.tick(command);
        }
        Ok((world.outcome().ok_or(ReplayError::Unfinished)?, world))
    }
}
