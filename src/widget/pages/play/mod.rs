//! Playing a level or a stage: the original's `Game::run`, from the first tick to the results.

mod outing;
mod overlays;
mod restart;
mod results;

pub use outing::{Origin, Outing};

use crate::file_manager::FileManager;
use crate::input::{Action, Input, Intent, Key, KeyPress, PadButton};
use crate::run::{Commands, Mode, Outcome, Replay, World};
use crate::sound::{self, Sound};
use crate::view::theme::TEXT;
use crate::view::{Area, DrawOptions, icons};
use crate::widget::clock::Clock;
use crate::widget::controls::Controls;
use crate::widget::live_run::{Advance, LiveRun};
use crate::widget::{Button, Pass, Request, Ui};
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
    outing: Outing,
    live: LiveRun,
    controls: Controls,
    clock: Clock,
    state: State,
    /// The best run, and its commands that are still to come.
    ghost: Option<(World, std::vec::IntoIter<Commands>)>,
    /// A run that was stepped sets no record.
    stepped: bool,
    restart_hold: Option<RestartHold>,
}

impl Play {
    pub fn new(outing: Outing, files: &FileManager) -> Self {
        let level = outing.level().clone();
        let state = if level.mode() == Mode::Classic { State::Card(None) } else { State::Running };
        let players =
            if level.mode() == Mode::Classic { outing.players } else { Default::default() };
        let live = LiveRun::new(level, players, files);
        let (controls, clock, ghost) =
            (Controls::new(players), Clock::default(), ghost(files, &outing));
        Self { outing, live, controls, clock, state, ghost, stepped: false, restart_hold: None }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if ui.pass == Pass::Frame {
            self.let_time_pass(ui);
        } else if ui.pass == Pass::Covered {
            self.interrupt();
        }
        self.answer_input(ui);
        self.draw_run(ui);
        let choice = match &mut self.state {
            State::Card(_) => overlays::stage_card(ui, &self.outing),
            State::Running => {
                if !self.live.inspecting {
                    overlays::hint(ui, self.outing.level(), self.live.run.world().ticks());
                }
                self.pause_button(ui);
                let held = self.restart_hold.as_mut().is_some_and(|hold| hold.show(ui));
                held.then_some(Choice::Restart)
            }
            State::Paused => overlays::pause(ui, &self.outing, self.live.inspecting),
            State::Ended(results) => results.show(ui, &self.outing, self.live.run.world()),
        };
        // Last, so that a click on a button fires no bullet.
        if let Some(input) = ui.input().filter(|input| !self.is_a_menus(ui, input)) {
            self.controls.handle(input, &ui.files.settings().bindings);
        }
        match choice {
            Some(Choice::Resume) => self.enter(ui, State::Running),
            Some(Choice::Restart) => self.restart(ui),
            Some(Choice::Leave) => self.leave(ui),
            None => {}
        }
        if matches!(self.state, State::Running) {
            // The arrows and Space drive and fire here; they must not work the pause button.
            ui.take(Some);
            ui.focus.blur();
            ui.animate();
            ui.answer.wishes.playing = true;
            ui.answer.wishes.engine = sound::engine_runs(self.live.run.world());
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

    fn answer_input(&mut self, ui: &mut Ui) {
        let running = matches!(self.state, State::Running);
        let testing = self.outing.origin == Origin::Test;
        let action = |input: &Input| ui.files.settings().bindings.action(input.fresh_press()?);
        let restarts = ui.input().is_some_and(|input| {
            matches!(input, Input::PadDown(_, PadButton::North))
                || action(input) == Some(Action::Restart)
        });
        match ui.input() {
            Some(Input::Close) => self.give_up(ui),
            Some(Input::Interrupted) => self.interrupt(),
            _ if restarts && running && self.outing.level().mode() == Mode::Classic => {
                self.restart_hold = Some(RestartHold::begin(ui));
            }
            _ if restarts => self.restart(ui),
            _ if testing && (ui.key(Key::F5) || ui.key(Key::ESCAPE)) => self.leave(ui),
            _ if running && ui.wants(Intent::Back) => self.enter(ui, State::Paused),
            _ => {}
        }
        if let Some(how_far) = self.live.inspector_keys(ui)
            && matches!(self.state, State::Running | State::Paused)
        {
            (self.stepped, self.state) = (true, State::Paused);
            self.advance(ui, how_far);
        }
    }

    fn let_time_pass(&mut self, ui: &mut Ui) {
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
                    if ui.files.settings().reduced_motion { 1.0 } else { SLOW_MOTION.0 }
                }
                State::Running | State::Ended(_) => 1.0,
            };
        for _ in 0..self.clock.ticks_due(ui.now, speed) {
            self.advance(ui, Advance::Tick);
        }
    }

    fn advance(&mut self, ui: &mut Ui, how_far: Advance) {
        let mouse = ui.pointer.and_then(|pointer| self.live.scene.point_under(pointer));
        let command = self.controls.command(self.live.run.world(), mouse);
        self.live.advance(ui, command, how_far);
        if let Some((ghost, commands)) = &mut self.ghost
            && ghost.ticks() < self.live.run.world().ticks()
            && let Some(command) = commands.next()
        {
            ghost.tick(command);
        }
        self.notice_the_end(ui);
    }

    /// Saves the record the moment that the run ends, before any animation.
    fn notice_the_end(&mut self, ui: &mut Ui) {
        let Some(outcome) = self.live.run.world().outcome() else { return };
        if !matches!(self.state, State::Ended(_)) {
            let replay = self.live.run.replay(ui.files.author()).filter(|_| !self.stepped);
            let new_record = !self.stepped && self.record(ui, outcome, replay.clone());
            ui.session.count_run(self.outing.level().fingerprint(), outcome.won());
            let results = Results::new(outcome, replay, new_record, self.stepped, ui.now);
            self.state = State::Ended(Box::new(results));
            ui.focus.clear();
        }
    }

    /// Says whether the run is a new record.
    fn record(&self, ui: &mut Ui, outcome: Outcome, replay: Option<Replay>) -> bool {
        if self.outing.origin == Origin::Test {
            replay.into_iter().for_each(|replay| ui.request(Request::Tested(replay, outcome)));
            return false;
        }
        let (is_record, mut saved) = ui.files.record_run(self.outing.level(), &outcome, replay);
        if (self.outing.origin, self.outing.level().mode()) == (Origin::Campaign, Mode::Classic) {
            let total = self.outing.carried_score.saturating_add(outcome.score);
            saved = saved.and(ui.files.record_classic_total(total));
        }
        ui.checked(saved);
        is_record
    }

    fn give_up(&mut self, ui: &mut Ui) {
        // Leaving a stage's card is not a run.
        if !matches!(self.state, State::Card(_)) {
            self.live.run.give_up();
            self.notice_the_end(ui);
        }
    }

    fn restart(&mut self, ui: &mut Ui) {
        self.give_up(ui);
        self.live.rewind();
        (self.ghost, self.stepped) = (ghost(ui.files, &self.outing), false);
        self.enter(ui, State::Running);
    }

    fn leave(&mut self, ui: &mut Ui) {
        self.give_up(ui);
        ui.request(Request::Back);
    }

    /// Pauses, because keys may come up unseen from now on.
    fn interrupt(&mut self) {
        self.controls.release_all();
        self.clock.stop();
        if matches!(self.state, State::Running | State::Card(Some(_))) {
            self.state = State::Paused;
        }
    }

    fn enter(&mut self, ui: &mut Ui, state: State) {
        (self.state, self.restart_hold) = (state, None);
        self.clock.stop();
        self.controls.forget_taps();
        ui.focus.clear();
        ui.animate();
    }

    fn draw_run(&mut self, ui: &mut Ui) {
        let mouse = ui.pointer.and_then(|pointer| self.live.scene.point_under(pointer));
        let turret = match self.live.run.world() {
            World::Ricochet(game) if game.ending().is_none() => {
                Some(self.controls.aim(game, mouse))
            }
            _ => None,
        };
        let options = DrawOptions {
            blend: if matches!(self.state, State::Paused) { 1.0 } else { self.clock.blend() },
            number: self.outing.number(),
            carried_score: self.outing.carried_score,
            turret,
            aim_line: ui.files.settings().aim_line,
            ghost: self.ghost.as_ref().map(|(world, _)| world),
            ..DrawOptions::default()
        };
        self.live.draw(ui, options);
        if matches!(self.state, State::Running) && turret.is_some() {
            overlays::crosshair(ui, self.controls.aims_by_stick());
        }
    }

    fn pause_button(&mut self, ui: &mut Ui) {
        if ui.pointer.is_some() && Button::icon(icons::pause(TEXT)).show(ui, PAUSE_BUTTON) {
            self.enter(ui, State::Paused);
        }
    }
}

fn ghost(files: &FileManager, outing: &Outing) -> Option<(World, std::vec::IntoIter<Commands>)> {
    let level = outing.level();
    let wanted = files.settings().ghost && level.mode() == Mode::Ricochet;
    let best = wanted.then(|| files.best_replay(level.fingerprint()).ok())??;
    Some((World::new(level, best.recording.players), best.recording.commands.into_iter()))
}
