//! What a `SEAT` argument names: one of the game's own bots, or a program.

use crate::lang::is_control;
use crate::program::{Breakdown, CommandLine};
use crate::seat::Strength;

/// Someone who can be given a seat, in any number of games.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// The argument, as it was typed.
    pub name: String,
    /// What plays.
    pub mind: Mind,
}

/// What decides an entrant's commands.
#[derive(Clone, Debug)]
pub enum Mind {
    /// The game's own bot.
    Bot(Strength),
    /// A program, which is started anew for each game.
    Program(CommandLine),
}

impl Entrant {
    /// `text` is `easy`, `normal`, `hard`, or a program with its arguments.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        Ok(match Strength::named(text) {
            Some(strength) => Self { name: strength.name().to_owned(), mind: Mind::Bot(strength) },
            None => Self { name: text.to_owned(), mind: Mind::Program(CommandLine::parse(text)?) },
        })
    }

    /// Makes sure that this computer has what runs it.
    pub fn check(&self) -> Result<(), Breakdown> {
        if let Mind::Program(command_line) = &self.mind { command_line.check() } else { Ok(()) }
    }

    /// Its name in one line that is safe to print. Students choose the names of their files.
    pub fn printed_name(&self) -> String {
        self.name.replace(is_control, " ")
    }

    /// A name that fits over a tank.
    pub fn short_name(&self) -> String {
        match &self.mind {
            Mind::Bot(_) => self.name.clone(),
            Mind::Program(command_line) => command_line.short_name().replace(is_control, " "),
        }
    }
}
