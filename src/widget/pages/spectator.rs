//! `--watch`: the bouts that another thread plays, with what their programs ask to draw.

use super::playback::{Asked, Bar, Playback};
use crate::math::Ticks;
use crate::run::{Commands, Mark, Setup};
use crate::seat::Players;
use crate::session::{Advance, Broadcast, Session, Turn};
use crate::ui::{Button, Pass, Ui};
use crate::view::theme::{BACKGROUND, BODY, GOLD, RADIUS, VEIL};
use crate::view::{Area, DrawOptions, SCREEN, Scene, draw_marks};
use crate::widget::live_run::{LiveRun, corner_button};
use crate::widget::{App, Request};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

/// How long a frame waits for a program, and how soon it looks again while nothing moves.
const SHORT_WAIT: Duration = Duration::from_millis(4);
const LOOK_AGAIN: Duration = Duration::from_millis(50);
/// After so long without news, the page says that it is waiting.
const LONG_WAIT: Duration = Duration::from_millis(500);
/// The most that the verdicts and the result may cover.
const NOTES: Area = Area::new(190.0, 230.0, 900.0, 400.0);

pub struct Spectator {
    /// `None` once the last bout has been told.
    broadcast: Option<Receiver<Broadcast>>,
    /// The news that has come and is not yet shown, and when the latest came.
    next: Option<Broadcast>,
    heard_at: Duration,
    showing: Option<Showing>,
    playback: Playback,
}

/// The bout that is on the screen.
struct Showing {
    live: LiveRun,
    /// What the session's seats do next.
    commands: Rc<Cell<Commands>>,
    /// The latest that have come. They stay while the next are awaited, or they would flicker.
    marks: Vec<Mark>,
    notes: Vec<String>,
    /// Ticks since the run ended.
    after: Ticks,
}

impl Showing {
    fn new(setup: Setup, mut names: Vec<String>) -> Self {
        let players = Players::ALL[names.len() - 1];
        let commands = Rc::new(Cell::new(Commands::give_up(setup.mode(), players)));
        let session = Session::new(setup, players, |_| Some(Box::new(Rc::clone(&commands))));
        if players == Players::One {
            names.clear();
        }
        Self {
            live: LiveRun::new(session, names),
            commands,
            marks: Vec::new(),
            notes: Vec::new(),
            after: Ticks::ZERO,
        }
    }
}

impl Spectator {
    pub fn new(broadcast: Receiver<Broadcast>) -> Self {
        Self {
            broadcast: Some(broadcast),
            next: None,
            heard_at: Duration::ZERO,
            showing: None,
            playback: Playback::IN_REAL_TIME,
        }
    }

    pub fn run(&self) -> Option<&LiveRun> {
        self.showing.as_ref().map(|showing| &showing.live)
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        self.listen(ui.now, Duration::ZERO);
        if self.showing.is_none() {
            self.begin_the_next();
        }
        if ui.pass == Pass::Frame && self.playback.is_playing {
            self.let_time_pass(ui);
        }
        if self.is_waiting() {
            ui.wake_in(LOOK_AGAIN);
        }
        self.draw(ui, app);
        self.bar(ui, app);
        let Some(Showing { live, .. }) = &mut self.showing else { return };
        let by_touch = live.inspector_buttons(ui, app, corner_button(ui).right());
        if let Some(how_far) = by_touch.or(live.inspector_keys(ui)) {
            self.step(ui, how_far);
        }
    }

    fn is_waiting(&self) -> bool {
        self.next.is_none() && self.broadcast.is_some()
    }

    /// Takes the next news, if there is room for it and it comes within `patience`.
    fn listen(&mut self, now: Duration, patience: Duration) {
        let Some(broadcast) = self.broadcast.as_ref().filter(|_| self.next.is_none()) else {
            self.heard_at = now;
            return;
        };
        match (broadcast.recv_timeout(patience), &mut self.showing) {
            (Ok(Broadcast::Note(words)), Some(showing)) => showing.notes.push(words),
            (Ok(news), showing) => {
                if let (Broadcast::Turn(Turn { marks, .. }), Some(showing)) = (&news, showing) {
                    showing.marks.clone_from(marks);
                }
                (self.next, self.heard_at) = (Some(news), now);
            }
            (Err(RecvTimeoutError::Timeout), _) => {}
            (Err(RecvTimeoutError::Disconnected), _) => self.broadcast = None,
        }
    }

    fn begin_the_next(&mut self) {
        let is_a_beginning = |news: &mut Broadcast| matches!(news, Broadcast::Begin(..));
        if let Some(Broadcast::Begin(setup, names)) = self.next.take_if(is_a_beginning) {
            self.showing = Some(Showing::new(setup, names));
        }
    }

    fn toggle(&mut self) {
        self.playback.is_playing = !self.playback.is_playing;
        self.showing.iter_mut().for_each(|showing| showing.live.session.clock.stop());
    }

    fn step(&mut self, ui: &mut Ui, how_far: Advance) {
        self.playback.is_playing = false;
        self.advance(ui, how_far);
    }

    fn let_time_pass(&mut self, ui: &mut Ui) {
        let Some(showing) = self.showing.as_mut().filter(|it| it.after < Scene::AFTERMATH) else {
            return;
        };
        showing.live.keep_moving(ui);
        for _ in 0..showing.live.session.clock.ticks_due(ui.now, self.playback.speed()) {
            self.advance(ui, Advance::Tick);
            if self.is_waiting() {
                break;
            }
        }
    }

    /// Plays the turn that has come, or lets the last explosion of an ended run burn on.
    fn advance(&mut self, ui: &mut Ui, how_far: Advance) {
        let Some(Showing { live, commands, after, .. }) = &mut self.showing else { return };
        if let Some(Broadcast::Turn(turn)) = &self.next {
            let before = live.session.world().ticks();
            commands.set(turn.commands);
            live.advance(ui, how_far);
            if live.session.world().ticks() > before {
                self.next = None;
                self.listen(ui.now, SHORT_WAIT);
            }
        } else if live.session.world().outcome().is_some() {
            live.advance(ui, Advance::Tick);
            *after += Ticks(1);
        }
    }

    fn draw(&mut self, ui: &mut Ui, app: &App) {
        let is_moving = self.playback.is_playing && !self.is_waiting();
        let Some(Showing { live, marks, notes, .. }) = &mut self.showing else {
            return ui.frame.block(SCREEN, 0.0, BACKGROUND);
        };
        let (layout, blend) =
            (Bar::of(ui).layout(), if is_moving { live.session.clock.blend() } else { 1.0 });
        live.draw(ui, app, DrawOptions { layout, blend, ..DrawOptions::default() });
        if live.session.world().outcome().is_none() {
            draw_marks(&mut ui.frame, marks.iter(), live.scene.arena(layout));
        }
        if !notes.is_empty() {
            let words = &notes.join("\n");
            let inner = NOTES.inset(20.0, 14.0).moved(0.0, ui.pick(0.0, -52.0));
            let height = (ui.frame.paragraph_height(words, inner.w, BODY) + 1.0).min(inner.h);
            let text = inner.row(inner.h - height, height);
            ui.frame.block(text.inset(-20.0, -14.0), RADIUS, VEIL);
            ui.frame.paragraph(text, words, BODY);
        }
    }

    fn bar(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let bar = Bar::of(ui);
        let keys = if app.uses_touch() { String::new() } else { lang.program_keys() };
        match self.playback.show(ui, &keys, lang.close(), false) {
            Some(Asked::Leave) => app.request(Request::Back),
            Some(Asked::PlayOrPause) => self.toggle(),
            Some(Asked::Step(_)) => self.step(ui, Advance::Tick),
            None => {}
        }
        if let Some(live) = self.run() {
            let tick = lang.program_tick(live.session.world().ticks().0);
            ui.frame.text(ui.pick(bar.middle.column(0.0, 200.0), bar.time), &tick, BODY);
        }
        if self.is_waiting() && ui.now > self.heard_at + LONG_WAIT {
            ui.frame.text(
                ui.pick(bar.middle.column(210.0, 440.0), bar.middle),
                &lang.program_is_awaited(),
                BODY.colored(GOLD),
            );
        }
        let has_next = matches!(self.next, Some(Broadcast::Begin(..)));
        let next = Button::new("next", lang.next_level()).sized(BODY).primary();
        if has_next && next.show(ui, bar.end) {
            self.begin_the_next();
        }
    }
}
