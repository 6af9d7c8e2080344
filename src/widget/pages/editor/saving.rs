//! Where the editor's level is kept: as a draft after every change, and in My levels once it is saved.

use super::Editor;
use crate::file_manager::{Draft, Error, Maker};
use crate::series;
use crate::ui::Ui;
use crate::widget::{App, Request};
use std::time::Duration;

/// A draft is written at most this often while it keeps changing, and always before leaving.
const DRAFT_GAP: Duration = Duration::from_millis(300);

impl Editor {
    pub(super) fn where_it_is_kept(&self, app: &App) -> String {
        if app.files.has_unsaved() || app.files.read_only().is_some() {
            app.lang.not_saved()
        } else if self.is_in_my_levels(app) {
            app.lang.saved()
        } else if self.has_draft(app) {
            app.lang.draft_saved()
        } else {
            String::new()
        }
    }

    pub(super) fn has_draft(&self, app: &App) -> bool {
        app.files.profile().drafts().iter().any(|draft| draft.id == self.id)
    }

    fn is_in_my_levels(&self, app: &App) -> bool {
        let saved = self.edits.and_then(|id| app.files.player().custom(id));
        saved.is_some_and(|custom| custom.level().is_ok_and(|level| *level == self.history.present))
    }

    /// Puts the level in My levels, where it needs no draft.
    pub(super) fn save(&mut self, app: &mut App) {
        let level = self.history.present.clone();
        let result = match self.edits {
            Some(id) => app.files.change_custom(id, |profile| profile.replace_custom(id, &level)),
            None => app.files.profile_mut().push_custom(&level, Maker::Player).map(|_| ()),
        };
        if matches!(result, Ok(()) | Err(Error::Unsaved(_))) {
            self.edits =
                self.edits.or(app.files.player().customs().last().map(|custom| custom.id()));
            self.kept = level;
            let result = result.and(app.files.profile_mut().delete_draft(self.id));
            if app.checked(result).is_some() {
                app.request(Request::Toast(app.lang.saved_to_my_levels()));
            }
        } else {
            app.checked(result);
        }
    }

    /// A test play counts as a record once the level that it won is saved, or is left as a draft.
    pub(super) fn record_proof(&mut self, app: &mut App, is_left: bool) {
        if self.trials.unrecorded.is_some()
            && (self.is_in_my_levels(app) || (is_left && self.has_draft(app)))
            && let Some(win) = self.trials.unrecorded.take_if(|it| it.is_of(&self.history.present))
        {
            let (id, level) = (app.files.player().id(), &self.history.present);
            let result =
                series::record_run(&mut app.files, id, level, &win.outcome, Some(win.replay));
            app.checked(result);
        }
    }

    /// Writes the draft if it has changed, and either [`DRAFT_GAP`] has passed or it is `urgent`.
    pub(super) fn keep_draft(&mut self, ui: &mut Ui, app: &mut App, urgent: bool) {
        if self.history.present == self.kept {
            return;
        }
        if !urgent && (self.pointer_down || ui.now < self.next_draft) {
            return ui.wake_in(DRAFT_GAP);
        }
        (self.kept, self.next_draft) = (self.history.present.clone(), ui.now + DRAFT_GAP);
        let already_told = app.files.has_unsaved();
        let result = if self.is_in_my_levels(app) {
            app.files.profile_mut().delete_draft(self.id)
        } else {
            let draft = Draft { id: self.id, level: self.kept.clone(), edits: self.edits };
            app.files.profile_mut().save_draft(draft)
        };
        ui.animate();
        if !already_told {
            app.checked(result);
        }
    }
}
