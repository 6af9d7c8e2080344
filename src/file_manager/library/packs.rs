//! The packs of a library: making, changing and deleting them, and taking in those that are sent.

use super::folder::{ABOUT, PREVIOUS};
use super::{Change, Library, Pack, PackFolder};
use crate::file_manager::disk::PACKS;
use crate::file_manager::files::{list_folder, read_file};
use crate::file_manager::format::{self, Problem};
use crate::file_manager::{Error, FileError, Notice, PlayerId, names};
use crate::run::Level;
use std::path::Path;

/// Names a pack while the game runs, whatever it is called and wherever it stands among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackId(usize);

/// What a pack that has been sent is to a library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It has no edition of it.
    New,
    /// It has all of it, as this pack.
    Known(PackId),
    /// It is another edition of this pack, and no older.
    Update(PackId),
    /// It is an older edition of this pack.
    Older(PackId),
}

impl Library {
    pub(super) fn load_packs(&mut self, notices: &mut Vec<Notice>) {
        for path in list_folder(&self.disk.root().join(PACKS)).unwrap_or_default() {
            if path.is_dir() {
                let (mut folder, mut errors) = PackFolder::read(&path);
                errors.extend(folder.finish_replacing(&self.disk));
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

    /// The pack of this `id`, unless it is deleted.
    pub fn pack(&self, id: PackId) -> Option<&Pack> {
        self.packs.get(&id).map(|folder| &folder.pack)
    }

    /// The packs that `player` makes.
    pub fn packs_of(&self, player: PlayerId) -> impl Iterator<Item = (PackId, &Pack)> {
        self.packs()
            .filter(move |(_, folder)| folder.maker == Some(player))
            .map(|(id, folder)| (id, &folder.pack))
    }

    /// Whether `player` makes pack `id`.
    pub fn is_maker_of(&self, player: PlayerId, id: PackId) -> bool {
        self.packs.get(&id).is_some_and(|folder| folder.maker == Some(player))
    }

    /// What `pack` would be, if it were taken in. None replaces a pack that is made on this computer.
    pub fn arrival_of(&self, pack: &Pack) -> Arrival {
        let editions: Vec<_> =
            self.packs().filter(|(_, own)| pack.is_edition_of(&own.pack)).collect();
        let has_all = |own: &PackFolder| {
            let changes = pack.changes_since(&own.pack);
            changes.is_empty() || (own.maker.is_some() && changes == [Change::NewRuns])
        };
        if let Some(&(id, _)) = editions.iter().find(|(_, own)| has_all(own)) {
            return Arrival::Known(id);
        }
        match editions
            .into_iter()
            .filter(|(_, own)| own.maker.is_none())
            .max_by_key(|(_, own)| own.pack.edition)
        {
            Some((id, own)) if own.pack.edition > pack.edition => Arrival::Older(id),
            Some((id, _)) => Arrival::Update(id),
            None => Arrival::New,
        }
    }

    /// The folder at `path` as a pack, if it says that it is one, or if it is an edition of one that
    /// no longer has all of its levels. Any other folder is for an import, which only ever adds.
    pub fn pack_to_offer(&self, path: &Path) -> Option<Pack> {
        let (path, files) = (path.canonicalize().ok()?, list_folder(path).ok()?);
        let is_named = path.join(ABOUT).exists();
        let mut level_files =
            files.iter().filter(|file| file.is_dir() || names::is_level_name(file));
        let is_ours = |file: &Path| read_file(file).is_ok_and(|bytes| format::is_ours(&bytes));
        let name = PackFolder::new(&path).pack.name;
        let has_namesake = || {
            self.packs()
                .any(|(_, own)| [&name, &names::safe(&name, "pack")].contains(&&own.pack.name))
        };
        let may_be_an_edition =
            is_named || (has_namesake() && level_files.all(|file| is_ours(file)));
        if !may_be_an_edition {
            return None;
        }
        let (PackFolder { pack, .. }, errors) = PackFolder::read(&path);
        let has_lost_a_level = |id| {
            self.pack(id)
                .is_some_and(|own| own.levels.iter().any(|level| !pack.levels.contains(level)))
        };
        let is_whole = errors.is_empty() && (1..=Pack::MOST_LEVELS).contains(&pack.levels.len());
        (is_whole
            && (is_named
                || matches!(self.arrival_of(&pack), Arrival::Update(id) if has_lost_a_level(id))))
        .then_some(pack)
    }

    /// Adds `pack` in a new folder. With a `maker` it is a pack of its own from now on, which no
    /// other replaces. It is the last of [`Library::packs`], even if saving it failed.
    pub fn add_pack(&mut self, mut pack: Pack, maker: Option<PlayerId>) -> Result<PackId, Error> {
        if maker.is_some() {
            pack.name = format::check_name(&pack.name).map_err(Error::Name)?.to_owned();
            (pack.id, pack.edition) = (getrandom::u64().ok(), 1);
        }
        let home = self.disk.root().join(PACKS);
        let is_taken =
            |path: &Path| path.exists() || self.packs().any(|(_, other)| other.path == path);
        let stem = names::safe(&pack.name, "pack");
        let mut paths = names::variants(&stem).map(|name| home.join(name));
        let mut folder = PackFolder::new(&paths.find(|path| !is_taken(path)).unwrap_or_default());
        folder.maker = maker;
        match folder.replace(&self.disk, pack) {
            saved @ (Ok(()) | Err(Error::Unsaved(_))) => {
                let id = self.shelve(folder);
                saved.map(|()| id)
            }
            Err(error) => Err(error),
        }
    }

    /// Puts `pack` in the place of pack `id`, which is kept as a file in its folder. Records go by
    /// fingerprint, so those of every level that plays the same stay.
    pub fn update_pack(&mut self, id: PackId, mut pack: Pack) -> Result<(), Error> {
        let folder = self.packs.get_mut(&id).ok_or(Error::Gone)?;
        self.disk.put(folder.path.join(PREVIOUS), format::write_pack(&folder.pack, None));
        self.disk.flush()?;
        for (&level, proof) in &folder.pack.proofs {
            pack.proofs.entry(level).or_insert_with(|| proof.clone());
        }
        self.fingerprints.take();
        folder.replace(&self.disk, pack)
    }

    /// Makes the next edition of pack `id` by a `change`.
    pub fn edit_pack(
        &mut self,
        id: PackId,
        change: impl FnOnce(&mut Pack) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let folder = self.packs.get_mut(&id).ok_or(Error::Gone)?;
        let mut pack = folder.pack.clone();
        change(&mut pack)?;
        if pack == folder.pack {
            return Ok(());
        }
        pack.edition = pack.edition.saturating_add(1);
        self.fingerprints.take();
        folder.replace(&self.disk, pack)
    }

    /// Puts `new` in the place of `old` in each pack that `maker` makes.
    pub(in crate::file_manager) fn follow_edit(
        &mut self,
        maker: PlayerId,
        old: &Level,
        new: &Level,
    ) -> Result<(), Error> {
        let ids: Vec<PackId> = self.packs_of(maker).map(|(id, _)| id).collect();
        ids.into_iter().try_for_each(|id| {
            self.edit_pack(id, |pack| {
                pack.levels
                    .iter_mut()
                    .filter(|level| *level == old)
                    .for_each(|level| level.clone_from(new));
                Ok(())
            })
        })
    }

    /// Deletes pack `id` with its folder. The records of its levels stay.
    pub fn delete_pack(&mut self, id: PackId) -> Result<(), Error> {
        self.disk.remove(self.packs.remove(&id).ok_or(Error::Gone)?.path);
        self.fingerprints.take();
        self.disk.flush()
    }

    /// Saves an imported `level` as `file`. If its folder has no pack yet, that is to have this `name`.
    pub(in crate::file_manager) fn add_imported(&mut self, file: &Path, level: Level, name: &str) {
        let path = file.parent().unwrap_or(file);
        let known = self.packs().rfind(|(_, folder)| folder.path == path).map(|(id, _)| id);
        let id = known.unwrap_or_else(|| {
            let mut folder = PackFolder::new(path);
            if folder.pack.name != name {
                name.clone_into(&mut folder.pack.name);
                folder.put_about(&self.disk);
            }
            self.shelve(folder)
        });
        if let Some(fingerprints) = self.fingerprints.get_mut() {
            fingerprints.insert(level.fingerprint(), level.clone());
        }
        self.packs.entry(id).and_modify(|folder| folder.insert(file, level));
    }

    fn shelve(&mut self, folder: PackFolder) -> PackId {
        self.packs_made += 1;
        self.packs.insert(PackId(self.packs_made), folder);
        self.fingerprints.take();
        PackId(self.packs_made)
    }
}
