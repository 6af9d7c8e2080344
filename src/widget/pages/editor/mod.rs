//! The editor's frame, for levels and stages: history, drafts, test play, saving and sharing. The tools
//! that change the level are `level_panel` and `stage_tools`.

mod enemy_fields;
mod layout;
mod level_aids;
mod level_canvas;
mod level_commands;
mod level_marks;
mod level_panel;
mod level_tool;
mod object_fields;
mod picker;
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
use crate::ui::{Button, Fields, Fit, Pass, Ui};
use crate::view::Area;
use crate::view::theme::{BODY, PINK, SMALL};
use crate::widget::form::Purpose;
use crate::widget::{App, Form, Request};
use level_canvas::Findings;
use level_panel::LevelTools;
use stage_tools::StageTools;
use status::Status;
use std::sync::Arc;
use std::time::Duration;
use trials::Trials;

const BAR: Area = Area::new(12.0, 12.0, 1256.0, 44.0);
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
    fields: Fields,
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
            fields: Fields::default(),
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
        self.undo_and_redo(ui, app);
        self.fields.complaint = None;
        let (advice, asked) = self.tools(ui);
        let playable = self.status.show(ui, &self.history.present);
        match &self.fields.complaint {
            Some(complaint) => ui.frame.text(layout::FOOTER, complaint, SMALL.colored(PINK)),
            None => ui.frame.text(layout::FOOTER, &advice, SMALL),
        }
        let request = self
            .bar(ui, app, playable)
            .or(asked)
            .map(|request| self.checked_test(ui.lang, playable, request));
        if matches!(request, Some(Request::Test(..))) {
            ui.focus.clear();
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

    fn cancel_drag(&mut self) {
        self.pointer_down = false;
        self.history.revert();
        self.level_tools.canvas.let_go();
        self.stage_tools.let_go();
    }

    fn undo_and_redo(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let shift = matches!(ui.input(), Some(Input::KeyDown(press)) if press.modifiers.shift);
        let buttons = [
            Button::new("undo", lang.undo()).enabled(self.history.can_undo()),
            Button::new("redo", lang.redo()).enabled(self.history.can_redo()),
        ];
        let [undo, redo] = ui.buttons(BAR.column(616.0, 180.0), Fit::Fill, buttons);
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

    /// Shows the name's box and the mode's tools. Gives their line of advice, and what they ask for.
    fn tools(&mut self, ui: &mut Ui) -> (String, Option<Request>) {
        let (lang, fields, level) = (ui.lang, &mut self.fields, &mut self.history.present);
        let texts = level.texts_mut();
        let area = BAR.column(112.0, 330.0);
        let placeholder = lang.name_placeholder();
        fields.text(ui, "name", area, &mut texts.name, Level::LONGEST_NAME, placeholder);
        let details = Button::new("details", lang.details())
            .sized(BODY)
            .show(ui, layout::TEXTS.column(0.0, 100.0));
        let findings = Findings {
            trail: self.trials.trail(ui, level),
            never_hit: self.status.never_hit(ui, level),
        };
        let (advice, asked, result) = match level {
            Level::Ricochet(level) => {
                self.level_tools.show(ui, fields, Arc::make_mut(level), &findings);
                let canvas = &mut self.level_tools.canvas;
                (canvas.advice(lang), canvas.request.take(), LevelTools::RESULT)
            }
            Level::Classic(stage) => {
                self.stage_tools.show(ui, fields, Arc::make_mut(stage));
                (self.stage_tools.advice(lang), self.stage_tools.request.take(), StageTools::RESULT)
            }
        };
        self.trials.show(ui, level, result);
        (advice, asked.or(details.then_some(Request::Pick(Picker::Details))))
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

    /// The buttons along the top. Gives the way out of the editor, if one was taken.
    fn bar(&mut self, ui: &mut Ui, app: &mut App, playable: bool) -> Option<Request> {
        let (lang, level) = (ui.lang, self.history.present.clone());
        ui.frame.text(BAR.column(456.0, 160.0), &self.where_it_is_kept(app), SMALL);
        let buttons = [
            Button::new("solve", lang.solve()),
            Button::new("save", lang.save()),
            Button::new("share", lang.share()),
            Button::new("test", lang.test_play()).chosen(true),
        ];
        let buttons = buttons.map(|button| button.enabled(playable));
        let [solve, save, share, test] =
            ui.buttons(BAR.column(812.0, BAR.w - 812.0), Fit::Fill, buttons);
        let (save, test) = (save || ui.shortcut('s'), test || ui.key(Key::F5));
        if ui.focus.is_typing() && ui.wants(Intent::Back) {
            ui.focus.clear();
        }
        if ui.button("back", BAR.column(0.0, 100.0), lang.back()) || ui.wants(Intent::Back) {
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
