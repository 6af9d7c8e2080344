//! Names and hints: users' text, which must stay on its own line of a file.

use super::{FormatError, Problem, TextError};
use crate::lang::is_control;
use crate::run::Level;
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// The most characters of bad input that a message repeats.
const LONGEST_EXCERPT: usize = 40;
const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

/// The text of one of our files, which is UTF-8 unless it has a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
    if had_errors {
        let first_bad = numbered(&text).find(|(_, line)| line.contains('\u{fffd}'));
        return Err(FormatError {
            line: first_bad.map(|(line, _)| line),
            problem: Problem::NotUtf8,
        });
    }
    Ok(text)
}

/// Every line of `text` with its number, whichever system's line ends it has.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    (1..).zip(lines.flat_map(|line| line.trim_end_matches('\r').split('\r')).map(str::trim))
}

/// `name` as it is kept, if it can name a player or a level.
pub fn check_name(name: &str) -> Result<String, TextError> {
    let name = check(name, Level::LONGEST_NAME)?;
    if name.is_empty() { Err(TextError::Empty) } else { Ok(name) }
}

/// `text` as it is kept, if it is one line of at most `most` characters.
pub(super) fn check(text: &str, most: usize) -> Result<String, TextError> {
    // A few characters grow in the normal form, and a text that fits as it is typed must be taken.
    let fits = |text: &str| text.chars().nth(most).is_none();
    if text.contains(is_control) {
        Err(TextError::Control)
    } else if !fits(text.trim()) && !fits(&tidy(text, usize::MAX)) {
        Err(TextError::TooLong(most))
    } else {
        Ok(tidy(text, most))
    }
}

/// The nearest thing to `text` that is one line of at `most` so many characters. Texts that look
/// the same come out the same: in Unicode's composed form, with plain spaces and none around them.
/// Every reader and writer passes text through this.
pub fn tidy(text: &str, most: usize) -> String {
    let is_space = |letter| is_control(letter) || NO_BREAK_SPACES.contains(&letter);
    let letters = text.nfc().map(|letter| if is_space(letter) { ' ' } else { letter });
    let cut: String = letters.skip_while(|letter| letter.is_whitespace()).take(most).collect();
    cut.trim_end().to_owned()
}

/// The start of a piece of bad input, fit to show in a message.
pub(super) fn excerpt(text: &str) -> String {
    let more = if text.chars().nth(LONGEST_EXCERPT).is_some() { "…" } else { "" };
    // A control character may be the very fault, so it must show.
    let shown = text.chars().take(LONGEST_EXCERPT).map(|letter| {
        if is_control(letter) { letter.escape_default().to_string() } else { letter.to_string() }
    });
    shown.collect::<String>() + more
}
