//! Tells what a file or a pasted text holds. Its name says nothing: the original's can be any.

use super::original::{self, Original};
use super::{
    FormatError, LARGEST_PLAYER_FILE, LARGEST_TEXT, Maps, OriginalPlayer, Ported, Problem, Shared,
    find_codes, lines, map_dat, parse_level, parse_original_code, parse_replay_lazily, stage,
};
use crate::run::Level;
use encoding_rs::{GBK, UTF_8};
use std::borrow::Cow;

/// Room for 5,000 large codes. Decoding GBK takes four times a file's size in memory.
const LARGEST_ORIGINAL_PLAYER: usize = 16 << 20;

/// Everything that the game can read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A level, a stage or a bare map.
    Level(Level),
    /// A replay, with its run still packed.
    Replay(Shared),
    /// Share codes, of which at least one is whole.
    Codes(Vec<Result<Shared, Problem>>),
    /// One of our player files, which is not read any further.
    Player,
    /// The Qt game's `map.dat`.
    Maps(Maps),
    /// A level file of the original.
    OriginalLevels(Vec<Ported>),
    /// A code of the original.
    OriginalCode(Ported),
    /// A player file of the original.
    OriginalPlayer(OriginalPlayer),
}

/// The text of one of our files.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FormatError> {
    let (text, _, had_errors) = UTF_8.decode(bytes);
    if had_errors {
        let first_bad = lines::numbered(&text).find(|(_, line)| line.contains('\u{fffd}'));
        return Err(FormatError {
            line: first_bad.map(|(line, _)| line),
            problem: Problem::NotUtf8,
        });
    }
    Ok(text)
}

/// Whether `bytes` open with one of our headers.
pub fn is_ours(bytes: &[u8]) -> bool {
    lines::kind_of(&UTF_8.decode(&bytes[..bytes.len().min(LARGEST_TEXT)]).0).is_some()
}

/// The size limit of a file that opens with `start`. Only a player's is past [`LARGEST_TEXT`].
pub fn most_bytes(start: &[u8]) -> usize {
    let start = &start[..start.len().min(LARGEST_TEXT)];
    match lines::kind_of(&UTF_8.decode(start).0).as_deref() {
        Some("player") => LARGEST_PLAYER_FILE,
        None if original::starts_a_player(&GBK.decode(start).0) => LARGEST_ORIGINAL_PLAYER,
        _ => LARGEST_TEXT,
    }
}

impl Contents {
    /// What the bytes of a file hold.
    pub fn of_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.len() > LARGEST_TEXT {
            return match most_bytes(bytes) {
                most if bytes.len() > most => Err(Problem::TooLarge(most).into()),
                _ if is_ours(bytes) => Ok(Self::Player),
                _ => Self::of_original_bytes(bytes),
            };
        }
        if map_dat::looks_like_maps(bytes) {
            return Ok(Self::Maps(map_dat::read(bytes)));
        }
        if is_ours(bytes) {
            return Self::of_text(&decode(bytes)?);
        }
        // Codes and bare maps are ASCII, whatever is written around them.
        Self::without_header(&UTF_8.decode(bytes).0, || Self::of_original_bytes(bytes))
    }

    /// What a pasted text or an argument holds.
    pub fn of_text(text: &str) -> Result<Self, FormatError> {
        if text.len() > LARGEST_TEXT {
            return Err(Problem::TooLarge(LARGEST_TEXT).into());
        }
        match lines::kind_of(text).as_deref() {
            Some("replay") => parse_replay_lazily(text).map(Self::Replay),
            Some("player") => Ok(Self::Player),
            Some(_) => parse_level(text).map(Self::Level),
            None => Self::without_header(text, || Self::of_original(text)),
        }
    }

    fn without_header(
        text: &str,
        as_original: impl FnOnce() -> Result<Self, FormatError>,
    ) -> Result<Self, FormatError> {
        if text.trim().is_empty() {
            return Err(Problem::Empty.into());
        }
        let codes = find_codes(text);
        if codes.iter().any(Result::is_ok) {
            return Ok(Self::Codes(codes));
        }
        if stage::looks_bare(text) {
            return parse_level(text).map(Self::Level);
        }
        let damaged = codes.into_iter().find_map(Result::err);
        as_original().map_err(|error| damaged.map_or(error, FormatError::from))
    }

    fn of_original_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        match GBK.decode(bytes) {
            (text, _, false) => Self::of_original(&text),
            _ => Err(Problem::NotGbk.into()),
        }
    }

    fn of_original(text: &str) -> Result<Self, FormatError> {
        match original::read(text) {
            Ok(Original::Levels(levels)) => Ok(Self::OriginalLevels(levels)),
            Ok(Original::Player(player)) => Ok(Self::OriginalPlayer(player)),
            Err(FormatError { problem: Problem::NotUnderstood, .. }) => {
                Ok(Self::OriginalCode(parse_original_code(text)?))
            }
            Err(error) => Err(error),
        }
    }
}
