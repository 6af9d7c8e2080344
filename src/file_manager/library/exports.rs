//! Files to send to others, which the game writes into `exports/`.

use super::Library;
use crate::file_manager::disk::EXPORTS;
use crate::file_manager::files::write_with_folders;
use crate::file_manager::{Contents, Error, FileError, Pack, format, names};
use crate::lang::{Lang, words};
use crate::run::{Level, Replay};
use std::path::PathBuf;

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

impl Library {
    /// Writes `export` as a new file in `exports/`, and says where.
    pub fn export(&self, export: &Export) -> Result<PathBuf, Error> {
        let (name, ending, text) = match export {
            Export::Level(level) => {
                (Lang::En.pick(level.names()).to_owned(), ".txt", format::write_level(level))
            }
            Export::Replay(replay) => {
                (words::title(Lang::En, &replay.setup), ".replay", format::write_replay(replay))
            }
            Export::Pack(pack) => (pack.name.clone(), ".pack", format::write_pack(pack, None)),
        };
        let path =
            names::unused(&self.disk.root().join(EXPORTS), &names::safe(&name, "level"), ending);
        // The game never writes what it could not open.
        Contents::of_text(&text).map_err(|cause| Error::File(FileError::new(&path, cause)))?;
        write_with_folders(&path, text.as_bytes()).map_err(Error::File)?;
        Ok(path)
    }
}
