//! Sorts a run's input: what is for a menu, what is a thumb, and what pauses or restarts.

use super::puzzle::button_places;
use super::rewind::button_place;
use super::{Attempt, State};
use crate::input::{Action, Device, Input, Intent, KeyPress, PadButton, PointerAction};
use crate::series::Restart;
use crate::ui::Ui;
use crate::view::{Area, pos};
use crate::widget::App;
use crate::widget::live_run::corner_button;
use crate::widget::pages::play::pause_menu::Choice;
use crate::widget::pages::play::restart::RestartHold;
use crate::widget::pages::play::thumbs::Thumbs;

impl Attempt {
    /// Whether `input` works a menu, or repeats a press that did. Such input must not reach a tank.
    pub(super) fn is_for_a_menu(&self, ui: &Ui, app: &App, input: &Input) -> bool {
        let has_menu = matches!(self.state, State::Paused | State::Over(_));
        match *input {
            Input::KeyDown(press) if press.repeat => {
                Input::KeyDown(KeyPress { repeat: false, ..press }).intent().is_some()
            }
            // It is a finger, which the thumbs have left alone.
            Input::Pointer(..) if app.uses_touch() => true,
            _ => ui.is_second_click() || (has_menu && input.intent().is_some()),
        }
    }

    /// While the run is on, every finger that lands is a thumb, unless it is on a button.
    pub(super) fn answer_touch(&mut self, ui: &mut Ui, app: &App) {
        let Some(&Input::Touch(touch)) = ui.input() else { return };
        let (arena, camera) = self.live.scene.arena(self.layout(ui));
        let at = pos(touch.x, touch.y);
        let is_on_rewind = self.has_rewind_button(app) && button_place(ui).contains(at);
        let is_on_a_puzzles =
            self.puzzle.is_some() && button_places(ui).iter().any(|it| it.contains(at));
        // In a stuck puzzle no thumb has anything to do, and the card may have a button.
        let is_on_a_button =
            corner_button(ui).contains(at) || is_on_rewind || is_on_a_puzzles || self.is_stuck();
        let session = &mut self.live.session;
        let is_on = matches!(self.state, State::Waiting | State::Running);
        if is_on && self.thumbs.is_none() {
            self.thumbs = Thumbs::of(session);
        }
        let Some(thumbs) = &mut self.thumbs else { return };
        thumbs.follow(touch, ui.now, &mut session.local);
        if is_on && touch.action == PointerAction::Press && !is_on_a_button {
            if !ui.is_second_click() {
                thumbs.land(touch, ui.now, (Area::of_pixels(arena), camera), &mut session.local);
            }
            ui.consume_input();
        }
    }

    pub(super) fn answer_input(&mut self, ui: &mut Ui, app: &App) -> Option<Choice> {
        let input = ui.input()?;
        let action =
            input.fresh_press().and_then(|press| app.files.settings.bindings.action(press));
        let restarts =
            matches!(input, Input::PadDown(_, PadButton::North)) || action == Some(Action::Restart);
        match (input, self.restart) {
            (Input::Close, _) => return Some(Choice::Close),
            (Input::Interrupted, _) => self.interrupt(),
            (&Input::PadLost(pad), _) if self.live.session.local.has(Device::Pad(pad)) => {
                self.lost_pads.insert(pad);
                self.interrupt();
            }
            (&Input::PadFound(pad), _) => _ = self.lost_pads.remove(&pad),
            (_, Restart::WhenHeld) if restarts && self.state == State::Running => {
                self.restart_hold = Some(RestartHold::begin(ui))
            }
            (_, Restart::AtOnce | Restart::WhenHeld) if restarts => return Some(Choice::Restart),
            // It asks for a hint instead of pausing.
            (Input::PadDown(_, PadButton::East), _) if self.puzzle.is_some() => {}
            _ => {
                let can_pause = matches!(self.state, State::Waiting | State::Running);
                if can_pause && ui.wants(Intent::Back) {
                    self.enter(ui, State::Paused);
                }
            }
        }
        None
    }

    /// Lets go of all keys and sticks, since this page will not hear when they are released.
    pub fn let_go(&mut self) {
        self.live.session.local.release_all();
        self.thumbs.iter_mut().for_each(Thumbs::let_go);
    }

    pub(super) fn interrupt(&mut self) {
        self.let_go();
        self.live.session.clock.stop();
        if (self.state == State::Running || self.is_rewinding())
            && (!self.lost_pads.is_empty() || !self.live.session.is_networked())
        {
            self.state = State::Paused;
        }
    }
}
