//! Share codes: a level and perhaps a run of it, a whole pack or any replay, as one word that
//! survives a chat program.
//!
//! The original's code is the level's numbers joined by punctuation; ours adds a length, so that
//! it can be found in other text, and a checksum, so that a damaged one is never another level.

use super::packing::{Packed, seal, unseal};
use super::values::Pack;
use super::wire::{WireCode, WireLevel};
use super::wire_additions::Addition;
use super::wire_pack::WirePack;
use super::{LARGEST_TEXT, Problem, Proof};
use crate::run::Level;
use percent_encoding::percent_decode_str;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use unicode_normalization::UnicodeNormalization;

/// A code opens with these letters, its version and a hyphen.
const MARK: &str = "TB";
/// The versions that this build reads. A code is written in the first that can hold it.
const VERSIONS: RangeInclusive<u32> = 1..=OF_REPLAYS;
/// The version that holds a pack. Those before it hold a level.
const OF_PACKS: u32 = 3;
const OF_REPLAYS: u32 = 4;
/// Besides white space, what chat and mail programs put into a long word: quote marks, and
/// invisible places to break it.
const NOISE: [char; 6] = ['>', '\u{ad}', '\u{200b}', '\u{200c}', '\u{2060}', '\u{feff}'];
/// The hyphen, and what those programs make of it.
const DASHES: [char; 7] = ['-', '‐', '‒', '–', '—', '―', '−'];

/// What a share code or a replay file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// It may have [faults](Level::faults).
    pub level: Level,
    /// The run that came with it.
    pub proof: Option<Proof>,
}

/// What any share code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    /// A level or a stage.
    Level(Shared),
    /// A pack.
    Pack(Pack),
    /// The text of a replay file.
    Replay(String),
}

impl Code {
    /// Its level, if it is a level's.
    pub fn into_level(self) -> Result<Shared, Problem> {
        if let Self::Level(shared) = self { Ok(shared) } else { Err(Problem::NotALevelsCode) }
    }
}

/// The share code of a replay file with this `text`.
pub(super) fn write_replay_code(text: &str) -> String {
    code_of(OF_REPLAYS, Packed::of(&text), None)
}

/// The share code of `pack`, if the game could open it again.
pub fn write_pack_code(pack: &Pack) -> Result<String, Problem> {
    let code = code_of(OF_PACKS, Packed::of(&WirePack::of(pack)), None);
    find_codes(&code).into_iter().try_for_each(|read| read.map(drop))?;
    Ok(code)
}

/// The share code of `level`.
pub fn write_code(level: &Level, proof: Option<&Proof>) -> String {
    let (first_part, additions) = (WireLevel::of(level), Addition::all_of(level));
    let (version, level) = if additions.is_empty() {
        (1, Packed::of(&first_part))
    } else {
        (2, Packed::of(&(first_part, additions)))
    };
    code_of(version, level, proof)
}

fn code_of(version: u32, contents: Packed, proof: Option<&Proof>) -> String {
    let code = WireCode { level: contents, proof: proof.map(|proof| proof.0.clone()) };
    format!("{MARK}{version}-{}", seal(&code))
}

/// The link that opens `code` in the game at `address`, which is that of its page or its folder.
pub fn write_link(address: &str, code: &str) -> String {
    let is_a_page =
        address.contains('?') || address.ends_with(".html") || address.ends_with(".htm");
    let slash = if is_a_page || address.ends_with('/') { "" } else { "/" };
    format!("{address}{slash}#{code}")
}

/// The first level's code in `text` that is whole, or else what is wrong with the first code.
pub fn parse_code(text: &str) -> Result<Shared, Problem> {
    let mut room = LARGEST_TEXT;
    parse_code_within(text, &mut room)
}

/// The same, where the unpacked bytes are taken from `room`.
pub fn parse_code_within(text: &str, room: &mut usize) -> Result<Shared, Problem> {
    let levels = find_codes_within(text, room).into_iter().map(|code| code?.into_level());
    levels.min_by_key(Result::is_err).unwrap_or(Err(Problem::NoCode))
}

/// Every code in `text`, whole or damaged, whatever is written around them.
pub fn find_codes(text: &str) -> Vec<Result<Code, Problem>> {
    // The codes of one text share the limit, or many small ones could unpack to gigabytes.
    let mut room = LARGEST_TEXT;
    find_codes_within(text, &mut room)
}

fn find_codes_within(text: &str, room: &mut usize) -> Vec<Result<Code, Problem>> {
    let too_large = Err(Problem::TooLarge(LARGEST_TEXT));
    if text.len() > LARGEST_TEXT {
        return vec![too_large];
    }
    let joined = Joined::of(text);
    let mut found = Vec::new();
    let mut searched = 0;
    while found.last() != Some(&too_large)
        && let Some(opening) = joined.next_opening(searched)
    {
        searched = opening.end;
        let sealed = if VERSIONS.contains(&opening.version) {
            unseal(&joined.text[opening.end..])
        } else {
            Err(Problem::Newer(opening.version))
        };
        match sealed {
            Ok((code, after)) => {
                searched = joined.text.len() - after.len();
                found.push(unpack(code, opening.version, room));
            }
            Err(problem) if joined.is_meant_as_code(opening) => found.push(Err(problem)),
            Err(_) => {}
        }
    }
    found
}

/// A text without its white space and noise, and with plain characters for full-width ones.
struct Joined {
    text: String,
    /// The bytes of `text` before which something was left out.
    gaps: BTreeSet<usize>,
}

/// The mark, a version and a hyphen, and the bytes at which they start and end.
#[derive(Clone, Copy)]
struct Opening {
    version: u32,
    start: usize,
    end: usize,
}

impl Joined {
    fn of(text: &str) -> Self {
        let mut joined = Self { text: String::new(), gaps: BTreeSet::new() };
        // A link that has been through a browser or a chat program may have %2B for a plus.
        let text: String = percent_decode_str(text).decode_utf8_lossy().nfkc().collect();
        for piece in text.split(|letter: char| letter.is_whitespace() || NOISE.contains(&letter)) {
            // A link's address is no part of its code, and may look like the start of another.
            let link = piece
                .split_once("://")
                .and_then(|(before, rest)| Some([before, rest.split_once('#')?.1]));
            for part in link.unwrap_or([piece, ""]) {
                joined.gaps.insert(joined.text.len());
                joined.text += part;
            }
        }
        joined
    }

    fn next_opening(&self, from: usize) -> Option<Opening> {
        self.text[from..].match_indices(['T', 't']).find_map(|(offset, _)| {
            let (mark, after) = self.text[from + offset..].split_at_checked(MARK.len())?;
            let (digits, rest) =
                after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            let version = digits.parse().ok().filter(|version| version >= VERSIONS.start())?;
            // A Chinese keyboard types two dashes for one.
            let end = self.text.len() - rest.strip_prefix(DASHES)?.trim_start_matches(DASHES).len();
            mark.eq_ignore_ascii_case(MARK).then_some(Opening {
                version,
                start: from + offset,
                end,
            })
        })
    }

    /// Whether an `opening` that leads to no whole code is a damaged one, and not chat such as
    /// "2TB 1-year" or "a TB3-compatible dock".
    fn is_meant_as_code(&self, Opening { start, end, .. }: Opening) -> bool {
        let is_broken = self.gaps.range(start + 1..end).next().is_some();
        let follows_a_number = !self.gaps.contains(&start)
            && self.text[..start].ends_with(|it: char| it.is_ascii_digit());
        let next_gap = self.gaps.range(end + 1..).next().copied().unwrap_or(self.text.len());
        let word = self.text[end..next_gap].split(|it: char| !it.is_ascii_alphanumeric()).next();
        // A code's first four characters are its length, so they are hardly ever all small letters.
        let is_plain_word = word
            .is_some_and(|word| word.len() > 2 && word.bytes().all(|it| it.is_ascii_lowercase()));
        !(is_broken || follows_a_number || is_plain_word)
    }
}

fn unpack(code: WireCode, version: u32, room: &mut usize) -> Result<Code, Problem> {
    if version == OF_PACKS {
        return code.level.unpack::<WirePack>(room)?.pack().map(Code::Pack);
    }
    if version == OF_REPLAYS {
        return code.level.unpack(room).map(Code::Replay);
    }
    let (first_part, additions): (WireLevel, Vec<Addition>) = if version == 1 {
        (code.level.unpack(room)?, Vec::new())
    } else {
        code.level.unpack(room)?
    };
    let level = Addition::complete(first_part, additions)?;
    Ok(Code::Level(Shared { level, proof: code.proof.map(Proof) }))
}
