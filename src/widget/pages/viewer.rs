//! Watching a replay: the rules play its commands again, under a timeline.

use super::playback::{Asked, Bar, Playback};
use crate::file_manager::{Export, FileError, notes_beside};
use crate::input::{Arrow, Intent, Key, PadButton};
use crate::lang::words::{self, clock_text};
use crate::lang::{Lang, Say};
use crate::math::Ticks;
use crate::run::{Mode, Notes, Outcome, Replay, ReplayError, Snapshot};
use crate::series::keep_friends_run;
use crate::session::{Advance, Session};
use crate::ui::{Button, Job, Pass, Ui};
use crate::view::theme::{BODY, GREEN, MUTED, TEXT};
use crate::view::{Area, DrawOptions, SCREEN, Scene, draw_marks, draw_messages, pos};
use crate::widget::app::InHand;
use crate::widget::file_actions::FileAction;
use crate::widget::live_run::{LiveRun, corner_button};
use crate::widget::{App, Request};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How far an arrow key jumps.
const JUMP: Ticks = Ticks::from_millis(3000);
/// The most of a frame that seeking may take, so that the window never freezes.
const SEEK_BUDGET: Duration = Duration::from_millis(25);

/// The time between two bookmarks in a level or a stage.
const BOOKMARK_GAP: Ticks = Ticks::from_seconds(20);
/// A jump there plays at least this long before its target, which leaves the newer tracks and wrecks.
const RUN_UP: Ticks = Ticks::from_seconds(60);

/// The points that a jump can play on from. In a match they are the starts of the later rounds.
type Bookmarks = Arc<[Snapshot]>;

pub struct Viewer {
    replay: Replay,
    check: Job<Result<(Outcome, Bookmarks), ReplayError>>,
    pub live: LiveRun,
    playback: Playback,
    /// What the program that played it drew and said.
    notes: Notes,
    /// Ticks since the run ended.
    after: Ticks,
    /// Empty until the run has been checked.
    bookmarks: Bookmarks,
    /// Whether it came from outside, and has not been offered to its level's table yet.
    is_a_friends: bool,
}

impl Viewer {
    /// `replay`'s level has no faults.
    pub fn new(replay: Replay, lang: Lang) -> Self {
        Self {
            check: Job::new(check(replay.clone())),
            live: LiveRun::new(Session::replaying(&replay), words::tank_names(lang, &replay)),
            playback: Playback::IN_REAL_TIME,
            notes: Notes::default(),
            after: Ticks::ZERO,
            bookmarks: Arc::default(),
            is_a_friends: false,
            replay,
        }
    }

    /// The same for one that was pasted or dropped. Like the run in a share code, it joins the table
    /// of a level that is there, if it really wins.
    pub fn received(replay: Replay, lang: Lang) -> Self {
        Self { is_a_friends: true, ..Self::new(replay, lang) }
    }

    /// Takes up any notes beside the replay's file, which is at `path`.
    pub fn read_notes(&mut self, path: &Path) -> Result<(), FileError> {
        self.notes = notes_beside(path, &self.replay)?;
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let outcome = match self.check.poll(ui).cloned() {
            None if self.check.has_failed() => return app.request(Request::Back),
            None => return ui.frame.text(SCREEN, &ui.lang.checking_run(), BODY.centered()),
            Some(Ok((outcome, bookmarks))) => {
                self.bookmarks = bookmarks;
                outcome
            }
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
        let blend = if self.playback.is_playing { self.live.session.clock.blend() } else { 1.0 };
        let options = DrawOptions { layout: Bar::of(ui).layout(), blend, ..DrawOptions::default() };
        self.live.draw(ui, app, options);
        self.draw_notes(ui);
        self.bar(ui, app, outcome);
        let by_touch = self.live.inspector_buttons(ui, app, corner_button(ui).right());
        if let Some(how_far) = by_touch.or(self.live.inspector_keys(ui)) {
            self.playback.is_playing = false;
            self.live.advance(ui, how_far);
        }
    }

    fn draw_notes(&self, ui: &mut Ui) {
        let (now, (arena, camera)) = (self.position(), self.live.scene.arena(Bar::of(ui).layout()));
        draw_marks(&mut ui.frame, self.notes.marks_at(now), (arena, camera));
        draw_messages(&mut ui.frame, &self.notes, now, camera.area(Area::of_pixels(arena)));
    }

    fn answer_keys(&mut self, ui: &mut Ui) {
        let now = self.position();
        if ui.wants(Intent::Move(Arrow::Left)) {
            self.seek(Ticks(now.0.saturating_sub(JUMP.0)));
        } else if ui.wants(Intent::Move(Arrow::Right)) {
            self.seek(now + JUMP);
        } else if ui.key(Key::HOME) {
            self.seek(Ticks::ZERO);
        } else if ui.pad_button(PadButton::South) {
            self.toggle();
        }
    }

    fn let_time_pass(&mut self, ui: &mut Ui) {
        if self.live.session.is_catching_up() {
            let start = Instant::now();
            while self.live.session.is_catching_up() && start.elapsed() < SEEK_BUDGET {
                self.live.advance(ui, Advance::Tick);
            }
            self.live.session.clock.stop();
            ui.animate();
        } else if self.playback.is_playing {
            for _ in 0..self.live.session.clock.ticks_due(ui.now, self.playback.speed()) {
                self.live.advance(ui, Advance::Tick);
                if self.live.session.world().outcome().is_some() {
                    self.after += Ticks(1);
                }
            }
            self.playback.is_playing = self.after < Scene::AFTERMATH;
            self.live.keep_moving(ui);
        }
    }

    fn position(&self) -> Ticks {
        self.live.session.confirmed()
    }

    /// Plays on to `target` from the nearest point before it: where the run is, a bookmark or the start.
    fn seek(&mut self, target: Ticks) {
        let now = self.live.session.world().ticks();
        if target < now {
            self.after = Ticks::ZERO;
        }
        // A round begins in a clean arena.
        let run_up = if self.replay.setup.mode() == Mode::Versus { Ticks::ZERO } else { RUN_UP };
        match self.bookmarks.iter().rfind(|mark| mark.world().ticks() + run_up <= target) {
            Some(mark) if target < now || now < mark.world().ticks() => self.live.jump_to(mark),
            None if target < now => self.live.restart(),
            _ => {}
        }
        self.live.session.skip_to(target.min(self.replay.recording.ticks()));
    }

    fn step(&mut self, ticks: i32) {
        self.playback.is_playing = false;
        self.seek(Ticks(self.position().0.saturating_add_signed(ticks)));
    }

    fn toggle(&mut self) {
        self.playback.is_playing = !self.playback.is_playing;
        self.live.session.clock.stop();
        if self.playback.is_playing && self.position() == self.replay.recording.ticks() {
            self.seek(Ticks::ZERO);
        }
    }

    fn bar(&mut self, ui: &mut Ui, app: &mut App, outcome: Outcome) {
        let lang = ui.lang;
        match self.playback.show(ui, &self.caption(app, outcome), lang.back(), true) {
            Some(Asked::Leave) => app.request(Request::Back),
            Some(Asked::PlayOrPause) => self.toggle(),
            Some(Asked::Step(ticks)) => self.step(ticks),
            None => {}
        }
        let bar = Bar::of(ui);
        self.timeline(ui, bar.middle.inset(0.0, ui.pick(3.0, 0.0)));
        let time = format!("{} / {}", clock_text(self.position()), clock_text(outcome.ticks));
        ui.frame.text(bar.time, &time, BODY.centered());
        let save = Button::new("save replay", lang.save_replay()).sized(BODY);
        if save.show(ui, bar.end) || ui.pad_button(PadButton::North) {
            app.request(Request::Do(FileAction::Export(Export::Replay(self.replay.clone()))));
        }
    }

    fn caption(&self, app: &App, outcome: Outcome) -> String {
        let (lang, author) = (app.lang, words::author_name(app.lang, &self.replay.author));
        let is_a_match = self.replay.setup.mode() == Mode::Versus;
        let result = if is_a_match { lang.versus() } else { words::result(lang, &outcome) };
        let mut caption = lang.replay_caption(&author, &result);
        if !self.notes.is_empty() {
            caption = format!("{}  ·  {caption}", lang.program_tick(self.position().0));
        }
        match app.in_hand {
            InHand::KeysAndMouse => format!("{caption}  ·  {}", lang.replay_keys()),
            InHand::Pad(_) => format!("{caption}  ·  {}", lang.replay_buttons()),
            InHand::Touch => caption,
        }
    }

    fn timeline(&mut self, ui: &mut Ui, area: Area) {
        let length = self.replay.recording.ticks().0 as f32;
        let acts = ui.pointer_action().is_some();
        let response = ui.control("timeline", area);
        if let Some(pointer) = ui.pointer.filter(|_| response.held && acts) {
            self.seek(Ticks(((pointer.x - area.x) / area.w * length) as u32));
        }
        let track = Area::around(area.center(), area.w, ui.pick(6.0, 10.0));
        let done = track.w * self.position().0 as f32 / length;
        ui.frame.block(track, 3.0, MUTED);
        ui.frame.block(track.column(0.0, done), 3.0, GREEN);
        let radius = if response.focused { 10.0 } else { 8.0 } * ui.pick(1.0, 2.0);
        ui.frame.disc(pos(track.x + done, track.center().y), radius, TEXT);
    }
}

/// Plays `replay` through, to learn how it comes out and to set its bookmarks.
async fn check(replay: Replay) -> Result<(Outcome, Bookmarks), ReplayError> {
    let mut bookmarks = Vec::new();
    let checked = replay.verify_watching(|world| {
        let is_due = match world.versus() {
            Some(fight) => fight.round_number() as usize > bookmarks.len() + 1,
            None => world.ticks().0.is_multiple_of(BOOKMARK_GAP.0),
        };
        if is_due {
            bookmarks.push(Snapshot::from(world.clone()));
        }
    });
    Ok((checked.await?.0, bookmarks.into()))
}
