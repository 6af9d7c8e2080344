//! Reading `players/`, and falling back on a player's previous good file.

use super::Profile;
use super::profile::file;
use crate::file_manager::disk::{Disk, player_files};
use crate::file_manager::foreign::ForeignProblem;
use crate::file_manager::{FileError, Notice, PlayerData, PlayerId, files, format, names};
use std::collections::BTreeSet;
use std::path::Path;

/// What the files of one id hold.
pub(super) enum Loaded {
    Player(Box<Profile>),
    /// What is left of a deleted player.
    Deleted(PlayerData),
    Unreadable(Unreadable),
    /// Only a folder or a file that was set aside, or else a file of the original.
    Nothing,
}

/// A player whose file cannot be used, and who has no previous one to go on from.
pub(in crate::file_manager) struct Unreadable {
    pub error: FileError,
    /// The lines that can still be read.
    pub salvage: PlayerData,
}

/// The number of everything in `players/`, readable or not.
pub(super) fn used_ids(disk: &Disk, notices: &mut Vec<Notice>) -> BTreeSet<PlayerId> {
    let mut ids = BTreeSet::new();
    for path in player_files(disk.root()).unwrap_or_default() {
        let stem = names::stem(&path);
        let id = stem.parse().map(PlayerId).ok().filter(|id| id.0 > 0 && id.to_string() == stem);
        if let Some(id) = id {
            ids.insert(id);
        } else if names::is_level_name(&path) && read(disk, &path).is_ok() {
            notices.push(Notice::LeftAlone(FileError::new(&path, ForeignProblem::PlayerFileName)));
        }
    }
    ids
}

pub(super) fn load(disk: &Disk, id: PlayerId, notices: &mut Vec<Notice>) -> Loaded {
    let path = file(disk, id, "txt");
    if !path.exists()
        && let Ok(left) = read(disk, &file(disk, id, "deleted"))
    {
        return Loaded::Deleted(left.data);
    }
    if disk.is_protected(&path) {
        return Loaded::Nothing;
    }
    let error = match read(disk, &path) {
        Ok(profile) => return player(profile, id),
        Err(error) => error,
    };
    match read(disk, &file(disk, id, "bak")) {
        Ok(previous) if error.is_damage() || error.is_missing() => {
            disk.set_aside(&path);
            disk.put(path, previous.saved.clone().unwrap_or_default());
            notices.push(Notice::Restored(previous.data.name.clone(), error));
            player(previous, id)
        }
        _ if error.is_missing() => Loaded::Nothing,
        previous => {
            notices.push(Notice::LeftAlone(error.clone()));
            let mut salvage = previous.map_or_else(|_| salvage(&path), |previous| previous.data);
            salvage.id = id;
            Loaded::Unreadable(Unreadable { error, salvage })
        }
    }
}

/// The guest as they were left. A file of theirs that cannot be used is never written over.
pub(super) fn guest(disk: &Disk, notices: &mut Vec<Notice>) -> Profile {
    let data = match load(disk, PlayerId::GUEST, notices) {
        Loaded::Player(profile) => return *profile,
        Loaded::Unreadable(Unreadable { error, salvage }) if error.is_damage() => {
            disk.set_aside(&error.path);
            // `load` has just said that the file is left alone, which the guest's is not.
            notices.pop();
            notices.push(Notice::of_setting_aside(error));
            salvage
        }
        Loaded::Unreadable(Unreadable { error, .. }) => {
            disk.protect(&error.path);
            PlayerData::default()
        }
        Loaded::Deleted(_) | Loaded::Nothing => PlayerData::default(),
    };
    let mut guest = Profile::new(disk, data);
    if !guest.data.is_new() || !guest.data.customs.is_empty() {
        notices.extend(guest.put().err().map(Notice::Failed));
    }
    guest
}

/// The file's name counts, so that a player can be copied in from another folder.
fn player(mut profile: Profile, id: PlayerId) -> Loaded {
    profile.data.id = id;
    Loaded::Player(Box::new(profile))
}

fn read(disk: &Disk, path: &Path) -> Result<Profile, FileError> {
    files::parse(path, |text| {
        let data = format::parse_player(text)?;
        Ok(Profile { saved: Some(text.to_owned()), ..Profile::new(disk, data) })
    })
}

fn salvage(path: &Path) -> PlayerData {
    format::salvage_player(&String::from_utf8_lossy(&files::read_file(path).unwrap_or_default()))
}
