//! Watching a replay: the rules play its commands again, under a timeline.

use super::speed::Speed;
use crate::file_manager::Export;
use crate::input::{Arrow, Input, Intent, Key, PadButton};
use crate::lang::words::{self, clock_text};
use crate::lang::{Lang, Say};
use crate::math::Ticks;
use crate::run::{Mode, Outcome, Replay, ReplayError, Snapshot};
use crate::series::keep_friends_run;
use crate::session::{Advance, Session};
use crate::ui::{Button, Fit, Job, Pass, Ui};
use crate::view::theme::{BACKGROUND, BODY, GREEN, MUTED, SMALL, TEXT};
use crate::view::{Area, DrawOptions, Layout, SCREEN, Scene, icons, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::live_run::LiveRun;
use crate::widget::{App, Request};
use std::time::{Duration, Instant};

pub(super) const CAPTION: Area = Layout::BAR.inset(14.0, 0.0).row(2.0, 26.0);
pub(super) const BAR: Area = SCREEN.row(672.0, 48.0);
const TIMELINE: Area = Area::new(290.0, 680.0, 520.0, 32.0);
/// How far an arrow key jumps.
const JUMP: Ticks = Ticks::from_millis(3000);
/// The most of a frame that seeking may take, so that the window never freezes.
const SEEK_BUDGET: Duration = Duration::from_millis(25);

pub struct Viewer {
    replay: Replay,
    check: Job<Result<Outcome, ReplayError>>,
    pub live: LiveRun,
    playing: bool,
    speed: Speed,
    /// Ticks since the run ended.
    after: Ticks,
    /// When each round of a match has begun so far, and how.
    round_starts: Vec<(Ticks, Snapshot)>,
    /// Whether it came from outside, and has not been offered to its level's table yet.
    is_a_friends: bool,
}

impl Viewer {
    /// `replay`'s level has no faults.
    pub fn new(replay: Replay, lang: Lang) -> Self {
        let to_check = replay.clone();
        Self {
            check: Job::start(move |signals| {
                let ended = to_check.verify_while(|| !signals.is_cancelled()).transpose()?;
                Some(ended.map(|(outcome, _)| outcome))
            }),
            live: LiveRun::new(Session::replaying(&replay), words::seat_names(lang, &replay)),
            playing: true,
            speed: Speed::REAL_TIME,
            after: Ticks::ZERO,
            round_starts: Vec::new(),
            is_a_friends: false,
            replay,
        }
    }

    /// The same for one that was pasted or dropped. Like the run in a share code, it joins the table
    /// of a level that is there, if it really wins.
    pub fn received(replay: Replay, lang: Lang) -> Self {
        Self { is_a_friends: true, ..Self::new(replay, lang) }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let outcome = match self.check.poll(ui).copied() {
            None if self.check.has_failed() => return app.request(Request::Back),
            None => return ui.frame.text(SCREEN, &ui.lang.checking_run(), BODY.centered()),
            Some(Ok(outcome)) => outcome,
            Some(Err(error)) => {
                app.refused_replay = Some(error);
                app.request(Request::Back);
                return app.request(Request::Tell(ui.lang.cannot_watch(), error.say(ui.lang)));
            }
        };
        if std::mem::take(&mut self.is_a_friends) {
            let kept = keep_friends_run(&mut app.files, &self.replay, &outcome, false);
            app.checked(kept);
        }
        self.answer_keys(ui);
        if ui.pass == Pass::Frame {
            self.let_time_pass(ui);
        }
        let blend = if self.playing { self.live.session.clock.blend() } else { 1.0 };
        let options = DrawOptions { layout: Layout::AboveBar, blend, ..DrawOptions::default() };
        self.live.draw(ui, app, options);
        self.bar(ui, app, outcome);
    }

    fn answer_keys(&mut self, ui: &mut Ui) {
        let now = self.position();
        let step = ui.take(|input| match input.held_key()? {
            Key::PERIOD => Some(1),
            Key::COMMA => Some(-1),
            _ => None,
        });
        let arrow = ui.take_intent(|it| if let Intent::Move(to) = it { Some(to) } else { None });
        let toggles = |input: &Input| {
            input.fresh_key() == Some(Key::SPACE)
                || matches!(input, Input::PadDown(_, PadButton::South))
        };
        match arrow {
            Some(Arrow::Left) => self.seek(Ticks(now.0.saturating_sub(JUMP.0))),
            Some(Arrow::Right) => self.seek(now + JUMP),
            Some(Arrow::Up) => self.speed.change(1),
            Some(Arrow::Down) => self.speed.change(-1),
            None if ui.take_if(toggles) => self.toggle(),
            None if ui.key(Key::HOME) => self.seek(Ticks::ZERO),
            None => {
                if let Some(ticks) = step {
                    self.step(ticks);
                }
            }
        }
        if let Some(how_far) = self.live.inspector_keys(ui) {
            self.playing = false;
            self.advance(ui, how_far);
        }
    }

    fn let_time_pass(&mut self, ui: &mut Ui) {
        if self.live.session.is_catching_up() {
            let start = Instant::now();
            while self.live.session.is_catching_up() && start.elapsed() < SEEK_BUDGET {
                self.advance(ui, Advance::Tick);
            }
            self.live.session.clock.stop();
            ui.animate();
        } else if self.playing {
            for _ in 0..self.live.session.clock.ticks_due(ui.now, self.speed.factor()) {
                self.advance(ui, Advance::Tick);
                if self.live.session.world().outcome().is_some() {
                    self.after += Ticks(1);
                }
            }
            self.playing = self.after < Scene::AFTERMATH;
            self.live.keep_moving(ui);
        }
    }

    fn position(&self) -> Ticks {
        self.live.session.confirmed()
    }

    fn advance(&mut self, ui: &mut Ui, how_far: Advance) {
        let round = |session: &Session| session.world().versus().map(|it| it.round_number());
        let before = round(&self.live.session);
        self.live.advance(ui, how_far);
        let session = &self.live.session;
        if round(session) != before {
            self.round_starts.push((session.world().ticks(), session.snapshot()));
        }
    }

    /// The tracks and wrecks are those of every tick so far, so going back starts where the arena
    /// was last clean: at the start of the round, or else of the run.
    fn seek(&mut self, target: Ticks) {
        if target < self.live.session.world().ticks() {
            self.round_starts.retain(|&(began, _)| began <= target);
            match self.round_starts.last() {
                Some((_, start)) => self.live.go_back_to(start),
                None => self.live.restart(),
            }
            self.after = Ticks::ZERO;
        }
        self.live.session.skip_to(target.min(self.replay.recording.ticks()));
    }

    fn step(&mut self, ticks: i32) {
        self.playing = false;
        self.seek(Ticks(self.position().0.saturating_add_signed(ticks)));
    }

    fn toggle(&mut self) {
        self.playing = !self.playing;
        self.live.session.clock.stop();
        if self.playing && self.position() == self.replay.recording.ticks() {
            self.seek(Ticks::ZERO);
        }
    }

    fn bar(&mut self, ui: &mut Ui, app: &mut App, outcome: Outcome) {
        let (lang, row) = (ui.lang, BAR.inset(0.0, 5.0));
        ui.frame.block(Layout::BAR, 0.0, BACKGROUND);
        let icon = if self.playing { icons::pause(TEXT) } else { icons::play(TEXT) };
        let buttons = [
            Button::new("back", lang.back()).sized(BODY),
            Button::icon("tick before", icons::chevron(-1.0, TEXT)),
            Button::icon("play", icon).preferred(),
            Button::icon("next tick", icons::chevron(1.0, TEXT)),
        ];
        let [back, before, play, next] =
            ui.buttons(row.column(12.0, TIMELINE.x - 30.0), Fit::Left, buttons);
        if back {
            app.request(Request::Back);
        } else if play {
            self.toggle();
        } else if before || next {
            self.step(if next { 1 } else { -1 });
        }
        self.timeline(ui);
        let time = format!("{} / {}", clock_text(self.position()), clock_text(outcome.ticks));
        ui.frame.text(row.column(824.0, 130.0), &time, BODY.centered());
        self.speed.show(ui, row.column(964.0, 116.0));
        let save = Button::new("save replay", lang.save_replay()).sized(BODY);
        if save.show(ui, row.column(1100.0, 168.0)) || ui.pad_button(PadButton::North) {
            app.request(Request::Do(FileAction::Export(Export::Replay(self.replay.clone()))));
        }
        let author = words::author_name(lang, &self.replay.author);
        let is_a_match = self.replay.setup.mode() == Mode::Versus;
        let result = if is_a_match { lang.versus() } else { words::result(lang, &outcome) };
        let keys = if app.holds_a_gamepad() { lang.replay_buttons() } else { lang.replay_keys() };
        let caption = lang.replay_caption(&author, &result, &keys);
        ui.frame.elided(CAPTION, &caption, SMALL);
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let length = self.replay.recording.ticks().0 as f32;
        let acts = ui.pointer_action().is_some();
        let response = ui.control("timeline", TIMELINE);
        if let Some(pointer) = ui.pointer.filter(|_| response.held && acts) {
            self.seek(Ticks(((pointer.x - TIMELINE.x) / TIMELINE.w * length) as u32));
        }
        let track = TIMELINE.inset(0.0, 13.0);
        let done = track.w * self.position().0 as f32 / length;
        ui.frame.block(track, 3.0, MUTED);
        ui.frame.block(track.column(0.0, done), 3.0, GREEN);
        let radius = if response.focused { 10.0 } else { 8.0 };
        ui.frame.disc(pos(track.x + done, track.center().y), radius, TEXT);
    }
}
