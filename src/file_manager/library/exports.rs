//! Files to pass on, which a desktop writes into `exports/`.

use super::Library;
use crate::file_manager::disk::EXPORTS;
use crate::file_manager::files::{write_file, write_with_folders};
use crate::file_manager::{Contents, Error, FileError, Pack, format, names};
use crate::lang::{Lang, words};
use crate::run::{Level, Replay};
use std::path::{Path, PathBuf};

/// What can be written as a file of its own.
#[derive(Clone, Debug)]
pub enum Export {
    /// A level or a stage.
    Level(Level),
    /// A run, with its level.
    Replay(Replay),
    /// A pack, with its proofs.
    Pack(Pack),
}

/// A file that is ready to be written or downloaded.
#[derive(Clone, Debug)]
pub struct OutgoingFile {
    /// It is safe on every system, and its extension tells what it holds.
    pub name: String,
    /// All that it holds.
    pub text: String,
}

impl Export {
    /// Its file, unless the game could not open that again.
    pub fn file(&self) -> Result<OutgoingFile, Error> {
        let (title, ending, text) = match self {
            Self::Level(level) => {
                (Lang::En.pick(level.names()).to_owned(), ".txt", format::write_level(level))
            }
            Self::Replay(replay) => {
                (words::title(Lang::En, &replay.setup), ".replay", format::write_replay(replay))
            }
            Self::Pack(pack) => (pack.name.clone(), ".pack", format::write_pack(pack, None)),
        };
        let name = names::safe(&title, "level") + ending;
        Contents::of_text(&text)
            .map_err(|cause| Error::File(FileError::new(name.as_ref(), cause)))?;
        Ok(OutgoingFile { name, text })
    }
}

impl OutgoingFile {
    /// Writes it where the user has `chosen`, and says what it is called there.
    pub fn save_as(&self, chosen: &Path) -> Result<PathBuf, Error> {
        let path = names::with_extension_of(self.name.as_ref(), chosen);
        write_file(&path, self.text.as_bytes()).map_err(Error::File)?;
        Ok(path)
    }
}

impl Library {
    /// Writes `file` into `exports/` under a name that is free, and says where.
    pub fn export(&self, file: &OutgoingFile) -> Result<PathBuf, Error> {
        let (stem, extension) = file.name.split_at(file.name.rfind('.').unwrap_or(0));
        let path = names::unused(&self.disk.root().join(EXPORTS), stem, extension);
        write_with_folders(&path, file.text.as_bytes()).map_err(Error::File)?;
        Ok(path)
    }
}
