//! A recorded run. It holds commands and no results, so the only way to learn how it came out is
//! to play it again.

use super::{Commands, Fault, Fingerprint, Outcome, Setup, World};
use crate::game::RulesVersion;
use crate::math::Ticks;
use crate::seat::{Players, Who};
use crate::work;

/// Who played a run. Unlike a [`Who`], it does not say how strong a bot was.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Author {
    /// The player of this name; a guest's is empty.
    Person(String),
    /// The solver.
    Bot,
}

impl From<&Who> for Author {
    fn from(who: &Who) -> Self {
        match who {
            Who::Person(name) => Self::Person(name.clone()),
            Who::Bot(_) => Self::Bot,
        }
    }
}

/// The commands of a run, one for each tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// How many played.
    pub players: Players,
    /// From the first tick to the one that ended the run.
    pub commands: Vec<Commands>,
}

impl Recording {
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
    pub setup: Setup,
    /// Under which rules.
    pub version: RulesVersion,
    /// Who had the first seat.
    pub author: Author,
    /// Who had each further seat, as far as that is known.
    pub partners: Vec<Author>,
    /// How.
    pub recording: Recording,
    /// Whether it was slowed or rewound.
    pub is_assisted: bool,
}

/// Why a replay is not a whole run of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// The level cannot be played.
    InvalidLevel(Fault),
    /// The rules end the run at this tick, with commands left over.
    EndsEarly(Ticks),
    /// The commands of this tick are for another mode, or for another number of players.
    WrongCommands(Ticks),
    /// The commands run out while the run goes on.
    Unfinished,
}

impl Replay {
    /// What its record [goes by](super::Level::record_key), if it is a run that sets one.
    pub fn record_key(&self) -> Option<Fingerprint> {
        let sets_one = matches!(self.setup, Setup::Level(_) | Setup::Qt(..));
        let level = self.setup.level().filter(|_| sets_one)?;
        Some(level.record_key(self.setup.rules(), self.recording.players))
    }

    /// The state before its first tick. Its setup has no [fault](Setup::fault).
    pub fn start(&self) -> World {
        World::under(&self.setup, self.recording.players, self.version)
    }

    /// Who had each seat.
    pub fn authors(&self) -> impl Iterator<Item = &Author> {
        [&self.author].into_iter().chain(&self.partners)
    }

    /// Plays the run again, and gives its outcome and its final state.
    pub fn verify(&self) -> Result<(Outcome, World), ReplayError> {
        work::finish(self.verify_in_steps())
    }

    /// The same, a tick a step.
    pub async fn verify_in_steps(&self) -> Result<(Outcome, World), ReplayError> {
        self.verify_watching(|_| {}).await
    }

    /// The same, showing the state after each tick to `watcher`.
    pub async fn verify_watching(
        &self,
        mut watcher: impl FnMut(&World),
    ) -> Result<(Outcome, World), ReplayError> {
        if let Some(fault) = self.setup.fault(self.recording.players) {
            return Err(ReplayError::InvalidLevel(fault));
        }
        work::pause().await;
        let (mut world, mode) = (self.start(), self.setup.mode());
        for &commands in &self.recording.commands {
            if world.outcome().is_some() {
                return Err(ReplayError::EndsEarly(world.ticks()));
            } else if !commands.suit(mode, self.recording.players.min(mode.most_players())) {
                return Err(ReplayError::WrongCommands(world.ticks()));
            }
            work::pause().await;
            world.tick(commands);
            watcher(&world);
        }
        let outcome = world.outcome().ok_or(ReplayError::Unfinished)?;
        Ok((Outcome { is_assisted: self.is_assisted, ..outcome }, world))
    }
}
