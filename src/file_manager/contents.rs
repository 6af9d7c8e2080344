//! Tells what a file or a pasted text holds. Its name says nothing: the original's can be any.
//!
//! What is not ours is handed to [`foreign::read`], the one way in for other programs' files.

use super::foreign::{self, Foreign, ForeignProblem};
use super::format::{
    self, Code, Format, LARGEST_PICTURE, LARGEST_TEXT, PackedReplay, Problem, Shared,
};
use super::{FileCause, FileError, Found, Pack};
use crate::run::Level;
use encoding_rs::{Encoding, UTF_8};
use std::path::Path;

/// Everything that the game can read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A level, a stage or a bare map.
    Level(Found),
    /// A replay, from its file or its code, with its run still packed.
    Replay(PackedReplay),
    /// Share codes, of which at least one is whole.
    Codes(Vec<Result<Shared, Problem>>),
    /// A pack, from its file or its code.
    Pack(Pack),
    /// One of our player files, which is not read any further.
    Player,
    /// A backup, likewise.
    Backup,
    /// Another program's file.
    Foreign(Foreign),
}

/// The size limit of a file that opens with `start`, and is past [`LARGEST_TEXT`].
pub(super) fn most_bytes(start: &[u8]) -> Result<usize, FileCause> {
    let start = &start[..start.len().min(LARGEST_TEXT)];
    match format::format_of(start) {
        _ if format::is_png(start) => Ok(LARGEST_PICTURE),
        Some(format) => Ok(format?.most_bytes),
        None => Ok(foreign::most_bytes(start)?),
    }
}

impl Contents {
    /// What the bytes of a file hold.
    pub fn of_bytes(bytes: &[u8]) -> Result<Self, FileCause> {
        Self::read(bytes, foreign::encoding_of)
    }

    /// What a pasted text or an argument holds.
    pub fn of_text(text: &str) -> Result<Self, FileCause> {
        format::check_size(text, LARGEST_TEXT)?;
        Self::read(text.as_bytes(), |_| UTF_8)
    }

    /// What `bytes`, which are the file at `path`, hold.
    pub fn of_file(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        if let Some(maps) = foreign::stub_of_map_dat(path, bytes) {
            return Ok(Self::Foreign(maps));
        }
        let mut contents = Self::of_bytes(bytes).map_err(|cause| FileError::new(path, cause))?;
        if let Self::Level(found) | Self::Foreign(Foreign::Grid(found)) = &mut contents
            && !format::is_ours(bytes)
        {
            found.name_after(path);
        }
        Ok(contents)
    }

    /// If the `bytes` are another program's text, `encoding_of` names their encoding.
    fn read(bytes: &[u8], encoding_of: fn(&[u8]) -> &'static Encoding) -> Result<Self, FileCause> {
        if format::is_png(bytes) {
            return Self::of_text(&format::text_in_png(bytes).ok_or(ForeignProblem::BarePicture)?);
        }
        if bytes.len() > LARGEST_TEXT {
            let most = most_bytes(bytes)?;
            return match format::format_of(bytes) {
                _ if bytes.len() > most => Err(Problem::TooLarge(most).into()),
                Some(Ok(Format::BACKUP)) => Ok(Self::Backup),
                Some(Ok(Format::NOTES)) => Err(Problem::IsNotes.into()),
                Some(_) => Ok(Self::Player),
                None => foreign::read(bytes, encoding_of(bytes)).map(Self::Foreign),
            };
        }
        // Headers, codes and bare maps are ASCII, whatever is written around them.
        let text = UTF_8.decode(bytes).0;
        if let Some(format) = format::kind_of(&text).transpose()? {
            return Self::read_ours(format, &format::decode(bytes)?);
        }
        if text.trim().is_empty() {
            return Err(Problem::Empty.into());
        }
        let codes = format::find_codes(&text);
        if codes.iter().any(Result::is_ok) {
            return Self::of_codes(codes);
        }
        if format::looks_bare(&text) {
            return Self::read_ours(Format::STAGE, &text);
        }
        let damaged_code = codes.into_iter().find_map(Result::err);
        let foreign = foreign::read(bytes, encoding_of(bytes));
        foreign.map(Self::Foreign).map_err(|cause| damaged_code.map_or(cause, FileCause::from))
    }

    fn of_codes(mut codes: Vec<Result<Code, Problem>>) -> Result<Self, FileCause> {
        if codes.iter().flatten().all(|code| matches!(code, Code::Level(_))) {
            return Ok(Self::Codes(codes.into_iter().map(|code| code?.into_level()).collect()));
        }
        // A reply in a chat quotes the code again, whole or cut short.
        codes.retain(Result::is_ok);
        codes.dedup();
        match codes.pop().filter(|_| codes.is_empty()) {
            Some(Ok(Code::Pack(pack))) => Ok(Self::Pack(pack)),
            Some(Ok(Code::Replay(text))) => Ok(Self::Replay(format::read_replay(&text)?)),
            _ => Err(Problem::MixedCodes.into()),
        }
    }

    fn read_ours(format: Format, text: &str) -> Result<Self, FileCause> {
        Ok(match format {
            Format::PLAYER => Self::Player,
            Format::BACKUP => Self::Backup,
            Format::NOTES => return Err(Problem::IsNotes.into()),
            Format::PACK => Self::Pack(format::parse_pack(text)?.0),
            Format::REPLAY => Self::Replay(format::read_replay(text)?),
            _ => {
                let (level, places) = format::read_level(text)?;
                Self::Level(Found { places, ..level.into() })
            }
        })
    }

    /// The levels in it, and what is wrong with each further code. There is at least one level.
    pub fn into_levels(self) -> Result<(Vec<Found>, Vec<Problem>), ForeignProblem> {
        let mut damaged = Vec::new();
        let found = match self {
            Self::Player => return Err(ForeignProblem::IsPlayer),
            Self::Backup => return Err(ForeignProblem::IsBackup),
            Self::Foreign(foreign) => foreign.into_levels()?,
            Self::Level(found) => vec![found],
            Self::Pack(pack) if pack.levels.is_empty() => return Err(ForeignProblem::IsEmptyPack),
            Self::Pack(pack) => {
                let found = |level: &Level| Found {
                    proof: pack.proof(level).cloned(),
                    ..level.clone().into()
                };
                pack.levels.iter().map(found).collect()
            }
            Self::Replay(PackedReplay { setup, proof, .. }) => {
                let level = setup.level().ok_or(ForeignProblem::IsMatch)?;
                vec![Found { proof: setup.plain_level().map(|_| proof), ..level.into() }]
            }
            Self::Codes(codes) => {
                let mut whole = Vec::new();
                for code in codes {
                    match code {
                        Ok(Shared { level, proof }) => whole.push(Found { proof, ..level.into() }),
                        Err(problem) => damaged.push(problem),
                    }
                }
                whole
            }
        };
        Ok((found, damaged))
    }
}
