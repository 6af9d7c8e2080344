//! How a run came out, and what to do next: the original's win and loss animations.

use super::Choice;
use super::cease_fire::CeaseFire;
use super::cockpit::Cockpit;
use super::overlays::room_buttons;
use super::verdict::{ArcadeNews, Verdict};
use crate::campaign::{self, Medal, Origin, Playlist};
use crate::file_manager::Export;
use crate::game::StarScores;
use crate::input::Intent;
use crate::lang::words;
use crate::run::{Outcome, Replay, World};
use crate::sound::Sound;
use crate::ui::{Button, Fade, Fit, Pass, Ui};
use crate::view::theme::{BANNER, BODY, DIM, GOLD, GREEN, LABEL, MUTED, PANEL, PINK, SMALL};
use crate::view::{self, Area, Layout, confetti, ease_out, icons, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::party::Role;

use crate::widget::pages::{scores, share};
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
/// After so many losses in a row the bot offers to show the way.
const LOSSES_FOR_HELP: u32 = 3;

pub struct Results {
    pub outcome: Outcome,
    replay: Option<Replay>,
    verdict: Verdict,
    fade: Fade,
    ended: Duration,
    cease_fire: CeaseFire,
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
            cease_fire: CeaseFire { last_shot: now },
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
        self.cease_fire.ignore_stray_shots(ui, app, time < 0.0);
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
        let choice = match cockpit.party.role {
            Role::Alone if playlist.origin == Origin::Gauntlet => None,
            Role::Alone => self.main_buttons(ui, app, MAIN_ROW, playlist, world),
            role => room_buttons(
                ui,
                MAIN_ROW,
                role,
                ui.lang.retry(),
                self.outcome.won() && playlist.next(world).is_some(),
            ),
        };
        self.replay_buttons(ui, app, INSIDE.row(512.0, 42.0), playlist);
        if !matches!(playlist.origin, Origin::Arcade | Origin::Gauntlet) {
            self.rival_buttons(ui, app, LAST_ROW, playlist);
        }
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

    fn rival_buttons(&self, ui: &mut Ui, app: &mut App, row: Area, playlist: &Playlist) {
        let (own, Outcome { rules, players, .. }) = (self.verdict.standings.own(), self.outcome);
        let buttons = [
            Button::new("scores", ui.lang.scores()),
            Button::new("send", ui.lang.send_my_run())
                .enabled(own.is_some_and(|own| own.record.won && own.run.is_some())),
        ];
        match ui.buttons(row, Fit::Fill, buttons.map(|button| button.sized(BODY))) {
            [true, _] => app.request(Request::Scores(playlist.level().clone(), rules, players)),
            [_, true] => scores::send_best_run(
                ui,
                app,
                playlist.level(),
                rules,
                players,
                playlist.origin.day(),
            ),
            _ => {}
        }
    }

    fn main_buttons(
        &self,
        ui: &mut Ui,
        app: &mut App,
        row: Area,
        playlist: &Playlist,
        world: &World,
    ) -> Option<Choice> {
        let (lang, won, mode) = (ui.lang, self.outcome.won(), playlist.level().mode());
        let (onward, is_arcade) =
            (self.way_onward(app, playlist, world), playlist.origin == Origin::Arcade);
        let leave = match playlist.origin {
            Origin::Test => lang.back_to_editor(),
            Origin::Arcade if self.verdict.arcade == Some(ArcadeNews::PutAside) => lang.put_aside(),
            Origin::Arcade => lang.high_scores(),
            _ => lang.leave_level(),
        };
        let retry = if won { lang.retry() } else { words::of_mode(lang, mode).retry_after_loss };
        let mut buttons = vec![(
            Button::new("leave", leave).primary_if((won || is_arcade) && onward.is_none()),
            Some(Choice::Leave),
        )];
        if !is_arcade {
            buttons.push((Button::new("retry", retry).primary_if(!won), Some(Choice::Restart)));
        }
        buttons.extend(
            onward.iter().map(|(label, _)| (Button::new("onward", label).primary_if(won), None)),
        );
        let (buttons, choices): (Vec<_>, Vec<_>) = buttons.into_iter().unzip();
        let choice = choices[ui.button_list(row, Fit::Fill, buttons)?];
        if choice.is_none() {
            app.request(Request::Back);
            app.request_all(onward.map(|(_, request)| request));
        }
        choice
    }

    /// Where the last button leads, if anywhere.
    fn way_onward(
        &self,
        app: &App,
        playlist: &Playlist,
        world: &World,
    ) -> Option<(String, Request)> {
        let (lang, mode) = (app.lang, playlist.level().mode());
        let won = self.outcome.won() && !self.verdict.was_stepped;

        if mode.is_one_long_game() && !won {
            let again = playlist.over_again().filter(|_| playlist.origin != Origin::Arcade)?;
            return Some((lang.first_stage_again(), Request::Play(again)));
        }
        match playlist.next(world) {
            Some(next) => campaign::is_open(&app.files, &next)
                .then(|| (lang.next_level(), Request::Play(next))),
            None => {
                let total = playlist.carried_score.saturating_add(self.outcome.score);
                let finale =
                    matches!(playlist.origin, Origin::Campaign | Origin::Arcade | Origin::Pack(_));
                (won && finale).then(|| (lang.finish(), Request::Finale(playlist.clone(), total)))
            }
        }
    }

    fn replay_buttons(&self, ui: &mut Ui, app: &mut App, row: Area, playlist: &Playlist) {
        let (lang, level, won) = (ui.lang, playlist.level(), self.outcome.won());
        let is_stuck =
            !won && app.losses(level.fingerprint().under(playlist.rules)) >= LOSSES_FOR_HELP;
        let buttons = [
            Button::new("watch", lang.watch()).enabled(self.replay.is_some()),
            Button::new("save replay", lang.save_replay()).enabled(self.replay.is_some()),
            if is_stuck {
                Button::new("solve", lang.show_me_how())
            } else {
                Button::new("share", lang.share())
            },
        ];
        let [watch, save, third] =
            ui.buttons(row, Fit::Fill, buttons.map(|button| button.sized(BODY)));
        match &self.replay {
            Some(replay) if watch => app.request(Request::Watch(replay.clone())),
            Some(replay) if save => {
                app.request(Request::Do(FileAction::Export(Export::Replay(replay.clone()))))
            }
            _ => {}
        }
        if third && is_stuck {
            app.request(Request::Solve(level.clone(), playlist.rules));
        } else if third {
            let tested = self.replay.clone().filter(|_| won && playlist.origin == Origin::Test);
            let proof = tested.or_else(|| share::best_win(app, level, self.outcome.players));
            app.request(Request::Share(level.clone(), Vec::from_iter(proof)));
        }
    }
}
