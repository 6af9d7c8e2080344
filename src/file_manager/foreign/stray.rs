//! Tells a file that has nothing to do with the game from one of its own that is damaged.

use super::ForeignProblem;
use crate::file_manager::format::{self, Problem};
use crate::file_manager::{FileCause, FileError, names};

/// A file with fewer numbers than this is not even the start of a level.
const FEWEST_NUMBERS: usize = 4;

/// Whether a file that gave this `error`, and has these `bytes`, has nothing to do with the game,
/// like a read-me, a picture or the original's `count.txt`.
pub fn is_stray(error: &FileError, bytes: &[u8]) -> bool {
    match &error.cause {
        FileCause::Foreign(_, ForeignProblem::BarePicture) => true,
        // A file called `7` is meant as a stage.
        _ if names::file_name(&error.path).parse::<u32>().is_ok() => false,
        FileCause::Foreign(_, ForeignProblem::NotUnderstood) => {
            let (numbers, words) = count_words(bytes);
            let is_wiped_level = names::is_level_name(&error.path) && is_wiped(bytes);
            (numbers < FEWEST_NUMBERS || numbers * 4 < words) && !is_wiped_level
        }
        FileCause::Format(errors) => match errors.first.problem {
            Problem::Empty | Problem::TooLarge(_) => !names::is_level_name(&error.path),
            _ => false,
        },
        _ => false,
    }
}

/// Whether `bytes` that could not be read are what is left of a level, more likely than a note.
pub fn looks_like_a_level(bytes: &[u8]) -> bool {
    let (numbers, words) = count_words(bytes);
    let is_mostly_numbers = numbers >= FEWEST_NUMBERS && numbers * 3 >= words * 2;
    format::is_ours(bytes) || is_wiped(bytes) || is_mostly_numbers
}

/// A loss of power can leave a file full of zeros.
fn is_wiped(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().all(|&byte| byte == 0)
}

/// How many words are numbers, and how many there are.
fn count_words(bytes: &[u8]) -> (usize, usize) {
    let words = bytes.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    (words.clone().filter(|word| word.iter().all(u8::is_ascii_digit)).count(), words.count())
}
