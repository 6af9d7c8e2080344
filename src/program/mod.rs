//! A program in any language that plays a seat through its standard input and output.
//!
//! Each tick it is sent a `report` of what a player could see, and the game waits for its `answer`.
//! `docs/bots.md` has the protocol. Only the command line makes a [`CommandLine`], so no level,
//! code, replay or peer can start a program.

mod allowance;
mod answer;
mod command_line;
mod conversation;
mod foul;
mod log;
#[cfg_attr(unix, path = "pipes_unix.rs")]
#[cfg_attr(windows, path = "pipes_windows.rs")]
mod pipes;
mod process;
mod report;

pub use allowance::Timing;
pub use answer::Mistake;
pub use command_line::CommandLine;
pub use foul::{Foul, Offence, Quote};
pub use log::Echo;
pub use report::Reporter;

use crate::run::{Command, World};
use crate::seat::Seat;
use crate::view::Mark;
use conversation::Conversation;

/// A program that has been started for one game. Dropping it ends all its processes.
pub struct Program {
    state: State,
    reporter: Reporter,
    marks: Vec<Mark>,
}

enum State {
    Playing(Box<Conversation>),
    /// Its processes are ended, and its tank stands still.
    Out(Foul),
}

impl Program {
    /// Starts it. One that cannot be started is out at once.
    pub fn start(command_line: &CommandLine, timing: Timing, echo: Echo) -> Self {
        let state = match Conversation::start(command_line, timing, echo) {
            Ok(conversation) => State::Playing(Box::new(conversation)),
            Err(error) => State::Out(Foul::before_the_start(&error)),
        };
        Self { state, reporter: Reporter::default(), marks: Vec::new() }
    }

    /// Its command for the next tick of `world`, in which it has `seat`.
    pub fn command(&mut self, seat: Seat, world: &World) -> Command {
        self.marks.clear();
        let conversation = match &mut self.state {
            State::Playing(conversation) if world.outcome().is_none() => conversation,
            _ => return Command::idle(world.mode()),
        };
        match conversation.ask(self.reporter.report(seat, world), world, &mut self.marks) {
            Ok(command) => command,
            Err(offence) => {
                self.state = State::Out(conversation.break_off(offence, world.ticks()));
                Command::idle(world.mode())
            }
        }
    }

    /// What it asked to have drawn with its latest command.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Why it is out of the game, if it is.
    pub fn foul(&self) -> Option<&Foul> {
        if let State::Out(foul) = &self.state { Some(foul) } else { None }
    }

    /// Tells it that the game is over and whether it `has_won`, and gives it a moment to exit.
    pub fn say_goodbye(&mut self, has_won: bool) {
        if let State::Playing(conversation) = &mut self.state {
            conversation.close(report::ending(has_won));
        }
    }
}
