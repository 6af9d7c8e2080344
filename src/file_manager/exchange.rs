//! Levels and runs that come in as a dropped file or a paste, and go out as a file.

use super::disk::{self, EXPORTS};
use super::format::{self, Contents, FormatError, Maps, Ported, Problem, Proof, Shared};
use super::{Error, FileError, FileManager, names};
use crate::classic::Tiles;
use crate::lang::Lang;
use crate::run::{Level, Replay};
use std::path::{Path, PathBuf};

/// A level that someone sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// It may have [faults](Level::faults).
    pub level: Level,
    /// The run that came with it, not yet played.
    pub proof: Option<Proof>,
    /// It is from a code of the original, which has no checksum to show damage.
    pub unchecked: bool,
}

/// What a file or a pasted text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holds {
    /// Levels to preview.
    Levels {
        /// At least one.
        found: Vec<Found>,
        /// What is wrong with each further code.
        damaged: Vec<Problem>,
    },
    /// A replay to watch. [`Proof::replay`] unpacks it; if that fails, the level still opens.
    Replay(Level, Proof),
    /// A folder, a `map.dat` or a player of the original, for [`FileManager::import`].
    Importable(PathBuf),
}

/// What a pasted text holds.
pub fn read_text(text: &str) -> Result<Holds, FormatError> {
    Ok(Holds::of(Contents::of_text(text)?)?)
}

/// What the file or folder at `path` holds.
pub fn read_path(path: &Path) -> Result<Holds, FileError> {
    if path.is_dir() {
        return Ok(Holds::Importable(path.to_owned()));
    }
    match read_contents(path, &disk::read_file(path)?)? {
        Contents::Maps(_) | Contents::OriginalPlayer(_) => Ok(Holds::Importable(path.to_owned())),
        contents => Holds::of(contents).map_err(|problem| FileError::new(path, problem)),
    }
}

/// What `bytes`, which are the file at `path`, hold.
pub fn read_contents(path: &Path, bytes: &[u8]) -> Result<Contents, FileError> {
    let mut contents = match Contents::of_bytes(bytes) {
        // With less than a row left, only its name tells what it was.
        Err(_) if path.ends_with("map.dat") && bytes.len() <= Tiles::SIDE => {
            Contents::Maps(Maps { stages: Vec::new(), mended: Vec::new(), cut_in: Some(1) })
        }
        contents => contents.map_err(|error| FileError::new(path, error))?,
    };
    if let Contents::Level(level) = &mut contents
        && !format::is_ours(bytes)
    {
        name_after_file(level, path);
    }
    Ok(contents)
}

/// A bare map or a nameless level is called after its file.
pub(super) fn name_after_file(level: &mut Level, path: &Path) {
    if level.names() == ("", "") {
        level.rename(&format::tidy(&names::stem(path), Level::LONGEST_NAME));
    }
}

impl Holds {
    /// The levels or the replay in `contents`.
    pub fn of(contents: Contents) -> Result<Self, Problem> {
        let plain = |level| Found { level, proof: None, unchecked: false };
        let mut damaged = Vec::new();
        let found = match contents {
            Contents::Replay(Shared { level, proof: Some(proof) }) => {
                return Ok(Self::Replay(level, proof));
            }
            Contents::Player | Contents::OriginalPlayer(_) => return Err(Problem::IsPlayer),
            Contents::Level(level) | Contents::Replay(Shared { level, .. }) => vec![plain(level)],
            Contents::Maps(maps) if maps.stages.is_empty() => return Err(Problem::MapsCut(1)),
            Contents::Maps(maps) => maps.stages.into_iter().map(plain).collect(),
            Contents::OriginalLevels(all) => all.into_iter().map(|one| plain(one.level)).collect(),
            Contents::OriginalCode(Ported { level, .. }) => {
                vec![Found { unchecked: true, ..plain(level) }]
            }
            Contents::Codes(codes) => {
                let whole =
                    codes.into_iter().filter_map(|code| code.map_err(|e| damaged.push(e)).ok());
                whole.map(|Shared { level, proof }| Found { proof, ..plain(level) }).collect()
            }
        };
        Ok(Self::Levels { found, damaged })
    }
}

impl FileManager {
    /// Writes `level` as a new file in `exports/`, and says where.
    pub fn export_level(&self, level: &Level) -> Result<PathBuf, Error> {
        self.export(level, ".txt", &format::write_level(level))
    }

    /// Writes `replay` as a new file in `exports/`, and says where.
    pub fn export_replay(&self, replay: &Replay) -> Result<PathBuf, Error> {
        self.export(&replay.level, ".replay", &format::write_replay(replay))
    }

    fn export(&self, level: &Level, ending: &str, text: &str) -> Result<PathBuf, Error> {
        Contents::of_text(text).map_err(Error::Format)?;
        let stem = names::safe(Lang::En.pick(level.names()), "level");
        let path = names::unused(&self.path().join(EXPORTS), &stem, ending, |_| false);
        disk::write_with_folders(&path, text.as_bytes()).map_err(Error::File)?;
        Ok(path)
    }
}
