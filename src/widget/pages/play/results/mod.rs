//! How a run came out: the original's win and loss animations.

mod buttons;

use super::Choice;
use super::cockpit::Cockpit;
use super::stray_shots::StrayShots;
use super::verdict::Verdict;
use crate::campaign::{Medal, Playlist};
use crate::game::StarScores;
use crate::input::Intent;
use crate::lang::words;
use crate::run::{Outcome, Replay};
use crate::sound::Sound;
use crate::ui::{Fade, Pass, Ui};
use crate::view::theme::{BANNER, BODY, DIM, GOLD, GREEN, LABEL, MUTED, PANEL, PINK, SMALL};
use crate::view::{self, Area, Layout, confetti, ease_out, icons, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::{App, Request, score_table};
use std::time::Duration;

const INSIDE: Area = Layout::PANEL.inset(24.0, 0.0);
/// The buttons that lead on, and those about rivals.
pub const MAIN_ROW: Area = INSIDE.row(448.0, 52.0);
pub const LAST_ROW: Area = INSIDE.row(564.0, 42.0);
/// Seconds from the end of the run to the panel: time to see what happened and let go of the keys.
const DELAY: f32 = 1.4;
/// Seconds from one star to the next.
const STAR_GAP: f32 = 0.35;
/// Seconds after which nothing moves any more.
const AT_REST: f32 = 4.5;

pub struct Results {
    pub outcome: Outcome,
    replay: Option<Replay>,
    verdict: Verdict,
    fade: Fade,
    ended: Duration,
    stray_shots: StrayShots,
    /// How many of the fanfare and the stars have been heard.
    sounded: u8,
}

impl Results {
    pub fn new(outcome: Outcome, replay: Option<Replay>, verdict: Verdict, now: Duration) -> Self {
        Self {
            outcome,
            replay,
            verdict,
            fade: Fade::Due,
            ended: now,
            stray_shots: StrayShots { last_shot: now },
            sounded: 0,
        }
    }

    /// Whether the panel is there yet.
    pub fn has_panel(&self, ui: &Ui) -> bool {
        self.age(ui).as_secs_f32() >= DELAY
    }

    /// The time since the run ended.
    pub fn age(&self, ui: &Ui) -> Duration {
        ui.now.saturating_sub(self.ended)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut App,
        playlist: &Playlist,
        cockpit: &Cockpit,
    ) -> Option<Choice> {
        let time = self.age(ui).as_secs_f32() - DELAY;
        if time < AT_REST {
            ui.animate();
        }
        if ui.wants(Intent::Back) {
            return Some(Choice::Leave);
        }
        self.stray_shots.ignore(ui, app, time < 0.0);
        if time < 0.0 {
            return None;
        }
        self.sound(ui, time);
        let time = if app.files.settings.reduced_motion { AT_REST } else { time };
        let (level, world) = (playlist.level(), cockpit.world());
        if self.outcome.is_clear() {
            confetti(&mut ui.frame, time / AT_REST);
        }
        ui.frame.block(Layout::PANEL, 18.0, PANEL);
        self.banner(ui, cockpit, time);
        match level.star_scores() {
            Some(scores) => self.rating(ui, scores, time),
            None => {
                let (table, names) = (INSIDE.row(110.0, 244.0), &cockpit.live.names);
                view::tally(&mut ui.frame, table, world, names, playlist.carried_score)
            }
        }
        score_table::medals(
            ui,
            INSIDE.row(284.0, 68.0),
            &Medal::all_of(level),
            &self.verdict.medals,
            &Medal::earned_by(level, &self.outcome),
        );
        self.verdict.show(ui, INSIDE.row(356.0, 86.0), &self.outcome);
        let choice = self.buttons(ui, app, playlist, cockpit);
        if let Some(room) = cockpit.live.scene.room_beside_panel() {
            self.table(ui, app, room);
        }
        if ui.pass == Pass::Frame && !app.files.settings.reduced_motion {
            self.fade.draw(&mut ui.frame, ui.now);
        }
        choice
    }

    fn sound(&mut self, ui: &mut Ui, time: f32) {
        let due = ((time / STAR_GAP) as u8).min(self.outcome.stars.count());
        if ui.pass == Pass::Frame && self.sounded <= due {
            match self.sounded.checked_sub(1) {
                Some(star) => ui.play(Sound::Star(star)),
                None if self.outcome.is_clear() => ui.play(Sound::Win),
                None if self.outcome.won() => {}
                None => ui.play(Sound::Loss),
            }
            self.sounded += 1;
        }
    }

    /// Only a clear is a victory. A run that keeps a star without one says what ended it.
    fn banner(&self, ui: &mut Ui, cockpit: &Cockpit, time: f32) {
        let (text, story) = match cockpit.cut_short(ui.lang) {
            Some(why) => (ui.lang.heading_gave_up(), why),
            None => words::ending(ui.lang, cockpit.world(), &self.outcome),
        };
        let (color, shudder) = match self.outcome {
            outcome if outcome.is_clear() => (GREEN, 0.0),
            outcome if outcome.won() => (GOLD, 0.0),
            _ => (PINK, (time * 40.0).sin() * 14.0 * (0.7 - time).max(0.0)),
        };
        ui.frame.text(
            INSIDE.row(14.0, 60.0).moved(shudder, 0.0),
            &text,
            BANNER.colored(color).centered(),
        );
        ui.frame.paragraph(INSIDE.row(76.0, 56.0), &story, BODY.colored(DIM).centered());
    }

    fn rating(&self, ui: &mut Ui, scores: StarScores, time: f32) {
        for (index, needed) in (0u8..).zip(scores.0) {
            let at = pos(INSIDE.center().x + (f32::from(index) - 1.0) * 112.0, INSIDE.y + 172.0);
            let grown = (time / STAR_GAP - f32::from(index) - 0.5).clamp(0.0, 1.0);
            ui.frame.figure(icons::star(36.0, MUTED), at.pose());
            if index < self.outcome.stars.count() && grown > 0.0 {
                // It swells past its size and settles, in a few steps.
                let size = (ease_out(grown) + (grown * std::f32::consts::PI).sin() * 0.35) * 10.0;
                ui.frame.figure(
                    icons::star(37.0, GOLD),
                    at.pose().scaled(size.round().max(1.0) / 10.0),
                );
            }
            ui.frame.text(
                Area::around(at + pos(0.0, 46.0), 110.0, 24.0),
                &needed.to_string(),
                SMALL.centered(),
            );
        }
        let Outcome { score, shots, ticks, .. } = self.outcome;
        let details = ui.lang.run_details(score, shots, &words::exact_time(ui.lang, ticks));
        ui.frame.elided(INSIDE.row(238.0, 34.0), &details, LABEL.centered());
    }

    /// The top of the level's table, with the player's own row in any case.
    fn table(&self, ui: &mut Ui, app: &mut App, room: Area) {
        let (rows, inside) = (self.verdict.standings.rows(), room.inset(12.0, 2.0));
        if rows.is_empty() {
            return;
        }
        ui.frame.block(room, 18.0, PANEL);
        let most = (inside.h / score_table::ROW) as usize - 1;
        let last = rows.iter().position(|row| row.is_own).unwrap_or(0).max(most - 1);
        let shown = rows.iter().enumerate().filter(|&(index, _)| index < most - 1 || index == last);
        if let Some(run) = score_table::show(ui, inside, shown, true) {
            app.request(Request::Do(FileAction::Watch(run.clone())));
        }
        if rows.len() == 1 {
            ui.frame.paragraph(
                inside.inset(60.0, 0.0).row(116.0, 80.0),
                &ui.lang.no_rivals_yet(),
                SMALL.centered(),
            );
        }
    }
}
