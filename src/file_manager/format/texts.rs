//! The lines of a level's words, which both modes spell alike.

use super::FormatError;
use super::lines::{Line, Times, text_line};
use crate::run::Level;
use crate::texts::Texts;

pub(super) const FORMS: [(&str, Times); 6] = [
    ("name TEXT", Times::Once),
    ("name-zh TEXT", Times::AtMostOnce),
    ("hint TEXT", Times::AtMostOnce),
    ("hint-zh TEXT", Times::AtMostOnce),
    ("author TEXT", Times::AtMostOnce),
    ("remix-of TEXT", Times::AtMostOnce),
];

/// Takes in `line` if its `keyword` is one of these, and says whether it was.
pub(super) fn read(texts: &mut Texts, keyword: &str, line: &mut Line) -> Result<bool, FormatError> {
    let (text, most) = match keyword {
        "name" => (&mut texts.name, Level::LONGEST_NAME),
        "name-zh" => (&mut texts.name_zh, Level::LONGEST_NAME),
        "hint" => (&mut texts.hint, Level::LONGEST_HINT),
        "hint-zh" => (&mut texts.hint_zh, Level::LONGEST_HINT),
        "author" => (&mut texts.author, Level::LONGEST_NAME),
        "remix-of" => (&mut texts.remix_of, Level::LONGEST_NAME),
        _ => return Ok(false),
    };
    *text = line.text(most)?;
    Ok(true)
}

pub(super) fn name_lines(texts: &Texts) -> String {
    text_line("name", &texts.name, Level::LONGEST_NAME)
        + &optional_line("name-zh", &texts.name_zh, Level::LONGEST_NAME)
}

pub(super) fn hint_lines(texts: &Texts) -> String {
    optional_line("hint", &texts.hint, Level::LONGEST_HINT)
        + &optional_line("hint-zh", &texts.hint_zh, Level::LONGEST_HINT)
}

pub(super) fn credit_lines(texts: &Texts) -> String {
    optional_line("author", &texts.author, Level::LONGEST_NAME)
        + &optional_line("remix-of", &texts.remix_of, Level::LONGEST_NAME)
}

/// A line of `keyword` and `text`, or nothing if there is no text.
pub(super) fn optional_line(keyword: &str, text: &str, most: usize) -> String {
    if text.trim().is_empty() { String::new() } else { text_line(keyword, text, most) }
}
