//! Pausing a run, and stepping a paused one with the inspector.

use super::{Attempt, State};
use crate::input::Intent;
use crate::session::Advance;
use crate::ui::{Button, Ui};
use crate::view::icons;
use crate::view::theme::{BACKGROUND, TEXT};
use crate::widget::App;
use crate::widget::live_run::corner_button;
use crate::widget::pages::play::pause_menu::{Choice, PauseMenu};

impl Attempt {
    /// It is shown only to someone who has a pointer or a finger to press it with.
    pub(super) fn show_pause_button(&mut self, ui: &mut Ui, app: &App) {
        let can_press = ui.pointer.is_some() || self.thumbs.is_some() || app.uses_touch();
        if can_press && Button::icon("pause", icons::pause(TEXT)).show(ui, corner_button(ui)) {
            self.enter(ui, State::Paused);
        }
    }

    /// While the inspector is on or the level is studied, the menu keeps out of its way.
    pub(super) fn show_pause(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        menu: PauseMenu,
    ) -> Option<Choice> {
        if self.stands_still() {
            // The menu leads to Settings, where the language may have changed.
            self.live.names = self.line_up.names(ui.lang, self.world().mode());
        }
        let corner = corner_button(ui);
        let resume = Button::icon("resume", icons::play(BACKGROUND)).primary();
        let choice = if ui.wants(Intent::Back) {
            (!std::mem::take(&mut self.is_studying)).then_some(Choice::Resume)
        } else if self.live.inspecting {
            resume.show(ui, corner).then_some(Choice::Resume)
        } else if self.is_studying {
            return resume.show(ui, corner).then_some(Choice::Resume);
        } else {
            let lost = self.lost_pads.first().map(|pad| ui.lang.gamepad_lost(pad.number()));
            let menu = PauseMenu { hint: lost.unwrap_or(menu.hint), ..menu };
            menu.show(ui, app, self.role, self.restart)
        };
        if choice == Some(Choice::Study) {
            self.is_studying = true;
            ui.focus.clear();
            return None;
        }
        if let Some(how_far) = self.live.inspector_buttons(ui, app, corner.x - 12.0) {
            self.step(ui, how_far);
        }
        choice
    }

    pub fn has_its_menu_open(&self) -> bool {
        self.state == State::Paused
    }

    /// A room's game goes on behind the menu, until the host stops it.
    pub(super) fn stands_still(&self) -> bool {
        self.state == State::Paused && !self.live.session.is_networked()
    }

    /// Moves the run on as the inspector asks.
    pub(super) fn step(&mut self, ui: &mut Ui, how_far: Advance) {
        if !matches!(self.state, State::Over(_)) && !self.live.session.is_networked() {
            (self.was_stepped, self.state, self.briefing) = (true, State::Paused, None);
            self.advance(ui, how_far);
        }
    }
}
