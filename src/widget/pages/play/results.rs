//! How a run came out, and what to do next: the original's win and loss animations.

use super::{Choice, Origin, Outing};
use crate::classic::{Battle, EnemyKind};
use crate::input::{Action, Input, Intent, PadButton, PointerAction};
use crate::lang::Say;
use crate::run::{Level, Mode, Outcome, Replay, World};
use crate::sound::Sound;
use crate::view::theme::{
    BANNER, BODY, DIM, GOLD, GREEN, HEADING, LABEL, MUTED, PANEL, PINK, VEIL,
};
use crate::view::{Area, SCREEN, classic, clock_text, confetti, ease_out, icons, pos};
use crate::widget::errands::Errand;
use crate::widget::{Button, Pass, Request, Ui, words};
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

    pub fn show(&mut self, ui: &mut Ui, outing: &Outing, world: &World) -> Option<Choice> {
        let time = self.age(ui).as_secs_f32() - DELAY;
        if time < AT_REST {
            ui.animate();
        }
        if ui.wants(Intent::Back) {
            return Some(Choice::Leave);
        }
        self.ignore_stray_shots(ui, time < 0.0);
        if time < 0.0 {
            return None;
        }
        self.sound(ui, time);
        let time = if ui.files.settings().reduced_motion { AT_REST } else { time };
        let panel = self.backdrop(ui, world, time);
        let inner = panel.inset(28.0, 0.0);
        self.banner(ui, inner, outing.level().mode(), time);
        match world {
            World::Ricochet(_) => self.rating(ui, inner, outing.level(), time),
            World::Classic(battle) => tally(ui, inner, battle, outing.carried_score),
        }
        if self.stepped || self.new_record {
            let note =
                if self.stepped { ui.lang.stepped_no_record() } else { ui.lang.new_record() };
            ui.frame.text(inner.row(322.0, 30.0), &note, LABEL.colored(GOLD).centered());
        }
        let choice = self.main_buttons(ui, inner.row(364.0, 52.0), outing);
        self.replay_buttons(ui, inner.row(428.0, 42.0), outing);
        choice
    }

    /// Space, a click and a gamepad's A both fire and press buttons. Someone who is still firing
    /// must not skip the results unseen.
    fn ignore_stray_shots(&mut self, ui: &mut Ui, before_the_panel: bool) {
        let fires = |input: &Input| match input {
            Input::Pointer(PointerAction::Press, _) | Input::PadDown(_, PadButton::South) => true,
            _ => input
                .fresh_press()
                .and_then(|press| ui.files.settings().bindings.action(press))
                .is_some_and(Action::fires),
        };
        if ui.input().is_some_and(fires)
            && (before_the_panel || ui.now < self.last_shot + CEASE_FIRE)
        {
            self.last_shot = ui.now;
            ui.take(Some);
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
        // The path of the bullet that did it stays in view.
        let (aside, veil) = match world {
            World::Ricochet(game) if game.fatal_bullet().is_some() => {
                let on_the_left = game.player().at.x < game.walls().arena().center().x;
                (if on_the_left { 340.0 } else { -340.0 }, 0.35)
            }
            _ => (0.0, 0.85),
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
        let (text, color) = match (self.outcome.won(), mode) {
            (true, Mode::Ricochet) => (ui.lang.victory(), GREEN),
            (true, Mode::Classic) => (ui.lang.stage_clear(), GREEN),
            (false, Mode::Ricochet) => (ui.lang.defeat(), PINK),
            (false, Mode::Classic) => (ui.lang.game_over(), PINK),
        };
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

    fn rating(&self, ui: &mut Ui, inner: Area, level: &Level, time: f32) {
        let Level::Ricochet(level) = level else { return };
        for (index, needed) in (0u8..).zip(level.stars.0) {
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

    fn main_buttons(&self, ui: &mut Ui, row: Area, outing: &Outing) -> Option<Choice> {
        let (lang, won, mode) = (ui.lang, self.outcome.won(), outing.level().mode());
        let onward = self.way_onward(ui, outing);
        let place = |index| row.split(index, 2 + usize::from(onward.is_some()), 12.0);
        let places = [place(0), place(1), place(2)];
        let leave =
            if outing.origin == Origin::Test { lang.back_to_editor() } else { lang.leave_level() };
        let leave = Button::new(&leave).primary_if(won && onward.is_none()).show(ui, places[0]);
        let retry = if mode == Mode::Classic && !won { lang.retry_stage() } else { lang.retry() };
        let retry = Button::new(&retry).primary_if(!won).show(ui, places[1]);
        if let Some((label, request)) = onward
            && Button::new(&label).primary_if(won).show(ui, places[2])
        {
            ui.request(Request::Back);
            ui.request(request);
        }
        leave.then_some(Choice::Leave).or(retry.then_some(Choice::Restart))
    }

    /// Where the third button leads, if anywhere.
    fn way_onward(&self, ui: &Ui, outing: &Outing) -> Option<(String, Request)> {
        let (won, mode) = (self.outcome.won() && !self.stepped, outing.level().mode());
        if mode == Mode::Classic && !won {
            return Some((ui.lang.first_stage_again(), Request::Play(outing.over_again()?)));
        }
        match outing.next(self.outcome.score) {
            Some(next) => {
                let open =
                    next.origin != Origin::Campaign || next.index < ui.files.open_levels(mode);
                open.then(|| (ui.lang.next_level(), Request::Play(next)))
            }
            None => {
                let total = outing.carried_score.saturating_add(self.outcome.score);
                let finale = outing.origin == Origin::Campaign
                    || (mode == Mode::Classic && outing.index > 0);
                (won && finale).then(|| (ui.lang.finish(), Request::Finale(mode, total)))
            }
        }
    }

    fn replay_buttons(&self, ui: &mut Ui, row: Area, outing: &Outing) {
        let (lang, level, won) = (ui.lang, outing.level(), self.outcome.won());
        let button = |ui: &mut Ui, index, label: String, enabled| {
            Button::new(&label).sized(BODY).enabled(enabled).show(ui, row.split(index, 3, 12.0))
        };
        let watch = button(ui, 0, lang.watch(), self.replay.is_some());
        let save = button(ui, 1, lang.save_replay(), self.replay.is_some());
        match &self.replay {
            Some(replay) if watch => ui.request(Request::Watch(replay.clone())),
            Some(replay) if save => ui.request(Request::Do(Errand::ExportReplay(replay.clone()))),
            _ => {}
        }
        if !won && ui.session.losses(level.fingerprint()) >= LOSSES_FOR_HELP {
            if button(ui, 2, lang.show_me_how(), true) {
                ui.request(Request::Solve(level.clone()));
            }
        } else if button(ui, 2, lang.share(), true) {
            ui.request(Request::Share(
                level.clone(),
                self.replay.clone().filter(|_| won && outing.origin == Origin::Test),
            ));
        }
    }
}

/// The enemies destroyed, by kind and player, and the score.
fn tally(ui: &mut Ui, inner: Area, battle: &Battle, carried_score: u32) {
    let (lang, table) = (ui.lang, inner.inset(40.0, 0.0));
    let players = battle.players().len();
    for (index, kind) in EnemyKind::ALL.into_iter().enumerate() {
        let row = table.row(124.0 + 36.0 * index as f32, 34.0);
        let counts: Vec<u8> = (0..players).map(|player| battle.tally(player).of(kind)).collect();
        let points = counts.iter().map(|&count| u32::from(count) * kind.score()).sum::<u32>();
        let counts: Vec<String> = counts.iter().map(u8::to_string).collect();
        ui.frame.figure(
            classic::enemy_emblem(kind),
            row.column(0.0, 32.0).center().pose().scaled(0.62),
        );
        ui.frame.text(row.column(44.0, 130.0), &words::classic_kind(lang, kind), LABEL);
        ui.frame.text(
            row.column(170.0, 130.0),
            &format!("× {}", counts.join(" + ")),
            LABEL.colored(DIM).centered(),
        );
        ui.frame.text(row.column(row.w - 100.0, 100.0), &points.to_string(), LABEL.right());
    }
    ui.frame.block(table.row(274.0, 2.0), 0.0, MUTED);
    let total = lang.stage_and_total(battle.score(), carried_score.saturating_add(battle.score()));
    ui.frame.text(inner.row(282.0, 36.0), &total, LABEL.centered());
}
