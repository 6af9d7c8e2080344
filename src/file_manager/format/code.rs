//! Share codes: a whole level, and perhaps a run of it, as one word that survives a chat program.
//!
//! The original's code is the level's numbers joined by punctuation; ours adds a length, so that
//! it can be found in other text, and a checksum, so that a damaged one is never another level.

use super::packing::{Packed, seal, unseal};
use super::wire::{WireCode, WireLevel};
use super::{LARGEST_TEXT, Problem, Proof};
use crate::run::Level;

/// A code opens with these letters, its version and a hyphen.
const MARK: &str = "TB";
const VERSION: u32 = 1;
/// Besides white space, what chat and mail programs put into a long word: quote marks, and
/// invisible places to break it.
const NOISE: [char; 7] = ['>', '＞', '\u{ad}', '\u{200b}', '\u{200c}', '\u{2060}', '\u{feff}'];

/// What a share code or a replay file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// It may have [faults](Level::faults).
    pub level: Level,
    /// The run that came with it.
    pub proof: Option<Proof>,
}

/// The share code of `level`.
pub fn write_code(level: &Level, proof: Option<&Proof>) -> String {
    let level = Packed::of(&WireLevel::of(level));
    let code = WireCode { level, proof: proof.map(|proof| proof.0.clone()) };
    format!("{MARK}{VERSION}-{}", seal(&code))
}

/// The first whole code in `text`, or else what is wrong with the first damaged one.
pub fn parse_code(text: &str) -> Result<Shared, Problem> {
    find_codes(text).into_iter().min_by_key(Result::is_err).unwrap_or(Err(Problem::NoCode))
}

/// Every code in `text`, whole or damaged, whatever is written around them.
pub fn find_codes(text: &str) -> Vec<Result<Shared, Problem>> {
    let too_large = Err(Problem::TooLarge(LARGEST_TEXT));
    if text.len() > LARGEST_TEXT {
        return vec![too_large];
    }
    let text = text.replace(|letter: char| letter.is_whitespace() || NOISE.contains(&letter), "");
    let mut found = Vec::new();
    // The codes of one text share the limit, or many small ones could unpack to gigabytes.
    let mut room = LARGEST_TEXT;
    let mut rest = text.as_str();
    while found.last() != Some(&too_large)
        && let Some((version, body)) = next_opening(rest)
    {
        rest = body;
        found.push(if version > VERSION {
            Err(Problem::Newer(version))
        } else {
            unseal(body).and_then(|(code, after)| {
                rest = after;
                unpack(code, &mut room)
            })
        });
    }
    found
}

/// The version of the next code in `text`, and all that follows its hyphen.
fn next_opening(text: &str) -> Option<(u32, &str)> {
    text.match_indices(MARK).find_map(|(start, _)| {
        let after = &text[start + MARK.len()..];
        let (digits, rest) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse().ok().filter(|&version| version >= VERSION)?, rest.strip_prefix('-')?))
    })
}

fn unpack(code: WireCode, room: &mut usize) -> Result<Shared, Problem> {
    let level = code.level.unpack::<WireLevel>(room)?.level().ok_or(Problem::CodeAltered)?;
    Ok(Shared { level, proof: code.proof.map(Proof) })
}
