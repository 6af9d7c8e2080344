//! Why a program is out of a game, with the evidence that its author needs.

use super::allowance::{A_TICK, RESERVE, TO_START};
use super::answer::{LONGEST_LINE, MOST_MARKS};
use super::text::{decode, printable};
use super::{Breakdown, Delay, Mistake, Obstacle};
use crate::lang::{Lang, Say};
use crate::math::Ticks;
use std::io;
use std::path::Path;
use std::process::ExitStatus;

/// The most characters that are quoted of a line.
const LONGEST_QUOTE: usize = 80;

/// What a program did wrong.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Offence {
    /// It could not be started.
    NotStarted(Obstacle),
    /// It exited, or closed its output if there is no status.
    Crash(Option<Exit>),
    /// It did not answer in time.
    Timeout(Delay),
    /// It wrote something that the protocol does not have.
    BadLine(Mistake),
    /// It wrote too long a line, or too many marks.
    Flood,
    /// It left its input unread until the pipe was full.
    NotReading,
}

/// How a program's process ended.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Exit {
    /// In the system's words.
    status: String,
    was_killed: bool,
}

#[cfg(unix)]
impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        use std::os::unix::process::ExitStatusExt;
        // A sandbox or a shell passes on the signal that ended its child as 128 and its number.
        let passed_on = status.code().filter(|code| (129..160).contains(code));
        let status = passed_on.map_or(status, |code| ExitStatus::from_raw(code - 128));
        Self { status: status.to_string(), was_killed: status.signal() == Some(nix::libc::SIGKILL) }
    }
}

#[cfg(windows)]
impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        Self { status: status.to_string(), was_killed: false }
    }
}

/// Why a program cannot go on.
pub(super) enum Trouble {
    /// By its own fault.
    Offence(Offence),
    /// By this computer's.
    Breakdown(Breakdown),
}

impl Trouble {
    /// Whose fault it is that the file at `path` gave this `error` when it was started.
    pub fn at_start(path: &Path, error: io::Error) -> Self {
        match Obstacle::of(path, &error) {
            Some(obstacle) => Offence::NotStarted(obstacle).into(),
            None => error.into(),
        }
    }
}

impl From<Offence> for Trouble {
    fn from(offence: Offence) -> Self {
        Self::Offence(offence)
    }
}

impl From<Breakdown> for Trouble {
    fn from(breakdown: Breakdown) -> Self {
        Self::Breakdown(breakdown)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Breakdown(error.into())
    }
}

/// A line of a program's output.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Quote {
    /// Counted from 1.
    pub number: u64,
    /// Its start, safe to print.
    pub text: String,
}

/// An offence, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Foul {
    /// What it did.
    pub offence: Offence,
    /// The tick that it was asked about.
    pub tick: Ticks,
    /// The last line that was read from it, which is the bad one if there is one.
    pub line: Option<Quote>,
    /// The last lines of its standard error.
    pub log: Vec<String>,
}

impl Offence {
    /// Its name in JSON and CSV.
    pub const fn verdict(&self) -> &'static str {
        match self {
            Self::NotStarted(_) => "not-started",
            Self::Crash(_) => "crash",
            Self::Timeout(_) => "timeout",
            Self::BadLine(_) => "bad-line",
            Self::Flood => "flood",
            Self::NotReading => "not-reading",
        }
    }

    /// Whether it was killed from outside, as Linux does to some process when memory runs out.
    pub fn is_a_kill(&self) -> bool {
        matches!(self, Self::Crash(Some(exit)) if exit.was_killed)
    }
}

impl Quote {
    pub(super) fn new(number: u64, line: &[u8]) -> Self {
        let whole = printable(&decode(line));
        let mut text: String = whole.chars().take(LONGEST_QUOTE).collect();
        if text.len() < whole.len() {
            text.push('…');
        }
        Self { number, text }
    }
}

impl Foul {
    /// The offence and its tick, in one line that opens with the program's `name`.
    pub fn headline(&self, name: &str, lang: Lang) -> String {
        let (name, cause) = (printable(name), self.offence.say(lang));
        if self.is_before_the_start() {
            format!("{name}: {cause}")
        } else {
            lang.program_is_out(&name, self.tick.0, self.offence.verdict(), &cause)
        }
    }

    /// Whether the program never ran.
    pub const fn is_before_the_start(&self) -> bool {
        matches!(self.offence, Offence::NotStarted(_))
    }

    /// What its author should try first, where the cause does not say it.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        (self.offence == Offence::Timeout(Delay::Waiting)).then(|| lang.program_try_flushing())
    }

    /// What its compiler said, or else the end of its own standard error.
    pub fn errors(&self) -> &[String] {
        match &self.offence {
            Offence::NotStarted(Obstacle::NotBuilt(errors)) => errors,
            _ => &self.log,
        }
    }

    /// The lines that go under the headline.
    pub fn evidence(&self, lang: Lang) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(self.line.iter().map(|line| lang.program_last_line(line.number, &line.text)));
        if !self.log.is_empty() {
            lines.push(lang.program_log());
        }
        lines.extend(self.errors().iter().map(|line| format!("| {line}")));
        lines
    }
}

impl Say for Offence {
    fn say(&self, lang: Lang) -> String {
        let limits =
            || lang.program_limits(TO_START.as_secs(), A_TICK.as_millis(), RESERVE.as_secs());
        match self {
            Self::NotStarted(obstacle) => lang.program_not_started(&obstacle.say(lang)),
            Self::Crash(Some(exit)) => lang.program_exited(&exit.status),
            Self::Crash(None) => lang.program_closed_its_output(),
            Self::Timeout(Delay::Computing) => lang.program_kept_computing(&limits()),
            Self::Timeout(Delay::Waiting) => lang.program_kept_waiting(&limits()),
            Self::Timeout(Delay::Slow) => lang.program_too_slow(&limits()),
            Self::Timeout(Delay::WholeGame(limit)) => lang.program_out_of_time(limit.as_secs()),
            Self::BadLine(Mistake::NotUnderstood) => lang.program_not_understood(),
            Self::BadLine(Mistake::OtherTick) => lang.program_other_tick(),
            Self::BadLine(Mistake::Drive) => lang.program_bad_drive(),
            Self::BadLine(Mistake::Diagonal) => lang.program_diagonal(),
            Self::BadLine(Mistake::Aim) => lang.program_bad_aim(),
            Self::BadLine(Mistake::Mark) => lang.program_bad_mark(),
            Self::Flood => lang.program_flood(LONGEST_LINE, MOST_MARKS),
            Self::NotReading => lang.program_not_reading(),
        }
    }
}
