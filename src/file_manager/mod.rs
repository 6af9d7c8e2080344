//! All disk access: the original's `File_Manager`.
//!
//! A [`FileManager`] holds a `datas` folder in memory, in three parts: the [`Roster`] of players, the
//! [`Library`] of levels and the [`SettingsFile`]. Each changes its memory and then saves; a save
//! that fails waits for [`FileManager::retry`], so nothing is lost meanwhile.
//!
//! [`format`](mod@format) spells our data, [`foreign`] reads that of other programs, and
//! [`import`] takes that in.

mod backup;
mod contents;
mod disk;
mod error;
mod files;
pub mod foreign;
pub mod format;
mod found;
mod held_file;
pub mod import;
mod incoming;
mod library;
mod location;
mod names;
mod notes;
mod notice;
mod players;
mod settings;
mod shipped;

pub use contents::Contents;
pub use error::{Error, FileCause, FileError, ReadOnly};
pub use files::list_folder;
pub use format::values::{
    ArcadeRun, ArcadeScore, ArenaChoice, Change, Clears, Lobby, Member, Pack, Settings,
};
pub use format::values::{Challenges, Daily, Deepest, GauntletKind, GauntletRun, MarathonLevels};
pub use format::values::{Custom, CustomId, Effort, Maker, PlayerData, PlayerId};
pub use format::values::{Record, Runner, VersusRecord};
pub use found::{Adjustment, Found};
pub use held_file::HeldFile;
pub use import::Import;
pub use incoming::Incoming;
pub use library::{Arrival, Export, Library, OutgoingFile, PackFolder, PackId};
pub use notes::{notes_beside, notes_path, write_with_notes};
pub use notice::Notice;
pub use players::{Draft, DraftId, Profile, Roster};
pub use settings::SettingsFile;
pub use shipped::{Shipped, shipped_arenas, shipped_campaign, stored_run};

pub(crate) use disk::player_files;
pub(crate) use files::{read_file, read_stream, write_file};
pub(crate) use location::locate;
pub(crate) use names::{
    is_level_name, safe as safe_name, series, unused as unused_name, variants as name_variants,
};

use crate::run::{Fingerprint, Level};
use disk::Disk;
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// One `datas` folder.
pub struct FileManager {
    disk: Disk,
    /// Everyone who has registered, and the guest.
    pub players: Roster,
    /// The campaigns and the packs.
    pub library: Library,
    /// The choices that all players share.
    pub settings: SettingsFile,
    notices: Vec<Notice>,
}

impl FileManager {
    /// Takes the folder at `path`, checks it, and imports the original's files that lie in it.
    ///
    /// It never fails: see [`FileManager::read_only`] and [`FileManager::take_notices`].
    pub fn open(path: PathBuf) -> Self {
        Self::load_and_import(Disk::lock(path))
    }

    /// Like [`FileManager::open`], but leaves the import to a caller who can show its progress.
    pub fn open_before_import(path: PathBuf) -> (Self, Import) {
        Self::load(Disk::lock(path))
    }

    /// Like [`FileManager::open`], but it neither makes, locks nor changes the folder.
    pub fn inspect(path: PathBuf) -> Self {
        Self::load_and_import(Disk::look_at(path))
    }

    fn load_and_import(disk: Disk) -> Self {
        let (mut files, import) = Self::load(disk);
        match import.finish(&mut files) {
            Ok(summary) if summary.items.is_empty() => {}
            Ok(summary) => files.notices.push(Notice::Imported(summary)),
            Err(error) => files.notices.push(Notice::Failed(error)),
        }
        files
    }

    fn load(disk: Disk) -> (Self, Import) {
        let mut notices = Vec::new();
        // The original's files are found first, so that none is taken for a damaged one of ours.
        let mut import = Import::at_start(&disk, &mut notices);
        let settings = SettingsFile::load(&disk, &mut notices);
        let library = Library::load(&disk, &import.folders_filled(), &mut notices);
        let players = Roster::load(&disk, &mut notices);
        import.leave_untold(&notices);
        notices.extend(disk.flush_all().err().map(Notice::Failed));
        (Self { disk, players, library, settings, notices }, import)
    }

    /// Where the folder is.
    pub fn path(&self) -> &Path {
        self.disk.root()
    }

    /// Why nothing is saved, if that is so. Changes then succeed, and last until the game closes.
    pub fn read_only(&self) -> Option<&ReadOnly> {
        self.disk.read_only()
    }

    /// What there is to tell since the last call: after opening, and after logging in.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether closing the game now would lose a change that failed to save.
    pub fn has_unsaved(&self) -> bool {
        self.disk.has_waiting()
    }

    /// Tries again to save all that is unsaved, or to take a folder that could not be written.
    pub fn retry(&mut self) -> Result<(), Error> {
        if let Some(ReadOnly::Unwritable(_)) = self.read_only() {
            let again = Self::open(self.path().to_owned());
            again.disk.need_writable()?;
            let before = std::mem::replace(self, again);
            self.players.take_over_guest(before.players)?;
            for (_, folder) in before.library.packs() {
                self.take_pack(folder.pack.clone())?;
            }
            self.settings.change(|settings| *settings = before.settings.clone())?;
        }
        self.disk.need_writable()?;
        self.disk.flush_all()
    }

    /// Whether a large pack has files that are still to be written, by [`FileManager::catch_up`] or
    /// [`FileManager::retry`]. If neither is called, the next start writes them.
    pub fn is_catching_up(&self) -> bool {
        self.disk.has_postponed()
    }

    /// Writes a few of the files that a large pack still lacks.
    pub fn catch_up(&mut self) -> Result<(), Error> {
        self.disk.catch_up()
    }

    /// The saved data of whoever is playing. That is the guest until someone logs in or registers.
    pub fn player(&self) -> &PlayerData {
        self.profile().data()
    }

    /// Whoever is playing, with their runs and drafts.
    pub fn profile(&self) -> &Profile {
        self.players.profile(self.players.current)
    }

    /// The same, to change.
    pub fn profile_mut(&mut self) -> &mut Profile {
        self.players.profile_mut(self.players.current)
    }

    /// The stars of `player` in the campaign, the packs and their own levels.
    pub fn stars(&self, player: &PlayerData) -> u32 {
        // Custom levels are unpacked only if some stars are found nowhere else.
        let own = LazyCell::<BTreeSet<_>, _>::new(|| {
            player.customs().iter().filter_map(Custom::fingerprint).collect()
        });
        let stars = player.played_levels().into_iter();
        let stars = stars.filter_map(|level| Some((level, player.record(level)?.stars.count())));
        let present = stars.filter(|&(level, stars)| {
            stars > 0 && (self.library.level(level).is_some() || own.contains(&level))
        });
        present.map(|(_, stars)| u32::from(stars)).sum()
    }

    /// The level of this `fingerprint`, if a campaign, the puzzles, a pack or the player has one.
    pub fn level(&self, fingerprint: Fingerprint) -> Option<&Level> {
        self.library
            .level(fingerprint)
            .or_else(|| self.player().custom_like(fingerprint)?.level().ok())
    }

    /// Makes a `change` to the player's level `id`, in which the packs that they make follow it.
    pub fn change_custom(
        &mut self,
        id: CustomId,
        change: impl FnOnce(&mut Profile) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let level = |files: &Self| files.player().custom(id)?.level().ok().cloned();
        let (old, result) = (level(self), change(self.profile_mut()));
        match old.zip(level(self)) {
            Some((old, new)) => result.and(self.follow_edit(&old, &new)),
            None => result,
        }
    }

    /// Makes a player and logs them in. An empty `password` is none. If the guest was playing, the
    /// new player keeps the guest's records, levels and drafts.
    pub fn register(&mut self, name: &str, password: &str) -> Result<(), Error> {
        let was_guest = self.profile().is_guest();
        self.players.register(name, password)?;
        if was_guest {
            self.library.pass_on_open_levels(self.player().id());
        }
        self.remember_who_plays()
    }

    /// Makes player `id` the one who plays, if `password` is theirs or they have none.
    pub fn log_in(&mut self, id: PlayerId, password: &str) -> Result<(), Error> {
        self.players.log_in(id, password, &mut self.notices)?;
        self.remember_who_plays()
    }

    /// Makes the guest the one who plays, now and at the next start.
    pub fn log_out(&mut self) -> Result<(), Error> {
        self.players.play_as_guest();
        self.remember_who_plays()
    }

    /// Logs in whoever played last, unless that takes a password. Says whether it is clear who plays.
    pub fn resume(&mut self) -> bool {
        if self.read_only().is_some() {
            return false;
        }
        let is_clear = match self.settings.last_player {
            Some(id) => self.players.log_in(id, "", &mut self.notices).is_ok(),
            None => !self.player().is_new(),
        };
        is_clear || self.players.all().next().is_none()
    }

    /// Deletes the player who is logged in, with their replays and drafts. The guest plays next.
    pub fn delete_player(&mut self) -> Result<(), Error> {
        self.players.delete_current().and(self.remember_who_plays())
    }

    fn remember_who_plays(&mut self) -> Result<(), Error> {
        let id = Some(self.player().id()).filter(|_| !self.profile().is_guest());
        self.settings.change(|settings| settings.last_player = id)?;
        self.disk.flush()
    }
}
