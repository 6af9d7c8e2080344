//! How a run came out: the original's win and loss animations.

mod buttons;
mod deeds;
mod places;
mod podium;
mod rating;
mod stray_shots;

use super::attempt::Attempt;
use super::pause_menu::Choice;
use crate::input::Intent;
use crate::run::{Level, Mode, World};
use crate::series::{EndedRun, Series, Verdict};
use crate::sound::Sound;
use crate::ui::{Fade, Pass, Ui};
use crate::view::theme::PANEL;
use crate::view::{Layout, confetti};
use crate::widget::App;
use places::Places;
use podium::Clip;
use std::time::Duration;
use stray_shots::StrayShots;

/// From the end of the run to the panel: time to see what happened and let go of the keys.
const DELAY: Duration = Duration::from_millis(1400);
/// Seconds from one star to the next.
const STAR_GAP: f32 = 0.35;
/// Seconds after which nothing moves any more.
const AT_REST: f32 = 4.5;

pub struct Results {
    pub run: EndedRun,
    verdict: Verdict,
    /// The level that it was a run of. A match has none, whatever its arena.
    level: Option<Level>,
    /// A match's deciding shot, once it is first shown.
    clip: Option<Clip>,
    fade: Fade,
    ended: Duration,
    stray_shots: StrayShots,
    /// How many of the fanfare and the stars have been heard.
    sounded: u8,
}

impl Results {
    pub fn new(run: EndedRun, verdict: Verdict, now: Duration) -> Self {
        Self {
            level: run.setup.level().filter(|_| run.setup.mode() != Mode::Versus),
            run,
            verdict,
            clip: None,
            fade: Fade::Due,
            ended: now,
            stray_shots: StrayShots { last_shot: now },
            sounded: 0,
        }
    }

    /// Whether the panel is there yet.
    pub fn has_panel(&self, ui: &Ui) -> bool {
        ui.now >= self.ended + DELAY
    }

    /// Until the panel is there, a player can only leave.
    pub fn answer_early_input(&mut self, ui: &mut Ui, app: &App) -> Option<Choice> {
        ui.animate();
        self.stray_shots.ignore(ui, app, true);
        ui.wants(Intent::Back).then_some(Choice::Leave)
    }

    /// Shows the panel, and the run beside it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        series: &mut dyn Series,
        attempt: &mut Attempt,
    ) -> Option<Choice> {
        let time = (ui.now - self.ended - DELAY).as_secs_f32();
        if time < AT_REST {
            ui.animate();
        }
        if ui.wants(Intent::Back) {
            return Some(Choice::Leave);
        }
        self.stray_shots.ignore(ui, app, false);
        self.sound(ui, time);
        let is_calm = app.files.settings.reduced_motion;
        let time = if is_calm { AT_REST } else { time };

        self.clip = self.clip.take().or_else(|| Clip::of(&self.run, &attempt.live.names));
        let places = Places::of(ui, self.run.setup.mode(), self.run.outcome.players);
        let layout = Layout::BesidePanel(places.picture);
        match &mut self.clip {
            Some(clip) => clip.show(ui, app, layout),
            None => attempt.draw(ui, app, layout),
        }
        if self.is_a_victory() {
            confetti(&mut ui.frame, time / AT_REST);
        }
        ui.frame.block(places.panel, 18.0, PANEL);
        let inside = places.panel.inset(24.0, 0.0);
        if let Some(level) = &self.level {
            self.rating(ui, inside, level, attempt, time);
        } else if let Some(fight) = self.run.world.versus() {
            podium::winners(ui, inside, app, fight, attempt);
        }
        let choice = self.buttons(ui, app, &places, series, attempt);
        if let Some(area) = places.table {
            let names = &attempt.live.names;
            match &self.run.world {
                World::Versus(fight) => deeds::of_match(ui, area, fight, names),
                World::Ricochet(game) if game.players().len() > 1 => {
                    deeds::of_coop(ui, area, game, names)
                }
                _ => self.table(ui, app, area),
            }
        }
        if ui.pass == Pass::Frame && !is_calm {
            self.fade.draw(&mut ui.frame, ui.now);
        }
        choice
    }

    /// Whether no enemy is left, or a match has its winner.
    fn is_a_victory(&self) -> bool {
        if self.level.is_some() { self.run.outcome.is_clear() } else { self.run.outcome.won() }
    }

    fn sound(&mut self, ui: &mut Ui, time: f32) {
        let due = ((time / STAR_GAP) as u8).min(self.run.outcome.stars.count());
        if ui.pass == Pass::Frame && self.sounded <= due {
            match self.sounded.checked_sub(1) {
                Some(star) => ui.play(Sound::Star(star)),
                None if self.is_a_victory() => ui.play(Sound::Win),
                None if self.run.outcome.won() => {}
                None => ui.play(Sound::Loss),
            }
            self.sounded += 1;
        }
    }
}
