//! What it takes to make a pack's folder hold another edition, or nothing.
//!
//! Only a file that the [receipt](Receipt) vouches for is overwritten or removed.

use super::PackFolder;
use super::folder::{NEXT, RECEIPT, hash, holds};
use crate::file_manager::disk::{Disk, Operation};
use crate::file_manager::files::{self, list_folder, write_with_folders};
use crate::file_manager::format::{self, PackedReplay, Receipt};
use crate::file_manager::names::{self, ABOUT, DAMAGED, EDITED, PREVIOUS};
use crate::file_manager::{Contents, Error, FileError, Pack, PlayerId};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

/// A change of a folder that is planned, and not yet carried out.
pub(in crate::file_manager) struct Rewrite {
    /// What the folder will be.
    pub folder: PackFolder,
    /// What is still to do, in order.
    pub steps: VecDeque<(PathBuf, Operation)>,
    /// The game's own files that have no use so far, with their hashes.
    spare: BTreeMap<PathBuf, u64>,
    /// The files by hand that have no place in the new edition so far.
    displaced: BTreeSet<PathBuf>,
}

impl Rewrite {
    /// Plans how the `old` folder comes to hold `pack`.
    pub fn of(old: &PackFolder, mut pack: Pack) -> Self {
        let levels = pack.fingerprints();
        pack.proofs.retain(|level, _| levels.contains(level));
        let mut rewrite = Self {
            folder: PackFolder { pack: pack.clone(), level_files: Vec::new(), ..old.clone() },
            steps: VecDeque::new(),
            spare: old.written_files(),
            displaced: old.files_by_hand().collect(),
        };
        // Until the last step, the folder has files of both editions.
        rewrite.folder.receipt.written = rewrite.spare.values().copied().collect();
        rewrite.put_about(old);
        for (index, level) in pack.levels.iter().enumerate() {
            let stem = format!("{:02}", index + 1);
            let file = old.path.join(format!("{stem}.txt"));
            if old.holds_only(index, &file) && old.pack.levels[index] == *level {
                rewrite.leave(&file);
                rewrite.folder.level_files.push(file);
            } else {
                let file = rewrite.put_numbered(&stem, ".txt", format::write_level(level));
                rewrite.folder.level_files.push(file);
            }
            if let Some(proof) = pack.proof(level) {
                rewrite.put_numbered(
                    &stem,
                    ".replay",
                    PackedReplay::of_proof(level, proof).write(),
                );
            }
        }
        rewrite.clear_up();
        rewrite
    }

    fn put_about(&mut self, old: &PackFolder) {
        let (file, text) = (old.path.join(ABOUT), self.folder.about_text());
        if file.exists() && text == old.about_text() {
            self.leave(&file);
        } else {
            self.put(file, text);
        }
    }

    fn leave(&mut self, file: &Path) {
        self.spare.remove(file);
        self.displaced.remove(file);
    }

    /// A file that is no part of the pack keeps its name, and ours goes beside it.
    fn put_numbered(&mut self, stem: &str, ending: &str, text: String) -> PathBuf {
        let is_free = |file: &PathBuf| {
            self.spare.contains_key(file) || self.displaced.contains(file) || !file.exists()
        };
        let mut files = names::variants(stem).map(|stem| self.folder.path.join(stem + ending));
        let file = files.find(is_free).unwrap_or_default();
        self.put(file.clone(), text);
        file
    }

    fn put(&mut self, file: PathBuf, text: String) {
        if self.displaced.remove(&file) {
            self.steps.push_back((file.clone(), Operation::SetAside(EDITED)));
        }
        let hash = hash(&file, &text);
        self.folder.receipt.written.insert(hash);
        if self.spare.remove(&file) != Some(hash) {
            self.steps.push_back((file, Operation::Write(text)));
        }
    }

    /// Takes away what has found no use. The receipt goes first, so that it vouches for every file
    /// wherever the work is cut off.
    fn clear_up(&mut self) {
        for file in std::mem::take(&mut self.displaced) {
            self.steps.push_back((file, Operation::SetAside(EDITED)));
        }
        for file in std::mem::take(&mut self.spare).into_keys() {
            self.steps.push_back((file, Operation::Remove));
        }
        self.steps.push_back((self.folder.path.join(NEXT), Operation::Remove));
        let file = self.folder.path.join(RECEIPT);
        let text = format::write_receipt(&self.folder.receipt);
        self.steps.push_front((file.clone(), Operation::Write(text)));
        if file.exists() && files::parse(&file, format::parse_receipt).is_err() {
            self.steps.push_front((file, Operation::SetAside(DAMAGED)));
        }
    }

    /// Makes an early step write the whole pack as one file, if it fits. After a crash, the next start
    /// finishes the change from that file. Only the receipt goes before it, to say whose the pack is.
    pub fn guard_against_a_crash(&mut self) {
        if let Ok(text) = self.folder.whole_text(&self.folder.pack, self.folder.maker) {
            let of_the_receipt =
                self.steps.iter().take_while(|(file, _)| file.ends_with(RECEIPT)).count();
            self.steps
                .insert(of_the_receipt, (self.folder.path.join(NEXT), Operation::Write(text)));
        }
    }

    /// Leaves every step to the disk, and gives the folder as it will be.
    fn postpone(self, disk: &Disk) -> PackFolder {
        disk.postpone(self.steps);
        self.folder
    }
}

impl PackFolder {
    /// The folder once it holds `pack`, which is so when the disk has caught up. That takes many
    /// files, so the whole pack is first written as one, from which the next start finishes a change
    /// that was cut off.
    pub(super) fn rewritten(&self, disk: &Disk, pack: Pack) -> Result<Self, Error> {
        let text = self.whole_text(&pack, self.maker)?;
        // The plan goes by what is on the disk.
        disk.flush_first()?;
        if disk.read_only().is_none() {
            write_with_folders(&self.path.join(NEXT), text.as_bytes()).map_err(Error::File)?;
        }
        Ok(Rewrite::of(self, pack).postpone(disk))
    }

    /// The same for a new folder, a `pack` of any size, and the texts of its earlier `editions`, the
    /// oldest first.
    pub(in crate::file_manager) fn filled(
        &self,
        disk: &Disk,
        pack: Pack,
        editions: Vec<String>,
    ) -> Self {
        let mut rewrite = Rewrite::of(self, pack);
        rewrite.guard_against_a_crash();
        // They go first: once the pack is there, an import that was cut off passes over it.
        for text in editions.into_iter().rev() {
            let last = self.path.join(PREVIOUS);
            rewrite.steps.push_front((last.clone(), Operation::Write(text)));
            rewrite.steps.push_front((last, Operation::SetAside("pack")));
        }
        rewrite.postpone(disk)
    }

    /// Finishes a change that was cut off, if one was.
    pub(super) fn finish_rewriting(&mut self, disk: &Disk) -> Option<FileError> {
        match files::parse(&self.path.join(NEXT), format::parse_pack) {
            Ok((pack, maker)) => {
                self.maker = maker;
                *self = Rewrite::of(self, pack).postpone(disk);
                None
            }
            Err(error) => error.unless_missing(),
        }
    }

    /// Whether its edition is small enough for [`PackFolder::keep_edition`].
    pub(in crate::file_manager) fn can_keep_edition(&self) -> bool {
        self.whole_text(&self.pack, None).is_ok()
    }

    /// Saves its edition as a file, from which it can be put back.
    pub(in crate::file_manager) fn keep_edition(&self, disk: &Disk) -> Result<(), Error> {
        let (last, text) = (self.path.join(PREVIOUS), format::write_pack(&self.pack, None));
        if holds(&last, &text) {
            return Ok(());
        }
        disk.queue(last.clone(), Operation::SetAside("pack"));
        disk.put(last, text.clone());
        self.edition_files().filter(|file| holds(file, &text)).for_each(|twin| disk.remove(twin));
        disk.flush_first()
    }

    /// Removes the game's own files, and the folder if nothing else is in it.
    pub(super) fn remove(&self, disk: &Disk) {
        let is_unedited = |file: &PathBuf| {
            let read = files::parse(file, format::parse_pack);
            read.is_ok_and(|(pack, _)| holds(file, &format::write_pack(&pack, None)))
        };
        disk.remove(self.path.join(NEXT));
        let editions = self.edition_files().filter(is_unedited);
        for file in editions.chain(self.written_files().into_keys()) {
            disk.remove(file);
        }
        disk.remove(self.path.join(RECEIPT));
        disk.queue(self.path.clone(), Operation::RemoveIfEmpty);
    }

    /// Whether there is nothing in it but what an import wrote that was cut off before any level.
    pub(super) fn is_unused(&self) -> bool {
        let is_ours = |file: &PathBuf| self.hash_if_written(file).is_some();
        self.pack.levels.is_empty()
            && self.maker.is_none()
            && list_folder(&self.path).is_ok_and(|files| files.iter().all(is_ours))
    }

    /// Hands a new `receipt` to the disk.
    pub(super) fn give_receipt(&mut self, disk: &Disk, receipt: Receipt) {
        disk.put(self.path.join(RECEIPT), format::write_receipt(&receipt));
        self.receipt = receipt;
    }

    /// `pack` as one file of this folder. The game never writes what it could not open.
    fn whole_text(&self, pack: &Pack, maker: Option<PlayerId>) -> Result<String, Error> {
        let text = format::write_pack(pack, maker);
        Contents::of_text(&text).map_err(|cause| Error::File(FileError::new(&self.path, cause)))?;
        Ok(text)
    }

    /// The files that are just as the game wrote them, with their hashes.
    fn written_files(&self) -> BTreeMap<PathBuf, u64> {
        let files = list_folder(&self.path).unwrap_or_default().into_iter();
        files.filter_map(|file| self.hash_if_written(&file).map(|hash| (file, hash))).collect()
    }

    /// Whether `file` holds the level at `index`, and no other.
    fn holds_only(&self, index: usize, file: &Path) -> bool {
        let is_in_it = |index| self.level_files.get(index).is_some_and(|own| own == file);
        let has_neighbours = is_in_it(index + 1) || index.checked_sub(1).is_some_and(is_in_it);
        is_in_it(index) && !has_neighbours && file.exists()
    }
}
