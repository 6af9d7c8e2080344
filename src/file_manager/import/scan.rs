//! Reads a folder that may hold the original's files, whatever they are called.

use super::key;
use crate::file_manager::disk::{self, EXPORTS, LEDGER, PACKS, PLAYERS, SETTINGS};
use crate::file_manager::format::{self, Contents, Ledger, Problem};
use crate::file_manager::{FileError, names, read_contents};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// How many folders deep the files may lie.
const DEEPEST: usize = 3;
/// A folder with more files than this is no `datas` folder, and the rest are not looked at.
const MOST_FILES: usize = 20_000;

/// The files of a folder, read.
#[derive(Default)]
pub struct Scan {
    /// The folder or single file.
    pub(super) source: PathBuf,
    /// What was understood, in the numeric order of the folders' and then the files' names.
    pub(super) files: Vec<(PathBuf, Contents)>,
    /// What was not.
    pub(super) skipped: Vec<FileError>,
}

impl Scan {
    /// Reads the folder or file at `source`, but nothing in the folder `datas`.
    pub(super) fn of_other(source: &Path, datas: &Path) -> Result<Self, FileError> {
        let mut scan = Self { source: source.to_owned(), ..Self::default() };
        if has_our_saves(source) {
            scan = Self::of_own(source, &Ledger::new());
            scan.skipped.push(FileError::new(source, Problem::OurFolder));
        } else if source.is_dir() {
            disk::list_folder(source)?;
            let datas = datas.canonicalize().ok();
            for file in scan.walk(|path| path.canonicalize().ok() != datas) {
                scan.read(file, |_| true);
            }
        } else {
            scan.files.push((source.into(), read_contents(source, &disk::read_file(source)?)?));
        }
        Ok(scan)
    }

    /// Reads what is not ours in the folder `datas`, and has not been reported before.
    pub(super) fn of_own(datas: &Path, ledger: &Ledger) -> Self {
        let mut scan = Self { source: datas.to_owned(), ..Self::default() };
        let ours = [PACKS, EXPORTS].map(|name| datas.join(name));
        let players = datas.join(PLAYERS);
        let is_players_own = |path: &Path| {
            let name = names::file_name(path);
            path.parent() == Some(&players) && (name == "guest" || name.parse::<u32>().is_ok())
        };
        let wanted = |path: &Path| {
            !(path.is_dir() && (ours.iter().any(|own| own == path) || is_players_own(path)))
        };
        if datas.is_dir() {
            for file in scan.walk(wanted) {
                if ledger.is_empty() || !ledger.contains_key(&skipped_key(&file, datas)) {
                    scan.read(file, |bytes| !format::is_ours(bytes));
                }
            }
        }
        scan.files
            .retain(|(_, contents)| !matches!(contents, Contents::Level(_) | Contents::Codes(_)));
        scan.skipped.retain(|error| {
            let is_told = ledger.contains_key(&skipped_key(&error.path, datas));
            let is_set_aside = error.path.parent() == Some(&players)
                && error.path.extension().is_some_and(|end| end == "damaged" || end == "bak");
            !is_told
                && !is_set_aside
                && ![SETTINGS, LEDGER].iter().any(|own| error.path == datas.join(own))
        });
        scan
    }

    fn read(&mut self, file: PathBuf, wanted: impl Fn(&[u8]) -> bool) {
        let bytes = disk::read_file(&file).map(|bytes| Some(bytes).filter(|b| wanted(b)));
        match bytes.and_then(|bytes| bytes.map(|bytes| read_contents(&file, &bytes)).transpose()) {
            Ok(contents) => self.files.extend(contents.map(|contents| (file, contents))),
            Err(error) => self.skipped.push(error),
        }
    }

    fn walk(&mut self, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
        let (mut files, mut folders) = (Vec::new(), vec![(self.source.clone(), 0)]);
        while let Some((folder, depth)) = folders.pop() {
            if depth > DEEPEST || files.len() >= MOST_FILES {
                self.skipped.push(FileError::new(&folder, Problem::NotSearched));
                continue;
            }
            let listed = disk::list_folder(&folder).map_err(|error| self.skipped.push(error));
            for path in listed.unwrap_or_default().into_iter().filter(|path| wanted(path)) {
                if path.is_dir() { folders.push((path, depth + 1)) } else { files.push(path) }
            }
        }
        let order = |part: &OsStr| names::numeric_order(Path::new(part));
        files.sort_by_cached_key(|file| file.iter().map(order).collect::<Vec<_>>());
        files
    }
}

/// Whether this game has used `folder` as its own. The original's files may lie in it too.
fn has_our_saves(folder: &Path) -> bool {
    let players = disk::player_files(folder).unwrap_or_default();
    let is_ours = |file: &PathBuf| disk::read_file(file).is_ok_and(|bytes| format::is_ours(&bytes));
    players.iter().chain([&folder.join(LEDGER)]).any(is_ours)
}

/// Stands for a file that was not understood, until it is changed.
pub(super) fn skipped_key(file: &Path, datas: &Path) -> u64 {
    let about = file.metadata().ok().map(|about| (about.len(), about.modified().ok()));
    key(&[&file.strip_prefix(datas).unwrap_or(file).to_string_lossy(), &format!("{about:?}")])
}
