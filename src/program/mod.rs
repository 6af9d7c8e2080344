//! A program in any language that plays a seat through its standard input and output.
//!
//! Each tick it is sent a `report` of what a player could see, and the game waits for its `answer`.
//! `docs/bots.md` has the protocol. A `stopwatch` takes its own time, and its `allowance` says how
//! much of that it has. Only the command line makes a [`Launch`], so no level,
//! code, replay or peer can start a program.

mod allowance;
mod answer;
mod breakdown;
mod command_line;
mod conversation;
mod foul;
mod language;
mod log;
#[cfg_attr(unix, path = "meter_unix.rs")]
#[cfg_attr(windows, path = "meter_windows.rs")]
mod meter;
mod obstacle;
#[cfg_attr(unix, path = "pipes_unix.rs")]
#[cfg_attr(windows, path = "pipes_windows.rs")]
mod pipes;
mod process;
mod python;
mod reading;
mod report;
mod stopwatch;
mod submission;
mod text;

pub use allowance::{Delay, Timing};
pub use answer::Mistake;
pub use breakdown::Breakdown;
pub use command_line::CommandLine;
pub use foul::{Exit, Foul, Offence, Quote};
pub use obstacle::Obstacle;
pub use process::Memory;
pub use report::{Reporter, Stop};
pub use submission::{Classroom, Sandbox, Submission};

use crate::math::Ticks;
use crate::run::{Command, Mark, Notes, World};
use crate::seat::Seat;

use conversation::Conversation;
use foul::Trouble;
use std::sync::Arc;
use std::time::Duration;
use submission::Started;

/// What a program is started from, anew for each game.
#[derive(Clone)]
pub enum Launch {
    /// A command of the user's own.
    Line(CommandLine),
    /// A student's homework.
    Submission(Arc<Submission>),
}

impl Launch {
    fn start(&self) -> Result<Started, Trouble> {
        match self {
            Self::Line(line) => {
                line.start().map(|(process, streams)| Started { process, streams, copy: None })
            }
            Self::Submission(submission) => submission.start(),
        }
    }
}

/// How a program is run.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// Whether it has to answer in time.
    pub timing: Timing,
    /// Whether its standard error is shown.
    pub echo: Echo,
    /// Whether all that it draws and says is kept, to lie beside the replay.
    pub keeps_notes: bool,
}

/// Whether a program's standard error goes on to the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Echo {
    /// Line by line.
    On,
    /// Its end is still kept, for a verdict.
    Off,
}

/// A program that has been started for one game. Dropping it ends all its processes.
pub struct Program {
    state: State,
    reporter: Reporter,
    marks: Vec<Mark>,
    /// Empty until it has been ended.
    notes: Notes,
}

/// Unless it is playing, its processes are ended and its tank stands still.
enum State {
    Playing(Box<Conversation>),
    Out(Foul),
    Broken(Breakdown),
}

impl Program {
    /// Starts it. One whose file does not start is out at once.
    pub fn start(launch: &Launch, conditions: Conditions) -> Result<Self, Breakdown> {
        let state = match Conversation::start(launch, conditions) {
            Ok(conversation) => State::Playing(Box::new(conversation)),
            Err(Trouble::Offence(offence)) => {
                State::Out(Foul { offence, tick: Ticks::ZERO, line: None, log: Vec::new() })
            }
            Err(Trouble::Breakdown(breakdown)) => return Err(breakdown),
        };
        Ok(Self {
            state,
            reporter: Reporter::default(),
            marks: Vec::new(),
            notes: Notes::default(),
        })
    }

    /// Its command for the next tick of `world`, in which it has `seat`.
    pub fn command(&mut self, seat: Seat, world: &World) -> Command {
        self.marks.clear();
        let conversation = match &mut self.state {
            State::Playing(conversation) if world.outcome().is_none() => conversation,
            _ => return Command::idle(world.mode()),
        };
        let answer = match conversation.used_up() {
            // A level is simply stopped there, but a match needs a loser.
            Some(limit) if world.versus().is_some() => {
                Err(Offence::Timeout(Delay::WholeGame(limit)).into())
            }
            _ => conversation.ask(self.reporter.report(seat, world), world, &mut self.marks),
        };
        self.state = match answer {
            Ok(command) => return command,
            Err(Trouble::Offence(offence)) => {
                let foul = conversation.break_off(offence, world.ticks());
                self.notes = conversation.take_notes();
                self.marks.iter().for_each(|mark| self.notes.draw(foul.tick, mark.clone()));
                State::Out(foul)
            }
            Err(Trouble::Breakdown(breakdown)) => State::Broken(breakdown),
        };
        Command::idle(world.mode())
    }

    /// What it asked to have drawn with its latest command.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// All that it drew and said, once it is out or has been told goodbye.
    pub fn take_notes(&mut self) -> Notes {
        std::mem::take(&mut self.notes)
    }

    /// Why it is out of the game, if it is.
    pub fn foul(&self) -> Option<&Foul> {
        if let State::Out(foul) = &self.state { Some(foul) } else { None }
    }

    /// Why this computer could not go on running it, if it could not.
    pub fn breakdown(&self) -> Option<&Breakdown> {
        if let State::Broken(breakdown) = &self.state { Some(breakdown) } else { None }
    }

    /// The time that it had for the whole game, once it has used that up.
    pub fn used_up(&self) -> Option<Duration> {
        if let State::Playing(conversation) = &self.state { conversation.used_up() } else { None }
    }

    /// Tells it how `world` has ended and whether it `has_won`, and gives it a moment to exit.
    /// `stop` is what ended the game, if the rules did not.
    pub fn say_goodbye(&mut self, world: &World, has_won: bool, stop: Option<Stop>) {
        if let State::Playing(conversation) = &mut self.state {
            conversation.close(self.reporter.last_report(world, has_won, stop));
            self.notes = conversation.take_notes();
        }
    }
}
