//! Why this computer cannot play a game. That is never a program's foul.

use crate::lang::{Lang, Say};
use std::io;

/// What the computer lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breakdown {
    /// The system refused the game a file, a process, a thread or memory, in these words.
    System(String),
    /// A seat is a Python program, and no Python runs.
    NoPython,
    /// A program gets so little of a processor that its game would hardly ever end.
    TooBusy,
    /// A submission needs this compiler.
    NoCompiler(String),
    /// The least program that can have this name failed as a submission, with this output.
    CannotRun(&'static str, String),
}

impl From<io::Error> for Breakdown {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl Say for Breakdown {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::System(cause) => lang.program_system_failed(cause),
            Self::NoPython => lang.program_no_python(),
            Self::TooBusy => lang.program_too_busy(),
            Self::NoCompiler(name) => lang.grade_no_compiler(name),
            Self::CannotRun(name, output) => lang.grade_cannot_run(name, output),
        }
    }
}
