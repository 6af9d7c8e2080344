//! The pages and the way between them: the original's `widget`.
//!
//! The original's `currentindex` is the top of a stack of pages here. `platform` hands the
//! [`Widget`] each input and asks it for each frame; the page on top answers both with one function,
//! and `navigation.rs` carries out what it requests.

mod button;
mod clock;
mod controls;
mod dialog;
mod errands;
mod fields;
mod focus;
mod form;
mod job;
mod line_edit;
mod live_run;
mod navigation;
mod pages;
mod parts;
mod session;
mod textbox;
mod toast;
mod ui;
mod words;

use button::Button;
use dialog::Dialog;
use form::Form;
use navigation::Request;
use textbox::TextBox;
use ui::{Pass, Ui};

use crate::file_manager::{FileManager, Settings};
use crate::input::{Action, Input, Key, StickArrows};
use crate::lang::Lang;
use crate::run::{Level, Replay};
use crate::sound::{Cue, Soundtrack};
use crate::view::{Area, Frame, Measure, Pos, Shape, pos};
use focus::Focus;
use pages::{Origin, Outing, Page};
use session::Session;
use std::path::PathBuf;
use std::time::Duration;
use toast::Toast;

/// What the desktop does for a page.
pub trait Host {
    /// The text on the clipboard.
    fn paste(&self) -> String;
    /// Puts `text` on the clipboard, and says whether that worked.
    fn copy(&self, text: &str) -> bool;
    /// What is printed on `key` in the user's layout.
    fn key_label(&self, key: Key) -> String;
}

/// What is handed in with each input and each frame.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// The time since the game started.
    pub now: Duration,
    /// How long the last frame took to make and paint.
    pub frame_time: Duration,
    /// Measures text.
    pub measure: &'a dyn Measure,
    /// The desktop.
    pub host: &'a dyn Host,
}

/// What the page on top wants of the window.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    /// When it next needs a frame; `None` while it is at rest.
    pub next_frame: Option<Duration>,
    /// The text box that has the keyboard, if one has.
    pub typing: Option<Area>,
    /// It draws a pointer of its own, so the system's should hide.
    pub own_pointer: bool,
    /// A run or a replay is moving, so the screen saver should wait.
    pub playing: bool,
    /// It waits for a key to bind, so no key has its usual job.
    binding_key: bool,
    /// A player's engine runs.
    engine: bool,
}

/// The page that the game opens on.
pub enum Start {
    /// The splash, and then the players.
    Splash,
    /// The players, and over them these files or folders as if they had been dropped.
    Open(Vec<PathBuf>),
    /// This level, which has no faults.
    Play(Level),
    /// This replay, whose level has no faults.
    Watch(Replay),
}

/// The whole game but its window.
pub struct Widget {
    files: FileManager,
    /// The open pages, each with its focus. The last is on top.
    pages: Vec<(Page, Focus)>,
    session: Session,
    pointer: Option<Pos>,
    stick: StickArrows,
    toast: Toast,
    wishes: Wishes,
    cues: Vec<Cue>,
}

impl Widget {
    /// A game on `files`, in `lang` until the user switches.
    pub fn new(files: FileManager, lang: Lang, start: Start) -> Self {
        let session = Session::new(lang);
        let requests = match start {
            Start::Splash => vec![Request::Splash],
            Start::Open(paths) => {
                [Request::Players].into_iter().chain(paths.into_iter().map(Request::Open)).collect()
            }
            Start::Play(level) => {
                vec![Request::Play(Outing::single(level, Origin::Alone, session.players))]
            }
            Start::Watch(replay) => vec![Request::Watch(replay)],
        };
        let mut widget = Self {
            files,
            pages: Vec::new(),
            session,
            pointer: None,
            stick: StickArrows::default(),
            toast: Toast::default(),
            wishes: Wishes::default(),
            cues: Vec::new(),
        };
        widget.carry_out(requests);
        widget
    }

    /// Answers one input.
    pub fn handle(&mut self, input: &Input, moment: Moment) {
        if let Input::Pointer(_, pointer) = input {
            self.pointer = Some(pos(pointer.x, pointer.y));
        }
        let top = self.pages.len().saturating_sub(1);
        match input {
            // Every page hears of it, so that a run is scored and a draft is kept.
            Input::Close => {
                (0..=top)
                    .rev()
                    .for_each(|index| drop(self.pass(index, Pass::Input, Some(input), moment)));
                self.carry_out(vec![Request::Quit]);
            }
            Input::Dropped(path) => {
                self.handle(&Input::Interrupted, moment);
                self.carry_out(vec![Request::Open(path.clone())]);
            }
            _ => {
                self.answer_global_keys(input);
                let (_, requests) = self.pass(top, Pass::Input, Some(input), moment);
                self.carry_out(requests);
            }
        }
        self.wishes.next_frame = Some(Duration::ZERO);
    }

    /// Lets time pass, and gives the picture.
    pub fn frame(&mut self, moment: Moment) -> Vec<Shape> {
        let top = self.pages.len().saturating_sub(1);
        // A dialog shows the page beneath it.
        let beneath =
            self.pages.iter().rposition(|(page, _)| !page.is_dialog()).filter(|&i| i < top);
        let (mut shapes, mut requests) =
            beneath.map(|index| self.pass(index, Pass::Covered, None, moment)).unwrap_or_default();
        let (on_top, more_requests) = self.pass(top, Pass::Frame, None, moment);
        shapes.extend(on_top);
        requests.extend(more_requests);
        let mut frame = Frame::new(self.session.lang, moment.measure);
        let toast_ends = self.toast.draw(&mut frame, moment.now);
        shapes.extend(frame.into_shapes());
        let changed = (!requests.is_empty()).then_some(Duration::ZERO);
        self.wishes.next_frame =
            [self.wishes.next_frame, toast_ends, changed].into_iter().flatten().min();
        self.carry_out(requests);
        shapes
    }

    /// What the page on top wants of the window.
    pub fn wishes(&self) -> &Wishes {
        &self.wishes
    }

    /// What should be heard from now on.
    pub fn take_soundtrack(&mut self) -> Soundtrack {
        let Settings { muted, volume, .. } = *self.files.settings();
        let cues = std::mem::take(&mut self.cues);
        Soundtrack { cues, engine: self.wishes.engine, volume: if muted { 0 } else { volume } }
    }

    /// The window's title.
    pub fn title(&self) -> String {
        self.session.lang.game_name()
    }

    /// Whether the window should fill the screen.
    pub fn full_screen(&self) -> bool {
        self.files.settings().full_screen
    }

    /// Takes note that the desktop has made the window fill the screen, or stop doing so.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        self.change_settings(|settings| settings.full_screen = full_screen);
    }

    /// The width and height that the user last gave the window, if they ever changed them.
    pub fn window_size(&self) -> Option<(u32, u32)> {
        self.files.settings().window_size
    }

    /// Keeps the window's size for the next start. The game is closing, so a failure is not told.
    pub fn set_window_size(&mut self, size: (u32, u32)) {
        self.files.change_settings(|settings| settings.window_size = Some(size)).ok();
    }

    /// Whether the user has quit.
    pub fn is_done(&self) -> bool {
        self.pages.is_empty()
    }

    /// Runs the page at `index` once.
    fn pass(
        &mut self,
        index: usize,
        pass: Pass,
        input: Option<&Input>,
        moment: Moment,
    ) -> (Vec<Shape>, Vec<Request>) {
        let Some((page, focus)) = self.pages.get_mut(index) else { return Default::default() };
        let mut ui = Ui::new(moment, &mut self.session, &mut self.files, focus, pass);
        ui.pointer = self.pointer.filter(|_| pass != Pass::Covered);
        if let Some(input) = input {
            ui.offer(input, input.intent().or(self.stick.intent(input)));
        }
        page.show(&mut ui);
        let (frame, answer) = ui.finish();
        self.wishes = answer.wishes;
        self.cues.extend(answer.cues);
        (frame.into_shapes(), answer.requests)
    }

    /// Full screen and mute work on every page.
    fn answer_global_keys(&mut self, input: &Input) {
        let Some(press) = input.fresh_press().filter(|_| !self.wishes.binding_key) else { return };
        // A key such as Enter keeps its job in the menus, and mutes only in play.
        let is_free =
            input.intent().is_none() || matches!(self.pages.last(), Some((Page::Play(_), _)));
        let mutes = is_free && self.files.settings().bindings.action(press) == Some(Action::Mute);
        if press.key == Key::F11 {
            self.change_settings(|settings| settings.full_screen ^= true);
        } else if mutes && self.wishes.typing.is_none() && input.shortcut().is_none() {
            self.change_settings(|settings| settings.muted ^= true);
            let lang = self.session.lang;
            self.toast.show(if self.files.settings().muted {
                lang.sound_off()
            } else {
                lang.sound_on()
            });
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        if let Err(error) = self.files.change_settings(change) {
            self.carry_out(vec![Request::Failed(error)]);
        }
    }
}
