//! Who plays: registering, logging in, and changing or deleting a player.

use super::password::Password;
use super::profile::{self, Profile};
use super::{Custom, Error, FileManager, PlayerData, PlayerId, format};
use crate::run::Author;
use std::cell::LazyCell;
use std::collections::BTreeSet;

impl FileManager {
    /// Everyone who has registered, oldest first.
    pub fn players(&self) -> impl Iterator<Item = &PlayerData> {
        self.roster.players.iter().map(|profile| &profile.data)
    }

    /// The stars of `player` in the campaign, the packs and their own levels.
    pub fn stars(&self, player: &PlayerData) -> u32 {
        // Custom levels are unpacked only if some stars are found nowhere else.
        let own = LazyCell::<BTreeSet<_>, _>::new(|| {
            player.customs.iter().filter_map(Custom::fingerprint).collect()
        });
        let stars = player.records.iter().map(|(&level, record)| (level, record.stars.count()));
        let present = stars.filter(|&(level, stars)| {
            stars > 0 && (self.library.has(level) || own.contains(&level))
        });
        present.map(|(_, stars)| u32::from(stars)).sum()
    }

    /// Whoever is playing. That is the guest until someone logs in or registers.
    pub fn player(&self) -> &PlayerData {
        &self.profile().data
    }

    /// Whether the guest is playing, whose records and levels last until the game is closed.
    pub fn is_guest(&self) -> bool {
        self.current.is_none()
    }

    /// Whether the guest is playing, and has records or levels that a new player would keep.
    pub fn guest_has_something_to_keep(&self) -> bool {
        let PlayerData { records, customs, .. } = &self.guest.data;
        self.is_guest() && self.read_only().is_none() && !(records.is_empty() && customs.is_empty())
    }

    /// Whoever is playing, as a replay names them.
    pub fn author(&self) -> Author {
        Author::Person(self.player().name.clone())
    }

    /// Makes a player and logs them in. An empty `password` is none. If the guest was playing, the
    /// new player keeps the guest's records, levels and drafts.
    pub fn register(&mut self, name: &str, password: &str) -> Result<(), Error> {
        self.need_writable()?;
        let name = self.free_name(name)?;
        let was_guest = self.is_guest();
        let mut profile =
            if was_guest { std::mem::take(&mut self.guest) } else { Profile::default() };
        let old_drafts: Vec<_> =
            profile.drafts.iter().map(|d| d.id.path(&profile, &self.disk)).collect();
        let id = self.roster.new_id();
        (profile.data.id, profile.data.name) = (id, name);
        profile.data.password = Password::new(password);
        self.current = Some(self.roster.players.len());
        self.roster.players.push(profile);
        if was_guest {
            self.put_guest_runs();
            self.put_drafts(|_| true);
        }
        self.put_player()?;
        old_drafts.into_iter().for_each(|path| self.disk.remove(path));
        self.greet(id)
    }

    /// Makes player `id` the one who plays, if `password` is theirs or they have none.
    pub fn log_in(&mut self, id: PlayerId, password: &str) -> Result<(), Error> {
        self.need_writable()?;
        let index = self.players().position(|player| player.id == id).ok_or(Error::Gone)?;
        if self.roster.players[index].data.password.as_ref().is_some_and(|own| !own.is(password)) {
            return Err(Error::WrongPassword);
        }
        self.current = Some(index);
        self.greet(id)
    }

    /// Makes the guest the one who plays.
    pub fn play_as_guest(&mut self) {
        self.current = None;
        self.load_drafts();
    }

    /// Renames the player who is logged in.
    pub fn rename_player(&mut self, name: &str) -> Result<(), Error> {
        let index = self.current.ok_or(Error::Gone)?;
        if name.trim() != self.player().name {
            self.roster.players[index].data.name = self.free_name(name)?;
        }
        self.save_player()
    }

    /// Gives the player who is logged in a new password; an empty one removes it.
    pub fn set_password(&mut self, password: &str) -> Result<(), Error> {
        let index = self.current.ok_or(Error::Gone)?;
        self.roster.players[index].data.password = Password::new(password);
        self.save_player()
    }

    /// Deletes the player who is logged in, with their replays and drafts. The guest plays next.
    pub fn delete_player(&mut self) -> Result<(), Error> {
        let profile = self.roster.players.remove(self.current.ok_or(Error::Gone)?);
        self.play_as_guest();
        let (id, folder) = (profile.data.id, profile.folder(&self.disk));
        let mut left = PlayerData::new(id, String::new());
        left.origin = profile.data.origin;
        self.disk.put(profile::file(&self.disk, id, "deleted"), format::write_player(&left));
        for extension in ["txt", "bak"] {
            self.disk.remove(profile::file(&self.disk, id, extension));
        }
        self.disk.remove(folder);
        self.roster.deleted.push(left);
        self.change_settings(|settings| settings.last_player = None)?;
        self.flush()
    }

    fn free_name(&self, name: &str) -> Result<String, Error> {
        let name = format::check_name(name).map_err(Error::Name)?;
        if self.roster.has_name(name) { Err(Error::NameTaken) } else { Ok(name.to_owned()) }
    }

    fn greet(&mut self, id: PlayerId) -> Result<(), Error> {
        self.load_drafts();
        self.change_settings(|settings| settings.last_player = Some(id))?;
        self.flush()
    }
}
