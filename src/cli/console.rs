//! The two streams that a subcommand writes to, and the error that ends one.

use crate::file_manager::FileError;
use crate::lang::{Lang, Say};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Standard output and standard error, and the user's language.
#[derive(Clone, Copy)]
pub struct Console {
    pub lang: Lang,
}

impl Console {
    /// Prints a result and a line break.
    pub fn print(self, result: &str) -> Result<(), Failure> {
        after_writing(writeln!(io::stdout(), "{result}"))
    }

    /// A bar on standard error, which shows only on a terminal and goes away when it is dropped.
    pub fn progress_bar(self) -> ProgressBar {
        let style = ProgressStyle::with_template("{bar:24} {elapsed} {wide_msg}");
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
    }

    /// Prints a message. If that fails, there is nowhere left to say so.
    pub fn tell(self, message: &str) {
        writeln!(io::stderr(), "{message}").ok();
    }
}

/// What comes of a write to standard output. A reader that has had enough, as `head` has, is no error.
pub fn after_writing(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(FileError::disk(Path::new("<stdout>"), &error).into())
        }
        _ => Ok(()),
    }
}

/// Why a subcommand ends with status 1. `?` makes one of any error that can be said.
pub enum Failure {
    /// An error of the game's.
    Error(Box<dyn Say>),
    /// Words that are in the user's language already.
    Words(String),
}

impl Failure {
    /// The message for standard error.
    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Error(error) => error.say(lang),
            Self::Words(words) => words.clone(),
        }
    }
}

impl<E: Say + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Error(Box::new(error))
    }
}
