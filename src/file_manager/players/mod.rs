//! Who plays: registering, logging in, and changing or deleting a player.

mod challenges;
mod customs;
mod drafts;
mod loading;
mod old_runs;
mod profile;
mod runs;
mod together;

pub use profile::{Draft, DraftId, Profile};

use super::disk::Disk;
use super::format::values::Password;
use super::{Error, Notice, PlayerData, PlayerId, format};
use loading::{Loaded, Unreadable};
use std::collections::{BTreeMap, BTreeSet};

/// Everyone that a folder knows of, and which of them is playing.
pub struct Roster {
    disk: Disk,
    registered: BTreeMap<PlayerId, Profile>,
    guest: Profile,
    /// Who is playing.
    pub(super) current: PlayerId,
    /// What is left of the deleted ones.
    pub(super) deleted: Vec<PlayerData>,
    pub(super) unreadable: Vec<Unreadable>,
    used_ids: BTreeSet<PlayerId>,
}

impl Roster {
    pub(super) fn load(disk: &Disk, notices: &mut Vec<Notice>) -> Self {
        let mut roster = Self {
            disk: disk.clone(),
            registered: BTreeMap::new(),
            guest: loading::guest(disk, notices),
            current: PlayerId::GUEST,
            deleted: Vec::new(),
            unreadable: Vec::new(),
            used_ids: loading::used_ids(disk, notices),
        };
        for &id in &roster.used_ids {
            match loading::load(disk, id, notices) {
                Loaded::Player(profile) => {
                    roster.registered.insert(id, *profile);
                }
                Loaded::Deleted(left) => roster.deleted.push(left),
                Loaded::Unreadable(player) => roster.unreadable.push(player),
                Loaded::Nothing => {}
            }
        }
        roster.guest.load_drafts(notices);
        roster
    }

    /// Everyone who has registered, oldest first.
    pub fn all(&self) -> impl Iterator<Item = &PlayerData> {
        self.registered.values().map(Profile::data)
    }

    /// The player of this `id`, or else the guest.
    pub fn profile(&self, id: PlayerId) -> &Profile {
        self.registered.get(&id).unwrap_or(&self.guest)
    }

    /// The same, to change.
    pub fn profile_mut(&mut self, id: PlayerId) -> &mut Profile {
        self.registered.get_mut(&id).unwrap_or(&mut self.guest)
    }

    /// Fails unless `password` is that of player `id`, or they have none.
    pub fn check_password(&self, id: PlayerId, password: &str) -> Result<(), Error> {
        match &self.registered.get(&id).ok_or(Error::Gone)?.data.password {
            Some(own) if !own.is(password) => Err(Error::WrongPassword),
            _ => Ok(()),
        }
    }

    /// Makes the guest the one who plays.
    pub fn play_as_guest(&mut self) {
        self.current = PlayerId::GUEST;
    }

    /// Renames the player who is logged in.
    pub fn rename(&mut self, name: &str) -> Result<(), Error> {
        let is_new = format::check_name(name).as_ref() != Ok(&self.logged_in()?.data.name);
        if is_new {
            self.logged_in()?.data.name = self.free_name(name)?;
        }
        self.logged_in()?.save()
    }

    /// Gives the player who is logged in a new password; an empty one removes it.
    pub fn set_password(&mut self, password: &str) -> Result<(), Error> {
        let profile = self.logged_in()?;
        profile.data.password = Password::new(password);
        profile.save()
    }

    pub(super) fn get_mut(&mut self, id: PlayerId) -> Result<&mut Profile, Error> {
        self.registered.get_mut(&id).ok_or(Error::Gone)
    }

    fn logged_in(&mut self) -> Result<&mut Profile, Error> {
        self.get_mut(self.current)
    }

    pub(super) fn register(&mut self, name: &str, password: &str) -> Result<(), Error> {
        self.disk.need_writable()?;
        let name = self.free_name(name)?;
        let mut profile = Profile::new(&self.disk, PlayerData::default());
        if self.current == PlayerId::GUEST {
            std::mem::swap(&mut profile, &mut self.guest);
            self.guest.last_draft = profile.last_draft;
        }
        let (runs, guests_drafts) = (profile.run_texts(), profile.draft_paths());
        let guests_runs: Vec<_> =
            runs.iter().map(|((runner, level), _)| profile.run_path(runner, *level)).collect();
        let was_on_the_disk = profile.saved.take().is_some();
        let id = self.new_id();
        (profile.data.id, profile.data.name) = (id, name);
        profile.data.password = Password::new(password);
        profile.last_draft.get_or_insert(0);
        profile.unwritten_runs.clear();
        self.current = id;
        let (disk, profile) = (&self.disk, self.registered.entry(id).or_insert(profile));

        // Each of the guest's files goes as soon as it is copied, so that a nearly full disk is enough.
        let remove_guests = |end| {
            if was_on_the_disk {
                disk.remove(profile::file(disk, PlayerId::GUEST, end));
            }
        };
        let text = profile.file_text()?;
        remove_guests("bak");
        disk.put(profile::file(disk, id, "txt"), text.clone());
        remove_guests("txt");
        disk.put(profile::file(disk, id, "bak"), text.clone());
        profile.saved = Some(text);
        for (((runner, level), text), old) in runs.into_iter().zip(guests_runs) {
            let signed = runs::signed(&runner, &text, &profile.data.name);
            disk.put(profile.run_path(&runner, level), signed.unwrap_or(text));
            disk.remove(old);
        }
        for (draft, old) in profile.drafts.iter().zip(guests_drafts) {
            profile.put_drafts(|it| it.id == draft.id);
            disk.remove(old);
        }
        Ok(())
    }

    pub(super) fn log_in(
        &mut self,
        id: PlayerId,
        password: &str,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Error> {
        self.disk.need_writable()?;
        self.check_password(id, password)?;
        let profile = self.get_mut(id)?;
        profile.load_drafts(notices);
        notices.extend(profile.refile_old_runs().err().map(Notice::Failed));
        self.current = id;
        Ok(())
    }

    pub(super) fn delete_current(&mut self) -> Result<(), Error> {
        let id = std::mem::replace(&mut self.current, PlayerId::GUEST);
        let profile = self.registered.remove(&id).ok_or(Error::Gone)?;
        let mut left = PlayerData::new(id, String::new());
        left.origin.clone_from(&profile.data.origin);
        let text = format::write_player(&left);
        self.deleted.push(left);
        let [txt, bak, deleted] =
            ["txt", "bak", "deleted"].map(|end| profile::file(&self.disk, id, end));
        self.disk.clear_away(&[profile.folder(), bak.clone(), txt.clone()], || {
            self.disk.remove(profile.folder());
            self.disk.remove(bak);
            self.disk.put(deleted, text);
            self.disk.remove(txt);
        })
    }

    /// Adds to the guest what they did `before`, when the folder could not be written.
    pub(super) fn take_over_guest(&mut self, before: Self) -> Result<(), Error> {
        let (guest, before) = (&mut self.guest, before.guest);
        guest.data.merge(&before.data);
        for (key, text) in &before.unwritten_runs {
            guest.keep_run_as(key.clone(), before.data.runs[key], || text.clone());
        }
        for text in before.draft_texts() {
            guest.add_draft(&text).map_err(Error::Format)?;
        }
        guest.put()
    }

    /// Adds a player who has done nothing yet, without saving them.
    pub(super) fn add(&mut self, name: String) -> PlayerId {
        let id = self.new_id();
        self.registered.insert(id, Profile::new(&self.disk, PlayerData::new(id, name)));
        id
    }

    /// Sets aside the files of the unreadable player at `index`, who goes on under this `name` with
    /// what could be read of them.
    pub(super) fn revive(&mut self, index: usize, name: String) -> PlayerId {
        let mut data = self.unreadable.remove(index).salvage;
        let id = data.id;
        data.name = name;
        ["txt", "bak"]
            .iter()
            .for_each(|end| self.disk.set_aside(&profile::file(&self.disk, id, end)));
        self.registered.insert(id, Profile::new(&self.disk, data));
        id
    }

    /// Whether player `id` is there, even in a file that cannot be read.
    pub(super) fn exists(&self, id: PlayerId) -> bool {
        self.registered.contains_key(&id) || self.unreadable.iter().any(|it| it.salvage.id == id)
    }

    pub(super) fn has_name(&self, name: &str) -> bool {
        self.all().any(|player| player.name == name)
    }

    fn free_name(&self, name: &str) -> Result<String, Error> {
        let name = format::check_name(name).map_err(Error::Name)?;
        if self.has_name(&name) { Err(Error::NameTaken) } else { Ok(name) }
    }

    /// An id that no player has ever had.
    fn new_id(&mut self) -> PlayerId {
        let mut id = self.used_ids.last().map_or(0, |last| last.0);
        // Only a file named by hand takes the count to its end; then a gap serves.
        while id == 0 || !self.used_ids.insert(PlayerId(id)) {
            id = id.wrapping_add(1);
        }
        PlayerId(id)
    }
}
