//! The state of play in either mode, and what goes in and out of one tick.

use super::{Ending, Fingerprint, Level, Mode, Outcome};
use crate::classic::{self, Battle, Players};
use crate::game::{self, Game, Stars, Step};
use crate::math::Ticks;

/// Everyone's input for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The player's.
    Ricochet(game::Command),
    /// The first and the second player's.
    Classic([classic::Command; 2]),
}

impl Command {
    /// The command that ends a run of `mode`.
    pub fn give_up(mode: Mode) -> Self {
        match mode {
            Mode::Ricochet => Self::Ricochet(game::Command { give_up: true, ..Default::default() }),
            Mode::Classic => {
                let first = classic::Command { give_up: true, ..Default::default() };
                Self::Classic([first, classic::Command::default()])
            }
        }
    }
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    /// In a level.
    Ricochet(game::Event),
    /// In a stage.
    Classic(classic::Event),
}

impl Event {
    /// The event, if it is a level's.
    pub fn ricochet(self) -> Option<game::Event> {
        if let Self::Ricochet(event) = self { Some(event) } else { None }
    }

    /// The event, if it is a stage's.
    pub fn classic(self) -> Option<classic::Event> {
        if let Self::Classic(event) = self { Some(event) } else { None }
    }
}

/// The state of play.
#[derive(Clone, Debug)]
pub enum World {
    /// Of a level.
    Ricochet(Box<Game>),
    /// Of a stage.
    Classic(Box<Battle>),
}

impl World {
    /// The start of `level`, which has no [faults](Level::faults). Ricochet is always for one.
    pub fn new(level: &Level, players: Players) -> Self {
        match level {
            Level::Ricochet(level) => Self::Ricochet(Box::new(Game::new(level))),
            Level::Classic(stage) => Self::Classic(Box::new(Battle::new(stage, players))),
        }
    }

    /// Plays one tick. A command of the other mode does nothing.
    pub fn tick(&mut self, command: Command) -> Vec<Event> {
        match (self, command) {
            (Self::Ricochet(game), Command::Ricochet(command)) => {
                reported(Event::Ricochet, |events| game.tick(command, events))
            }
            (Self::Classic(battle), Command::Classic(commands)) => {
                reported(Event::Classic, |events| battle.tick(commands, events))
            }
            _ => Vec::new(),
        }
    }

    /// Runs one step of a Ricochet tick; `None` where there is no such thing to run.
    pub(super) fn run_step(&mut self, step: Step, command: Command) -> Option<Vec<Event>> {
        match (self, command) {
            (Self::Ricochet(game), Command::Ricochet(command)) if game.ending().is_none() => {
                if step == Step::ALL[0] {
                    game.move_player(command);
                }
                Some(reported(Event::Ricochet, |events| game.run_step(step, command, events)))
            }
            _ => None,
        }
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        match self {
            Self::Ricochet(game) => game.ticks(),
            Self::Classic(battle) => battle.ticks(),
        }
    }

    /// The result; `None` while the run goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let (ending, score, stars, shots) = match self {
            Self::Ricochet(game) => {
                (Ending::Ricochet(game.ending()?), game.score(), game.stars(), game.shots())
            }
            Self::Classic(battle) => {
                (Ending::Classic(battle.ending()?), battle.score(), Stars::NONE, battle.shots())
            }
        };
        Some(Outcome { ending, score, stars, shots, ticks: self.ticks() })
    }

    /// A hash of where everything is. Two runs that differ anywhere soon differ in this.
    pub fn checksum(&self) -> Fingerprint {
        Fingerprint::of(&match self {
            Self::Ricochet(game) => game.checksum_values(),
            Self::Classic(battle) => battle.checksum_values(),
        })
    }
}

/// Runs `rules`, and wraps each event that they report.
fn reported<E>(wrap: fn(E) -> Event, rules: impl FnOnce(&mut Vec<E>)) -> Vec<Event> {
    let mut events = Vec::new();
    rules(&mut events);
    events.into_iter().map(wrap).collect()
}
