//! The original's share code: a level's numbers joined by punctuation, perhaps after its name.

use super::convert::{convert, level_length};
use crate::file_manager::foreign::ForeignProblem;
use crate::file_manager::format::{LARGEST_TEXT, check_size};
use crate::file_manager::{FileCause, Found};

/// Besides ASCII's punctuation, what a Chinese keyboard types for it.
const WIDE_PUNCTUATION: [char; 5] = ['，', '；', '：', '、', '｜'];

/// Reads the whole of `text` as one code. It has no checksum, so nothing may stand around it.
pub fn parse_original_code(text: &str) -> Result<Found, FileCause> {
    check_size(text, LARGEST_TEXT)?;
    let text = text.trim();
    let fields = fields(text);
    let numbers = fields.iter().rev().map_while(|(_, field)| field.trim().parse().ok());
    let mut numbers: Vec<i64> = numbers.collect();
    numbers.reverse();
    // The name may end in a number of its own, as "A-1" does.
    let mut readings = [0, 1].into_iter().filter_map(|in_name| {
        let numbers =
            numbers.get(in_name..).filter(|rest| level_length(rest) == Some(rest.len()))?;
        let (start, first) = fields[fields.len() - numbers.len()];
        let mut name = text[..start].chars();
        let joint = name.next_back().map(|mark| format!("{mark} "));
        // "Try this: 300,…" is chat, but "Maze, 300, 200, …" is joined alike throughout.
        let is_joined_alike = joint.is_some_and(|it| text[start + first.len()..].starts_with(&it));
        let is_chat = (first.starts_with(char::is_whitespace) && !is_joined_alike)
            || name.as_str().contains('\n');
        let name = Some(name.as_str()).filter(|name| !name.chars().all(is_punctuation));
        (!is_chat).then_some((name.unwrap_or_default(), numbers))
    });
    match (readings.next(), readings.next()) {
        (Some((name, numbers)), None) => {
            Ok(Found { unchecked: true, ..convert(name, numbers, &[])? })
        }
        (Some(_), Some(_)) => Err(ForeignProblem::Ambiguous.into()),
        (None, _) => Err(ForeignProblem::NotUnderstood.into()),
    }
}

fn is_punctuation(letter: char) -> bool {
    letter.is_ascii_punctuation() || WIDE_PUNCTUATION.contains(&letter)
}

/// What lies between the punctuation, and where each piece starts.
fn fields(text: &str) -> Vec<(usize, &str)> {
    let (mut fields, mut start) = (Vec::new(), 0);
    for (at, letter) in text.char_indices().chain([(text.len(), ',')]) {
        if !is_punctuation(letter) {
            continue;
        }
        let is_blank = text[start..at].trim().is_empty();
        // A hyphen that opens a number is its sign.
        if letter == '-' && is_blank && text[at + 1..].starts_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        if !is_blank {
            fields.push((start, &text[start..at]));
        }
        start = at + letter.len_utf8();
    }
    fields
}
