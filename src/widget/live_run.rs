//! A session with its picture and its sound, which play and the replay viewer share. It also holds
//! the F3 inspector, which steps the real rules.

use super::App;
use crate::game::Theme;
use crate::input::Key;
use crate::lang::{Say, words};
use crate::run::{Snapshot, Step, World};
use crate::series::theme_of_run;
use crate::session::{Advance, Played, Session};
use crate::sound::{self, Tune};
use crate::ui::{Button, FINGER, Fit, Ui};
use crate::view::theme::{BACKGROUND, TEXT};
use crate::view::{Area, DrawOptions, Edge, Layout, SCREEN, Scene, icons, ricochet};
use std::time::{Duration, Instant};

pub struct LiveRun {
    pub session: Session,
    pub scene: Scene,
    /// What each seat's tank is called, if they are to be named.
    pub names: Vec<String>,
    /// Whether F3 is on.
    pub inspecting: bool,
    theme: Theme,
    tick_time: Duration,
    /// The step that was run alone, if that is the last thing that happened.
    last_step: Option<Step>,
}

/// The corner that a run's picture leaves to a page's button.
pub fn corner_button(ui: &Ui) -> Area {
    ui.pick(Area::new(1224.0, 10.0, 44.0, 42.0), Area::new(1188.0, 4.0, FINGER, FINGER))
}

impl LiveRun {
    pub fn new(session: Session, names: Vec<String>) -> Self {
        let theme = theme_of_run(session.run().setup());
        Self {
            scene: Scene::new(session.run().setup(), session.world(), theme),
            names,
            session,
            inspecting: false,
            theme,
            tick_time: Duration::ZERO,
            last_step: None,
        }
    }

    /// Goes back to the first tick.
    pub fn restart(&mut self) {
        self.session.restart();
        self.clean_the_picture();
    }

    /// Goes to another `point` of a replay, without the tracks and wrecks of what led up to it.
    pub fn jump_to(&mut self, point: &Snapshot) {
        self.session.restore(point);
        self.clean_the_picture();
        self.scene.rewind(self.session.world());
    }

    fn clean_the_picture(&mut self) {
        self.scene = Scene::new(self.session.run().setup(), self.session.world(), self.theme);
        self.last_step = None;
    }

    /// Moves the run on, with its picture and its sounds.
    pub fn advance(&mut self, ui: &mut Ui, how_far: Advance) -> Played {
        let played = self.advance_unheard(how_far);
        if played.is_news {
            ui.cues.extend(sound::cues(self.session.world(), &played.events));
        }
        played
    }

    pub fn advance_unheard(&mut self, how_far: Advance) -> Played {
        let start = Instant::now();
        let played = self.session.advance(how_far);
        (self.tick_time, self.last_step) = (start.elapsed(), played.step);
        self.scene.tick(self.session.shown(), &played.events);
        played
    }

    /// Its tune, and how many of a hundred enemies are left.
    pub fn tune(&self) -> (Tune, u8) {
        let world = self.session.world();
        let (left, all) = world.enemies_left();
        (Tune::of_run(world.mode(), self.theme), (100 * left / all) as u8)
    }

    /// The places on the screen that no card may cover: the tanks of `world`, the objects, and the
    /// gutters of this `layout`.
    pub fn places_to_keep_clear(&self, world: &World, layout: Layout) -> Vec<Area> {
        let mut places = self.scene.places_to_keep_clear(world, layout);
        if let Layout::Gutters(width) = layout {
            places.extend([Edge::Left, Edge::Right].map(|edge| SCREEN.strip(edge, 0.0, width)));
        }
        if let Some(level) = self.session.run().setup().level() {
            places.extend(self.scene.places_of_objects(&level, layout));
        }
        places
    }

    /// Tells the window that the run is moving.
    pub fn keep_moving(&self, ui: &mut Ui) {
        ui.animate();
        ui.window.playing = true;
        ui.window.engine = sound::engine_runs(self.session.shown());
    }

    /// Answers F3, and says how far F6 or F7 asks to move on.
    pub fn inspector_keys(&mut self, ui: &mut Ui) -> Option<Advance> {
        if ui.key(Key::F3) {
            self.inspecting = !self.inspecting;
        }
        let asked = ui.take(|input| match input.held_key()? {
            Key::F6 => Some(Advance::Tick),
            Key::F7 => Some(Advance::Step),
            _ => None,
        });
        self.inspecting |= asked.is_some();
        asked
    }

    /// The same by touch: a row of buttons at the top of the screen, which ends at `right`.
    pub fn inspector_buttons(&mut self, ui: &mut Ui, app: &App, right: f32) -> Option<Advance> {
        if !app.uses_touch() {
            return None;
        }
        let row = Area { x: 0.0, w: right, ..corner_button(ui) };
        let steps = [
            ("one tick", ui.lang.one_tick(), Advance::Tick),
            ("one step", ui.lang.one_step(), Advance::Step),
        ];
        let steps = steps.map(|(id, label, how_far)| (Button::new(id, label), Some(how_far)));
        let toggle = (Button::icon("inspect", icons::magnifier(TEXT)), None);
        let buttons = steps.into_iter().filter(|_| self.inspecting).chain([toggle]);
        let asked = ui.button_list(row, Fit::Right, buttons)?;
        self.inspecting ^= asked.is_none();
        asked
    }

    pub fn draw(&mut self, ui: &mut Ui, app: &App, options: DrawOptions) {
        let title = words::title(ui.lang, self.session.run().setup());
        let (inspect, reduced_motion) = (self.inspecting, app.files.settings.reduced_motion);
        let aims = self.session.aims(options.blend);
        let options = DrawOptions {
            title: &title,
            names: &self.names,
            aims,
            inspect,
            is_assisted: self.session.run().is_assisted,
            reduced_motion,
            ..options
        };
        self.scene.draw(&mut ui.frame, self.session.shown(), options);
        if self.inspecting {
            self.draw_readout(ui, app);
        }
    }

    fn draw_readout(&self, ui: &mut Ui, app: &App) {
        let (lang, millis) = (ui.lang, |time: Duration| time.as_secs_f32() * 1000.0);
        let ticks = self.session.world().ticks().0;
        let times = lang.inspector_times(ticks, millis(self.tick_time), millis(ui.frame_time));
        // The inspector's buttons take the place of an arena's bar.
        if (app.uses_touch() || ui.is_large()) && self.session.world().mode().has_turrets() {
            ui.frame.block(ricochet::BAR, 0.0, BACKGROUND);
        }
        let step = self.last_step.map(|step| step.say(lang));
        let words =
            if app.uses_touch() { times } else { format!("{times}\n{}", lang.inspector_keys()) };
        self.scene.draw_readout(&mut ui.frame, &words, &step.unwrap_or_default());
    }
}
