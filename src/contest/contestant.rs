//! An entrant who has been started for one game, in a bout or in a room.

use super::Entrant;
use crate::bot::Bot;
use crate::program::{Breakdown, Conditions, Program};
use crate::run::{Command, Setup, World};
use crate::seat::{Players, Seat, Strength};
use crate::session::{self, Controller};

/// What gives an entrant's commands.
pub enum Contestant {
    /// A bot, and what plays for it once it [has a seat](Contestant::sit) in a setup that bots play.
    Bot(Strength, Option<Box<dyn Controller>>),
    /// A program that is running.
    Program(Box<Program>),
}

impl Contestant {
    /// Starts `entrant`, before it is known what they will play.
    pub fn start(entrant: &Entrant, conditions: Conditions) -> Result<Self, Breakdown> {
        Ok(match entrant {
            Entrant::Bot(strength) => Self::Bot(*strength, None),
            Entrant::Program(_, launch) => {
                Self::Program(Box::new(Program::start(launch, conditions)?))
            }
        })
    }

    /// Takes `seat` among so many `players`. A bot that is alone in a level plays like a person.
    pub fn sit(&mut self, setup: &Setup, seat: Seat, players: Players) {
        if let Self::Bot(strength, bot) = self {
            *bot = match setup {
                Setup::Level(level) if players == Players::One => Some(Box::new(Bot::alone(level))),
                _ => session::bot(setup, seat, *strength),
            };
        }
    }

    /// The program, if it is one.
    pub fn program(&self) -> Option<&Program> {
        if let Self::Program(program) = self { Some(program) } else { None }
    }
}

impl Controller for Contestant {
    fn command(&mut self, seat: Seat, world: &World) -> Command {
        match self {
            Self::Bot(_, Some(bot)) => bot.command(seat, world),
            Self::Bot(_, None) => Command::idle(world.mode()),
            Self::Program(program) => program.command(seat, world),
        }
    }
}
