//! Going back in a run, for as long as a key or a button is held.

use super::seats::controller;
use super::{Attempt, State};
use crate::input::{Action, Input, Key, PadButton};
use crate::math::Ticks;
use crate::run::Snapshot;
use crate::ui::{Button, Ui};
use crate::view::theme::{GREEN, LABEL, TEXT, WHITE};
use crate::view::{Area, SCREEN, icons, pos};
use crate::widget::App;
use crate::widget::live_run::corner_button;
use std::collections::VecDeque;

/// From one point that the run can go back to, to the next.
const STEP: Ticks = Ticks::from_millis(100);
/// Enough for ten seconds.
const MOST_POINTS: usize = 100;
/// How many steps it goes back in the time that one tick would take.
const SPEED: f64 = 0.5;
/// A click on the results goes back three seconds.
const STEPS_OF_A_CLICK: u8 = 30;

/// The points that the run can go back to, the oldest first.
#[derive(Default)]
pub(super) struct History(VecDeque<Snapshot>);

/// What keeps a run going back.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hold {
    Key(Key),
    Gamepad,
    /// The button on the screen.
    Button,
    /// Nothing is held: it goes back this many more steps by itself.
    Steps(u8),
}

/// Where the button on the screen is.
pub(super) fn button_place(ui: &Ui) -> Area {
    let pause = corner_button(ui);
    pause.moved(0.0, pause.h + ui.pick(18.0, 10.0))
}

impl Attempt {
    /// Whether there is anything to go back to. A victory stays one.
    pub fn can_rewind(&self, app: &App) -> bool {
        let is_clear = self.world().outcome().is_some_and(|outcome| outcome.is_clear());
        app.files.settings.rewind && !self.history.0.is_empty() && !is_clear
    }

    pub fn is_rewinding(&self) -> bool {
        matches!(self.state, State::Rewinding(_))
    }

    /// Goes back a little way by itself.
    pub fn rewind_from_the_end(&mut self, ui: &mut Ui) {
        self.begin_rewinding(ui, Hold::Steps(STEPS_OF_A_CLICK));
    }

    /// Adds to the history once every [`STEP`]. To be called before each tick.
    pub(super) fn keep_a_snapshot(&mut self) {
        if self.world().ticks().0.is_multiple_of(STEP.0) && self.world().outcome().is_none() {
            if self.history.0.len() == MOST_POINTS {
                self.history.0.pop_front();
            }
            self.history.0.push_back(self.live.session.snapshot());
        }
    }

    /// Begins or ends rewinding, if the input asks for that.
    pub(super) fn answer_rewind_keys(&mut self, ui: &mut Ui, app: &App) {
        let bindings = &app.files.settings.bindings;
        let (pressed, released) = match ui.input() {
            Some(&Input::KeyDown(press))
                if !press.repeat && bindings.action(press) == Some(Action::Rewind) =>
            {
                (Some(Hold::Key(press.key)), None)
            }
            Some(Input::PadDown(_, PadButton::West)) => (Some(Hold::Gamepad), None),
            Some(&Input::KeyUp(key)) => (None, Some(Hold::Key(key))),
            Some(Input::PadUp(_, PadButton::West)) => (None, Some(Hold::Gamepad)),
            _ => (None, None),
        };
        if let Some(hold) = pressed.filter(|_| self.state != State::Paused && self.can_rewind(app))
        {
            ui.consume_input();
            self.begin_rewinding(ui, hold);
        } else if released.is_some_and(|hold| self.state == State::Rewinding(hold)) {
            self.end_rewinding(ui);
        }
    }

    /// Whether the button is on the screen.
    pub(super) fn has_rewind_button(&self, app: &App) -> bool {
        self.takes_assists
            && self.puzzle.is_none()
            && app.files.settings.rewind
            && app.has_no_keys_in_hand()
    }

    /// Shows that button, and what the run is doing or waiting for.
    pub(super) fn show_rewind(&mut self, ui: &mut Ui, app: &App) {
        if self.has_rewind_button(app) {
            let is_held =
                Button::icon("rewind", icons::rewind(TEXT)).respond(ui, button_place(ui)).held;
            match self.state {
                State::Rewinding(Hold::Button) if !is_held => self.end_rewinding(ui),
                State::Waiting | State::Running if is_held && self.can_rewind(app) => {
                    self.begin_rewinding(ui, Hold::Button)
                }
                _ => {}
            }
        }
        let top = pos(SCREEN.center().x, 104.0);
        if self.is_rewinding() {
            ui.frame.figure(icons::rewind(WHITE.faded(0.8)), top.pose().scaled(3.0));
        } else if self.state == State::Waiting
            && (self.has_begun() || self.live.session.run().is_assisted)
        {
            ui.frame.tag(top, &ui.lang.move_to_go_on(), LABEL.colored(GREEN));
        }
    }

    /// Takes the steps that are due.
    pub(super) fn go_on_rewinding(&mut self, ui: &mut Ui) {
        for _ in 0..self.live.session.clock.ticks_due(ui.now, SPEED) {
            self.step_back();
            if let State::Rewinding(Hold::Steps(left)) = &mut self.state {
                *left -= 1;
                if *left == 0 || self.history.0.is_empty() {
                    return self.end_rewinding(ui);
                }
            }
        }
        ui.animate();
    }

    fn begin_rewinding(&mut self, ui: &mut Ui, hold: Hold) {
        // Not by `enter`, which clears the focus and so would let go of the button that is held.
        (self.state, self.restart_hold) = (State::Rewinding(hold), None);
        self.step_back();
        ui.animate();
    }

    fn step_back(&mut self) {
        if let Some(point) = self.history.0.pop_back() {
            self.go_back_to(&point);
            self.live.session.mark_assisted();
        }
    }

    pub(super) fn go_back_to(&mut self, point: &Snapshot) {
        let (live, people) = (&mut self.live, self.line_up.people());
        let setup = live.session.run().setup().clone();
        live.session.rewind(point, |seat| controller(&setup, seat, &people));
        live.scene.rewind(live.session.world());
    }

    /// The run then waits, as it does before it begins.
    fn end_rewinding(&mut self, ui: &mut Ui) {
        self.race.follow(&self.live.session);
        self.enter(ui, State::Waiting);
    }
}
