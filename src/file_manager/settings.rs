//! The user's choices, which all players of one folder share.

use super::disk::{self, Disk, SETTINGS};
use super::{Error, FileError, Lobby, Notice, PlayerId, format, names, read_file};
use crate::input::Bindings;
use crate::lang::Lang;
use std::ops::Deref;
use std::path::Path;

/// What `settings.toml` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    /// From 0 to [`Settings::LOUDEST`].
    pub volume: u8,
    /// The music's share of the volume, likewise.
    pub music_volume: u8,
    /// Silent, whatever the volume.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The width and height that the user last gave the window.
    pub window_size: Option<(u32, u32)>,
    /// Whether a dotted line shows the aim.
    pub aim_line: bool,
    /// Whether an earlier run drives along.
    pub ghost: bool,
    /// Whether that is a rival's run which is better than the player's own.
    pub ghost_of_rival: bool,
    /// No shaking, slow motion, trails, confetti, moving water, fading pages or replay behind the menu.
    pub reduced_motion: bool,
    /// The keys of both players.
    pub bindings: Bindings,
    /// The choices for playing together.
    pub lobby: Lobby,
    /// Who logged in last.
    pub last_player: Option<PlayerId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            music_volume: 70,
            muted: false,
            full_screen: false,
            window_size: None,
            aim_line: true,
            ghost: true,
            ghost_of_rival: true,
            reduced_motion: false,
            bindings: Bindings::default(),
            lobby: Lobby::default(),
            last_player: None,
        }
    }
}

impl Settings {
    /// Full volume.
    pub const LOUDEST: u8 = 100;

    /// The settings of the folder `datas`, and an error for each that fell back to its default.
    pub fn load(datas: &Path) -> (Self, Vec<FileError>) {
        let path = datas.join(SETTINGS);
        let bytes = match read_file(&path) {
            Ok(bytes) => bytes,
            Err(error) if error.is_missing() => return (Self::default(), Vec::new()),
            Err(error) => return (Self::default(), vec![error]),
        };
        // Every setting is ASCII, so a comment in another encoding spoils none of them.
        let (settings, errors) = format::parse_settings(&encoding_rs::UTF_8.decode(&bytes).0);
        let errors = format::decode(&bytes).err().into_iter().chain(errors);
        (settings, errors.map(|error| FileError::new(&path, error)).collect())
    }
}

/// A folder's `settings.toml`. It reads as the [`Settings`] that are in force.
pub struct SettingsFile {
    disk: Disk,
    settings: Settings,
    /// Whether the file has something that `settings` lack, and that saving them would lose.
    has_unread_parts: bool,
}

impl Deref for SettingsFile {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl SettingsFile {
    pub(super) fn load(disk: &Disk, notices: &mut Vec<Notice>) -> Self {
        let (settings, mut errors) = Settings::load(disk.root());
        errors.retain(|error| !disk.is_protected(&error.path));
        let has_unread_parts = !errors.is_empty();
        let last = errors.pop().map(|error| {
            let copy = names::file_name(&disk::aside(&error.path, names::DAMAGED)).into_owned();
            Notice::SetAside(error, copy)
        });
        notices.extend(errors.into_iter().map(Notice::Setting).chain(last));
        Self { disk: disk.clone(), settings, has_unread_parts }
    }

    /// Changes the settings, and saves them if they now differ.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), Error> {
        let before = self.settings.clone();
        change(&mut self.settings);
        let path = self.disk.root().join(SETTINGS);
        // If a file of the original has that name, settings last until the game is closed.
        if self.settings == before || self.disk.is_protected(&path) {
            return Ok(());
        }
        if std::mem::take(&mut self.has_unread_parts) {
            self.disk.set_aside(&path);
        }
        self.disk.put(path, format::write_settings(&self.settings));
        self.disk.flush()
    }
}
