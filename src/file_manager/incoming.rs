//! What a dropped file or a paste is for: a preview, the replay viewer or an import.

use super::foreign::{Foreign, ForeignProblem};
use super::format::{PackedReplay, Problem};
use super::{Contents, FileCause, FileError, Found, Pack, read_file};
use std::path::{Path, PathBuf};

/// What has been dropped or pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// Levels to preview.
    Levels {
        /// At least one.
        found: Vec<Found>,
        /// What is wrong with each further code.
        damaged: Vec<Problem>,
    },
    /// A pack to preview, with at least one level.
    Pack(Pack),
    /// A replay to watch. If it cannot be unpacked, its level still opens.
    Replay(PackedReplay),
    /// A folder, a backup, a `map.dat` or a player of the original, for an [`Import`](super::Import).
    Importable(PathBuf),
}

impl Incoming {
    /// What a pasted text is for.
    pub fn of_text(text: &str) -> Result<Self, FileCause> {
        Ok(Self::of(Contents::of_text(text)?)?)
    }

    /// What the file or folder at `path` is for.
    pub fn of_path(path: &Path) -> Result<Self, FileError> {
        if path.is_dir() {
            return Ok(Self::Importable(path.to_owned()));
        }
        match Contents::of_file(path, &read_file(path)?)? {
            Contents::Backup | Contents::Foreign(Foreign::Maps(_) | Foreign::Player(_)) => {
                Ok(Self::Importable(path.to_owned()))
            }
            contents => Self::of(contents).map_err(|problem| FileError::new(path, problem)),
        }
    }

    fn of(contents: Contents) -> Result<Self, ForeignProblem> {
        match contents {
            Contents::Replay(replay) => Ok(Self::Replay(replay)),
            Contents::Pack(pack) if !pack.levels.is_empty() => Ok(Self::Pack(pack)),
            _ => contents.into_levels().map(|(found, damaged)| Self::Levels { found, damaged }),
        }
    }
}
