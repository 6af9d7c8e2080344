//! All disk access: the original's `File_Manager`.
//!
//! [`FileManager`] holds a `datas` folder in memory. Each of its methods changes that memory and
//! then saves; a save that fails waits for [`FileManager::retry`], so nothing is lost meanwhile.
//! Its methods lie in a file for each topic. [`format`](mod@format) spells the data.

mod customs;
mod disk;
mod drafts;
mod error;
mod exchange;
pub mod format;
mod import;
mod library;
mod location;
mod names;
mod password;
mod player_data;
mod players;
mod profile;
mod progress;
mod settings;
mod shipped;

pub use disk::{list_folder, player_files, read_file, read_stream, write_file};
pub use drafts::{Draft, DraftId};
pub use error::{Error, FileCause, FileError, Notice, ReadOnly};
pub use exchange::{Found, Holds, read_contents, read_path, read_text};
pub use import::{Item, Summary};
pub use library::Pack;
pub use location::locate;
pub use player_data::{Custom, CustomId, Effort, PlayerData, PlayerId, Record};
pub use settings::Settings;
pub use shipped::shipped_campaign;

use crate::run::Fingerprint;
use disk::Disk;
use library::Library;
use player_data::Runner;
use profile::{Profile, Roster};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// One `datas` folder: its levels, its players and its settings.
pub struct FileManager {
    disk: Disk,
    settings: Settings,
    library: Library,
    roster: Roster,
    guest: Profile,
    /// The texts of the guest's replays, which a player has as files.
    guest_runs: BTreeMap<(Runner, Fingerprint), String>,
    /// The index in the roster of whoever plays; `None` for the guest.
    current: Option<usize>,
    notices: Vec<Notice>,
}

impl FileManager {
    /// Takes the folder at `path`, checks it, and imports the original's files that lie in it.
    ///
    /// It never fails: see [`FileManager::read_only`] and [`FileManager::take_notices`].
    pub fn open(path: PathBuf) -> Self {
        Self::load(Disk::lock(path))
    }

    /// Like [`FileManager::open`], but it neither makes, locks nor changes the folder.
    pub fn inspect(path: PathBuf) -> Self {
        Self::load(Disk::look_at(path))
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
            let mut again = Self::open(self.path().to_owned());
            again.need_writable()?;
            (again.guest, again.guest_runs) =
                (std::mem::take(&mut self.guest), std::mem::take(&mut self.guest_runs));
            let settings = std::mem::replace(self, again).settings;
            self.put_drafts(|_| true);
            self.change_settings(|saved| *saved = settings)?;
        }
        self.need_writable()?;
        self.flush()
    }

    fn load(mut disk: Disk) -> Self {
        let mut notices = Vec::new();
        // The original's files are found first, so that none is taken for a damaged one of ours.
        let originals = import::scan_own_folder(&mut disk, &mut notices);
        let (settings, errors) = Settings::load(disk.root());
        let errors = errors.into_iter().filter(|error| !disk.is_protected(&error.path));
        notices.extend(errors.map(Notice::Setting));
        let mut files = Self {
            library: Library::load(&disk, &mut notices),
            roster: Roster::load(&mut disk, &mut notices),
            guest: Profile::default(),
            guest_runs: BTreeMap::new(),
            current: None,
            disk,
            settings,
            notices,
        };
        files.load_drafts();
        files.import_at_start(originals);
        if let Err(error) = files.flush() {
            files.notices.push(Notice::Failed(error));
        }
        files
    }

    fn need_writable(&self) -> Result<(), Error> {
        self.read_only().map_or(Ok(()), |why| Err(Error::ReadOnly(why.clone())))
    }

    fn profile(&self) -> &Profile {
        self.current.map_or(&self.guest, |index| &self.roster.players[index])
    }

    fn profile_and_disk(&mut self) -> (&mut Profile, &mut Disk) {
        let profile = self.current.map_or(&mut self.guest, |index| &mut self.roster.players[index]);
        (profile, &mut self.disk)
    }

    fn data(&mut self) -> &mut PlayerData {
        &mut self.profile_and_disk().0.data
    }

    fn put_player(&mut self) -> Result<(), Error> {
        let (profile, disk) = self.profile_and_disk();
        profile.save(disk)
    }

    fn save_player(&mut self) -> Result<(), Error> {
        self.put_player()?;
        self.flush()
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.disk.flush().map_err(Error::Unsaved)
    }
}
