//! Reads a folder that may hold other programs' files, whatever they are called, a file at a time.

use crate::file_manager::disk::{self, EXPORTS, LEDGER, PACKS, PLAYERS, SETTINGS};
use crate::file_manager::files::{list_folder, read_file};
use crate::file_manager::foreign::{Foreign, ForeignProblem, is_stray};
use crate::file_manager::format;
use crate::file_manager::names::{DAMAGED, EDITED};
use crate::file_manager::{Contents, FileError, Shipped, names};
use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// How many folders deep the files may lie.
const DEEPEST: usize = 3;
/// A folder with more files than this is no `datas` folder, and the rest are not looked at.
const MOST_FILES: usize = 20_000;

/// The files of a folder.
pub(super) struct Scan {
    /// The folder or single file.
    pub source: PathBuf,
    /// Whether it is a folder that this game uses, so that only what is not ours counts.
    pub is_used_by_us: bool,
    to_read: VecDeque<PathBuf>,
    file_count: usize,
    /// What was understood, in the numeric order of the folders' and then the files' names.
    pub files: Vec<(PathBuf, Contents)>,
    /// What looks as if it was meant for the game, and cannot be used.
    pub skipped: Vec<FileError>,
    /// What has nothing to do with it.
    pub strays: Vec<FileError>,
}

impl Scan {
    fn new(source: &Path, is_used_by_us: bool) -> Self {
        Self {
            source: source.to_owned(),
            is_used_by_us,
            to_read: VecDeque::new(),
            file_count: 0,
            files: Vec::new(),
            skipped: Vec::new(),
            strays: Vec::new(),
        }
    }

    /// Makes ready to read the folder or file at `source`, but nothing in the folder `datas`.
    pub fn of_other(source: &Path, datas: Option<&Path>) -> Result<Self, FileError> {
        let mut scan = Self::new(source, false);
        if has_our_saves(source) {
            scan = Self::of_own(source);
        } else if source.is_dir() {
            std::fs::read_dir(source).map_err(|error| FileError::disk(source, &error))?;
            let datas = datas.and_then(|datas| datas.canonicalize().ok());
            scan.walk(|folder| folder.canonicalize().ok() != datas);
        } else {
            scan.files.push((source.into(), Contents::of_file(source, &read_file(source)?)?));
        }
        Ok(scan)
    }

    /// Makes ready to read what is not ours in the folder `datas`.
    pub fn of_own(datas: &Path) -> Self {
        let mut scan = Self::new(datas, true);
        let is_ours = |folder: &Path| {
            let name = names::file_name(folder);
            let is_player_folder = name == "guest" || name.parse::<u32>().is_ok();
            [PACKS, EXPORTS].iter().any(|own| folder == datas.join(own))
                || (folder.parent() == Some(&datas.join(PLAYERS)) && is_player_folder)
        };
        if datas.is_dir() {
            scan.walk(|folder| !is_ours(folder));
        }
        scan
    }

    /// How many files it has been through, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.file_count - self.to_read.len(), self.file_count)
    }

    /// Looks at one file, and says whether there was one left.
    pub fn advance(&mut self) -> bool {
        let Some(file) = self.to_read.pop_front() else { return false };
        self.read(file);
        if self.to_read.is_empty() {
            self.doubt_strays_among_levels();
        }
        true
    }

    fn read(&mut self, file: PathBuf) {
        let bytes = read_file(&file);
        if self.is_used_by_us && bytes.as_deref().is_ok_and(format::is_ours) {
            return;
        }
        let bytes_read = bytes.as_deref().map_err(Clone::clone);
        match bytes_read.and_then(|bytes| Contents::of_file(&file, bytes)) {
            Ok(Contents::Level(_) | Contents::Codes(_) | Contents::Pack(_))
                if self.is_used_by_us => {}
            Ok(Contents::Foreign(Foreign::Grid(_)))
                if self.is_used_by_us
                    && file.starts_with(self.source.join(Shipped::Stages.folder())) => {}
            Ok(contents) => self.files.push((file, contents)),
            Err(_) if self.is_used_by_us && is_our_spare(&file, &self.source) => {}
            Err(error) if is_stray(&error, &bytes.unwrap_or_default()) => self.strays.push(error),
            Err(error) => self.skipped.push(error),
        }
    }

    /// An unreadable `level1.txt` beside `level2.txt` is a lost level, whatever is in it.
    fn doubt_strays_among_levels(&mut self) {
        let levels = self
            .files
            .iter()
            .filter(|(_, it)| !matches!(it, Contents::Foreign(Foreign::Player(_))));
        let series: BTreeSet<_> = levels.map(|(file, _)| names::series(file)).collect();
        self.skipped
            .extend(self.strays.extract_if(.., |it| series.contains(&names::series(&it.path))));
    }

    fn walk(&mut self, is_wanted_folder: impl Fn(&Path) -> bool) {
        let (mut files, mut folders) = (Vec::new(), vec![(self.source.clone(), 0)]);
        while let Some((folder, depth)) = folders.pop() {
            if depth > DEEPEST || files.len() >= MOST_FILES {
                self.skipped.push(FileError::new(&folder, ForeignProblem::NotSearched));
                continue;
            }
            let listed = match list_folder(&folder) {
                Ok(listed) => listed,
                Err(error) => {
                    self.skipped.push(error);
                    continue;
                }
            };
            for path in listed {
                if !path.is_dir() {
                    files.extend(Some(path).filter(|file| !is_put_away(file)));
                } else if is_wanted_folder(&path) {
                    folders.push((path, depth + 1));
                }
            }
        }
        let within =
            |file: &PathBuf| names::path_order(file.strip_prefix(&self.source).unwrap_or(file));
        files.sort_by_cached_key(within);
        (self.file_count, self.to_read) = (files.len(), files.into());
    }
}

/// Whether `file` is kept in a pack's folder, and is no longer a part of that pack.
fn is_put_away(file: &Path) -> bool {
    names::is_earlier_edition(file) || file.extension().is_some_and(|end| end == EDITED)
}

/// Whether `file` has a place of ours in the folder `datas`, where its own reader deals with it.
fn is_our_spare(file: &Path, datas: &Path) -> bool {
    file.extension().is_some_and(|end| end == DAMAGED)
        || (file.parent() == Some(&datas.join(PLAYERS))
            && file.extension().is_some_and(|end| end == "bak"))
        || [SETTINGS, LEDGER].iter().any(|own| file == datas.join(own))
}

/// Whether this game has used `folder` as its own. The original's files may lie in it too.
fn has_our_saves(folder: &Path) -> bool {
    let players = disk::player_files(folder).unwrap_or_default();
    let is_ours = |file: &PathBuf| read_file(file).is_ok_and(|bytes| format::is_ours(&bytes));
    players
        .iter()
        .chain(&[folder.join(LEDGER), folder.join(PLAYERS).join("guest/player.txt")])
        .any(is_ours)
}
