//! The earlier runs that this one is raced against.

use crate::file_manager::FileManager;
use crate::run::{Lead, Level, Replay, Run, Setup, World};
use crate::series::Standings;
use crate::session::{Advance, Pace, Session};

pub struct Race {
    /// A run that drives along.
    ghost: Option<Session>,
    /// The best run of anyone's.
    pace: Option<Pace>,
}

impl Race {
    /// The run to beat is the `rival`, or else the best in the table.
    pub fn new(files: &FileManager, run: &Run, rival: Option<&Replay>) -> Self {
        let level = match run.setup() {
            // Time does not count in a puzzle, and a ghost would give the answer away.
            Setup::Level(level @ Level::Ricochet(_)) if !level.is_puzzle() => level,
            _ => return Self { ghost: None, pace: None },
        };
        let key = level.fingerprint().played_by(run.players());
        let standings = Standings::of(files, key);
        let to_beat = rival.cloned().or_else(|| standings.run_to_beat()?.load(files).ok());
        let ghost = match (files.settings.ghost, files.settings.ghost_of_rival) {
            (false, _) => None,
            (true, false) if rival.is_none() => files.profile().best_replay(key).ok(),
            (true, _) => to_beat.clone(),
        };
        Self {
            ghost: ghost.as_ref().map(Session::replaying),
            pace: to_beat.as_ref().map(Pace::against),
        }
    }

    /// Keeps up with this run, also after it was rewound.
    pub fn follow(&mut self, session: &Session) {
        if let Some(ghost) = &mut self.ghost {
            if ghost.world().ticks() > session.confirmed() {
                ghost.restart();
            }
            ghost.skip_to(session.confirmed());
            while ghost.is_catching_up() {
                ghost.advance(Advance::Tick);
            }
        }
        if let Some(pace) = &mut self.pace {
            pace.follow(session.world());
        }
    }

    pub fn ghost(&self) -> Option<&World> {
        self.ghost.as_ref().map(Session::world)
    }

    pub fn lead(&self) -> Option<Lead> {
        self.pace.as_ref()?.lead()
    }
}
