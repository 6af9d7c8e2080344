//! How a run came out, and what to do next: the original's win and loss animations.

use super::Choice;
use crate::campaign::{Campaign, Origin, Playlist};
use crate::game::StarScores;
use crate::input::{Action, Input, Intent, PadButton, PointerAction};
use crate::lang::Say;
use crate::lang::words;
use crate::lang::words::clock_text;
use crate::run::{Mode, Outcome, Replay, World};
use crate::sound::Sound;
use crate::ui::{Button, Fit, Pass, Ui};
use crate::view::theme::{
    BANNER, BODY, DIM, GOLD, GREEN, HEADING, LABEL, MUTED, PANEL, PINK, VEIL,
};
use crate::view::{self, Area, SCREEN, confetti, ease_out, icons, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::{App, Request};
use std::time::Duration;

/// Seconds from the end of the run to the panel: time to see what happened and let go of the keys.
const DELAY: f32 = 1.1;
/// Seconds from one star to the next.
const STAR_GAP: f32 = 0.35;
/// Seconds after which nothing moves any more.
const AT_REST: f32 = 4.5;
/// A press of a fire control is still a shot, and no answer, until they have rested this long.
const CEASE_FIRE: Duration = Duration::from_millis(600);
/// After so many losses in a row the bot offers to show the way.
const LOSSES_FOR_HELP: u32 = 3;

pub struct Results {
    pub outcome: Outcome,
    replay: Option<Replay>,
    new_record: bool,
    stepped: bool,
    ended: Duration,
    last_shot: Duration,
    /// How many of the fanfare and the stars have been heard.
    sounded: u8,
}

impl Results {
    pub fn new(
        outcome: Outcome,
        replay: Option<Replay>,
        new_record: bool,
        stepped: bool,
        now: Duration,
    ) -> Self {
        Self { outcome, replay, new_record, stepped, ended: now, last_shot: now, sounded: 0 }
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
        world: &World,
    ) -> Option<Choice> {
        let time = self.age(ui).as_secs_f32() - DELAY;
        if time < AT_REST {
            ui.animate();
        }
        if ui.wants(Intent::Back) {
            return Some(Choice::Leave);
        }
        self.ignore_stray_shots(ui, app, time < 0.0);
        if time < 0.0 {
            return None;
        }
        self.sound(ui, time);
        let time = if app.files.settings.reduced_motion { AT_REST } else { time };
        let panel = self.backdrop(ui, world, time);
        let inner = panel.inset(28.0, 0.0);
        self.banner(ui, inner, playlist.level().mode(), time);
        match playlist.level().star_scores() {
            Some(scores) => self.rating(ui, inner, scores, time),
            None => view::tally(&mut ui.frame, inner, world, playlist.carried_score),
        }
        if self.stepped || self.new_record {
            let note =
                if self.stepped { ui.lang.stepped_no_record() } else { ui.lang.new_record() };
            ui.frame.text(inner.row(322.0, 30.0), &note, LABEL.colored(GOLD).centered());
        }
        let choice = self.main_buttons(ui, app, inner.row(364.0, 52.0), playlist);
        self.replay_buttons(ui, app, inner.row(428.0, 42.0), playlist);
        choice
    }

    /// Space, a click and a gamepad's A both fire and press buttons. Someone who is still firing
    /// must not skip the results unseen.
    fn ignore_stray_shots(&mut self, ui: &mut Ui, app: &App, before_the_panel: bool) {
        let fires = |input: &Input| match input {
            Input::Pointer(PointerAction::Press, _) | Input::PadDown(_, PadButton::South) => true,
            _ => input
                .fresh_press()
                .and_then(|press| app.files.settings.bindings.action(press))
                .is_some_and(Action::fires),
        };
        if ui.input().is_some_and(fires)
            && (before_the_panel || ui.now < self.last_shot + CEASE_FIRE)
        {
            self.last_shot = ui.now;
            ui.consume_input();
        }
    }

    fn sound(&mut self, ui: &mut Ui, time: f32) {
        let due = ((time / STAR_GAP) as u8).min(self.outcome.stars.count());
        if ui.pass == Pass::Frame && self.sounded <= due {
            ui.play(match self.sounded.checked_sub(1) {
                Some(star) => Sound::Star(star),
                None if self.outcome.won() => Sound::Win,
                None => Sound::Loss,
            });
            self.sounded += 1;
        }
    }

    /// Draws the panel, and gives its place.
    fn backdrop(&self, ui: &mut Ui, world: &World, time: f32) -> Area {
        let (aside, veil) = match view::side_clear_of_fatal_shot(world) {
            Some(side) => (340.0 * side, 0.35),
            None => (0.0, 0.85),
        };
        let arrival = ease_out(time / 0.3);
        let drop = (1.0 - arrival) * if self.outcome.won() { 60.0 } else { -120.0 };
        let panel = Area::around(SCREEN.center() + pos(aside, 20.0 + drop), 540.0, 496.0);
        ui.frame.block(SCREEN, 0.0, VEIL.faded(veil * arrival));
        if self.outcome.won() {
            confetti(&mut ui.frame, time / AT_REST);
        }
        ui.frame.block(panel, 18.0, PANEL);
        panel
    }

    fn banner(&self, ui: &mut Ui, inner: Area, mode: Mode, time: f32) {
        let words = words::of_mode(ui.lang, mode);
        let (text, color) =
            if self.outcome.won() { (words.won, GREEN) } else { (words.lost, PINK) };
        let shudder = if self.outcome.won() {
            0.0
        } else {
            (time * 40.0).sin() * 14.0 * (0.7 - time).max(0.0)
        };
        ui.frame.text(
            inner.row(22.0, 60.0).moved(shudder, 0.0),
            &text,
            BANNER.colored(color).centered(),
        );
        ui.frame.text(
            inner.row(84.0, 28.0),
            &self.outcome.ending.say(ui.lang),
            BODY.colored(DIM).centered(),
        );
    }

    fn rating(&self, ui: &mut Ui, inner: Area, scores: StarScores, time: f32) {
        for (index, needed) in (0u8..).zip(scores.0) {
            let at = pos(inner.center().x + (f32::from(index) - 1.0) * 130.0, inner.y + 172.0);
            let grown = (time / STAR_GAP - f32::from(index) - 0.5).clamp(0.0, 1.0);
            ui.frame.figure(icons::star(42.0, MUTED), at.pose());
            if index < self.outcome.stars.count() && grown > 0.0 {
                // It swells past its size and settles, in a few steps.
                let size = (ease_out(grown) + (grown * std::f32::consts::PI).sin() * 0.35) * 10.0;
                ui.frame.figure(
                    icons::star(43.0, GOLD),
                    at.pose().scaled(size.round().max(1.0) / 10.0),
                );
            }
            let label = Area::around(at + pos(0.0, 54.0), 126.0, 24.0);
            ui.frame.text(label, &needed.to_string(), BODY.colored(DIM).centered());
        }
        let Outcome { score, shots, ticks, .. } = self.outcome;
        ui.frame.text(inner.row(250.0, 40.0), &ui.lang.score_of(score), HEADING.centered());
        let details = ui.lang.run_details(&clock_text(ticks), shots);
        ui.frame.text(inner.row(290.0, 28.0), &details, BODY.colored(DIM).centered());
    }

    fn main_buttons(
        &self,
        ui: &mut Ui,
        app: &mut App,
        row: Area,
        playlist: &Playlist,
    ) -> Option<Choice> {
        let (lang, won, mode) = (ui.lang, self.outcome.won(), playlist.level().mode());
        let onward = self.way_onward(app, playlist);
        let leave = if playlist.origin == Origin::Test {
            lang.back_to_editor()
        } else {
            lang.leave_level()
        };
        let retry = if won { lang.retry() } else { words::of_mode(lang, mode).retry_after_loss };
        let mut buttons = vec![
            Button::new("leave", leave).primary_if(won && onward.is_none()),
            Button::new("retry", retry).primary_if(!won),
        ];
        if let Some((label, _)) = &onward {
            buttons.push(Button::new("onward", label).primary_if(won));
        }
        match ui.button_list(row, Fit::Fill, buttons)? {
            0 => Some(Choice::Leave),
            1 => Some(Choice::Restart),
            _ => {
                app.request(Request::Back);
                app.request_all(onward.map(|(_, request)| request));
                None
            }
        }
    }

    /// Where the third button leads, if anywhere.
    fn way_onward(&self, app: &App, playlist: &Playlist) -> Option<(String, Request)> {
        let (lang, mode) = (app.lang, playlist.level().mode());
        let won = self.outcome.won() && !self.stepped;
        let in_campaign = playlist.origin == Origin::Campaign;
        if mode.is_one_long_game() && !won {
            return Some((lang.first_stage_again(), Request::Play(playlist.over_again()?)));
        }
        match playlist.next(self.outcome.score) {
            Some(next) => {
                let open =
                    !in_campaign || next.index < Campaign::of(&app.files, mode).open_levels();
                open.then(|| (lang.next_level(), Request::Play(next)))
            }
            None => {
                let total = playlist.carried_score.saturating_add(self.outcome.score);
                let finale = in_campaign || (mode.is_one_long_game() && playlist.index > 0);
                (won && finale).then(|| (lang.finish(), Request::Finale(mode, total)))
            }
        }
    }

    fn replay_buttons(&self, ui: &mut Ui, app: &mut App, row: Area, playlist: &Playlist) {
        let (lang, level, won) = (ui.lang, playlist.level(), self.outcome.won());
        let is_stuck = !won && app.losses(level.fingerprint()) >= LOSSES_FOR_HELP;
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
                app.request(Request::Do(FileAction::ExportReplay(replay.clone())))
            }
            _ => {}
        }
        if third && is_stuck {
            app.request(Request::Solve(level.clone()));
        } else if third {
            let proof = self.replay.clone().filter(|_| won && playlist.origin == Origin::Test);
            app.request(Request::Share(level.clone(), proof));
        }
    }
}
