//! What a `SEAT` argument names: one of the game's own bots, or a program.

use crate::lang::is_control;
use crate::program::{Breakdown, CommandLine, Launch, Submission};
use crate::seat::Strength;
use std::sync::Arc;

/// Someone who can be given a seat, in any number of games.
#[derive(Clone)]
pub enum Entrant {
    /// The game's own bot.
    Bot(Strength),
    /// A program by its name, and what starts it anew for each game.
    Program(String, Launch),
}

impl Entrant {
    /// `text` is `easy`, `normal`, `hard`, `expert`, or a program with its arguments.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        Ok(match Strength::named(text) {
            Some(strength) => Self::Bot(strength),
            None => Self::Program(text.to_owned(), Launch::Line(CommandLine::parse(text)?)),
        })
    }

    /// The argument that named it.
    pub fn name(&self) -> &str {
        match self {
            Self::Bot(strength) => strength.name(),
            Self::Program(text, _) => text,
        }
    }

    /// The homework that it is, if it is that.
    pub fn submission(&self) -> Option<&Submission> {
        if let Self::Program(_, Launch::Submission(submission)) = self {
            Some(submission)
        } else {
            None
        }
    }

    /// Changes whenever its files do.
    pub fn digest(&self) -> u32 {
        match self {
            Self::Bot(_) => 0,
            Self::Program(_, Launch::Line(line)) => line.digest(),
            Self::Program(_, Launch::Submission(submission)) => submission.digest,
        }
    }

    /// Makes sure that this computer has what runs it.
    pub fn check(&self) -> Result<(), Breakdown> {
        if let Self::Program(_, Launch::Line(line)) = self { line.check() } else { Ok(()) }
    }

    /// Its name in one line that is safe to print. Students choose the names of their files.
    pub fn printed_name(&self) -> String {
        self.name().replace(is_control, " ")
    }

    /// A name that fits over a tank.
    pub fn short_name(&self) -> String {
        match self {
            Self::Program(_, Launch::Line(line)) => line.short_name().replace(is_control, " "),
            _ => self.printed_name(),
        }
    }
}

impl From<Submission> for Entrant {
    fn from(submission: Submission) -> Self {
        Self::Program(submission.name.clone(), Launch::Submission(Arc::new(submission)))
    }
}
