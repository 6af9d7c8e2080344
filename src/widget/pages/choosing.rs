//! Waiting for the system's file dialog. The game's own window goes on drawing meanwhile.

use crate::file_manager::OutgoingFile;
use crate::ui::{Button, Pass, PathChoice, PathWanted, Ui, panel};
use crate::view::theme::{BODY, DIM};
use crate::widget::file_actions::FileAction;
use crate::widget::{App, Request};
use crate::work::step;
use std::time::Duration;

/// How often it looks for the answer.
const POLL: Duration = Duration::from_millis(50);

pub struct Choosing {
    wanted: PathWanted,
    /// What a place is wanted for, if one is.
    to_save: Option<OutgoingFile>,
    choice: Option<PathChoice>,
}

impl Choosing {
    pub fn new(wanted: PathWanted) -> Self {
        Self { wanted, to_save: None, choice: None }
    }

    pub fn a_place_for(file: OutgoingFile) -> Self {
        let wanted = PathWanted::ForCopyOf(file.name.clone().into());
        Self { wanted, to_save: Some(file), choice: None }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let inner = panel(ui, &lang.choosing(), 560.0, 120.0);
        ui.frame.paragraph(inner.row(0.0, 56.0), &lang.choosing_note(), BODY.colored(DIM));
        if Button::new("cancel", lang.cancel()).preferred().show_at_right(ui, inner.row(70.0, 50.0))
        {
            return app.request(Request::Back);
        }
        if ui.pass != Pass::Frame {
            return;
        }
        let choice = self.choice.get_or_insert_with(|| ui.system.choose_path(&self.wanted));
        let Some(answer) = step(choice.as_mut()) else {
            return ui.wake_in(POLL);
        };
        let next = match (answer, self.to_save.take()) {
            (Some(path), Some(file)) => Request::Do(FileAction::SaveAs(file, path)),
            (Some(path), None) => Request::Open(path),
            (None, Some(_)) => Request::Toast(lang.no_place_chosen()),
            (None, None) => Request::Toast(lang.no_file_chosen()),
        };
        app.request_all([Request::Back, next]);
    }
}
