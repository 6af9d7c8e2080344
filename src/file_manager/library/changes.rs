//! Changing and deleting a pack. That concerns the players too: who may do it, and how far each
//! of them has got.

use super::arrival::is_from_a_friend;
use super::folder::levels_earned;
use super::{Arrival, PackFolder, PackId};
use crate::file_manager::{Error, FileManager, Pack, PlayerId};
use crate::run::Level;

impl FileManager {
    /// Makes the next edition of pack `id` by a `change`, if whoever is playing is its maker.
    pub fn edit_pack(
        &mut self,
        id: PackId,
        change: impl FnOnce(&mut Pack) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let folder = self.library.folder(id).ok_or(Error::Gone)?;
        if folder.maker != Some(self.player().id()) {
            return Err(Error::NotTheMaker);
        }
        let mut pack = folder.pack.clone();
        change(&mut pack)?;
        if pack == folder.pack {
            return Ok(());
        }
        pack.edition = pack.edition.saturating_add(1);
        let folder = self.keeping_open(folder, &pack).rewritten(&self.disk, pack)?;
        self.library.shelve(folder);
        self.disk.catch_up()
    }

    /// Does with a `pack` that was sent what its [`Arrival`] says, and gives the pack that stands
    /// for it now.
    pub fn take_pack(&mut self, pack: Pack) -> Result<PackId, Error> {
        match self.library.arrival_of(&pack) {
            Arrival::New => self.library.add_pack(pack, None),
            Arrival::Update(id) => self.replace_pack(id, pack).map(|()| id),
            Arrival::Known(id) | Arrival::Older(id) => Ok(id),
        }
    }

    /// Puts `pack` in the place of pack `id`, which is kept as an earlier edition. Records go by
    /// fingerprint, so those of every level that plays the same stay.
    pub fn replace_pack(&mut self, id: PackId, mut pack: Pack) -> Result<(), Error> {
        let folder = self.library.folder(id).ok_or(Error::Gone)?;
        if !folder.is_replaceable() || !folder.can_keep_edition() {
            return Err(Error::WrittenByHand(folder.path.clone()));
        }
        // It may have been taken in as a pack of its own first.
        let twin = self.library.packs().find(|&(other, own)| {
            other != id
                && own.pack == pack
                && is_from_a_friend(own)
                && own.edition_files().next().is_none()
        });
        let twin = twin.map(|(twin, _)| twin);
        pack.take_runs_of(&folder.pack);
        folder.keep_edition(&self.disk)?;
        let folder = self.keeping_open(folder, &pack).rewritten(&self.disk, pack)?;
        self.library.shelve(folder);
        self.disk.catch_up()?;
        twin.map_or(Ok(()), |twin| self.delete_pack(twin))
    }

    /// Fails if whoever is playing cannot delete pack `id`: it is another player's, or the game did
    /// not write it.
    pub fn may_delete_pack(&self, id: PackId) -> Result<(), Error> {
        let folder = self.library.folder(id).ok_or(Error::Gone)?;
        match folder.maker {
            Some(maker) if maker != self.player().id() && self.players.exists(maker) => {
                Err(Error::NotTheMaker)
            }
            _ if folder.files_by_hand().next().is_some() => {
                Err(Error::WrittenByHand(folder.path.clone()))
            }
            _ => Ok(()),
        }
    }

    /// Deletes pack `id`. The records of its levels stay, and so do the user's files in its folder.
    pub fn delete_pack(&mut self, id: PackId) -> Result<(), Error> {
        self.may_delete_pack(id)?;
        let folder = self.library.packs.remove(&id).ok_or(Error::Gone)?;
        self.library.fingerprints.take();
        self.disk.clear_away(std::slice::from_ref(&folder.path), || folder.remove(&self.disk))
    }

    /// Puts `new` in the place of `old` in each pack that whoever is playing makes.
    pub(in crate::file_manager) fn follow_edit(
        &mut self,
        old: &Level,
        new: &Level,
    ) -> Result<(), Error> {
        let ids: Vec<_> = self.library.packs_of(self.player().id()).map(|(id, _)| id).collect();
        ids.into_iter().try_for_each(|id| {
            self.edit_pack(id, |pack| {
                for level in pack.levels.iter_mut().filter(|level| *level == old) {
                    level.clone_from(new);
                }
                Ok(())
            })
        })
    }

    /// `folder`, with a note for each player who would find a level locked in its `next` edition
    /// that is open now.
    pub(in crate::file_manager) fn keeping_open(
        &self,
        folder: &PackFolder,
        next: &Pack,
    ) -> PackFolder {
        let mut noted = folder.clone();
        noted.receipt.open.clear();
        let forerunners = next.forerunners(&folder.pack);
        for player in self.players.all().chain([self.players.profile(PlayerId::GUEST).data()]) {
            let has_begun = folder.receipt.open.contains_key(&player.id())
                || folder.pack.levels.iter().any(|level| player.has_won(level));
            let open = if has_begun { folder.open_levels(player) } else { 0 };
            let was_open = |old: &Option<usize>| old.is_some_and(|index| index < open);
            let still_open = forerunners.iter().rposition(was_open).map_or(0, |last| last + 1);
            if still_open > levels_earned(next, player) {
                noted.receipt.open.insert(player.id(), still_open);
            }
        }
        noted
    }
}
