//! Tells a file that has nothing to do with the game from one of its own that is damaged.

use super::ForeignProblem;
use crate::file_manager::format::Problem;
use crate::file_manager::{FileCause, FileError, names};

/// A file with fewer numbers than this is not even the start of a level.
const FEWEST_NUMBERS: usize = 4;

/// Whether a file that gave this `error`, and has these `bytes`, has nothing to do with the game,
/// like a read-me, a picture or the original's `count.txt`.
pub fn is_stray(error: &FileError, bytes: &[u8]) -> bool {
    match &error.cause {
        // A file called `7` is meant as a stage.
        _ if names::file_name(&error.path).parse::<u32>().is_ok() => false,
        FileCause::Foreign(_, ForeignProblem::NotUnderstood) => {
            let words = bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
            let numbers = words.clone().filter(|word| word.iter().all(u8::is_ascii_digit)).count();
            numbers < FEWEST_NUMBERS || numbers * 4 < words.count()
        }
        FileCause::Format(errors) => match errors.first.problem {
            Problem::Empty | Problem::TooLarge(_) => !names::is_level_name(&error.path),
            _ => false,
        },
        _ => false,
    }
}
