//! Playing a level or a stage: the original's `Game::run`, from the first tick to the results.

mod briefing;
mod overlays;
mod race;
mod restart;
mod results;
mod verdict;

use crate::campaign::{Campaign, Origin, Playlist};
use crate::input::{Action, Input, Intent, Key, KeyPress, PadButton};
use crate::run::Foe;
use crate::session::{Advance, Clock, Controller, Session};
use crate::sound::Sound;
use crate::ui::{Button, Pass, Ui};
use crate::view::theme::TEXT;
use crate::view::{Area, DrawOptions, Layout, Pos, icons};
use crate::widget::live_run::LiveRun;
use crate::widget::{App, Request};
use race::Race;
use restart::RestartHold;
use results::Results;
use std::time::Duration;
use verdict::Verdict;

const PAUSE_BUTTON: Area = Area::new(1224.0, 10.0, 44.0, 42.0);
/// After the last kill time runs at this speed, for this long.
const SLOW_MOTION: (f64, Duration) = (0.3, Duration::from_millis(600));

enum State {
    /// Nothing has happened yet, and nothing will until a player moves or fires.
    Waiting,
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
    pub live: LiveRun,
    state: State,
    race: Race,
    /// The kinds of enemy to introduce.
    new_foes: Vec<Foe>,
    /// A run that was stepped sets no record.
    stepped: bool,
    restart_hold: Option<RestartHold>,
}

impl Play {
    pub fn new(playlist: Playlist, app: &mut App) -> Self {
        let level = playlist.level();
        if playlist.origin == Origin::Campaign {
            let saved = app.files.profile_mut().set_last_mode(level.mode());
            app.checked(saved);
        }
        let is_own = playlist.origin == Origin::Test;
        Self {
            live: LiveRun::new(Session::new(level.clone(), playlist.players(), |_| {
                Controller::Local
            })),
            state: State::Waiting,
            race: Race::new(&app.files, &playlist),
            new_foes: if is_own {
                Vec::new()
            } else {
                Campaign::of(&app.files, level.mode()).new_foes(level)
            },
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
            State::Waiting => {
                let to_see = self.live.scene.places_to_see(self.live.session.world());
                briefing::show(ui, app, &self.playlist, &self.new_foes, &to_see);
                self.pause_button(ui);
                None
            }
            State::Running => {
                self.pause_button(ui);
                let held = self.restart_hold.as_mut().is_some_and(|hold| hold.show(ui, app));
                held.then_some(Choice::Restart)
            }
            State::Paused => overlays::pause(ui, app, &self.playlist, self.live.inspecting),
            State::Ended(results) => results.show(ui, app, &self.playlist, &self.live),
        };
        // Last, so that a click on a button fires no bullet.
        if let Some(input) = ui.input().filter(|input| !self.is_a_menus(ui, input)) {
            self.live.session.local.handle(input, &app.files.settings.bindings);
        }
        match choice {
            Some(Choice::Resume) if self.has_begun() => self.enter(ui, State::Running),
            Some(Choice::Resume) => self.enter(ui, State::Waiting),
            Some(Choice::Restart) => self.restart(ui, app),
            Some(Choice::Leave) => self.leave(ui, app),
            None => {}
        }
        if matches!(self.state, State::Waiting)
            && (self.live.session.local.is_in_use() || ui.key(Key::ENTER))
        {
            self.begin(ui);
        }
        if matches!(self.state, State::Waiting | State::Running) {
            // The arrows and Space drive and fire here; they must not work the pause button.
            ui.consume_input();
            ui.focus.blur();
            if self.live.session.aims(0.0)[0].is_some() {
                overlays::crosshair(ui, self.live.session.local.aims_by_stick());
            }
        }
        if matches!(self.state, State::Running) {
            self.live.keep_moving(ui);
        }
    }

    /// The input that starts a run counts in its first tick.
    fn begin(&mut self, ui: &mut Ui) {
        (self.state, self.live.session.clock) = (State::Running, Clock::default());
        if self.playlist.level().mode().is_one_long_game() {
            ui.play(Sound::StageStart);
        }
    }

    fn has_begun(&self) -> bool {
        self.stepped || !self.live.session.world().ticks().is_zero()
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
        let waiting = matches!(self.state, State::Waiting);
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
            _ if (running || waiting) && ui.wants(Intent::Back) => self.enter(ui, State::Paused),
            _ => {}
        }
        if let Some(how_far) = self.live.inspector_keys(ui)
            && !matches!(self.state, State::Ended(_))
        {
            (self.stepped, self.state) = (true, State::Paused);
            self.advance(ui, app, how_far);
        }
    }

    fn let_time_pass(&mut self, ui: &mut Ui, app: &mut App) {
        let speed = match &self.state {
            State::Waiting => return self.let_the_water_move(ui, app),
            State::Paused => return,
            State::Ended(results)
                if results.outcome.is_clear() && results.age(ui) < SLOW_MOTION.1 =>
            {
                if app.files.settings.reduced_motion { 1.0 } else { SLOW_MOTION.0 }
            }
            State::Running | State::Ended(_) => 1.0,
        };
        for _ in 0..self.live.session.clock.ticks_due(ui.now, speed) {
            self.advance(ui, app, Advance::Tick);
        }
    }

    fn let_the_water_move(&mut self, ui: &mut Ui, app: &App) {
        if ui.is_attended && !app.files.settings.reduced_motion {
            for _ in 0..self.live.session.clock.ticks_due(ui.now, 1.0) {
                self.live.scene.tick(self.live.session.world(), &[]);
            }
            ui.animate();
        }
    }

    fn advance(&mut self, ui: &mut Ui, app: &mut App, how_far: Advance) {
        self.live.advance(ui, how_far);
        self.race.follow(&self.live.session);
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
            let verdict = if self.stepped {
                Verdict::of_stepped_run()
            } else {
                Verdict::record(app, &self.playlist, outcome, replay.clone())
            };
            app.count_run(self.playlist.level().fingerprint(), outcome.won());
            let results = Results::new(outcome, replay, verdict, ui.now);
            self.state = State::Ended(Box::new(results));
            ui.focus.clear();
        }
    }

    fn give_up(&mut self, ui: &mut Ui, app: &mut App) {
        if self.has_begun() {
            self.live.session.give_up();
            self.notice_the_end(ui, app);
        }
    }

    fn restart(&mut self, ui: &mut Ui, app: &mut App) {
        self.give_up(ui, app);
        self.live.restart();
        (self.race, self.stepped) = (Race::new(&app.files, &self.playlist), false);
        self.new_foes.clear();
        self.enter(ui, State::Waiting);
    }

    fn leave(&mut self, ui: &mut Ui, app: &mut App) {
        self.give_up(ui, app);
        app.request(Request::Back);
    }

    /// Pauses, because keys may come up unseen from now on.
    fn interrupt(&mut self) {
        self.live.session.local.release_all();
        self.live.session.clock.stop();
        if matches!(self.state, State::Running) {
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
        let has_panel = matches!(&self.state, State::Ended(results) if results.has_panel(ui));
        let options = DrawOptions {
            layout: if has_panel { Layout::BesidePanel } else { Layout::Whole },
            blend: if matches!(self.state, State::Paused) {
                1.0
            } else {
                self.live.session.clock.blend()
            },
            number: self.playlist.number(),
            carried_score: self.playlist.carried_score,
            aim_lines: app.files.settings.aim_line,
            ghost: self.race.ghost(),
            lead: self.race.lead(),
            ..DrawOptions::default()
        };
        self.live.draw(ui, app, options);
    }

    fn pause_button(&mut self, ui: &mut Ui) {
        if ui.pointer.is_some() && Button::icon("pause", icons::pause(TEXT)).show(ui, PAUSE_BUTTON)
        {
            self.enter(ui, State::Paused);
        }
    }
}
