//! One player or the guest, and their files.
//!
//! ```text
//! players/7.txt        the player
//! players/7.bak        the previous good file
//! players/7.damaged    a file that was set aside
//! players/7.deleted    keeps the id from being used again, and an import from undoing the deletion
//! players/7/           replays and drafts
//! players/guest/       the guest's, and their player.txt, where an earlier release does not look
//! ```

use crate::file_manager::disk::{Disk, PLAYERS};
use crate::file_manager::format::{self, LARGEST_PLAYER_FILE};
use crate::file_manager::{CustomId, Error, PlayerData, PlayerId, Runner};
use crate::run::{Author, Fingerprint, Level};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// The number in a draft's file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftId(pub(super) u32);

/// Work in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// From [`Profile::new_draft`].
    pub id: DraftId,
    /// It may have [faults](Level::faults).
    pub level: Level,
    /// The custom level that it is to replace, if any.
    pub edits: Option<CustomId>,
}

/// A player or the guest, as the game holds them. Each change is saved at once.
pub struct Profile {
    pub(super) disk: Disk,
    pub(in crate::file_manager) data: PlayerData,
    /// The file as it was last loaded or saved; `None` before the first save.
    pub(super) saved: Option<String>,
    /// Newest first.
    pub(super) drafts: Vec<Draft>,
    /// The highest number that a draft has had; `None` until the drafts are loaded.
    pub(super) last_draft: Option<u32>,
    /// The texts of the replays that have no file, because nothing of theirs [is saved](Self::is_saved).
    pub(super) unwritten_runs: BTreeMap<(Runner, Fingerprint), String>,
}

/// The file of player `id` that has this `extension`.
pub(super) fn file(disk: &Disk, id: PlayerId, extension: &str) -> PathBuf {
    let stem =
        if id == PlayerId::GUEST { folder(disk, id).join("player") } else { folder(disk, id) };
    stem.with_extension(extension)
}

fn folder(disk: &Disk, id: PlayerId) -> PathBuf {
    let name = if id == PlayerId::GUEST { "guest".to_owned() } else { id.to_string() };
    disk.root().join(PLAYERS).join(name)
}

impl Profile {
    pub(super) fn new(disk: &Disk, data: PlayerData) -> Self {
        Self {
            disk: disk.clone(),
            data,
            saved: None,
            drafts: Vec::new(),
            last_draft: None,
            unwritten_runs: BTreeMap::new(),
        }
    }

    /// All that their player file holds.
    pub fn data(&self) -> &PlayerData {
        &self.data
    }

    /// Whether it is the guest, who has no name.
    pub fn is_guest(&self) -> bool {
        self.data.id == PlayerId::GUEST
    }

    /// How a replay names them.
    pub fn author(&self) -> Author {
        Author::Person(self.data.name.clone())
    }

    /// Where the replays and drafts lie.
    pub(super) fn folder(&self) -> PathBuf {
        folder(&self.disk, self.data.id)
    }

    /// Whether their changes reach the disk. A guest's file that may be a newer game's is left alone.
    pub(super) fn is_saved(&self) -> bool {
        let is_left_alone =
            self.is_guest() && self.disk.is_protected(&file(&self.disk, self.data.id, "txt"));
        self.disk.read_only().is_none() && !is_left_alone
    }

    /// The text of their file, unless that is too large to be opened again.
    pub(super) fn file_text(&self) -> Result<String, Error> {
        let text = format::write_player(&self.data);
        format::check_size(&text, LARGEST_PLAYER_FILE)?;
        Ok(text)
    }

    /// Queues the player's file if it has changed. The text before becomes the `.bak` file.
    pub(super) fn put(&mut self) -> Result<(), Error> {
        if !self.is_saved() {
            return Ok(());
        }
        let text = self.file_text()?;
        if self.saved.as_ref() != Some(&text) {
            let previous = self.saved.replace(text.clone()).unwrap_or_else(|| text.clone());
            self.disk.put(file(&self.disk, self.data.id, "bak"), previous);
            self.disk.put(file(&self.disk, self.data.id, "txt"), text);
        }
        Ok(())
    }

    pub(in crate::file_manager) fn save(&mut self) -> Result<(), Error> {
        self.put()?;
        self.disk.flush()
    }
}
