//! Playing a level or a stage: the original's `Game::run`, from the first tick to the results.

mod overlays;
mod restart;
mod results;

use crate::campaign::{self, Origin, Playlist};
use crate::file_manager::FileManager;
use crate::input::{Action, Input, Intent, Key, KeyPress, PadButton};
use crate::run::{Level, Outcome, Replay};
use crate::session::{Advance, Controller, Session};
use crate::sound::Sound;
use crate::ui::{Button, Pass, Ui};
use crate::view::theme::TEXT;
use crate::view::{Area, DrawOptions, Pos, icons};
use crate::widget::live_run::LiveRun;
use crate::widget::{App, Request};
use restart::RestartHold;
use results::Results;
use std::time::Duration;

const PAUSE_BUTTON: Area = Area::new(1224.0, 10.0, 44.0, 42.0);
/// How long a stage's card is shown.
const CARD_TIME: Duration = Duration::from_millis(1600);
/// After the last kill time runs at this speed, for this long.
const SLOW_MOTION: (f64, Duration) = (0.3, Duration::from_millis(600));

enum State {
    /// Classic's "Stage N", and when it was first seen.
    Card(Option<Duration>),
    Running,
    Paused,
    Ended(Box<Results>),
}

/// What the player chose on the pause or results panel.
enum Choice {
    Resume,
    Restart,
    Leave,
}

pub struct Play {
    playlist: Playlist,
    live: LiveRun,
    state: State,
    /// The best run, which keeps pace with this one.
    ghost: Option<Session>,
    /// A run that was stepped sets no record.
    stepped: bool,
    restart_hold: Option<RestartHold>,
}

impl Play {
    pub fn new(playlist: Playlist, files: &FileManager) -> Self {
        let level = playlist.level();
        let session = Session::new(level.clone(), playlist.players(), |_| Controller::Local);
        Self {
            live: LiveRun::new(session, files),
            state: if level.mode().is_one_long_game() { State::Card(None) } else { State::Running },
            ghost: ghost(files, level),
            stepped: false,
            restart_hold: None,
            playlist,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let mouse = ui.pointer.and_then(|pointer| self.live.scene.point_under(pointer));
        self.live.session.local.mouse = mouse.map(Pos::to_subpixels);
        if ui.pass == Pass::Frame {
            self.let_time_pass(ui, app);
        } else if ui.pass == Pass::Covered {
            self.interrupt();
        }
        self.answer_input(ui, app);
        self.draw_run(ui, app);
        let choice = match &mut self.state {
            State::Card(_) => overlays::stage_card(ui, app, &self.playlist),
            State::Running => {
                if !self.live.inspecting {
                    overlays::hint(
                        ui,
                        app,
                        self.playlist.level(),
                        self.live.session.world().ticks(),
                    );
                }
                self.pause_button(ui);
                let held = self.restart_hold.as_mut().is_some_and(|hold| hold.show(ui, app));
                held.then_some(Choice::Restart)
            }
            State::Paused => overlays::pause(ui, app, &self.playlist, self.live.inspecting),
            State::Ended(results) => {
                results.show(ui, app, &self.playlist, self.live.session.world())
            }
        };
        // Last, so that a click on a button fires no bullet.
        if let Some(input) = ui.input().filter(|input| !self.is_a_menus(ui, input)) {
            self.live.session.local.handle(input, &app.files.settings.bindings);
        }
        match choice {
            Some(Choice::Resume) => self.enter(ui, State::Running),
            Some(Choice::Restart) => self.restart(ui, app),
            Some(Choice::Leave) => self.leave(ui, app),
            None => {}
        }
        if matches!(self.state, State::Running) {
            // The arrows and Space drive and fire here; they must not work the pause button.
            ui.consume_input();
            ui.focus.blur();
            self.live.keep_moving(ui);
        }
    }

    /// Whether `input` works a menu, or is the rest of a press that did. That never acts in play.
    fn is_a_menus(&self, ui: &Ui, input: &Input) -> bool {
        let has_menu = matches!(self.state, State::Paused | State::Ended(_));
        match *input {
            Input::KeyDown(press) if press.repeat => {
                Input::KeyDown(KeyPress { repeat: false, ..press }).intent().is_some()
            }
            _ => ui.is_second_click() || (has_menu && input.intent().is_some()),
        }
    }

    fn answer_input(&mut self, ui: &mut Ui, app: &mut App) {
        let running = matches!(self.state, State::Running);
        let testing = self.playlist.origin == Origin::Test;
        let action = |input: &Input| app.files.settings.bindings.action(input.fresh_press()?);
        let restarts = ui.input().is_some_and(|input| {
            matches!(input, Input::PadDown(_, PadButton::North))
                || action(input) == Some(Action::Restart)
        });
        match ui.input() {
            Some(Input::Close) => self.give_up(ui, app),
            Some(Input::Interrupted) => self.interrupt(),
            _ if restarts && running && self.playlist.level().mode().is_one_long_game() => {
                self.restart_hold = Some(RestartHold::begin(ui));
            }
            _ if restarts => self.restart(ui, app),
            _ if testing && (ui.key(Key::F5) || ui.key(Key::ESCAPE)) => self.leave(ui, app),
            _ if running && ui.wants(Intent::Back) => self.enter(ui, State::Paused),
            _ => {}
        }
        if let Some(how_far) = self.live.inspector_keys(ui)
            && matches!(self.state, State::Running | State::Paused)
        {
            (self.stepped, self.state) = (true, State::Paused);
            self.advance(ui, app, how_far);
        }
    }

    fn let_time_pass(&mut self, ui: &mut Ui, app: &mut App) {
        let speed =
            match &mut self.state {
                State::Card(seen @ None) => {
                    *seen = Some(ui.now);
                    ui.play(Sound::StageStart);
                    return ui.wake_in(CARD_TIME);
                }
                State::Card(Some(seen)) if ui.now < *seen + CARD_TIME => {
                    let left = *seen + CARD_TIME - ui.now;
                    return ui.wake_in(left);
                }
                State::Card(_) => return self.enter(ui, State::Running),
                State::Paused => return,
                State::Ended(results)
                    if results.outcome.won() && results.age(ui) < SLOW_MOTION.1 =>
                {
                    if app.files.settings.reduced_motion { 1.0 } else { SLOW_MOTION.0 }
                }
                State::Running | State::Ended(_) => 1.0,
            };
        for _ in 0..self.live.session.clock.ticks_due(ui.now, speed) {
            self.advance(ui, app, Advance::Tick);
        }
    }

    fn advance(&mut self, ui: &mut Ui, app: &mut App, how_far: Advance) {
        self.live.advance(ui, how_far);
        if let Some(ghost) = &mut self.ghost {
            ghost.skip_to(self.live.session.confirmed());
            while ghost.is_catching_up() {
                ghost.advance(Advance::Tick);
            }
        }
        self.notice_the_end(ui, app);
    }

    /// Saves the record the moment that the run ends, before any animation.
    fn notice_the_end(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(outcome) = self.live.session.world().outcome() else { return };
        if !matches!(self.state, State::Ended(_)) {
            let replay = self
                .live
                .session
                .run()
                .replay(app.files.profile().author())
                .filter(|_| !self.stepped);
            let new_record = !self.stepped && self.record(app, outcome, replay.clone());
            app.count_run(self.playlist.level().fingerprint(), outcome.won());
            let results = Results::new(outcome, replay, new_record, self.stepped, ui.now);
            self.state = State::Ended(Box::new(results));
            ui.focus.clear();
        }
    }

    /// Says whether the run is a new record.
    fn record(&self, app: &mut App, outcome: Outcome, replay: Option<Replay>) -> bool {
        if self.playlist.origin == Origin::Test {
            app.request_all(replay.map(|replay| Request::Tested(replay, outcome)));
            return false;
        }
        let (is_record, mut saved) =
            campaign::record_run(&mut app.files, self.playlist.level(), &outcome, replay);
        if self.playlist.origin == Origin::Campaign
            && self.playlist.level().mode().is_one_long_game()
        {
            let total = self.playlist.carried_score.saturating_add(outcome.score);
            saved = saved.and(app.files.profile_mut().record_classic_total(total));
        }
        app.checked(saved);
        is_record
    }

    fn give_up(&mut self, ui: &mut Ui, app: &mut App) {
        // Leaving a stage's card is not a run.
        if !matches!(self.state, State::Card(_)) {
            self.live.session.give_up();
            self.notice_the_end(ui, app);
        }
    }

    fn restart(&mut self, ui: &mut Ui, app: &mut App) {
        self.give_up(ui, app);
        self.live.restart();
        (self.ghost, self.stepped) = (ghost(&app.files, self.playlist.level()), false);
        self.enter(ui, State::Running);
    }

    fn leave(&mut self, ui: &mut Ui, app: &mut App) {
        self.give_up(ui, app);
        app.request(Request::Back);
    }

    /// Pauses, because keys may come up unseen from now on.
    fn interrupt(&mut self) {
        self.live.session.local.release_all();
        self.live.session.clock.stop();
        if matches!(self.state, State::Running | State::Card(Some(_))) {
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

    fn draw_run(&mut self, ui: &mut Ui, app: &App) {
        let turret = self.live.session.aim();
        let options = DrawOptions {
            blend: if matches!(self.state, State::Paused) {
                1.0
            } else {
                self.live.session.clock.blend()
            },
            number: self.playlist.number(),
            carried_score: self.playlist.carried_score,
            turret,
            aim_line: app.files.settings.aim_line,
            ghost: self.ghost.as_ref().map(Session::world),
            ..DrawOptions::default()
        };
        self.live.draw(ui, app, options);
        if matches!(self.state, State::Running) && turret.is_some() {
            overlays::crosshair(ui, self.live.session.local.aims_by_stick());
        }
    }

    fn pause_button(&mut self, ui: &mut Ui) {
        if ui.pointer.is_some() && Button::icon("pause", icons::pause(TEXT)).show(ui, PAUSE_BUTTON)
        {
            self.enter(ui, State::Paused);
        }
    }
}

/// The player's best run of `level`, if they have one and want to see it.
fn ghost(files: &FileManager, level: &Level) -> Option<Session> {
    if !files.settings.ghost || !level.mode().has_ghost() {
        return None;
    }
    let best = files.profile().best_replay(level.fingerprint()).ok()?;
    Some(Session::replaying(&best))
}
