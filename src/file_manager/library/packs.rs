//! The packs that a library has, and finding a place for another.

use super::folder::RECEIPT;
use super::{Library, PackFolder};
use crate::file_manager::disk::PACKS;
use crate::file_manager::files::list_folder;
use crate::file_manager::format::{self, PackSource, Problem};
use crate::file_manager::{Error, FileError, Notice, Pack, PlayerData, PlayerId, names};
use crate::run::Level;
use std::collections::BTreeSet;
use std::path::Path;

/// Names a pack while the game runs, whatever it is called and wherever it stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackId(usize);

impl Library {
    pub(super) fn load_packs(&mut self, imported: &BTreeSet<&str>, notices: &mut Vec<Notice>) {
        for path in list_folder(&self.disk.root().join(PACKS)).unwrap_or_default() {
            if path.is_dir() {
                let (mut folder, mut errors) = PackFolder::read(&path);
                if !path.join(RECEIPT).exists()
                    && let Some(receipt) =
                        folder.missing_receipt(imported.contains(&*names::file_name(&path)))
                {
                    folder.give_receipt(&self.disk, receipt);
                }
                errors.extend(folder.finish_rewriting(&self.disk));
                notices.extend(errors.into_iter().map(Notice::LeftAlone));
                if !folder.pack.levels.is_empty() || folder.maker.is_some() {
                    self.shelve(folder);
                }
            } else if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pack")) {
                notices.push(Notice::LeftAlone(FileError::new(&path, Problem::LoosePack)));
            }
        }
    }

    /// Every pack: those that were there at the start in the order of their folders, then the newer.
    pub fn packs(&self) -> impl DoubleEndedIterator<Item = (PackId, &PackFolder)> {
        self.packs.iter().map(|(&id, folder)| (id, folder))
    }

    /// The levels of all packs.
    pub fn levels_of_packs(&self) -> impl DoubleEndedIterator<Item = &Level> {
        self.packs.values().flat_map(|folder| &folder.pack.levels)
    }

    /// The folder of pack `id`, unless it is deleted.
    pub fn folder(&self, id: PackId) -> Option<&PackFolder> {
        self.packs.get(&id)
    }

    /// The pack of this `id`, unless it is deleted.
    pub fn pack(&self, id: PackId) -> Option<&Pack> {
        self.folder(id).map(|folder| &folder.pack)
    }

    /// The name of pack `id`, and its [mark](Library::mark).
    pub fn title(&self, id: PackId) -> String {
        self.pack(id).map(|pack| pack.name.clone() + &self.mark(id)).unwrap_or_default()
    }

    /// What tells pack `id` from others of its name, such as ` (2)`. It comes from the folder's
    /// name, so it stays the same.
    pub fn mark(&self, id: PackId) -> String {
        let Some(PackFolder { pack, path, .. }) = self.folder(id) else { return String::new() };
        let (folder, usual) = (names::file_name(path), names::safe(&pack.name, "pack"));
        let has_namesake =
            self.packs().any(|(other, folder)| other != id && folder.pack.name == pack.name);
        if !has_namesake || folder == usual {
            return String::new();
        }
        format!(" ({})", folder.strip_prefix(&(usual + "-")).unwrap_or(&folder))
    }

    /// How many levels of pack `id` `player` may play, from the first.
    pub fn open_levels(&self, id: PackId, player: &PlayerData) -> usize {
        self.folder(id).map_or(0, |folder| folder.open_levels(player))
    }

    /// The levels that were kept open for the guest are so for the `player` whom they have become.
    pub(in crate::file_manager) fn pass_on_open_levels(&mut self, player: PlayerId) {
        for folder in self.packs.values_mut() {
            if let Some(open) = folder.receipt.open.remove(&PlayerId::GUEST) {
                self.disk.bring_forward(usize::MAX);
                folder.receipt.open.insert(player, open);
                folder.give_receipt(&self.disk, folder.receipt.clone());
            }
        }
    }

    /// The packs that `player` makes.
    pub fn packs_of(&self, player: PlayerId) -> impl Iterator<Item = (PackId, &Pack)> {
        self.packs()
            .filter(move |(_, folder)| folder.maker == Some(player))
            .map(|(id, folder)| (id, &folder.pack))
    }

    /// Whether `player` makes pack `id`.
    pub fn is_maker_of(&self, player: PlayerId, id: PackId) -> bool {
        self.folder(id).is_some_and(|folder| folder.maker == Some(player))
    }

    /// Adds `pack` in a new folder: a friend's, or with a `maker` one that is theirs from now on.
    /// It is the last of [`Library::packs`], even if saving it failed.
    pub fn add_pack(&mut self, mut pack: Pack, maker: Option<PlayerId>) -> Result<PackId, Error> {
        let mut source = PackSource::Friend;
        if maker.is_some() {
            pack.name = format::check_name(&pack.name).map_err(Error::Name)?;
            pack.author = format::tidy(&pack.author, Level::LONGEST_NAME);
            (pack, source) = (pack.begun_anew(), PackSource::Here);
        }
        let mut folder = self.free_folder(&pack.name);
        (folder.maker, folder.receipt.source) = (maker, source);
        let id = self.shelve(folder.rewritten(&self.disk, pack)?);
        self.disk.catch_up().map(|()| id)
    }

    /// An empty folder for a pack of this `name`. Its own name differs from every other by more
    /// than letter case, so that `datas` can be copied to any system.
    pub(in crate::file_manager) fn free_folder(&self, name: &str) -> PackFolder {
        let home = self.disk.root().join(PACKS);
        let key = |path: &Path| format::tidy(&names::file_name(path), usize::MAX).to_lowercase();
        let shelved = self.packs.values().map(|folder| folder.path.clone());
        let others: Vec<_> =
            list_folder(&home).unwrap_or_default().into_iter().chain(shelved).collect();
        let taken: BTreeSet<String> = others.iter().map(|path| key(path)).collect();
        let free = |name: String| {
            let path = home.join(name);
            if !taken.contains(&key(&path)) {
                return Some(PackFolder::new(&path));
            }
            let is_shelved = self.packs.values().any(|folder| folder.path == path);
            (!is_shelved).then(|| PackFolder::read(&path).0).filter(PackFolder::is_unused)
        };
        let stem = names::safe(name, "pack");
        names::variants(&stem).find_map(free).expect("there is no end to the variants of a name")
    }

    /// Takes what lies in the folder at `path` as it is, after its rewriting was cut off.
    pub(in crate::file_manager) fn read_again(&mut self, path: &Path) -> Option<PackId> {
        let (folder, _) = PackFolder::read(path);
        (!folder.pack.levels.is_empty()).then(|| self.shelve(folder))
    }

    /// Puts `folder` among the packs, in the place of the one with its path.
    pub(in crate::file_manager) fn shelve(&mut self, folder: PackFolder) -> PackId {
        let known = self.packs().find(|(_, old)| old.path == folder.path).map(|(id, _)| id);
        let id = known.unwrap_or_else(|| {
            self.packs_made += 1;
            PackId(self.packs_made)
        });
        self.packs.insert(id, folder);
        self.fingerprints.take();
        id
    }
}
