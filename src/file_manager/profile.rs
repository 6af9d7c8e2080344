//! One player's files: loading them, falling back on the previous good one, and saving.
//!
//! ```text
//! players/7.txt        the player
//! players/7.bak        the previous good file
//! players/7.damaged    a file that was set aside
//! players/7.deleted    keeps the id from being used again, and an import from undoing the deletion
//! players/7/           replays and drafts
//! ```

use super::disk::{self, Disk, PLAYERS};
use super::format::{self, LARGEST_PLAYER_FILE, Problem};
use super::{Draft, Error, FileError, Notice, PlayerData, PlayerId, names};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A player or the guest, as the game holds them.
#[derive(Default)]
pub(super) struct Profile {
    pub data: PlayerData,
    /// The file as it was last loaded or saved; `None` for the guest and before the first save.
    saved: Option<String>,
    /// Newest first.
    pub drafts: Vec<Draft>,
    /// The highest number that a draft has had; `None` until the drafts are loaded.
    pub last_draft: Option<u32>,
}

/// Everyone that a folder knows of.
#[derive(Default)]
pub(super) struct Roster {
    /// In the order of their ids.
    pub players: Vec<Profile>,
    /// What is left of the deleted ones.
    pub deleted: Vec<PlayerData>,
    /// The number of everything in `players/`, readable or not.
    used_ids: BTreeSet<PlayerId>,
}

/// The file of player `id` that has this `extension`.
pub(super) fn file(disk: &Disk, id: PlayerId, extension: &str) -> PathBuf {
    disk.root().join(PLAYERS).join(id.to_string()).with_extension(extension)
}

impl Profile {
    pub fn new(data: PlayerData) -> Self {
        Self { data, ..Self::default() }
    }

    pub fn is_guest(&self) -> bool {
        self.data.id == PlayerId::default()
    }

    /// Where the replays and drafts lie.
    pub fn folder(&self, disk: &Disk) -> PathBuf {
        let name = if self.is_guest() { "guest".to_owned() } else { self.data.id.to_string() };
        disk.root().join(PLAYERS).join(name)
    }

    /// Hands the player's file to `disk` if it has changed, after the previous one.
    pub fn save(&mut self, disk: &mut Disk) -> Result<(), Error> {
        if self.is_guest() {
            return Ok(());
        }
        let text = format::write_player(&self.data);
        if text.len() > LARGEST_PLAYER_FILE {
            return Err(Problem::TooLarge(LARGEST_PLAYER_FILE).into());
        }
        if self.saved.as_ref() != Some(&text) {
            let previous = self.saved.replace(text.clone()).unwrap_or_else(|| text.clone());
            disk.put(file(disk, self.data.id, "bak"), previous);
            disk.put(file(disk, self.data.id, "txt"), text);
        }
        Ok(())
    }
}

impl Roster {
    /// Reads `players/`.
    pub fn load(disk: &mut Disk, notices: &mut Vec<Notice>) -> Self {
        let mut roster = Self::default();
        let paths = disk::player_files(disk.root()).unwrap_or_default();
        for path in paths {
            let stem = names::stem(&path);
            match stem.parse().map(PlayerId) {
                Ok(id) if id.0 > 0 && id.to_string() == stem => _ = roster.used_ids.insert(id),
                _ if names::is_txt(&path) && read(&path).is_ok() => {
                    notices.push(Notice::LeftAlone(FileError::new(&path, Problem::PlayerFileName)));
                }
                _ => {}
            }
        }
        for &id in &roster.used_ids {
            match read(&file(disk, id, "deleted")) {
                Ok(left) if !file(disk, id, "txt").exists() => roster.deleted.push(left.data),
                _ => roster.players.extend(load_player(disk, id, notices)),
            }
        }
        roster
    }

    /// An id that no player has ever had.
    pub fn new_id(&mut self) -> PlayerId {
        let mut id = self.used_ids.last().map_or(0, |last| last.0);
        // Only a file named by hand takes the count to its end; then a gap serves.
        while id == 0 || !self.used_ids.insert(PlayerId(id)) {
            id = id.wrapping_add(1);
        }
        PlayerId(id)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.players.iter().any(|player| player.data.name == name)
    }
}

fn read(path: &Path) -> Result<Profile, FileError> {
    disk::parse(path, |text| {
        let data = format::parse_player(text)?;
        Ok(Profile { saved: Some(text.to_owned()), ..Profile::new(data) })
    })
}

fn load_player(disk: &mut Disk, id: PlayerId, notices: &mut Vec<Notice>) -> Option<Profile> {
    let path = file(disk, id, "txt");
    if disk.is_protected(&path) {
        return None;
    }
    let mut profile = read(&path).map_or_else(|error| restore(disk, id, error, notices), Some)?;
    // The file's name counts, so that a player can be copied in from another folder.
    profile.data.id = id;
    Some(profile)
}

/// Sets a damaged file aside and puts the previous good one in its place, if there is one.
fn restore(
    disk: &mut Disk,
    id: PlayerId,
    error: FileError,
    notices: &mut Vec<Notice>,
) -> Option<Profile> {
    let previous = read(&file(disk, id, "bak")).ok();
    let Some(profile) = previous.filter(|_| error.is_damage() || error.is_missing()) else {
        notices.extend((!error.is_missing()).then_some(Notice::LeftAlone(error)));
        return None;
    };
    let aside = names::unused(&disk.root().join(PLAYERS), &id.to_string(), ".damaged", |_| false);
    disk.rename(error.path.clone(), aside);
    disk.put(error.path.clone(), profile.saved.clone()?);
    notices.push(Notice::Restored(profile.data.name.clone(), error));
    Some(profile)
}
