//! Levels that are still being made. Each is an ordinary level file of its own, so that saving
//! one costs the same however many there are. The guest's are files too.

use super::disk::{self, Disk};
use super::format;
use super::profile::Profile;
use super::{CustomId, Error, FileManager, Notice, names};
use crate::run::Level;
use std::path::PathBuf;

const DRAFTS: &str = "drafts";
/// Opens the comment that gives the code of the custom level that a draft edits.
const EDITS: &str = "# edits ";

/// The number in a draft's file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftId(u32);

/// Work in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// From [`FileManager::new_draft`].
    pub id: DraftId,
    /// It may have [faults](Level::faults).
    pub level: Level,
    /// The custom level that it is to replace, if any.
    pub edits: Option<CustomId>,
}

impl DraftId {
    pub(super) fn path(self, owner: &Profile, disk: &Disk) -> PathBuf {
        owner.folder(disk).join(DRAFTS).join(format!("{}.txt", self.0))
    }
}

impl FileManager {
    /// The current player's drafts, newest first.
    pub fn drafts(&self) -> &[Draft] {
        &self.profile().drafts
    }

    /// An id for a draft. Nothing is kept until [`FileManager::save_draft`].
    pub fn new_draft(&mut self) -> DraftId {
        let last = self.profile_and_disk().0.last_draft.get_or_insert(0);
        *last = last.wrapping_add(1);
        DraftId(*last)
    }

    /// Keeps `draft` in the place of the one with its id. An unchanged one costs nothing.
    pub fn save_draft(&mut self, draft: Draft) -> Result<(), Error> {
        if self.drafts().contains(&draft) {
            return Ok(());
        }
        format::parse_level(&self.draft_text(&draft)).map_err(Error::Format)?;
        let (id, drafts) = (draft.id, &mut self.profile_and_disk().0.drafts);
        drafts.retain(|old| old.id != id);
        drafts.insert(drafts.partition_point(|other| other.id.0 > id.0), draft);
        self.put_drafts(|draft| draft.id == id);
        self.flush()
    }

    /// Deletes a draft. Its file stays for as long as an earlier change is unsaved.
    pub fn delete_draft(&mut self, id: DraftId) -> Result<(), Error> {
        let (profile, disk) = self.profile_and_disk();
        profile.drafts.retain(|draft| draft.id != id);
        disk.remove(id.path(profile, disk));
        self.flush()
    }

    /// Hands the `chosen` drafts to the disk.
    pub(super) fn put_drafts(&mut self, chosen: impl Fn(&Draft) -> bool) {
        let file =
            |draft: &Draft| (draft.id.path(self.profile(), &self.disk), self.draft_text(draft));
        let files: Vec<_> = self.drafts().iter().filter(|draft| chosen(draft)).map(file).collect();
        files.into_iter().for_each(|(path, text)| self.disk.put(path, text));
    }

    /// Reads the current player's drafts, the first time that they play.
    pub(super) fn load_drafts(&mut self) {
        let mut notices = Vec::new();
        let (profile, disk) = self.profile_and_disk();
        if profile.last_draft.is_some() {
            return;
        }
        let files = disk::list_folder(&profile.folder(disk).join(DRAFTS)).unwrap_or_default();
        let numbered = files.iter().rev().filter_map(|file| {
            let id = DraftId(names::stem(file).parse().ok()?);
            (*file == id.path(profile, disk)).then_some((id, file))
        });
        let numbered: Vec<_> = numbered.collect();
        profile.last_draft = Some(numbered.first().map_or(0, |(id, _)| id.0));
        for (id, file) in numbered {
            let draft = disk::parse(file, |text| {
                let code = text.lines().find_map(|line| line.strip_prefix(EDITS));
                let edited = profile.data.customs.iter().find(|custom| Some(custom.code()) == code);
                Ok(Draft { id, level: format::parse_level(text)?, edits: edited.map(|c| c.id()) })
            });
            profile.drafts.extend(draft.map_err(|e| notices.push(Notice::LeftAlone(e))).ok());
        }
        self.notices.append(&mut notices);
    }

    fn draft_text(&self, draft: &Draft) -> String {
        let edited = draft.edits.and_then(|id| self.player().custom(id));
        let comment = edited.map(|custom| format!("{EDITS}{}\n", custom.code()));
        format::write_level(&draft.level) + &comment.unwrap_or_default()
    }
}
