//! Finds the Python that this computer has.
//!
//! A name on the path proves nothing. python.org's installer for Windows leaves only `py` there,
//! and `python` is then an advertisement for the Store. So each name is tried, once.

use super::Breakdown;
use super::obstacle::Obstacle;
use super::process::run_to_the_end;
use once_cell::sync::OnceCell;
use std::path::Path;
use std::process::Command;

/// The ways to start it, the best first. An active virtual environment has the first.
const COMMANDS: [&[&str]; 3] = if cfg!(windows) {
    [&["python"], &["py", "-3"], &["python3"]]
} else {
    [&["python3"], &["python"], &["py", "-3"]]
};
/// The major version of each that has been tried, or `None` if it is no Python.
static VERSIONS: [OnceCell<Option<i32>>; COMMANDS.len()] = [const { OnceCell::new() }; _];

const EXIT_WITH_THE_VERSION: &str = "import sys; sys.exit(sys.version_info[0])";

/// Whether `word` is one of the names that Python goes by.
pub(super) fn is_its_name(word: &str) -> bool {
    ["python", "python3"].contains(&word)
}

/// A command that starts Python: the one that the user `named` if that works, or else any Python 3.
pub(super) fn command(named: Option<&str>) -> Result<Command, Breakdown> {
    if let Some(index) = COMMANDS.iter().position(|words| Some(words[0]) == named)
        && version(index)?.is_some()
    {
        return Ok(command_of(index));
    }
    for index in 0..COMMANDS.len() {
        if version(index)? == Some(3) {
            return Ok(command_of(index));
        }
    }
    Err(Breakdown::NoPython)
}

fn command_of(index: usize) -> Command {
    let mut command = Command::new(COMMANDS[index][0]);
    command.args(&COMMANDS[index][1..]);
    command
}

fn version(index: usize) -> Result<Option<i32>, Breakdown> {
    let ask = || {
        let mut command = command_of(index);
        command.args(["-c", EXIT_WITH_THE_VERSION]);
        match run_to_the_end(command, None) {
            Ok(ran) => {
                let status = ran.status.ok_or(Breakdown::TooBusy)?;
                Ok(status.code().filter(|version| (2..=3).contains(version)))
            }
            Err(error) if Obstacle::of(Path::new(COMMANDS[index][0]), &error).is_some() => Ok(None),
            Err(error) => Err(error.into()),
        }
    };
    VERSIONS[index].get_or_try_init(ask).copied()
}
