//! One run while people play it. Each pass is `begin_pass`, which lets time pass, then `draw`, and
//! then `end_pass`, which shows the buttons and hands the tanks their input.

mod drawing;
mod input;
mod pause;
mod puzzle;
mod rewind;
mod seats;

use super::briefing::Briefing;
use super::hints::Hints;
use super::pause_menu::{Choice, PauseMenu};
use super::race::Race;
use super::restart::RestartHold;
use super::thumbs::Thumbs;
use crate::file_manager::Settings;
use crate::input::{Device, Input, Pad};
use crate::lang::Lang;
use crate::math::Ticks;
use crate::run::{Mode, Recording, Setup, Sight, World};
use crate::series::{Cost, EndedRun, LineUp, Restart, Series};
use crate::session::{Advance, Clock};
use crate::sound::Sound;
use crate::ui::{Pass, Ui};
use crate::view::Pos;
use crate::widget::App;
use crate::widget::live_run::LiveRun;
use crate::widget::pages::network::{Role, RoomGame};
use puzzle::Puzzle;
use rewind::{History, Hold};
use seats::seat_everyone;
use std::collections::BTreeSet;
use std::time::Duration;

/// After the last kill of a level time runs at this speed, for this long.
const SLOW_MOTION: (f64, Duration) = (0.3, Duration::from_millis(600));

/// A room's game does not wait for its briefing to be read, so that stays for so long into it.
const BRIEFING_TIME: Ticks = Ticks::from_seconds(5);
/// The controls for touch have their names for so long into a run.
const LABEL_TIME: Ticks = Ticks::from_seconds(3);

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Before the run, or after it was rewound: nothing happens until a player moves or fires.
    Waiting,
    Running,
    Paused,
    Rewinding(Hold),
    /// It ended at this time.
    Over(Duration),
}

pub struct Attempt {
    pub live: LiveRun,
    pub line_up: LineUp,
    pub role: Role,
    pub restart: Restart,
    /// In a room: whether those here are ready for its next game.
    pub is_ready: bool,
    /// In a room: whether a bot has played for someone who had left.
    pub was_taken_over: bool,
    /// Everyone's name, and the matches that they have won this evening.
    pub evening: Vec<(String, u32)>,
    /// The number of its level in the series, and the score of the levels before it.
    number: Option<usize>,
    pub carried_score: u32,
    briefing: Option<Briefing>,
    /// The enemies and objects that the briefing has shown.
    pub introduced: Vec<Sight>,
    /// Whether the pause menu is out of the way, so that the level can be looked at.
    is_studying: bool,
    race: Race,
    /// Whether it may be slowed and rewound.
    pub takes_assists: bool,
    history: History,
    /// In a puzzle that is played at this computer alone.
    pub puzzle: Option<Puzzle>,
    /// A run that was stepped with F6 or F7 sets no record.
    was_stepped: bool,
    state: State,
    restart_hold: Option<RestartHold>,
    /// `None` until someone plays by touch.
    thumbs: Option<Thumbs>,
    /// The players' gamepads that have dropped out.
    lost_pads: BTreeSet<Pad>,
}

/// Only the leader restarts a room's game, and they must hold the key for it.
pub fn restart_in(series: &dyn Series, role: Role) -> Restart {
    match role {
        Role::Alone => series.restart(),
        Role::Leader => Restart::WhenHeld,
        Role::Joiner => Restart::Never,
    }
}

impl Attempt {
    pub fn new(
        series: &dyn Series,
        setup: Setup,
        line_up: &LineUp,
        game: Option<&RoomGame>,
        app: &App,
    ) -> Self {
        let (mode, role) = (setup.mode(), game.map_or(Role::Alone, |game| game.role));
        let line_up = line_up.for_mode(mode);
        let mut live =
            LiveRun::new(seat_everyone(setup, &line_up, game), line_up.names(app.lang, mode));
        if app.holds_a_gamepad() {
            live.session.local.put_the_mouse_aside();
        }
        let has_a_touch_seat =
            line_up.devices().iter().any(|it| matches!(it, Some(Device::Touch(_))));
        // A match and a room's game have a countdown of their own, and wait for nobody.
        let waits = mode != Mode::Versus && role == Role::Alone;
        let takes_assists = waits && series.cost_of_leaving() == Cost::Nothing;
        let level = live.session.run().setup().plain_level().filter(|it| waits && it.is_puzzle());
        let hints = level.map(|level| Hints::new(level, series, &app.files));
        Self {
            restart: restart_in(series, role),
            is_ready: false,
            was_taken_over: false,
            evening: Vec::new(),
            number: series.number(),
            carried_score: series.carried_score(),
            briefing: Briefing::of(series, &live, &app.files, takes_assists),
            introduced: Vec::new(),
            puzzle: hints.map(|hints| Puzzle::new(live.session.snapshot(), hints)),
            is_studying: false,
            race: Race::new(&app.files, live.session.run(), series.rival()),
            thumbs: Thumbs::of(&live.session).filter(|_| app.uses_touch() || has_a_touch_seat),
            live,
            line_up,
            role,
            takes_assists,
            history: History::default(),
            was_stepped: false,
            state: if waits { State::Waiting } else { State::Running },
            restart_hold: None,
            lost_pads: BTreeSet::new(),
        }
    }

    /// Starts again as the `fresh` attempt, which has the same people. Keys and sticks that are
    /// held stay held.
    pub fn replace_by(&mut self, ui: &mut Ui, fresh: Self) {
        let before = std::mem::replace(self, fresh);
        self.live.session.local = before.live.session.local;
        self.live.inspecting = before.live.inspecting;
        self.thumbs = self.thumbs.take().and(before.thumbs);
        self.puzzle = before.puzzle.map(Puzzle::restarted);
        self.enter(ui, self.state);
    }

    pub fn world(&self) -> &World {
        self.live.session.world()
    }

    /// Whether it has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && (self.world().outcome().is_none() || self.is_stuck())
    }

    /// The run as the rules have ended it.
    pub fn ended_run(&self) -> Option<EndedRun> {
        let run = EndedRun::of(self.live.session.run(), &self.line_up, self.was_stepped)?;
        Some(EndedRun { had_a_bot: run.had_a_bot || self.was_taken_over, ..run })
    }

    /// The ended run, the first time that this is asked after its end.
    pub fn take_ending(&mut self, ui: &mut Ui) -> Option<EndedRun> {
        if matches!(self.state, State::Over(_)) || self.is_stuck() {
            return None;
        }
        let run = self.ended_run()?;
        (self.state, self.briefing) = (State::Over(ui.now), None);
        ui.focus.clear();
        Some(run)
    }

    /// Why a room's game was stopped early, if it was. The rules call that giving up, but here it
    /// is the host or the time limit that stopped it.
    pub fn cut_short(&self, lang: Lang) -> Option<String> {
        let outcome = self.world().outcome().filter(|_| self.role != Role::Alone)?;
        outcome.was_given_up().then(|| {
            if outcome.ticks >= Recording::LONGEST {
                lang.out_of_time()
            } else {
                lang.host_ended_it()
            }
        })
    }

    /// The first part of a pass: lets time pass and answers the keys that are not a tank's.
    pub fn begin_pass(&mut self, ui: &mut Ui, app: &App) -> Option<Choice> {
        let (_, camera) = self.live.scene.arena(self.layout(ui));
        let mouse = ui.pointer.map(|pointer| camera.point_under(pointer));
        self.live.session.local.point_at(mouse.map(Pos::to_subpixels));
        self.live.session.local.use_controls(app.files.settings.controls);
        self.answer_rewind_keys(ui, app);
        match ui.pass {
            Pass::Covered if self.live.session.is_networked() => {
                self.let_go();
                self.let_time_pass(ui, app);
            }
            Pass::Covered => self.interrupt(),
            Pass::Frame => self.let_time_pass(ui, app),
            Pass::Input => self.answer_touch(ui, app),
        }
        if let Some(how_far) = self.live.inspector_keys(ui) {
            self.step(ui, how_far);
        }
        self.answer_input(ui, app)
    }

    /// The last part of a pass: the pause button or an open `menu`, and then the tanks' input.
    pub fn end_pass(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        menu: Option<PauseMenu>,
    ) -> Option<Choice> {
        let choice = match self.state {
            State::Waiting | State::Running | State::Rewinding(_) => self.show_controls(ui, app),
            State::Paused => menu.and_then(|menu| self.show_pause(ui, app, menu)),
            State::Over(_) => None,
        };
        // The tanks get only what no button has taken, so that a click on one fires no bullet.
        if let Some(input) = ui.input().filter(|input| !self.is_for_a_menu(ui, app, input)) {
            self.live.session.local.handle(input, &app.files.settings.bindings);
        }
        if choice == Some(Choice::Resume) {
            let runs = self.has_begun() || self.live.session.is_networked();
            self.lost_pads.clear();
            self.enter(ui, if runs { State::Running } else { State::Waiting });
        }
        if self.has_begun()
            && (self.live.session.local.is_in_use() || self.world().ticks() > BRIEFING_TIME)
        {
            self.briefing = None;
        }
        if self.state == State::Waiting && (self.live.session.local.is_in_use() || ui.enter_key()) {
            self.begin(ui);
        }
        if matches!(self.state, State::Waiting | State::Running | State::Rewinding(_)) {
            // The arrows and Space drive and fire here; they must not work the pause button.
            ui.take_if(|input| !matches!(input, Input::Touch(_)));
            ui.focus.blur();
            if self.world().mode().has_turrets() {
                drawing::crosshair(ui, self.live.session.local.mouse_seat());
            }
        }
        if matches!(self.state, State::Running | State::Paused) && !self.stands_still() {
            self.live.keep_moving(ui);
        }
        choice
    }

    /// Shows the buttons and the sticks that lie over a run while it is played.
    fn show_controls(&mut self, ui: &mut Ui, app: &mut App) -> Option<Choice> {
        self.show_rewind(ui, app);
        self.show_puzzle(ui, app);
        let needs_the_mines = self.has_only_untried_mines();
        if needs_the_mines {
            self.point_to_the_mines(ui, app);
        }
        if let Some(thumbs) = &self.thumbs {
            let labelled = self.world().ticks() < LABEL_TIME || needs_the_mines;
            thumbs.draw(ui, &self.live.session.local, labelled);
        }
        self.show_pause_button(ui, app);
        let mode = self.world().mode();
        self.restart_hold.as_mut()?.show(ui, app, mode).then_some(Choice::Restart)
    }

    fn has_begun(&self) -> bool {
        self.was_stepped || !self.world().ticks().is_zero()
    }

    /// The input that starts a run counts in its first tick.
    fn begin(&mut self, ui: &mut Ui) {
        (self.state, self.live.session.clock) = (State::Running, Clock::default());
        self.briefing = None;
        if self.world().mode() == Mode::Classic && !self.has_begun() {
            ui.play(Sound::StageStart);
        }
    }

    /// The original's loop: plays a tick for each 20 ms that have passed since the last frame.
    fn let_time_pass(&mut self, ui: &mut Ui, app: &App) {
        let &Settings { reduced_motion: is_calm, speed: percent, .. } = &*app.files.settings;
        let is_slowed =
            self.takes_assists && percent < Settings::FULL_SPEED && self.state == State::Running;
        let is_clear = self.world().outcome().is_some_and(|outcome| outcome.is_clear());
        let speed = match self.state {
            State::Waiting if ui.is_attended && !is_calm => return self.let_the_water_move(ui),
            State::Waiting => return,
            State::Rewinding(_) => return self.go_on_rewinding(ui),
            State::Paused if self.stands_still() => return,
            State::Over(since) if is_clear && !is_calm && ui.now < since + SLOW_MOTION.1 => {
                SLOW_MOTION.0
            }
            State::Running if is_slowed => f64::from(percent) / f64::from(Settings::FULL_SPEED),
            State::Running | State::Paused | State::Over(_) => 1.0,
        };
        for _ in 0..self.live.session.ticks_due(ui.now, speed) {
            if is_slowed {
                self.live.session.mark_assisted();
            }
            // Even with rewinding off, since a player may turn it on after losing.
            if self.takes_assists && self.puzzle.is_none() {
                self.keep_a_snapshot();
            }
            self.advance(ui, Advance::Tick);
        }
    }

    fn advance(&mut self, ui: &mut Ui, how_far: Advance) {
        let before = self.puzzle.is_some().then(|| self.live.session.snapshot());
        let played = self.live.advance(ui, how_far);
        if let Some((puzzle, before)) = self.puzzle.as_mut().zip(before) {
            puzzle.follow(before, self.live.session.world(), &played.events);
        }
        self.race.follow(&self.live.session);
    }

    /// Animates the scenery of a run that waits. The rules do not move on.
    fn let_the_water_move(&mut self, ui: &mut Ui) {
        for _ in 0..self.live.session.clock.ticks_due(ui.now, 1.0) {
            self.live.scene.tick(self.live.session.world(), &[]);
        }
        ui.animate();
    }

    fn enter(&mut self, ui: &mut Ui, state: State) {
        (self.state, self.restart_hold, self.is_studying) = (state, None, false);
        self.live.session.clock.stop();
        self.live.session.local.forget_taps();
        ui.focus.clear();
        ui.animate();
    }
}
