//! A pack as a folder: reading one, and making one hold another edition.
//!
//! ```text
//! 01.txt          a level, in the numeric order of the names
//! 01.replay       a run that wins it
//! about.pack      the pack's name and author
//! previous.pack   the edition that an update replaced
//! .next.pack      the whole pack, for as long as its files are being written
//! ```

use super::Pack;
use crate::file_manager::disk::Disk;
use crate::file_manager::files::{self, list_folder, read_file, write_with_folders};
use crate::file_manager::format::{self, PackedReplay};
use crate::file_manager::import::{self, Foreign};
use crate::file_manager::{Contents, Error, FileError, PlayerId, names};
use crate::run::Level;
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub(in crate::file_manager) const ABOUT: &str = "about.pack";
pub(super) const PREVIOUS: &str = "previous.pack";
const NEXT: &str = ".next.pack";

/// A folder of levels or stages, anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFolder {
    /// What is in it.
    pub pack: Pack,
    /// The player of this computer who makes it, if one does.
    pub maker: Option<PlayerId>,
    pub(in crate::file_manager) path: PathBuf,
    /// The file of each level.
    level_files: Vec<PathBuf>,
    proof_files: Vec<PathBuf>,
}

impl PackFolder {
    /// A folder at `path` with no level yet, for a pack of the same name.
    pub(super) fn new(path: &Path) -> Self {
        let name = format::tidy(&names::file_name(path), Level::LONGEST_NAME);
        Self {
            pack: Pack { name, ..Pack::default() },
            maker: None,
            path: path.to_owned(),
            level_files: Vec::new(),
            proof_files: Vec::new(),
        }
    }

    /// Reads the folder at `path`, and gives the errors of the files that could not be read.
    pub fn read(path: &Path) -> (Self, Vec<FileError>) {
        let mut folder = Self::new(path);
        let files = match list_folder(path) {
            Ok(files) => files,
            Err(error) => return (folder, vec![error]),
        };
        let mut errors = Vec::new();
        match files::parse(&path.join(ABOUT), format::parse_pack) {
            Ok((about, maker)) => (folder.pack, folder.maker) = (about.without_levels(), maker),
            Err(error) => errors.extend((!error.is_missing()).then_some(error)),
        }
        errors.extend(folder.read_levels(&files));
        folder.read_proofs(&files);
        (folder, errors)
    }

    fn read_levels(&mut self, files: &[PathBuf]) -> Vec<FileError> {
        let files: Vec<_> = files.iter().filter(|file| names::is_level_name(file)).collect();
        let read: Vec<_> = files.iter().map(|file| read_file(file)).collect();
        let encoding = import::encoding_of(read.iter().flatten().map(Vec::as_slice));
        let mut errors = Vec::new();
        for (file, bytes) in files.into_iter().zip(read) {
            match bytes.and_then(|bytes| Contents::of_file_in(file, &bytes, encoding)) {
                Ok(
                    Contents::Replay(..) | Contents::Foreign(Foreign::Maps(_) | Foreign::Player(_)),
                ) => {}
                Ok(contents) => match contents.into_levels() {
                    Ok((found, _)) => {
                        for found in found {
                            self.pack.proofs.extend(
                                found.proof.map(|proof| (found.level.fingerprint(), proof)),
                            );
                            self.pack.levels.push(found.level);
                            self.level_files.push(file.clone());
                        }
                    }
                    Err(problem) => errors.push(FileError::new(file, problem)),
                },
                Err(error) => errors.push(error),
            }
        }
        errors
    }

    /// A replay of anything but one of the levels is no part of the pack.
    fn read_proofs(&mut self, files: &[PathBuf]) {
        let is_replay = |file: &&PathBuf| {
            file.extension().is_some_and(|end| end.eq_ignore_ascii_case("replay"))
        };
        let levels =
            LazyCell::new(|| BTreeSet::from_iter(self.pack.levels.iter().map(Level::fingerprint)));
        for file in files.iter().filter(is_replay) {
            if let Ok(replay) = files::parse(file, format::read_replay)
                && let Some(level) = replay.setup.plain_level().map(Level::fingerprint)
                && levels.contains(&level)
            {
                self.pack.proofs.insert(level, replay.proof);
                self.proof_files.push(file.clone());
            }
        }
    }

    /// Takes note of a `level` that has been put at `file`, in its place among the others.
    pub(super) fn insert(&mut self, file: &Path, level: Level) {
        let order = names::numeric_order(file);
        let comes_before = |other: &PathBuf| names::numeric_order(other) <= order;
        // Files mostly come in order, and then need no search.
        let is_last = self.level_files.last().is_none_or(comes_before);
        let index = if is_last {
            self.level_files.len()
        } else {
            self.level_files.partition_point(comes_before)
        };
        self.level_files.insert(index, file.to_owned());
        self.pack.levels.insert(index, level);
    }

    /// Makes it hold `pack`. That takes many files, so the whole pack is first written as one, from
    /// which the next start finishes a change that was cut off.
    pub(super) fn replace(&mut self, disk: &Disk, pack: Pack) -> Result<(), Error> {
        let (next, text) = (self.path.join(NEXT), format::write_pack(&pack, self.maker));
        // The game never writes what it could not open.
        Contents::of_text(&text).map_err(|cause| Error::File(FileError::new(&self.path, cause)))?;
        if disk.read_only().is_none() {
            write_with_folders(&next, text.as_bytes()).map_err(Error::File)?;
        }
        self.put_files(disk, pack);
        disk.flush()
    }

    /// Finishes a change that was cut off, if one was.
    pub(super) fn finish_replacing(&mut self, disk: &Disk) -> Option<FileError> {
        match files::parse(&self.path.join(NEXT), format::parse_pack) {
            Ok((pack, maker)) => {
                self.maker = maker;
                self.put_files(disk, pack);
                None
            }
            Err(error) => (!error.is_missing()).then_some(error),
        }
    }

    fn put_files(&mut self, disk: &Disk, mut pack: Pack) {
        let proofs = std::mem::take(&mut pack.proofs);
        let levels = std::mem::take(&mut self.level_files)
            .into_iter()
            .zip(self.pack.levels.iter().map(format::write_level).map(Some));
        let mut old: BTreeMap<PathBuf, Option<String>> = BTreeMap::new();
        for (file, text) in levels.chain(self.proof_files.drain(..).map(|file| (file, None))) {
            // A file of several levels is never right as it is.
            old.entry(file).and_modify(|known| *known = None).or_insert(text);
        }
        let mut put = |number: usize, ending: &str, text: String| {
            // A file that could not be read is not ours to replace.
            let stem = format!("{number:02}");
            let mut paths = names::variants(&stem).map(|stem| self.path.join(stem + ending));
            let path =
                paths.find(|path| old.contains_key(path) || !path.exists()).unwrap_or_default();
            if old.remove(&path).flatten().as_ref() != Some(&text) {
                disk.put(path.clone(), text);
            }
            path
        };
        for (number, level) in (1..).zip(&pack.levels) {
            self.level_files.push(put(number, ".txt", format::write_level(level)));
            if let Some(proof) = proofs.get(&level.fingerprint()) {
                self.proof_files.push(put(
                    number,
                    ".replay",
                    PackedReplay::of_proof(level, proof).write(),
                ));
                pack.proofs.insert(level.fingerprint(), proof.clone());
            }
        }
        self.pack = pack;
        self.put_about(disk);
        old.into_keys().chain([self.path.join(NEXT)]).for_each(|path| disk.remove(path));
    }

    pub(super) fn put_about(&self, disk: &Disk) {
        disk.put(
            self.path.join(ABOUT),
            format::write_pack(&self.pack.without_levels(), self.maker),
        );
    }
}
