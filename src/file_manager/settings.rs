//! The user's choices, which all players of one folder share.

use super::disk::{self, SETTINGS};
use super::{Error, FileError, FileManager, PlayerId, format};
use crate::input::Bindings;
use crate::lang::Lang;
use std::path::Path;

/// What `settings.toml` holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    /// From 0 to [`Settings::LOUDEST`].
    pub volume: u8,
    /// Silent, whatever the volume.
    pub muted: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The width and height that the user last gave the window.
    pub window_size: Option<(u32, u32)>,
    /// Whether a dotted line shows the aim.
    pub aim_line: bool,
    /// Whether the best run drives along on a retry.
    pub ghost: bool,
    /// No shaking, slow motion, trails or confetti.
    pub reduced_motion: bool,
    /// The keys of both players.
    pub bindings: Bindings,
    /// Who logged in last.
    pub last_player: Option<PlayerId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 70,
            muted: false,
            full_screen: false,
            window_size: None,
            aim_line: true,
            ghost: true,
            reduced_motion: false,
            bindings: Bindings::default(),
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
        match disk::parse(&path, |text| Ok(format::parse_settings(text))) {
            Ok((settings, errors)) => {
                (settings, errors.into_iter().map(|error| FileError::new(&path, error)).collect())
            }
            Err(error) => (Self::default(), Vec::from_iter((!error.is_missing()).then_some(error))),
        }
    }
}

impl FileManager {
    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and saves them if they now differ.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Result<(), Error> {
        let before = self.settings.clone();
        change(&mut self.settings);
        let path = self.path().join(SETTINGS);
        // If a file of the original has that name, settings last until the game is closed.
        if self.settings == before || self.disk.is_protected(&path) {
            return Ok(());
        }
        self.disk.put(path, format::write_settings(&self.settings));
        self.flush()
    }
}
