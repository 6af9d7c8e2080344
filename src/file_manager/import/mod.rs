//! Takes in the files of both original games, and never changes one.
//!
//! What came in is remembered, levels in `imports.log` and players in their own files, so a second
//! import doubles nothing and undoes no later progress or deletion.

mod packs;
mod players;
mod scan;
mod summary;

pub use summary::{Item, Summary};

use super::disk::{self, Disk, LEDGER};
use super::format::{self, Contents, Ledger};
use super::{Error, FileError, FileManager, Notice};
use crate::run::Level;
use blake2::digest::consts::U8;
use blake2::{Blake2b, Digest};
use scan::Scan;
use std::collections::BTreeSet;
use std::path::Path;

/// One import under way.
struct Import<'a> {
    files: &'a mut FileManager,
    ledger: Ledger,
    summary: Summary,
    /// The levels and players that had come in before.
    known: usize,
}

impl FileManager {
    /// Takes in a `datas` folder of the original, a folder of levels, a `map.dat` or a single file.
    pub fn import(&mut self, path: &Path) -> Result<Summary, Error> {
        self.need_writable()?;
        let ledger = load_ledger(&self.disk).map_err(Error::File)?;
        let scan = if path.canonicalize().ok() == self.path().canonicalize().ok() {
            Scan::of_own(self.path(), &Ledger::new())
        } else {
            Scan::of_other(path, self.path()).map_err(Error::File)?
        };
        let summary = self.take_in(scan, ledger)?;
        self.flush().map(|()| summary)
    }

    /// Imports what [`scan_own_folder`] found, and tells of it if any of it is news.
    pub(super) fn import_at_start(&mut self, found: Option<(Scan, Ledger)>) {
        let Some((mut scan, ledger)) = found else { return };
        let is_told = |path: &Path| {
            self.notices.iter().filter_map(Notice::file).any(|error| error.path == path)
        };
        scan.skipped.retain(|error| !is_told(&error.path));
        // The end of a `map.dat` is skipped at every start, but is news only with the rest of it.
        let has_skipped = !scan.skipped.is_empty();
        let is_old = |item: &Item| matches!(item, Item::Known(_) | Item::Skipped(_));
        match self.take_in(scan, ledger) {
            Ok(summary) if !has_skipped && summary.items.iter().all(is_old) => {}
            Ok(summary) => self.notices.push(Notice::Imported(summary)),
            Err(error) => self.notices.push(Notice::Failed(error)),
        }
    }

    fn take_in(&mut self, scan: Scan, ledger: Ledger) -> Result<Summary, Error> {
        let before = ledger.len();
        let mut import = Import { files: self, ledger, summary: Summary::default(), known: 0 };
        import.levels(&scan);
        let levels = scan.files.iter().flat_map(|(_, contents)| match contents {
            Contents::OriginalLevels(levels) => levels.as_slice(),
            _ => &[],
        });
        // A backup of a level file is no further level, and must not take the next one's score.
        let mut met = BTreeSet::new();
        let levels = levels.map(|ported| &ported.level);
        let levels: Vec<_> = levels.filter(|level| met.insert(level_key(level))).collect();
        for (file, contents) in &scan.files {
            if let Contents::OriginalPlayer(player) = contents {
                import.player(file, player, &levels)?;
            }
        }
        let Import { mut ledger, mut summary, known, .. } = import;
        summary.items.extend((known > 0).then_some(Item::Known(known)));
        for error in scan.skipped {
            if scan.source == self.path() && error.is_damage() {
                ledger.insert(scan::skipped_key(&error.path, self.path()), String::new());
            }
            summary.items.push(Item::Skipped(error));
        }
        // The ledger must never claim a level that did not reach the disk.
        if ledger.len() > before && self.disk.flush().is_ok() {
            self.disk.put(self.path().join(LEDGER), format::write_ledger(&ledger));
        }
        summary.sort();
        Ok(summary)
    }
}

/// Finds the original's files in the game's own folder, and has `disk` protect them.
pub(super) fn scan_own_folder(
    disk: &mut Disk,
    notices: &mut Vec<Notice>,
) -> Option<(Scan, Ledger)> {
    let ledger = load_ledger(disk).map_err(|error| notices.push(Notice::LeftAlone(error))).ok();
    let scan = Scan::of_own(disk.root(), ledger.as_ref().unwrap_or(&Ledger::new()));
    scan.files.iter().for_each(|(file, _)| disk.protect(file));
    Some((scan, ledger?))
}

fn load_ledger(disk: &Disk) -> Result<Ledger, FileError> {
    let path = disk.root().join(LEDGER);
    match disk::parse(&path, format::parse_ledger) {
        Err(error) if error.is_missing() => Ok(Ledger::new()),
        ledger => ledger,
    }
}

/// A hash by which an import knows `parts` again. Files keep these, so it is frozen.
fn key(parts: &[&str]) -> u64 {
    u64::from_be_bytes(Blake2b::<U8>::digest(parts.join("\n")).into())
}

fn level_key(level: &Level) -> u64 {
    key(&[&level.fingerprint().to_string(), level.names().0])
}
