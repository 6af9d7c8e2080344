//! Levels that are still being made. Each is an ordinary level file of its own, so that saving
//! one costs the same however many there are.

use super::{Draft, DraftId, Profile};
use crate::file_manager::format::FormatError;
use crate::file_manager::{Error, Notice, files, format, names};
use std::path::PathBuf;

const DRAFTS: &str = "drafts";
/// Opens the comment that gives the code of the custom level that a draft edits.
const EDITS: &str = "# edits ";

impl Profile {
    /// The drafts, newest first.
    pub fn drafts(&self) -> &[Draft] {
        &self.drafts
    }

    /// An id for a draft. Nothing is kept until [`Profile::save_draft`].
    pub fn new_draft(&mut self) -> DraftId {
        let last = self.last_draft.get_or_insert(0);
        *last = last.wrapping_add(1);
        DraftId(*last)
    }

    /// Keeps `draft` in the place of the one with its id. An unchanged one costs nothing.
    pub fn save_draft(&mut self, draft: Draft) -> Result<(), Error> {
        if self.drafts().contains(&draft) {
            return Ok(());
        }
        format::parse_level(&self.draft_text(&draft)).map_err(Error::Format)?;
        let (id, drafts) = (draft.id, &mut self.drafts);
        drafts.retain(|old| old.id != id);
        drafts.insert(drafts.partition_point(|other| other.id.0 > id.0), draft);
        self.put_drafts(|draft| draft.id == id);
        self.disk.flush()
    }

    /// Deletes a draft. Its file stays for as long as an earlier change is unsaved.
    pub fn delete_draft(&mut self, id: DraftId) -> Result<(), Error> {
        self.drafts.retain(|draft| draft.id != id);
        self.disk.remove(self.draft_path(id));
        self.disk.flush()
    }

    /// Hands the `chosen` drafts to the disk.
    pub(super) fn put_drafts(&self, chosen: impl Fn(&Draft) -> bool) {
        for draft in self.drafts.iter().filter(|draft| chosen(draft)) {
            self.disk.put(self.draft_path(draft.id), self.draft_text(draft));
        }
    }

    /// Reads the drafts, the first time that their owner plays.
    pub(in crate::file_manager) fn load_drafts(&mut self, notices: &mut Vec<Notice>) {
        if self.last_draft.is_some() {
            return;
        }
        let paths = files::list_folder(&self.folder().join(DRAFTS)).unwrap_or_default();
        let id_of = |path: &PathBuf| {
            let id = DraftId(names::stem(path).parse().ok()?);
            (*path == self.draft_path(id)).then_some(id)
        };
        let ids: Vec<DraftId> = paths.iter().rev().filter_map(id_of).collect();
        self.last_draft = Some(ids.first().map_or(0, |id| id.0));
        for id in ids {
            match files::parse(&self.draft_path(id), |text| self.read_draft(id, text)) {
                Ok(draft) => self.drafts.push(draft),
                Err(error) => notices.push(Notice::LeftAlone(error)),
            }
        }
    }

    /// Hands the draft with this `text` to the disk unless they have it, and says whether it is new.
    pub(in crate::file_manager) fn add_draft(&mut self, text: &str) -> Result<bool, FormatError> {
        let id = self.new_draft();
        let mut draft = self.read_draft(id, text)?;
        // The draft that is here stays the one that Edit opens.
        draft.edits.take_if(|edited| self.drafts.iter().any(|own| own.edits == Some(*edited)));
        let is_new = self.drafts.iter().all(|own| own.level != draft.level);
        if is_new {
            self.drafts.insert(0, draft);
            self.put_drafts(|draft| draft.id == id);
        }
        Ok(is_new)
    }

    /// The text of each draft, the oldest first.
    pub(in crate::file_manager) fn draft_texts(&self) -> Vec<String> {
        self.drafts.iter().rev().map(|draft| self.draft_text(draft)).collect()
    }

    fn read_draft(&self, id: DraftId, text: &str) -> Result<Draft, FormatError> {
        let code = text.lines().find_map(|line| line.strip_prefix(EDITS));
        let edited = self.data.customs.iter().find(|custom| Some(custom.code()) == code);
        Ok(Draft { id, level: format::parse_level(text)?, edits: edited.map(|it| it.id()) })
    }

    pub(super) fn draft_paths(&self) -> Vec<PathBuf> {
        self.drafts.iter().map(|draft| self.draft_path(draft.id)).collect()
    }

    fn draft_path(&self, id: DraftId) -> PathBuf {
        self.folder().join(DRAFTS).join(format!("{}.txt", id.0))
    }

    fn draft_text(&self, draft: &Draft) -> String {
        let edited = draft.edits.and_then(|id| self.data.custom(id));
        let comment = edited.map(|custom| format!("{EDITS}{}\n", custom.code()));
        format::write_level(&draft.level) + &comment.unwrap_or_default()
    }
}
