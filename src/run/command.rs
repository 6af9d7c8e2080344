//! What goes into a tick: one command for each seat.

use super::Mode;
use crate::seat::{Players, Seat};
use crate::{classic, game};

/// One seat's input for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// In a level or a match.
    Ricochet(game::Command),
    /// In a stage.
    Classic(classic::Command),
}

impl Command {
    /// The command that ends a run of `mode`.
    pub fn give_up(mode: Mode) -> Self {
        match mode {
            Mode::Ricochet | Mode::Versus => {
                Self::Ricochet(game::Command { give_up: true, ..Default::default() })
            }
            Mode::Classic => {
                Self::Classic(classic::Command { give_up: true, ..Default::default() })
            }
        }
    }

    /// The command that does nothing in `mode`.
    pub fn idle(mode: Mode) -> Self {
        match mode {
            Mode::Ricochet | Mode::Versus => Self::Ricochet(game::Command::default()),
            Mode::Classic => Self::Classic(classic::Command::default()),
        }
    }

    /// Whether it ends the run.
    pub const fn gives_up(self) -> bool {
        match self {
            Self::Ricochet(command) => command.give_up,
            Self::Classic(command) => command.give_up,
        }
    }

    /// The same driving, and nothing else.
    pub fn without_shot(self) -> Self {
        match self {
            Self::Ricochet(it) => {
                Self::Ricochet(game::Command { drive: it.drive, ..Default::default() })
            }
            Self::Classic(it) => {
                Self::Classic(classic::Command { drive: it.drive, ..Default::default() })
            }
        }
    }

    /// The same, with the shot of an `earlier` command if it has none of its own.
    pub fn with_shot_of(self, earlier: Self) -> Self {
        match (self, earlier) {
            (Self::Ricochet(it), Self::Ricochet(earlier)) => Self::Ricochet(game::Command {
                shot: it.shot.or(earlier.shot),
                mine: it.mine || earlier.mine,
                ..it
            }),
            (Self::Classic(it), Self::Classic(earlier)) => {
                Self::Classic(classic::Command { fire: it.fire || earlier.fire, ..it })
            }
            _ => panic!("the commands are for two modes"),
        }
    }

    /// Whether a run of `mode` takes it.
    pub const fn suits(self, mode: Mode) -> bool {
        match self {
            Self::Ricochet(_) => matches!(mode, Mode::Ricochet | Mode::Versus),
            Self::Classic(_) => matches!(mode, Mode::Classic),
        }
    }

    /// The command, if it is for a level or a match.
    pub const fn ricochet(self) -> Option<game::Command> {
        if let Self::Ricochet(command) = self { Some(command) } else { None }
    }

    /// The command, if it is for a stage.
    pub const fn classic(self) -> Option<classic::Command> {
        if let Self::Classic(command) = self { Some(command) } else { None }
    }
}

/// Everyone's input for one tick. A lone player's [`Command`] converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commands([Option<Command>; Players::MOST]);

impl Commands {
    /// The `command` of each seat of so many `players`.
    pub fn of_each(players: Players, mut command: impl FnMut(Seat) -> Command) -> Self {
        let mut commands = [None; Players::MOST];
        players.seats().for_each(|seat| commands[seat.index()] = Some(command(seat)));
        Self(commands)
    }

    /// The first of so many `players` gives up a run of `mode`.
    pub fn give_up(mode: Mode, players: Players) -> Self {
        let command = |seat| match seat {
            Seat::FIRST => Command::give_up(mode),
            _ => Command::idle(mode),
        };
        Self::of_each(players, command)
    }

    /// Each seat's, after a `change`.
    pub fn map(self, mut change: impl FnMut(Seat, Command) -> Command) -> Self {
        Self(Seat::ALL.map(|seat| self.of(seat).map(|command| change(seat, command))))
    }

    /// Each seat's, in order.
    pub fn iter(self) -> impl Iterator<Item = Command> {
        self.0.into_iter().flatten()
    }

    /// That of `seat`, if someone is in it.
    pub fn of(self, seat: Seat) -> Option<Command> {
        self.0[seat.index()]
    }

    /// Whether there is one for each of so many `players`, and all are for `mode`.
    pub fn suit(self, mode: Mode, players: Players) -> bool {
        self.iter().count() == players.count() && self.iter().all(|command| command.suits(mode))
    }
}

impl From<Command> for Commands {
    fn from(command: Command) -> Self {
        Self::of_each(Players::One, |_| command)
    }
}
