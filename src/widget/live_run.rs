//! A run with its picture and its sound, which play and the replay viewer share. It also holds the
//! F3 inspector, which steps the real rules.

use super::{Ui, words};
use crate::classic::Players;
use crate::file_manager::FileManager;
use crate::game::Step;
use crate::input::Key;
use crate::run::{Commands, Event, Level, Mode, Run};
use crate::sound;
use crate::view::ricochet::Palette;
use crate::view::theme::{GOLD, RADIUS, SMALL, TEXT, VEIL};
use crate::view::{Area, DrawOptions, Scene};
use std::time::{Duration, Instant};

/// Where the inspector writes: in a corner of the arena, or under Classic's cards.
const READOUT: Area = Area::new(12.0, 68.0, 470.0, 88.0);
const CLASSIC_READOUT: Area = Area::new(1011.0, 516.0, 236.0, 138.0);

/// How far to move a paused run on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advance {
    Tick,
    /// One of Ricochet's eight steps.
    Step,
}

pub struct LiveRun {
    pub run: Run,
    pub scene: Scene,
    /// Whether F3 is on.
    pub inspecting: bool,
    players: Players,
    palette: Palette,
    tick_time: Duration,
    /// The step that was run alone, if that is the last thing that happened.
    last_step: Option<Step>,
}

impl LiveRun {
    pub fn new(level: Level, players: Players, files: &FileManager) -> Self {
        Self::in_colours(Palette::of(&level, files.campaign(level.mode())), level, players)
    }

    fn in_colours(palette: Palette, level: Level, players: Players) -> Self {
        let (scene, run) = (Scene::new(&level, palette), Run::new(level, players));
        let (tick_time, last_step) = Default::default();
        Self { run, scene, inspecting: false, players, palette, tick_time, last_step }
    }

    /// Goes back to the first tick.
    pub fn rewind(&mut self) {
        let fresh = Self::in_colours(self.palette, self.run.level().clone(), self.players);
        *self = Self { inspecting: self.inspecting, ..fresh };
    }

    /// Plays one tick without its sounds.
    pub fn tick_silently(&mut self, command: Commands) -> Vec<Event> {
        let start = Instant::now();
        let events = self.run.tick(command);
        (self.tick_time, self.last_step) = (start.elapsed(), None);
        self.scene.tick(self.run.world(), &events);
        events
    }

    pub fn advance(&mut self, ui: &mut Ui, command: Commands, how_far: Advance) {
        let events = match how_far {
            Advance::Tick => self.tick_silently(command),
            Advance::Step => {
                let (step, events) = self.run.step(command);
                self.last_step = step;
                self.scene.tick(self.run.world(), &events);
                events
            }
        };
        ui.answer.cues.extend(sound::cues(self.run.world(), &events));
    }

    /// Answers F3, and says how far F6 or F7 asks to move on.
    pub fn inspector_keys(&mut self, ui: &mut Ui) -> Option<Advance> {
        self.inspecting ^= ui.key(Key::F3);
        let asked = ui.take(|input| match input.held_key()? {
            Key::F6 => Some(Advance::Tick),
            Key::F7 => Some(Advance::Step),
            _ => None,
        });
        self.inspecting |= asked.is_some();
        asked
    }

    pub fn draw(&mut self, ui: &mut Ui, options: DrawOptions) {
        let title = words::level_name(ui.lang, self.run.level());
        let (inspect, reduced_motion) = (self.inspecting, ui.files.settings().reduced_motion);
        let options = DrawOptions { title: &title, inspect, reduced_motion, ..options };
        self.scene.draw(&mut ui.frame, self.run.world(), options);
        if self.inspecting {
            self.draw_readout(ui);
        }
    }

    fn draw_readout(&self, ui: &mut Ui) {
        let (lang, millis) = (ui.lang, |time: Duration| time.as_secs_f32() * 1000.0);
        let ticks = self.run.world().ticks().0;
        let times = lang.inspector_times(ticks, millis(self.tick_time), millis(ui.frame_time));
        let step = self.last_step.map(|step| words::step(lang, step));
        let words = format!("{times}\n{}", lang.inspector_keys());
        let (area, words) = match self.run.level().mode() {
            Mode::Ricochet => (READOUT, words),
            Mode::Classic => (CLASSIC_READOUT, words.replace(" · ", "\n")),
        };
        let inner = area.inset(12.0, 8.0);
        ui.frame.block(area, RADIUS, VEIL);
        ui.frame.paragraph(inner, &words, SMALL.colored(TEXT));
        ui.frame.text(inner.row(48.0, 24.0), &step.unwrap_or_default(), SMALL.colored(GOLD));
    }
}
