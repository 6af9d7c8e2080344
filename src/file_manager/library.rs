//! The levels that a folder offers to everyone: the two campaigns and the packs.

use super::disk::{self, Disk, PACKS};
use super::format::{self, Problem};
use super::{FileError, FileManager, Holds, Notice, names, read_path, shipped};
use crate::run::{Fingerprint, Level, Mode};
use once_cell::sync::OnceCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A folder of levels or stages under `packs/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// The folder's name.
    pub name: String,
    /// In the numeric order of their files. One with [faults](Level::faults) is for the editor.
    pub levels: Vec<Level>,
    /// The file of each level.
    files: Vec<PathBuf>,
}

impl Pack {
    /// Whether one of its levels is, or is about to be, at `path`.
    pub(super) fn has_file(&self, path: &Path) -> bool {
        self.files.iter().any(|file| file.as_os_str().eq_ignore_ascii_case(path))
    }
}

/// Both campaigns and every pack.
#[derive(Default)]
pub(super) struct Library {
    campaigns: [Vec<Level>; 2],
    packs: Vec<Pack>,
    fingerprints: OnceCell<BTreeSet<Fingerprint>>,
}

impl Library {
    /// Reads and checks the folder, as the original's start-up does.
    pub fn load(disk: &Disk, notices: &mut Vec<Notice>) -> Self {
        let campaigns =
            [Mode::Ricochet, Mode::Classic].map(|mode| load_campaign(disk, mode, notices));
        let mut library = Self { campaigns, ..Self::default() };
        let folders = disk::list_folder(&disk.root().join(PACKS)).unwrap_or_default();
        for folder in folders.iter().filter(|folder| folder.is_dir()) {
            let files = disk::list_folder(folder).map_err(|e| notices.push(Notice::LeftAlone(e)));
            for file in files.unwrap_or_default().iter().filter(|file| names::is_txt(file)) {
                match read_path(file) {
                    Ok(Holds::Levels { found, .. }) => {
                        found.into_iter().for_each(|found| library.add(file, found.level));
                    }
                    Ok(_) => {}
                    Err(error) => notices.push(Notice::LeftAlone(error)),
                }
            }
        }
        library
    }

    /// Adds `level`, which lies at `file`, to the pack of that file's folder.
    pub fn add(&mut self, file: &Path, level: Level) {
        let name = names::file_name(file.parent().unwrap_or(file)).into_owned();
        let index = self.packs.iter().position(|pack| pack.name == name).unwrap_or_else(|| {
            let order = |name: &str| names::numeric_order(Path::new(name));
            let index = self.packs.partition_point(|pack| order(&pack.name) < order(&name));
            self.packs.insert(index, Pack { name, levels: Vec::new(), files: Vec::new() });
            index
        });
        let (pack, order) = (&mut self.packs[index], names::numeric_order(file));
        let index = pack.files.partition_point(|other| names::numeric_order(other) <= order);
        pack.files.insert(index, file.to_owned());
        pack.levels.insert(index, level);
        self.fingerprints.take();
    }

    /// Whether a campaign or a pack has a level of this `fingerprint`.
    pub fn has(&self, fingerprint: Fingerprint) -> bool {
        let levels = self.campaigns.iter().chain(self.packs.iter().map(|pack| &pack.levels));
        let all = || levels.flatten().map(Level::fingerprint).collect();
        self.fingerprints.get_or_init(all).contains(&fingerprint)
    }
}

impl FileManager {
    /// The levels of a campaign, in order. None has a fault.
    pub fn campaign(&self, mode: Mode) -> &[Level] {
        &self.library.campaigns[mode as usize]
    }

    /// The packs that have a level, in the order of their names.
    pub fn packs(&self) -> &[Pack] {
        &self.library.packs
    }
}

/// The campaign's folder may change its files and add to them; the embedded copies fill the gaps.
fn load_campaign(disk: &Disk, mode: Mode, notices: &mut Vec<Notice>) -> Vec<Level> {
    let (folder, kind) = match mode {
        Mode::Ricochet => (disk.root().join("levels"), "level"),
        Mode::Classic => (disk.root().join("stages"), "stage"),
    };
    let listed = match disk::list_folder(&folder) {
        Ok(listed) => listed,
        Err(error) => {
            notices.extend((!error.is_missing()).then_some(Notice::BuiltInServes(error)));
            return shipped::shipped_campaign(mode).to_vec();
        }
    };
    let (originals, mut files): (Vec<_>, Vec<_>) =
        listed.into_iter().partition(|file| disk.is_protected(file));
    let embedded =
        |file: &Path| shipped::files(mode).iter().find(|(name, _)| *name == names::file_name(file));
    // The original's own folder of that name is no damaged campaign.
    if !originals.is_empty() && !files.iter().any(|file| embedded(file).is_some()) {
        return shipped::shipped_campaign(mode).to_vec();
    }
    files.retain(|file| names::is_txt(file) && embedded(file).is_none());
    files.extend(shipped::files(mode).iter().map(|(name, _)| folder.join(name)));
    files.sort_by_cached_key(|file| names::numeric_order(file));
    let load = |file: &PathBuf| match (load_playable(file, mode, kind), embedded(file)) {
        (Ok(level), _) => Some(level),
        (Err(error), Some((_, text))) => {
            notices.push(Notice::BuiltInServes(error));
            format::parse_level(text).ok()
        }
        (Err(error), None) => {
            notices.push(Notice::LeftAlone(error));
            None
        }
    };
    files.iter().filter_map(load).collect()
}

fn load_playable(file: &Path, mode: Mode, kind: &'static str) -> Result<Level, FileError> {
    let mut level = disk::parse(file, |text| match format::parse_level(text)? {
        level if level.mode() != mode => Err(Problem::Header(kind).into()),
        level if level.faults().is_empty() => Ok(level),
        level => format::check_level(text).into_iter().next().map_or(Ok(level), Err),
    })?;
    super::exchange::name_after_file(&mut level, file);
    Ok(level)
}
