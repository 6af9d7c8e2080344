//! The levels that a folder offers to everyone: the two campaigns, the puzzles and the packs.

mod arrival;
mod changes;
mod exports;
mod folder;
mod packs;
mod rewrite;

pub use arrival::Arrival;
pub use exports::{Export, OutgoingFile};
pub use folder::PackFolder;
pub use packs::PackId;

pub(super) use rewrite::Rewrite;

use super::disk::Disk;
use super::files::{list_folder, read_file};
use super::foreign::Foreign;
use super::format::{self, Format, Problem};
use super::{Contents, FileError, Notice, Shipped, names};
use crate::run::{Fingerprint, Level, LevelKind};
use once_cell::unsync::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Both campaigns, the puzzles and every pack.
pub struct Library {
    disk: Disk,
    lists: [Vec<Level>; Shipped::ALL.len()],
    packs: BTreeMap<PackId, PackFolder>,
    packs_made: usize,
    fingerprints: OnceCell<BTreeMap<Fingerprint, Level>>,
}

impl Library {
    /// Reads and checks the folder, as the original's start-up does. An earlier release `imported`
    /// the packs in the folders of these names.
    pub(super) fn load(disk: &Disk, imported: &BTreeSet<&str>, notices: &mut Vec<Notice>) -> Self {
        let mut library = Self {
            disk: disk.clone(),
            lists: Shipped::ALL.map(|list| load_list(disk, list, notices)),
            packs: BTreeMap::new(),
            packs_made: 0,
            fingerprints: OnceCell::new(),
        };
        library.load_packs(imported, notices);
        library
    }

    /// The levels of a campaign, in order. None has a fault.
    pub fn campaign(&self, kind: LevelKind) -> &[Level] {
        self.list(Shipped::campaign(kind))
    }

    /// The same for any list that comes with the game.
    pub fn list(&self, list: Shipped) -> &[Level] {
        &self.lists[list as usize]
    }

    /// Whether `level` is in one of those lists.
    pub fn lists(&self, level: &Level) -> bool {
        self.lists.iter().any(|list| list.contains(level))
    }

    /// The level of this `fingerprint`, if one of those lists or a pack has one.
    pub(super) fn level(&self, fingerprint: Fingerprint) -> Option<&Level> {
        let levels = self.lists.iter().flatten().chain(self.levels_of_packs());
        let all = || levels.rev().map(|level| (level.fingerprint(), level.clone())).collect();
        self.fingerprints.get_or_init(all).get(&fingerprint)
    }
}

/// The list's folder may change its files and add to them; the embedded copies fill the gaps.
fn load_list(disk: &Disk, list: Shipped, notices: &mut Vec<Notice>) -> Vec<Level> {
    let folder = disk.root().join(list.folder());
    let mut files = match list_folder(&folder) {
        Ok(listed) => listed,
        Err(error) => {
            notices.extend(error.unless_missing().map(Notice::BuiltInServes));
            return list.levels().to_vec();
        }
    };
    files.retain(|file| names::is_level_name(file) && !disk.is_protected(file));
    let embedded =
        |file: &Path| list.files().iter().find(|(name, _)| *name == names::file_name(file));
    // An earlier release's folder stops before the levels that came later, and that is no damage.
    let last_present =
        files.iter().rfind(|file| embedded(file).is_some()).map(|it| names::numeric_order(it));
    files.retain(|file| embedded(file).is_none());
    files.extend(list.files().iter().map(|(name, _)| folder.join(name)));
    files.sort_by_cached_key(|file| names::numeric_order(file));
    let load = |file: &PathBuf| match (load_playable(file, list.kind()), embedded(file)) {
        (Ok(level), _) => Some(level),
        (Err(error), Some((_, text))) => {
            if Some(names::numeric_order(file)) <= last_present {
                notices.push(Notice::BuiltInServes(error));
            }
            format::parse_level(text).ok()
        }
        (Err(error), None) => {
            notices.push(Notice::LeftAlone(error));
            None
        }
    };
    files.iter().filter_map(load).collect()
}

fn load_playable(file: &Path, kind: LevelKind) -> Result<Level, FileError> {
    let bytes = read_file(file)?;
    let own = match kind {
        LevelKind::Ricochet => Format::LEVEL,
        LevelKind::Classic => Format::STAGE,
    };
    let wrong_header = || FileError::new(file, Problem::Header(own.name).at(1));
    let mut found = match Contents::of_file(file, &bytes) {
        Ok(Contents::Level(found) | Contents::Foreign(Foreign::Grid(found))) => found,
        Err(error) if format::is_ours(&bytes) || error.cause.line().is_some() => return Err(error),
        _ => return Err(wrong_header()),
    };
    if found.level.kind() != kind {
        return Err(wrong_header());
    }
    found.name_after(file);
    match found.faults().into_iter().next() {
        Some(fault) => Err(FileError::new(file, fault)),
        None => Ok(found.level),
    }
}
