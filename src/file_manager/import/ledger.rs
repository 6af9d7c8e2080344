//! `imports.log`: the levels and files that have been met in the game's own folder, so that a start
//! neither tells of a file twice nor brings back a pack that was deleted.

use crate::file_manager::disk::{Disk, LEDGER};
use crate::file_manager::format::{self, Ledger};
use crate::file_manager::names::key;
use crate::file_manager::{FileError, Notice, read_file};
use crate::run::Level;

/// The ledger, as far as its file could be read. An import goes on without the rest: the packs
/// themselves show what has come in, and only a deletion is forgotten.
pub(super) struct LedgerFile {
    disk: Disk,
    pub seen: Ledger,
    /// How many entries the file has.
    saved: usize,
    /// Why the file could not be read whole.
    error: Option<FileError>,
}

impl LedgerFile {
    pub fn load(disk: &Disk) -> Self {
        let path = disk.root().join(LEDGER);
        let (seen, error) = match read_file(&path) {
            Ok(bytes) => {
                let (seen, error) = format::parse_ledger(&encoding_rs::UTF_8.decode(&bytes).0);
                (seen, error.map(|error| FileError::new(&path, error)))
            }
            Err(error) => (Ledger::new(), error.unless_missing()),
        };
        Self { disk: disk.clone(), saved: seen.len(), seen, error }
    }

    /// Mends a damaged file at once, so that it is told of only once.
    pub fn mend(&mut self) -> Option<Notice> {
        let error = self.error.clone().filter(|error| !self.disk.is_protected(&error.path))?;
        if !error.is_damage() {
            return Some(Notice::LeftAlone(error));
        }
        self.write();
        Some(Notice::of_setting_aside(error))
    }

    /// Remembers that the things with these `keys` have been met.
    pub fn note(&mut self, keys: Vec<u64>) {
        for key in keys {
            self.seen.entry(key).or_default();
        }
    }

    /// Hands it to the disk if it has grown. A file that may be a newer game's is left alone.
    pub fn put(&mut self) {
        let is_ours = self.error.as_ref().is_none_or(FileError::is_damage);
        if self.seen.len() > self.saved
            && is_ours
            && !self.disk.is_protected(&self.disk.root().join(LEDGER))
        {
            self.write();
        }
    }

    fn write(&mut self) {
        let path = self.disk.root().join(LEDGER);
        if self.error.take().is_some() {
            self.disk.set_aside(&path);
        }
        self.disk.put(path, format::write_ledger(&self.seen));
        self.saved = self.seen.len();
    }
}

pub(super) fn level_key(level: &Level) -> u64 {
    key(&[&level.fingerprint().to_string(), level.names().0])
}
