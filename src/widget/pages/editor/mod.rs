//! The editor's frame, for levels and stages: history, drafts, test play, saving and sharing. The tools
//! that change the level are `level_panel` and `stage_tools`.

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
mod stage_fields;
mod stage_tools;
mod status;
mod trials;
mod viewport;

pub use picker::Picker;

use crate::classic::Rules;
use crate::editor::History;
use crate::file_manager::{CustomId, Draft, DraftId, Error, Maker};
use crate::input::{Input, Intent, Key, PointerAction};
use crate::lang::{Lang, Say};
use crate::run::{Level, Outcome, Replay};
use crate::seat::Players;
use crate::series;
use crate::ui::{Button, Fit, Pass, Ui};
use crate::view::theme::{BODY, LABEL, PANEL, PINK, RADIUS, SMALL};
use crate::widget::form::Purpose;
use crate::widget::{App, Form, Request};
use layout::{BAR, FOOTER, FOR_FINGERS, Notes, TEXTS, rail};
use level_canvas::Findings;
use level_panel::LevelTools;
use pinch::Fingers;
use rows::{Drawer, Rows};
use stage_tools::StageTools;
use status::Status;
use std::sync::Arc;
use std::time::Duration;
use trials::Trials;

/// A draft is written at most this often while it keeps changing, and always before leaving.
const DRAFT_GAP: Duration = Duration::from_millis(300);

pub struct Editor {
    history: History<Level>,
    id: DraftId,
    /// The custom level that Save replaces.
    edits: Option<CustomId>,
    /// The level as it was opened, or last kept.
    kept: Level,
    next_draft: Duration,
    trials: Trials,
    /// Save was pressed by a guest, who is being offered a new player.
    wants_to_save: bool,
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
            wants_to_save: false,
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
        if ui.pass != Pass::Covered
            && std::mem::take(&mut self.wants_to_save)
            && !app.files.profile().is_guest()
        {
            let level = &mut self.history.present;
            if level.credits().0.is_empty() {
                level.texts_mut().author = app.files.player().name().to_owned();
            }
            self.save(app);
        }
        self.rows.begin(&mut ui.frame, app.uses_touch());
        self.rows.opener(ui, 1, Drawer::Tools, ui.lang.tools());
        let asked = self.tools(ui);
        self.rows.opener(ui, 4, Drawer::More, ui.lang.more());
        self.undo_and_redo(ui, app);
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
        self.keep_draft(ui, app, leaving || request.is_some(), request);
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
            Some(input) if ui.focus.is_typing() => {
                matches!(input.fresh_key(), Some(Key::TAB | Key::ENTER | Key::UP | Key::DOWN))
            }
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

    fn undo_and_redo(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let shift = matches!(ui.input(), Some(Input::KeyDown(press)) if press.modifiers.shift);
        let mut button = |index: usize, id, label, enabled| {
            let area = ui.pick(BAR.column(616.0, 180.0).split(index, 2, 9.0), rail(5 + index));
            Button::new(id, label).sized(ui.pick(LABEL, SMALL)).enabled(enabled).show(ui, area)
        };
        let undo = button(0, "undo", lang.undo(), self.history.can_undo());
        let redo = button(1, "redo", lang.redo(), self.history.can_redo());
        // Undoing in the middle of a drag would take away what is being dragged.
        let (z, y) =
            if self.pointer_down { (false, false) } else { (ui.shortcut('z'), ui.shortcut('y')) };
        let (undo, redo) = (undo || (z && !shift), redo || y || (z && shift));
        if undo && self.history.can_undo() {
            self.history.undo();
        } else if redo && self.history.can_redo() {
            self.history.redo();
        } else if undo || redo {
            let why = if undo { lang.nothing_to_undo() } else { lang.nothing_to_redo() };
            app.request(Request::Toast(why));
        }
        if z || y {
            ui.focus.clear();
        }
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

    /// The buttons along the top, or on the rail. Gives the way out of the editor, if one was taken.
    fn bar(&mut self, ui: &mut Ui, app: &mut App, playable: bool) -> Option<Request> {
        let (lang, level) = (ui.lang, self.history.present.clone());
        let size = ui.pick(LABEL, SMALL);
        let label = if ui.is_large() || app.uses_touch() {
            lang.test_without_key()
        } else {
            lang.test_play()
        };
        let test = Button::new("test", label).sized(size).chosen(true).enabled(playable);
        let row = BAR.column(812.0, BAR.w - 812.0);
        let last = row.split(3, 4, 9.0);
        let buttons = [("solve", lang.solve()), ("save", lang.save()), ("share", lang.share())]
            .map(|(id, label)| Button::new(id, label).enabled(playable));
        let place = self.rows.place(Drawer::More, row.column(0.0, row.w - last.w - 9.0));
        let [solve, save, share] =
            place.map_or([false; 3], |it| ui.buttons(it, Fit::Fill, buttons));
        if let Some(area) = self.rows.place(Drawer::More, BAR.column(456.0, 160.0)) {
            ui.frame.text(area, &self.where_it_is_kept(app), SMALL);
        }
        let test = test.show(ui, ui.pick(last, rail(7)));
        let (save, test) = (save || ui.shortcut('s'), test || ui.key(Key::F5));
        if ui.focus.is_typing() && ui.wants(Intent::Back) {
            ui.focus.clear();
        }
        self.rows.wanted.take_if(|_| ui.wants(Intent::Back));
        let back = Button::new("back", lang.back()).sized(size);
        if back.show(ui, ui.pick(BAR.column(0.0, 100.0), rail(0))) || ui.wants(Intent::Back) {
            Some(Request::Back)
        } else if save && !playable {
            Some(Request::Toast(lang.mend_first()))
        } else if save && app.files.profile().is_guest() {
            self.wants_to_save = true;
            Some(Request::Fill(Form::new(Purpose::RegisterToSave, "")))
        } else if save {
            self.save(app);
            None
        } else if share {
            let runs = self.trials.proofs(&level).map(|trial| trial.replay.clone()).collect();
            Some(Request::Share(level, runs))
        } else if test {
            Some(Request::Test(level, Players::One))
        } else {
            solve.then_some(Request::Solve(level, Rules::Usual))
        }
    }

    fn where_it_is_kept(&self, app: &App) -> String {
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

    fn has_draft(&self, app: &App) -> bool {
        app.files.profile().drafts().iter().any(|draft| draft.id == self.id)
    }

    fn is_in_my_levels(&self, app: &App) -> bool {
        let saved = self.edits.and_then(|id| app.files.player().custom(id));
        saved.is_some_and(|custom| custom.level().is_ok_and(|level| *level == self.history.present))
    }

    /// Puts the level in My levels, where it needs no draft.
    fn save(&mut self, app: &mut App) {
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
    fn record_proof(&mut self, app: &mut App, is_left: bool) {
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

    /// Writes the draft if it has changed and it is time, or if it is `urgent`; then asks for `next`.
    fn keep_draft(&mut self, ui: &mut Ui, app: &mut App, urgent: bool, next: Option<Request>) {
        app.request_all(next);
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
