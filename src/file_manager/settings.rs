//! Loading and saving `settings.toml`.

use super::disk::{Disk, SETTINGS};
use super::{Error, FileError, Notice, Settings, format, read_file};
use std::ops::Deref;
use std::path::Path;

impl Settings {
    /// The settings of the folder `datas`, and an error for each that fell back to its default.
    pub fn load(datas: &Path) -> (Self, Vec<FileError>) {
        let path = datas.join(SETTINGS);
        let bytes = match read_file(&path) {
            Ok(bytes) => bytes,
            Err(error) => return (Self::default(), Vec::from_iter(error.unless_missing())),
        };
        // A comment in another encoding spoils no setting.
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
        let last = errors.pop().map(Notice::of_setting_aside);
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
