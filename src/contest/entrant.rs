//! What a `SEAT` argument names: one of the game's own bots, or a program.

use crate::lang::is_control;
use crate::program::{Breakdown, CommandLine};
use crate::seat::Strength;

/// Someone who can be given a seat, in any number of games.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// The game's own bot.
    Bot(Strength),
    /// A program as it was typed, and what starts it anew for each game.
    Program(String, CommandLine),
}

impl Entrant {
    /// `text` is `easy`, `normal`, `hard`, or a program with its arguments.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        Ok(match Strength::named(text) {
            Some(strength) => Self::Bot(strength),
            None => Self::Program(text.to_owned(), CommandLine::parse(text)?),
        })
    }

    /// The argument that named it.
    pub fn name(&self) -> &str {
        match self {
            Self::Bot(strength) => strength.name(),
            Self::Program(text, _) => text,
        }
    }

    /// Makes sure that this computer has what runs it.
    pub fn check(&self) -> Result<(), Breakdown> {
        if let Self::Program(_, command_line) = self { command_line.check() } else { Ok(()) }
    }

    /// Its name in one line that is safe to print. Students choose the names of their files.
    pub fn printed_name(&self) -> String {
        self.name().replace(is_control, " ")
    }

    /// A name that fits over a tank.
    pub fn short_name(&self) -> String {
        match self {
            Self::Bot(strength) => strength.name().to_owned(),
            Self::Program(_, command_line) => command_line.short_name().replace(is_control, " "),
        }
    }
}
