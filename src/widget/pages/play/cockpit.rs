//! What a level and a match have in common while people play: letting time pass, handing their
//! input to the session, pausing and the inspector's keys.

use super::overlays::{self, PauseMenu};
use super::restart::RestartHold;
use crate::input::{Action, Device, Input, Intent, Key, KeyPress, Pad, PadButton};
use crate::lang::Lang;
use crate::run::{Mode, Outcome, Recording, Replay, Setup, World};
use crate::seat::Seat;
use crate::session::{Advance, Clock, Session};
use crate::sound::Sound;
use crate::ui::{Button, Pass, Ui};
use crate::view::theme::TEXT;
use crate::view::{Area, DrawOptions, Pos, icons};
use crate::widget::App;
use crate::widget::live_run::LiveRun;
use crate::widget::party::{Party, Role};
use std::time::Duration;

const PAUSE_BUTTON: Area = Area::new(1224.0, 10.0, 44.0, 42.0);
/// After the last kill of a level time runs at this speed, for this long.
const SLOW_MOTION: (f64, Duration) = (0.3, Duration::from_millis(600));

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Nothing has happened yet, and nothing will until a player moves or fires.
    Waiting,
    Running,
    Paused,
    /// It ended at this time.
    Over(Duration),
}

/// What the restart key does while the run goes on.
#[derive(Clone, Copy, PartialEq)]
pub enum Restart {
    AtOnce,
    /// The run is too long to lose to a slip of the finger.
    WhenHeld,
    Never,
}

impl Restart {
    /// Only the host restarts a room's game, and never by a slip.
    fn for_role(self, role: Role) -> Self {
        match role {
            Role::Alone => self,
            Role::Host => Self::WhenHeld,
            Role::Joiner => Self::Never,
        }
    }
}

/// What the players have asked for, by a key or on a panel.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Restart,
    /// In a room: the host goes on to the next level.
    Next,
    Leave,
    /// The window is closing.
    Close,
}

pub struct Cockpit {
    pub live: LiveRun,
    pub party: Party,
    /// A run that was stepped sets no record.
    pub was_stepped: bool,
    state: State,
    restart: Restart,
    restart_hold: Option<RestartHold>,
    /// A player's gamepad that has dropped out.
    lost_pad: Option<Pad>,
}

impl Cockpit {
    /// A match and a game over a network have a countdown of their own, and wait for nobody.
    pub fn new(setup: Setup, party: Party, restart: Restart, app: &App) -> Self {
        let mut live = LiveRun::new(party.session(setup.clone()), party.names(app.lang, &setup));
        if app.holds_a_gamepad() {
            live.session.local.put_the_mouse_aside();
        }
        let state = if setup.mode() == Mode::Versus || live.session.is_networked() {
            State::Running
        } else {
            State::Waiting
        };
        Self {
            restart: restart.for_role(party.role),
            live,
            party,
            was_stepped: false,
            state,
            restart_hold: None,
            lost_pad: None,
        }
    }

    /// Starts `setup` afresh. Keys that are held stay held.
    pub fn start_again(&mut self, ui: &mut Ui, setup: Setup, app: &App) {
        let before =
            std::mem::replace(self, Self::new(setup, self.party.clone(), self.restart, app));
        self.live.session.local = before.live.session.local;
        self.live.inspecting = before.live.inspecting;
        self.enter(ui, self.state);
    }

    pub fn world(&self) -> &World {
        self.live.session.world()
    }

    pub fn is_waiting(&self) -> bool {
        self.state == State::Waiting
    }

    /// Ends the run with the score so far, unless nothing has happened in it.
    pub fn give_up(&mut self) {
        if self.has_begun() {
            self.live.session.give_up();
        }
    }

    /// How the run came out and its replay, the first time that this is asked after its end.
    pub fn take_ending(&mut self, ui: &mut Ui) -> Option<(Outcome, Option<Replay>)> {
        let outcome = self.world().outcome().filter(|_| !matches!(self.state, State::Over(_)))?;
        self.state = State::Over(ui.now);
        ui.focus.clear();
        Some((outcome, self.party.replay(self.live.session.run()).filter(|_| !self.was_stepped)))
    }

    /// Why a room's game has ended, if that was before its time. No player in it has given up.
    pub fn cut_short(&self, lang: Lang) -> Option<String> {
        let outcome = self.world().outcome().filter(|_| self.party.role != Role::Alone)?;
        outcome.was_given_up().then(|| {
            if outcome.ticks >= Recording::LONGEST {
                lang.out_of_time()
            } else {
                lang.host_ended_it()
            }
        })
    }

    /// The first part of a pass: lets time pass and answers the keys that are not a tank's.
    /// `after_tick` is told of each tick.
    pub fn begin_pass(
        &mut self,
        ui: &mut Ui,
        app: &App,
        mut after_tick: impl FnMut(&Session),
    ) -> Option<Choice> {
        let mouse = ui.pointer.and_then(|pointer| self.live.scene.point_under(pointer));
        self.live.session.local.point_at(mouse.map(Pos::to_subpixels));
        match ui.pass {
            Pass::Covered if self.live.session.is_networked() => {
                self.live.session.local.release_all();
                self.let_time_pass(ui, app, &mut after_tick);
            }
            Pass::Covered => self.interrupt(),
            Pass::Frame => self.let_time_pass(ui, app, &mut after_tick),
            Pass::Input => {}
        }
        if let Some(how_far) = self.live.inspector_keys(ui)
            && !matches!(self.state, State::Over(_))
            && !self.live.session.is_networked()
        {
            (self.was_stepped, self.state) = (true, State::Paused);
            self.live.advance(ui, how_far);
            after_tick(&self.live.session);
        }
        self.answer_input(ui, app)
    }

    pub fn draw(&mut self, ui: &mut Ui, app: &App, options: DrawOptions) {
        let blend = if self.stands_still() { 1.0 } else { self.live.session.clock.blend() };
        let aim_lines =
            Seat::ALL.map(|seat| app.files.settings.aim_line && self.live.session.is_local(seat));
        self.live.draw(ui, app, DrawOptions { blend, aim_lines, ..options });
    }

    /// The last part of a pass: the pause button or `menu`, and then the tanks' input.
    pub fn end_pass(&mut self, ui: &mut Ui, app: &mut App, menu: PauseMenu) -> Option<Choice> {
        let choice = match self.state {
            State::Waiting | State::Running => {
                if ui.pointer.is_some()
                    && Button::icon("pause", icons::pause(TEXT)).show(ui, PAUSE_BUTTON)
                {
                    self.enter(ui, State::Paused);
                }
                let mode = self.world().mode();
                self.restart_hold
                    .as_mut()
                    .is_some_and(|hold| hold.show(ui, app, mode))
                    .then_some(Choice::Restart)
            }
            State::Paused => {
                let hint =
                    self.lost_pad.map_or(menu.hint, |pad| ui.lang.gamepad_lost(pad.number()));
                overlays::pause(
                    ui,
                    app,
                    PauseMenu { hint, ..menu }.for_role(ui.lang, self.party.role),
                    self.restart,
                    self.live.inspecting,
                )
            }
            State::Over(_) => None,
        };
        // After every button, so that a click on one fires no bullet.
        if let Some(input) = ui.input().filter(|input| !self.is_a_menus(ui, input)) {
            self.live.session.local.handle(input, &app.files.settings.bindings);
        }
        if choice == Some(Choice::Resume) {
            self.lost_pad = None;
            self.enter(
                ui,
                if self.has_begun() || self.live.session.is_networked() {
                    State::Running
                } else {
                    State::Waiting
                },
            );
        }
        if self.is_waiting() && (self.live.session.local.is_in_use() || ui.key(Key::ENTER)) {
            self.begin(ui);
        }
        if matches!(self.state, State::Waiting | State::Running) {
            // The arrows and Space drive and fire here; they must not work the pause button.
            ui.consume_input();
            ui.focus.blur();
            if self.world().mode().has_turrets() {
                overlays::crosshair(ui, self.live.session.local.mouse_seat());
            }
        }
        if matches!(self.state, State::Running | State::Paused) && !self.stands_still() {
            self.live.keep_moving(ui);
        }
        choice
    }

    /// Over a network the pause menu stops nothing.
    fn stands_still(&self) -> bool {
        self.state == State::Paused && !self.live.session.is_networked()
    }

    pub fn has_begun(&self) -> bool {
        self.was_stepped || !self.world().ticks().is_zero()
    }

    /// The input that starts a run counts in its first tick.
    fn begin(&mut self, ui: &mut Ui) {
        (self.state, self.live.session.clock) = (State::Running, Clock::default());
        if self.world().mode() == Mode::Classic {
            ui.play(Sound::StageStart);
        }
    }

    /// Whether `input` works a menu, or is the rest of a press that did. That never acts in play.
    fn is_a_menus(&self, ui: &Ui, input: &Input) -> bool {
        let has_menu = matches!(self.state, State::Paused | State::Over(_));
        match *input {
            Input::KeyDown(press) if press.repeat => {
                Input::KeyDown(KeyPress { repeat: false, ..press }).intent().is_some()
            }
            _ => ui.is_second_click() || (has_menu && input.intent().is_some()),
        }
    }

    fn answer_input(&mut self, ui: &mut Ui, app: &App) -> Option<Choice> {
        let input = ui.input()?;
        let action =
            input.fresh_press().and_then(|press| app.files.settings.bindings.action(press));
        let restarts =
            matches!(input, Input::PadDown(_, PadButton::North)) || action == Some(Action::Restart);
        match (input, self.restart) {
            (Input::Close, _) => return Some(Choice::Close),
            (Input::Interrupted, _) => self.interrupt(),
            (&Input::PadLost(pad), _) if self.live.session.local.has(Device::Pad(pad)) => {
                self.lost_pad = Some(pad);
                self.interrupt();
            }
            (&Input::PadFound(pad), _) => _ = self.lost_pad.take_if(|lost| *lost == pad),
            (_, Restart::WhenHeld) if restarts && self.state == State::Running => {
                self.restart_hold = Some(RestartHold::begin(ui))
            }
            (_, Restart::AtOnce | Restart::WhenHeld) if restarts => return Some(Choice::Restart),
            _ if matches!(self.state, State::Waiting | State::Running)
                && ui.wants(Intent::Back) =>
            {
                self.enter(ui, State::Paused)
            }
            _ => {}
        }
        None
    }

    fn let_time_pass(&mut self, ui: &mut Ui, app: &App, after_tick: &mut impl FnMut(&Session)) {
        let is_calm = app.files.settings.reduced_motion;
        let is_clear = self.world().outcome().is_some_and(|outcome| outcome.is_clear());
        let speed = match self.state {
            State::Waiting if ui.is_attended && !is_calm => return self.let_the_water_move(ui),
            State::Waiting => return,
            State::Paused if self.stands_still() => return,
            State::Over(since) if is_clear && !is_calm && ui.now < since + SLOW_MOTION.1 => {
                SLOW_MOTION.0
            }
            State::Running | State::Paused | State::Over(_) => 1.0,
        };
        for _ in 0..self.live.session.ticks_due(ui.now, speed) {
            self.live.advance(ui, Advance::Tick);
            after_tick(&self.live.session);
        }
    }

    fn let_the_water_move(&mut self, ui: &mut Ui) {
        for _ in 0..self.live.session.clock.ticks_due(ui.now, 1.0) {
            self.live.scene.tick(self.live.session.world(), &[]);
        }
        ui.animate();
    }

    /// Pauses, because keys may come up unseen from now on.
    fn interrupt(&mut self) {
        self.live.session.local.release_all();
        self.live.session.clock.stop();
        if self.state == State::Running
            && (self.lost_pad.is_some() || !self.live.session.is_networked())
        {
            self.state = State::Paused;
        }
    }

    fn enter(&mut self, ui: &mut Ui, state: State) {
        (self.state, self.restart_hold) = (state, None);
        self.live.session.clock.stop();
        self.live.session.local.forget_taps();
        ui.focus.clear();
        ui.animate();
    }
}
