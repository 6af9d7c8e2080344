//! What all modes have: a level, its fingerprint, a run of it, a recording and an outcome.
//!
//! Pages, saves and the command line speak these types, so a mode is a variant and not a copy.

mod command;
mod fingerprint;
mod hashes;
mod level;
mod mode;
mod notes;
mod outcome;
mod replay;
mod setup;
mod sight;
mod step;
mod texts;
mod unconfirmed;
mod world;

pub use command::{Command, Commands};
pub use fingerprint::Fingerprint;
pub use hashes::{Checksum, StateHash};
pub use level::{Fault, Foe, Level, Warning};
pub use mode::{LevelKind, Mode};
pub use notes::{Mark, Notes, Pen};
pub use outcome::{Ending, Lead, Outcome};
pub use replay::{Author, Recording, Replay, ReplayError};
pub use setup::Setup;
pub use sight::Sight;
pub use step::Step;
pub use world::{Event, World};

use crate::game::RulesVersion;
use crate::seat::Players;

/// A level being played, and the recording of it.
#[derive(Clone, Debug)]
pub struct Run {
    setup: Setup,
    version: RulesVersion,
    now: Snapshot,
    /// The commands of every tick that has begun, up to one past the longest that is kept.
    recording: Recording,
    /// Whether it has been slowed or rewound.
    pub is_assisted: bool,
}

/// A point of a [`Run`] that it can go back to.
#[derive(Clone, Debug)]
pub struct Snapshot {
    world: World,
    /// The commands of a tick that [`Run::step`] has begun and not finished.
    unfinished: Option<Commands>,
}

/// The point between two ticks at which the state of play is `world`.
impl From<World> for Snapshot {
    fn from(world: World) -> Self {
        Self { world, unfinished: None }
    }
}

impl Snapshot {
    /// The state of play there.
    pub fn world(&self) -> &World {
        &self.world
    }
}

impl Run {
    /// The start of a level or any other `setup`, which has no [fault](Setup::fault), for as many of
    /// the `players` as its mode takes.
    pub fn new(setup: impl Into<Setup>, players: Players) -> Self {
        let setup = setup.into();
        let version = setup.rules_version(players);
        Self::under(setup, players, version)
    }

    /// The start of the run that `replay` records, under the rules that it names.
    pub fn repeating(replay: &Replay) -> Self {
        let run = Self::under(replay.setup.clone(), replay.recording.players, replay.version);
        Self { is_assisted: replay.is_assisted, ..run }
    }

    fn under(setup: Setup, players: Players, version: RulesVersion) -> Self {
        let world = World::under(&setup, players, version);
        let recording = Recording { players: world.players(), commands: Vec::new() };
        Self {
            setup,
            version,
            now: Snapshot { world, unfinished: None },
            recording,
            is_assisted: false,
        }
    }

    /// What is being played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The commands so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.recording.players
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// Plays one tick, or the rest of one that [`Run::step`] began.
    ///
    /// # Panics
    ///
    /// Unless there is one command for each player, and all are for the level's mode.
    pub fn tick(&mut self, commands: impl Into<Commands>) -> Vec<Event> {
        let commands = self.begin_or_resume(commands.into());
        self.now.world.tick(commands)
    }

    /// Runs the next step of a tick and names it. In Versus it plays a whole tick.
    ///
    /// `commands` count only if a tick begins.
    pub fn step(&mut self, commands: impl Into<Commands>) -> (Option<Step>, Vec<Event>) {
        let commands = self.begin_or_resume(commands.into());
        let (step, events) = self.now.world.step(commands);
        if step.is_some_and(|step| !step.is_last()) {
            self.now.unfinished = Some(commands);
        }
        (step, events)
    }

    /// Ends the run with the score so far, unless it has ended.
    pub fn give_up(&mut self) {
        while self.world().outcome().is_none() {
            self.tick(Commands::give_up(self.setup.mode(), self.players()));
        }
    }

    /// The point that it has reached.
    pub fn snapshot(&self) -> Snapshot {
        self.now.clone()
    }

    /// Goes back to an earlier `snapshot` of this run, and forgets the commands since.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.now = snapshot.clone();
        let begun = snapshot.world.ticks().0 as usize + usize::from(snapshot.unfinished.is_some());
        self.recording.commands.truncate(begun);
    }

    /// The ended run as played by `author`; `None` if it goes on or was too long to record.
    pub fn replay(&self, author: Author) -> Option<Replay> {
        let is_whole = self.world().outcome().is_some() && !self.is_too_long();
        is_whole.then(|| Replay {
            setup: self.setup.clone(),
            version: self.version,
            partners: Vec::new(),
            author,
            recording: self.recording.clone(),
            is_assisted: self.is_assisted,
        })
    }

    fn is_too_long(&self) -> bool {
        self.recording.ticks() > Recording::LONGEST
    }

    /// The commands of the tick that is under way, or else `commands` for a new one.
    fn begin_or_resume(&mut self, commands: Commands) -> Commands {
        if let Some(begun) = self.now.unfinished.take() {
            return begun;
        }
        if self.world().outcome().is_none() && !self.is_too_long() {
            self.recording.commands.push(commands);
        }
        commands
    }
}
