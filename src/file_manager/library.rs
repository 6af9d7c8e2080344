//! The levels that a folder offers to everyone: the two campaigns and the packs.

use super::disk::{Disk, EXPORTS, PACKS};
use super::files::{list_folder, read_file, write_with_folders};
use super::format::{self, Problem};
use super::import::{self, Foreign};
use super::{Contents, Error, FileError, Notice, names, shipped};
use crate::lang::Lang;
use crate::run::{Fingerprint, Level, Mode, Replay, Setup};
use once_cell::unsync::OnceCell;
use std::collections::BTreeMap;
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

/// Both campaigns and every pack.
pub struct Library {
    disk: Disk,
    campaigns: [Vec<Level>; Mode::ALL.len()],
    packs: Vec<Pack>,
    fingerprints: OnceCell<BTreeMap<Fingerprint, Level>>,
}

impl Library {
    /// Reads and checks the folder, as the original's start-up does.
    pub(super) fn load(disk: &Disk, notices: &mut Vec<Notice>) -> Self {
        let campaigns = Mode::ALL.map(|mode| load_campaign(disk, mode, notices));
        let mut library = Self {
            disk: disk.clone(),
            campaigns,
            packs: Vec::new(),
            fingerprints: OnceCell::new(),
        };
        let folders = list_folder(&disk.root().join(PACKS)).unwrap_or_default();
        for folder in folders.iter().filter(|folder| folder.is_dir()) {
            notices.extend(library.load_pack(folder).into_iter().map(Notice::LeftAlone));
        }
        library
    }

    /// Gives the errors of the files that could not be read.
    fn load_pack(&mut self, folder: &Path) -> Vec<FileError> {
        let mut files = match list_folder(folder) {
            Ok(files) => files,
            Err(error) => return vec![error],
        };
        files.retain(|file| names::is_level_name(file));
        let read: Vec<_> = files.iter().map(|file| read_file(file)).collect();
        let encoding = import::encoding_of(read.iter().flatten().map(Vec::as_slice));
        let mut errors = Vec::new();
        for (file, bytes) in files.iter().zip(read) {
            match bytes.and_then(|bytes| Contents::of_file_in(file, &bytes, encoding)) {
                Ok(
                    Contents::Replay(..) | Contents::Foreign(Foreign::Maps(_) | Foreign::Player(_)),
                ) => {}
                Ok(contents) => match contents.into_levels() {
                    Ok((found, _)) => {
                        for found in found {
                            self.add(file, found.level);
                        }
                    }
                    Err(problem) => errors.push(FileError::new(file, problem)),
                },
                Err(error) => errors.push(error),
            }
        }
        errors
    }

    /// The levels of a campaign, in order. None has a fault.
    pub fn campaign(&self, mode: Mode) -> &[Level] {
        &self.campaigns[mode as usize]
    }

    /// The packs that have a level, in the order of their names.
    pub fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// Writes `level` as a new file in `exports/`, and says where.
    pub fn export_level(&self, level: &Level) -> Result<PathBuf, Error> {
        self.export(Lang::En.pick(level.names()), ".txt", &format::write_level(level))
    }

    /// Writes `replay` as a new file in `exports/`, and says where.
    pub fn export_replay(&self, replay: &Replay) -> Result<PathBuf, Error> {
        let name = match &replay.setup {
            Setup::Match(_) => "Versus".to_owned(),
            other => other
                .level()
                .map(|level| Lang::En.pick(level.names()).to_owned())
                .unwrap_or_default(),
        };
        self.export(&name, ".replay", &format::write_replay(replay))
    }

    fn export(&self, name: &str, ending: &str, text: &str) -> Result<PathBuf, Error> {
        let stem = names::safe(name, "level");
        let path = names::unused(&self.disk.root().join(EXPORTS), &stem, ending);
        // The game never writes what it could not open.
        Contents::of_text(text).map_err(|cause| Error::File(FileError::new(&path, cause)))?;
        write_with_folders(&path, text.as_bytes()).map_err(Error::File)?;
        Ok(path)
    }

    /// Adds `level`, which lies at `file`, to the pack of that file's folder.
    pub(super) fn add(&mut self, file: &Path, level: Level) {
        let name = names::file_name(file.parent().unwrap_or(file)).into_owned();
        let order = |name: &str| names::numeric_order(Path::new(name));
        let place = self.packs.binary_search_by_key(&order(&name), |pack| order(&pack.name));
        let index = place.unwrap_or_else(|index| {
            self.packs.insert(index, Pack { name, levels: Vec::new(), files: Vec::new() });
            index
        });
        if let Some(fingerprints) = self.fingerprints.get_mut() {
            fingerprints.insert(level.fingerprint(), level.clone());
        }
        let (pack, order) = (&mut self.packs[index], names::numeric_order(file));
        let comes_before = |other: &PathBuf| names::numeric_order(other) <= order;
        // Files mostly come in order, and then need no search.
        let is_last = pack.files.last().is_none_or(comes_before);
        let index =
            if is_last { pack.files.len() } else { pack.files.partition_point(comes_before) };
        pack.files.insert(index, file.to_owned());
        pack.levels.insert(index, level);
    }

    /// The level of this `fingerprint`, if a campaign or a pack has one.
    pub(super) fn level(&self, fingerprint: Fingerprint) -> Option<&Level> {
        let levels = self.campaigns.iter().chain(self.packs.iter().map(|pack| &pack.levels));
        let all =
            || levels.flatten().rev().map(|level| (level.fingerprint(), level.clone())).collect();
        self.fingerprints.get_or_init(all).get(&fingerprint)
    }
}

/// The campaign's folder may change its files and add to them; the embedded copies fill the gaps.
fn load_campaign(disk: &Disk, mode: Mode, notices: &mut Vec<Notice>) -> Vec<Level> {
    let folder = disk.root().join(shipped::home(mode).0);
    let mut files = match list_folder(&folder) {
        Ok(listed) => listed,
        Err(error) => {
            notices.extend((!error.is_missing()).then_some(Notice::BuiltInServes(error)));
            return shipped::shipped_campaign(mode).to_vec();
        }
    };
    files.retain(|file| names::is_level_name(file) && !disk.is_protected(file));
    let embedded =
        |file: &Path| shipped::files(mode).iter().find(|(name, _)| *name == names::file_name(file));
    // An earlier release's folder stops before the levels that came later, and that is no damage.
    let last_present =
        files.iter().rfind(|file| embedded(file).is_some()).map(|it| names::numeric_order(it));
    files.retain(|file| embedded(file).is_none());
    files.extend(shipped::files(mode).iter().map(|(name, _)| folder.join(name)));
    files.sort_by_cached_key(|file| names::numeric_order(file));
    let load = |file: &PathBuf| match (load_playable(file, mode), embedded(file)) {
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

fn load_playable(file: &Path, mode: Mode) -> Result<Level, FileError> {
    let bytes = read_file(file)?;
    let wrong_header = || FileError::new(file, Problem::Header(shipped::home(mode).1.name).at(1));
    let mut found = match Contents::of_file(file, &bytes) {
        Ok(Contents::Level(found) | Contents::Foreign(Foreign::Grid(found))) => found,
        Err(error) if format::is_ours(&bytes) || error.cause.line().is_some() => return Err(error),
        _ => return Err(wrong_header()),
    };
    if found.level.mode() != mode {
        return Err(wrong_header());
    }
    found.name_after(file);
    match found.faults().into_iter().next() {
        Some(fault) => Err(FileError::new(file, fault)),
        None => Ok(found.level),
    }
}
