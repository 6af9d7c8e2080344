//! The state of play in either mode, and what comes out of one tick.

use super::{Command, Commands, Ending, Level, Mode, Outcome};
use crate::classic::{self, Battle, Stage};
use crate::game::{self, Game, Stars, Step};
use crate::math::{Angle, Ticks};
use crate::seat::{Players, Seat};
use arrayvec::ArrayVec;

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
#[derive(Clone, Debug, Hash)]
pub enum World {
    /// Of a level.
    Ricochet(Box<Game>),
    /// Of a stage.
    Classic(Box<Battle>),
}

impl World {
    /// The start of `level`, which has no [faults](Level::faults), for as many of the `players` as
    /// its mode takes.
    pub fn new(level: &Level, players: Players) -> Self {
        let players = players.min(level.mode().most_players());
        match level {
            Level::Ricochet(level) => Self::Ricochet(Box::new(Game::with_players(level, players))),
            Level::Classic(stage) => Self::Classic(Box::new(Battle::new(stage, players))),
        }
    }

    /// The mode that it is of.
    pub const fn mode(&self) -> Mode {
        match self {
            Self::Ricochet(_) => Mode::Ricochet,
            Self::Classic(_) => Mode::Classic,
        }
    }

    /// Plays one tick, or the rest of one.
    ///
    /// # Panics
    ///
    /// Unless there is one command for each player, and all are for this mode.
    pub fn tick(&mut self, commands: impl Into<Commands>) -> Vec<Event> {
        let commands = commands.into();
        match self {
            Self::Ricochet(game) => {
                let commands = for_seats(commands, Command::ricochet, game.players().len());
                let mut events = Vec::new();
                game.tick(&commands, &mut events);
                events.into_iter().map(Event::Ricochet).collect()
            }
            Self::Classic(battle) => {
                let commands = for_seats(commands, Command::classic, battle.players().len());
                let both = [0, 1].map(|seat| commands.get(seat).copied().unwrap_or_default());
                let mut events = Vec::new();
                battle.tick(both, &mut events);
                events.into_iter().map(Event::Classic).collect()
            }
        }
    }

    /// Runs the next of Ricochet's eight steps, and names it. Classic's only step is a whole tick.
    pub(super) fn step(&mut self, commands: Commands) -> (Option<Step>, Vec<Event>) {
        let Self::Ricochet(game) = self else { return (None, self.tick(commands)) };
        let commands = for_seats(commands, Command::ricochet, game.players().len());
        let mut events = Vec::new();
        let step = game.step(&commands, &mut events);
        (step, events.into_iter().map(Event::Ricochet).collect())
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        match self {
            Self::Ricochet(game) => game.ticks(),
            Self::Classic(battle) => battle.ticks(),
        }
    }

    /// How many play.
    pub fn players(&self) -> Players {
        let count = match self {
            Self::Ricochet(game) => game.players().len(),
            Self::Classic(battle) => battle.players().len(),
        };
        Players::ALL[count - 1]
    }

    /// Where the barrel of `seat` last fired, in a mode whose turrets turn.
    pub fn turret(&self, seat: Seat) -> Option<Angle> {
        match self {
            Self::Ricochet(game) => Some(game.players()[seat.index()].tank.turret),
            Self::Classic(_) => None,
        }
    }

    /// The points made so far.
    pub fn score(&self) -> u32 {
        match self {
            Self::Ricochet(game) => game.score(),
            Self::Classic(battle) => battle.score(),
        }
    }

    /// How many enemies are not yet destroyed, and how many there were.
    pub fn enemies_left(&self) -> (usize, usize) {
        match self {
            Self::Ricochet(game) => {
                (game.enemies().iter().filter(|it| it.is_alive()).count(), game.enemies().len())
            }
            Self::Classic(battle) => (battle.enemies_left() as usize, Stage::ENEMIES as usize),
        }
    }

    /// The result; `None` while the run goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let (ending, stars, shots, wasted_shots) = match self {
            Self::Ricochet(game) => {
                (Ending::Ricochet(game.ending()?), game.stars(), game.shots(), game.wasted_shots())
            }
            Self::Classic(battle) => {
                (Ending::Classic(battle.ending()?), Stars::NONE, battle.shots(), 0)
            }
        };
        let (players, score, ticks) = (self.players(), self.score(), self.ticks());
        Some(Outcome { ending, players, score, stars, shots, wasted_shots, ticks })
    }
}

/// One mode's own commands, for so many `players`.
fn for_seats<C>(
    commands: Commands,
    of_mode: fn(Command) -> Option<C>,
    players: usize,
) -> ArrayVec<C, { Players::MOST }> {
    let own = |command| of_mode(command).expect("a command is for another mode than the run");
    let commands: ArrayVec<C, _> = commands.iter().map(own).collect();
    assert_eq!(commands.len(), players, "a tick takes one command for each player");
    commands
}
