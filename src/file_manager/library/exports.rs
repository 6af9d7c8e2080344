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
    pub bytes: Vec<u8>,
}

impl Export {
    /// What its files are called, before their extension.
    pub fn file_stem(&self) -> String {
        let title = match self {
            Self::Level(level) => Lang::En.pick(level.names()).to_owned(),
            Self::Replay(replay) => words::title(Lang::En, &replay.setup),
            Self::Pack(pack) => pack.name.clone(),
        };
        names::safe(&title, "level")
    }

    /// Its file, unless the game could not open that again.
    pub fn file(&self) -> Result<OutgoingFile, Error> {
        let (ending, text) = match self {
            Self::Level(level) => (".txt", format::write_level(level)),
            Self::Replay(replay) => (".replay", format::write_replay(replay)),
            Self::Pack(pack) => (".pack", format::write_pack(pack, None)),
        };
        let name = self.file_stem() + ending;
        Contents::of_text(&text)
            .map_err(|cause| Error::File(FileError::new(name.as_ref(), cause)))?;
        Ok(OutgoingFile { name, bytes: text.into_bytes() })
    }
}

impl OutgoingFile {
    /// Writes it where the user has `chosen`, and says what it is called there.
    pub fn save_as(&self, chosen: &Path) -> Result<PathBuf, Error> {
        let path = names::with_extension_of(self.name.as_ref(), chosen);
        write_file(&path, &self.bytes).map_err(Error::File)?;
        Ok(path)
    }
}

impl Library {
    /// Writes `file` into `exports/` under a name that is free, and says where.
    pub fn export(&self, file: &OutgoingFile) -> Result<PathBuf, Error> {
        let (stem, extension) = file.name.split_at(file.name.rfind('.').unwrap_or(0));
        let path = names::unused(&self.disk.root().join(EXPORTS), stem, extension);
        write_with_folders(&path, &file.bytes).map_err(Error::File)?;
        Ok(path)
    }
}
