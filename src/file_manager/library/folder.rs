//! A pack as a folder under `packs/`: reading one, and telling the game's files from the user's.
//!
//! ```text
//! 01.txt          a level, in the numeric order of the names
//! 01.replay       a run that wins it
//! about.pack      the pack's name and author
//! previous.pack   the edition that was replaced last; previous-2.pack and so on are earlier ones
//! .receipt        where the pack came from, and which files the game wrote
//! .next.pack      the whole pack, for as long as its files are being written
//! ```

use crate::file_manager::files::{self, list_folder, read_file};
use crate::file_manager::foreign::{self, Foreign};
use crate::file_manager::format::{self, PackSource, PackedReplay, Receipt};
use crate::file_manager::names::{self, ABOUT, PREVIOUS};
use crate::file_manager::{Contents, FileError, Pack, PlayerData, PlayerId};
use crate::run::Level;
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub(super) const RECEIPT: &str = ".receipt";
pub(super) const NEXT: &str = ".next.pack";

/// One of the library's packs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFolder {
    /// What is in it.
    pub pack: Pack,
    /// The player of this computer who makes it, if one does.
    pub maker: Option<PlayerId>,
    pub(in crate::file_manager) path: PathBuf,
    pub(in crate::file_manager) receipt: Receipt,
    /// The file of each level.
    pub(in crate::file_manager) level_files: Vec<PathBuf>,
}

impl PackFolder {
    /// A folder at `path` with no level yet, for a pack of the same name.
    pub(super) fn new(path: &Path) -> Self {
        let name = format::tidy(&names::file_name(path), Level::LONGEST_NAME);
        Self {
            pack: Pack { name, ..Pack::default() },
            maker: None,
            path: path.to_owned(),
            receipt: Receipt::default(),
            level_files: Vec::new(),
        }
    }

    /// Reads the folder at `path`, and gives the errors of the files that could not be read.
    pub(super) fn read(path: &Path) -> (Self, Vec<FileError>) {
        let mut folder = Self::new(path);
        let files = match list_folder(path) {
            Ok(files) => files,
            Err(error) => return (folder, vec![error]),
        };
        let mut errors = Vec::new();
        match files::parse(&path.join(ABOUT), format::parse_pack) {
            Ok((about, maker)) => (folder.pack, folder.maker) = (about.without_levels(), maker),
            Err(error) => errors.extend(error.unless_missing()),
        }
        match files::parse(&path.join(RECEIPT), format::parse_receipt) {
            Ok(receipt) => folder.receipt = receipt,
            Err(error) => errors.extend(error.unless_missing()),
        }
        for file in files.iter().filter(|file| names::is_level_name(file)) {
            errors.extend(folder.read_levels(file).err());
        }
        folder.read_proofs(&files);
        (folder, errors)
    }

    fn read_levels(&mut self, file: &Path) -> Result<(), FileError> {
        let bytes = read_file(file)?;
        let found = match Contents::of_file(file, &bytes) {
            Ok(
                Contents::Replay(..)
                | Contents::Backup
                | Contents::Foreign(Foreign::Maps(_) | Foreign::Player(_)),
            ) => {
                return Ok(());
            }
            Ok(contents) => contents.into_levels().map_err(|why| FileError::new(file, why))?.0,
            Err(error) if foreign::is_stray(&error, &bytes) && !names::has_a_number(file) => {
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        for found in found {
            self.pack.proofs.extend(found.proof.map(|proof| (found.level.fingerprint(), proof)));
            self.pack.levels.push(found.level);
            self.level_files.push(file.to_owned());
        }
        Ok(())
    }

    /// A replay of anything but one of the levels is no part of the pack.
    fn read_proofs(&mut self, files: &[PathBuf]) {
        let levels = LazyCell::new(|| self.pack.fingerprints());
        let mut proofs = BTreeMap::new();
        for file in files.iter().filter(|file| names::is_replay_name(file)) {
            if let Ok(replay) = files::parse(file, format::read_replay)
                && let Some(level) = replay.setup.plain_level().map(Level::fingerprint)
                && levels.contains(&level)
            {
                proofs.insert(level, replay.proof);
            }
        }
        self.pack.proofs.extend(proofs);
    }

    /// Where it came from.
    pub fn source(&self) -> PackSource {
        self.receipt.source
    }

    /// How many of its levels `player` may play, from the first. None ever locks again.
    pub fn open_levels(&self, player: &PlayerData) -> usize {
        let before = self.receipt.open.get(&player.id()).copied().unwrap_or(0);
        levels_earned(&self.pack, player).max(before).min(self.pack.levels.len())
    }

    /// The editions that it has held, the last first.
    pub fn earlier_editions(&self) -> Vec<Pack> {
        let read = |file: PathBuf| files::parse(&file, format::parse_pack).ok();
        self.edition_files().filter_map(read).map(|(pack, _)| pack).collect()
    }

    pub(super) fn edition_files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let files = list_folder(&self.path).unwrap_or_default();
        files.into_iter().rev().filter(|file| names::is_earlier_edition(file))
    }

    /// The hash of `file`, if it is just as the game wrote it. The disk is asked each time, since
    /// the user may edit a file while the game runs.
    pub(super) fn hash_if_written(&self, file: &Path) -> Option<u64> {
        let text = String::from_utf8(read_file(file).ok()?).ok()?;
        Some(hash(file, &text)).filter(|hash| self.receipt.written.contains(hash))
    }

    /// The files that make the pack what it is, and that someone has written or edited by hand.
    pub(super) fn files_by_hand(&self) -> impl Iterator<Item = PathBuf> {
        let files = self.level_files.iter().cloned().chain([self.path.join(ABOUT)]);
        files.filter(|file| file.exists() && self.hash_if_written(file).is_none())
    }

    /// Whether another edition may take its place.
    pub(in crate::file_manager) fn is_replaceable(&self) -> bool {
        self.maker.is_none()
            && self.source() != PackSource::Here
            && self.files_by_hand().next().is_none()
    }

    /// The receipt of a folder that a release without receipts wrote, or `None` if it was written
    /// by hand. A file counts as the game's if it is exactly what that release would have written.
    /// `was_imported` is what its `imports.log` says of the folder.
    pub(super) fn missing_receipt(&self, was_imported: bool) -> Option<Receipt> {
        let about = (self.path.join(ABOUT), self.about_text());
        let is_numbered = (1..).zip(&self.level_files).all(|(number, file): (usize, _)| {
            names::stem(file).starts_with(&format!("{number:02}"))
        });
        let source = if self.maker.is_some() {
            PackSource::Here
        } else if was_imported && !self.path.join(PREVIOUS).exists() {
            PackSource::Folder(None)
        } else if (holds(&about.0, &about.1) && is_numbered) || self.path.join(NEXT).exists() {
            PackSource::Friend
        } else {
            return None;
        };
        let mut expected = vec![about];
        for (file, level) in self.level_files.iter().zip(&self.pack.levels) {
            expected.push((file.clone(), format::write_level(level)));
            if let Some(proof) = self.pack.proof(level) {
                let text = PackedReplay::of_proof(level, proof).write();
                expected.push((file.with_extension("replay"), text));
            }
        }
        expected.retain(|(file, text)| holds(file, text));
        let written = expected.iter().map(|(file, text)| hash(file, text)).collect();
        Some(Receipt { source, written, ..Receipt::default() })
    }

    pub(super) fn about_text(&self) -> String {
        format::write_pack(&self.pack.without_levels(), self.maker)
    }
}

/// How many levels of `pack` the wins of `player` open, from the first. In order, that is up to the
/// next after the last that they have won. One that cannot be played holds nobody up.
pub(super) fn levels_earned(pack: &Pack, player: &PlayerData) -> usize {
    let levels = &pack.levels;
    if !pack.in_order {
        return levels.len();
    }
    let passed = levels.iter().rposition(|it| player.has_won(it)).map_or(0, |last| last + 1);
    let next = (passed..levels.len()).find(|&index| levels[index].faults().is_empty());
    next.map_or(levels.len(), |index| index + 1)
}

/// What stands in a receipt for a `file` with this `text`.
pub(super) fn hash(file: &Path, text: &str) -> u64 {
    names::key(&[&names::file_name(file), text])
}

/// Whether `file` has just this `text`.
pub(super) fn holds(file: &Path, text: &str) -> bool {
    read_file(file).is_ok_and(|bytes| bytes == text.as_bytes())
}
