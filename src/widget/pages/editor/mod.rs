//! The editor's frame, for levels and stages: history, drafts, test play, saving and sharing. The tools
//! that change the level are `level_panel` and `stage_tools`.

mod bar;
mod enemy_fields;
mod layout;
mod level_aids;
mod level_canvas;
mod level_commands;
mod level_handles;
mod level_marks;
mod level_panel;
mod level_tool;
mod object_fields;
mod picker;
mod pinch;
mod rows;
mod saving;
mod stage_fields;
mod stage_tools;
mod status;
mod trials;
mod viewport;

pub use picker::Picker;

use crate::editor::History;
use crate::file_manager::{CustomId, Draft, DraftId};
use crate::input::{Input, Intent, Key, PointerAction};
use crate::lang::{Lang, Say};
use crate::run::{Level, Outcome, Replay};
use crate::ui::{Button, Fit, Pass, Ui};
use crate::view::theme::{BODY, PANEL, PINK, RADIUS, SMALL};
use crate::widget::{App, Request};
use layout::{BAR, FOOTER, FOR_FINGERS, Notes, TEXTS};
use level_canvas::Findings;
use level_panel::LevelTools;
use pinch::Fingers;
use rows::{Drawer, Rows};
use stage_tools::StageTools;
use status::Status;
use std::sync::Arc;
use std::time::Duration;
use trials::Trials;

pub struct Editor {
    history: History<Level>,
    id: DraftId,
    /// The custom level that Save replaces.
    edits: Option<CustomId>,
    /// The level as it was opened, or last kept.
    kept: Level,
    next_draft: Duration,
    trials: Trials,
    pointer_down: bool,
    fingers: Fingers,
    rows: Rows,
    level_tools: LevelTools,
    stage_tools: StageTools,
    status: Status,
}

impl Editor {
    pub fn new(Draft { id, level, edits }: Draft) -> Self {
        Self {
            history: History::new(level.clone()),
            id,
            edits,
            kept: level,
            next_draft: Duration::ZERO,
            trials: Trials::default(),
            pointer_down: false,
            fingers: Fingers::default(),
            rows: Rows::default(),
            level_tools: LevelTools::default(),
            stage_tools: StageTools::default(),
            status: Status::default(),
        }
    }

    /// Takes in the run that a test, or the solver's search, has ended with.
    pub fn add_trial(&mut self, replay: Replay, outcome: Outcome) {
        self.trials.add(&self.history.present, replay, outcome);
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let closes = ui.input() == Some(&Input::Close);
        let leaving = closes || ui.input() == Some(&Input::Interrupted);
        self.notice_gestures(ui);
        self.follow_fingers(ui);
        if self.pointer_down && ui.wants(Intent::Back) {
            self.cancel_drag();
        }
        self.rows.begin(&mut ui.frame, app.uses_touch());
        self.undo_and_redo(ui, app);
        self.rows.opener(ui, 1, Drawer::Tools, ui.lang.tools());
        let asked = self.tools(ui);
        self.rows.opener(ui, 4, Drawer::More, ui.lang.more());
        let playable = self.notes(ui);
        let request = self
            .bar(ui, app, playable)
            .or(asked)
            .map(|request| self.checked_test(ui.lang, playable, request));
        if matches!(request, Some(Request::Test(..))) {
            ui.focus.clear();
        }
        // The lifting of a finger goes to whichever page is on top then.
        if leaving || request.is_some() || ui.pass == Pass::Covered {
            self.fingers = Fingers::default();
        }
        let goes_back = matches!(request, Some(Request::Back));
        let is_urgent = leaving || request.is_some();
        app.request_all(request);
        self.keep_draft(ui, app, is_urgent);
        self.record_proof(app, goes_back || closes);
        if goes_back && self.has_draft(app) {
            app.request(Request::Toast(ui.lang.draft_is_kept()));
        }
    }

    /// Each press of the pointer or a key ends one step of the history and begins the next.
    fn notice_gestures(&mut self, ui: &Ui) {
        let begins = match ui.input() {
            Some(Input::Pointer(PointerAction::Move, _)) | None => false,
            Some(Input::Pointer(action, _)) => {
                self.pointer_down = *action == PointerAction::Press;
                self.pointer_down
            }
            Some(input) if ui.focus.is_typing() => input
                .fresh_key()
                .is_some_and(|key| key.is_enter() || matches!(key, Key::TAB | Key::UP | Key::DOWN)),
            Some(input) => input.fresh_key().is_some() && !self.pointer_down,
        };
        if begins {
            self.history.commit();
        }
    }

    /// Two fingers zoom and pan. What the first had begun by then is taken back.
    fn follow_fingers(&mut self, ui: &mut Ui) {
        let viewport = match self.history.present {
            Level::Ricochet(_) => &mut self.level_tools.canvas.viewport,
            Level::Classic(_) => &mut self.stage_tools.viewport,
        };
        if let Some(pinch) = self.fingers.follow(ui, viewport.view) {
            viewport.pinch(pinch);
        }
        if self.pointer_down && self.fingers.are_pinching() {
            ui.focus.clear();
            self.cancel_drag();
        }
    }

    fn cancel_drag(&mut self) {
        self.pointer_down = false;
        self.history.revert();
        self.level_tools.canvas.let_go();
        self.stage_tools.let_go();
    }

    /// Shows the name's box and the mode's tools, and gives what they ask for.
    fn tools(&mut self, ui: &mut Ui) -> Option<Request> {
        let (lang, rows, level) = (ui.lang, &mut self.rows, &mut self.history.present);
        if let Some(area) = rows.place(Drawer::More, BAR.column(112.0, 330.0)) {
            let name = &mut level.texts_mut().name;
            rows.fields.text(ui, "name", area, name, Level::LONGEST_NAME, lang.name_placeholder());
        }
        let findings = Findings {
            trail: self.trials.trail(ui, level),
            never_hit: self.status.never_hit(ui, level),
        };
        let asked = match level {
            Level::Ricochet(level) => {
                self.level_tools.show(ui, rows, Arc::make_mut(level), &findings);
                self.level_tools.canvas.request.take()
            }
            Level::Classic(stage) => {
                self.stage_tools.show(ui, rows, Arc::make_mut(stage));
                self.stage_tools.request.take()
            }
        };
        let details =
            (Button::new("details", lang.details()).sized(BODY), Request::Pick(Picker::Details));
        asked.or(rows.buttons(ui, (Drawer::More, TEXTS.column(0.0, 100.0), Fit::Fill), [details]))
    }

    /// Says what is wrong, how the latest run came out, and what the tool does. Gives whether the
    /// level can be played.
    fn notes(&mut self, ui: &mut Ui) -> bool {
        let (level, by_touch) = (&self.history.present, self.rows.by_touch);
        let (advice, result) = match level {
            Level::Ricochet(_) => (self.level_tools.advice(ui.lang), LevelTools::RESULT),
            Level::Classic(_) => (self.stage_tools.advice(ui.lang, by_touch), StageTools::RESULT),
        };
        let canvas = self.rows.canvas(layout::CANVAS);
        let mut notes = Notes::under(canvas);
        let playable = self.status.show(ui, &mut notes, level);
        self.trials.show(ui, &mut notes, level, result);
        let footer = if by_touch { FOOTER.column(0.0, FOR_FINGERS.x - FOOTER.x) } else { FOOTER };
        match &self.rows.fields.complaint {
            // A phone's keyboard covers the notes.
            Some(complaint) if ui.is_large() => {
                let area = canvas.row(0.0, 80.0);
                ui.frame.block(area, RADIUS, PANEL);
                ui.frame.paragraph(area.grown(-8.0), complaint, SMALL.colored(PINK));
            }
            Some(complaint) => ui.frame.text(footer, complaint, SMALL.colored(PINK)),
            None => notes.write(&mut ui.frame, footer, &advice, SMALL),
        }
        playable
    }

    /// `request`, unless it is for a test that cannot be played.
    fn checked_test(&mut self, lang: Lang, playable: bool, request: Request) -> Request {
        let Request::Test(level, _) = &request else { return request };
        self.trials.expect(level);
        match level.faults().first() {
            None if playable => request,
            Some(fault) if playable => Request::Toast(fault.say(lang)),
            _ => Request::Toast(lang.mend_first()),
        }
    }
}
