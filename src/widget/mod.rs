//! The pages and the way between them: the original's `widget`.
//!
//! The original's `currentindex` is the top of a stack of pages here. `platform` hands the
//! [`Widget`] each input and asks it for each frame; the page on top answers both with one function,
//! and `navigation.rs` carries out what it requests. `inputs.rs` has what comes before the page.

mod app;
mod backdrop;
mod developing;
mod file_actions;
mod form;
mod inputs;
mod keys;
mod live_run;
mod navigation;
mod old_runs;
mod options;
mod pages;
mod receiving;
mod remix;
mod request;
mod score_table;
mod screenshot;
mod sights;
mod thumbnail;
mod whose_pad;

pub use crate::ui::{Context, PathChoice, PathWanted, System, WindowRequests};
pub use pages::WayIn;

use crate::file_manager::{FileManager, Import, OutgoingFile, Settings};
use crate::input::{Input, Pad, PointingFinger, StickArrows};
use crate::lang::Lang;
use crate::run::{Level, Replay, ReplayError};
use crate::series::Playlist;
use crate::session::{Broadcast, Session};
use crate::sound::{Cue, Music, Soundtrack, Tune};
use crate::ui::{Fade, Focus, Mouse, PadKeyboard, Pass, Toast, Ui};
use crate::view::{Area, Frame, Shape};
use app::{App, InHand};
use form::Form;
use live_run::LiveRun;
use old_runs::OldRuns;
use options::PlayOptions;
use pages::{Beneath, Page};
use request::Request;
use screenshot::Screenshot;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::Duration;

/// After so long without input, nobody is taken to be watching.
const ATTENTION: Duration = Duration::from_secs(30);

/// What a browser gives of each frame to long work, and what it gives while a run is moving.
const TIME_FOR_JOBS: Duration = Duration::from_millis(12);
const TIME_FOR_JOBS_IN_PLAY: Duration = Duration::from_millis(2);

/// A dialog whose buttons make requests.
type Dialog = crate::ui::Dialog<Request>;

/// The page that the game opens on.
pub enum Start {
    /// The splash, and then the main menu.
    Splash,
    /// The main menu, and over it these files or folders as if they had been dropped.
    Open(Vec<PathBuf>),
    /// What follows the `#` of a link, over the main menu. Without any, it is the splash.
    Link(String),
    /// This level, which has no faults.
    Play(Level),
    /// This replay, whose level has no faults.
    Watch(Replay),
    /// A room of the network.
    Room(WayIn),
    /// The bouts that another thread plays.
    Spectate(Receiver<Broadcast>),
}

/// What a page drew in one pass, and whether it took the input.
#[derive(Default)]
struct Passed {
    shapes: Vec<Shape>,
    is_taken: bool,
}

/// The whole game but its window.
pub struct Widget {
    app: App,
    /// The open pages, each with its focus. The last is on top: the original's `currentindex`.
    pages: Vec<(Page, Focus)>,
    /// The original's files in the game's own folder, which come in once the splash is over.
    first_import: Option<Import>,
    old_runs: OldRuns,
    mouse: Mouse,
    finger: PointingFinger,
    stick: StickArrows,
    /// What a gamepad that has come back could be, until someone says.
    pads_in_doubt: BTreeSet<Pad>,
    pad_keyboard: Option<PadKeyboard>,
    screenshot: Screenshot,
    toast: Toast,
    fade: Fade,
    last_input: Duration,
    has_focus: bool,
    window: WindowRequests,
    cues: Vec<Cue>,
    /// What a browser is to download once this pass is over.
    download: Option<OutgoingFile>,
}

impl Widget {
    /// A game on `files`, in `lang` until the user switches.
    pub fn new(files: FileManager, lang: Lang, start: Start) -> Self {
        Self::starting(files, None, lang, start)
    }

    /// A game on the folder at `path`, which shows the progress of any import that the folder needs.
    pub fn open(path: PathBuf, lang: Lang, start: Start) -> Self {
        let (files, import) = FileManager::open_before_import(path);
        Self::starting(files, Some(import), lang, start)
    }

    fn starting(
        files: FileManager,
        first_import: Option<Import>,
        lang: Lang,
        start: Start,
    ) -> Self {
        let mut app = App::new(files, lang);
        match start {
            Start::Link(fragment) if !fragment.is_empty() => app.request(Request::Link(fragment)),
            Start::Splash | Start::Link(_) => app.request(Request::Splash),
            Start::Open(paths) => {
                app.request(Request::Begin);
                app.request_all(paths.into_iter().map(Request::Open));
            }
            Start::Play(level) => {
                app.request(PlayOptions::default().play(&app.files, Playlist::single(level)));
            }
            Start::Watch(replay) => app.request(Request::Watch(replay)),
            Start::Spectate(broadcast) => app.request(Request::Spectate(broadcast)),
            Start::Room(way_in) => app.request(Request::Room(way_in)),
        }
        let mut widget = Self {
            app,
            pages: Vec::new(),
            first_import,
            old_runs: OldRuns::default(),
            mouse: Mouse::default(),
            finger: PointingFinger::default(),
            stick: StickArrows::default(),
            pads_in_doubt: BTreeSet::new(),
            pad_keyboard: None,
            screenshot: Screenshot::None,
            toast: Toast::default(),
            fade: Fade::Over,
            last_input: Duration::ZERO,
            has_focus: true,
            window: WindowRequests::default(),
            cues: Vec::new(),
            download: None,
        };
        widget.carry_out_requests();
        widget.fade = Fade::Over;
        widget
    }

    fn start_any_download(&mut self, context: Context) {
        if let Some(file) = self.download.take() {
            context.system.download(&file.name, &file.bytes);
        }
    }

    /// Lets time pass, and gives the picture.
    pub fn frame(&mut self, context: Context) -> Vec<Shape> {
        let top = self.pages.len().saturating_sub(1);
        let mut shapes = Vec::new();
        (self.has_focus, self.app.platform) = (context.has_focus, context.system.platform());
        let is_catching_up = self.app.files.is_catching_up();
        if is_catching_up {
            let saved = self.app.files.catch_up();
            self.app.checked(saved);
        }
        // A dialog shows the page beneath it.
        let whole_page = self.pages.iter().rposition(|(page, _)| !page.is_dialog());
        let beneath = whole_page.filter(|&index| index < top);
        // A room must go on talking to the other computers, whatever page lies over it.
        let covered_room = self.room_or_its_game().filter(|&index| index < top);
        if let Some(index) = covered_room.filter(|_| covered_room != beneath) {
            self.pass(index, Pass::Covered, None, context);
        }
        if let Some(beneath) = beneath {
            shapes = self.pass(beneath, Pass::Covered, None, context).shapes;
        }
        shapes.extend(self.pass(top, Pass::Frame, None, context).shapes);
        self.window.keeps_running = self.room().is_some();
        self.screenshot.work(&shapes, &mut self.app, context.system);

        let mut frame = self.blank_frame(context);
        let is_fading =
            !self.app.files.settings.reduced_motion && self.fade.draw(&mut frame, context.now);
        let text_box = self.window.typing.filter(|_| self.app.holds_a_gamepad());
        match (&self.pad_keyboard, text_box) {
            (Some(keyboard), Some(text_box)) => keyboard.draw(&mut frame, text_box),
            (None, Some(text_box)) => PadKeyboard::offer(&mut frame, text_box),
            (_, None) => self.pad_keyboard = None,
        }
        let controls = self.controls();
        let toast_ends = self.toast.draw(&mut frame, context.now, controls);
        whose_pad::ask(&mut frame, &self.pads_in_doubt, self.run());
        shapes.extend(frame.into_shapes());
        let is_busy = is_catching_up || !matches!(self.screenshot, Screenshot::None);
        let changed = (self.carry_out_requests() || is_fading || is_busy || covered_room.is_some())
            .then_some(Duration::ZERO);
        self.start_any_download(context);
        self.window.next_frame =
            [self.window.next_frame, toast_ends, changed].into_iter().flatten().min();
        shapes
    }

    /// Has the pages speak of thumbs, and not of keys, before anything has been pressed.
    pub fn expect_touch(&mut self) {
        self.app.in_hand = InHand::Touch;
    }

    /// What the page on top asks of the window.
    pub fn window_requests(&self) -> &WindowRequests {
        &self.window
    }

    /// The places of the controls that can be pressed now.
    pub fn controls(&self) -> Vec<Area> {
        self.pages.last().map(|(_, focus)| focus.places()).unwrap_or_default()
    }

    /// Why the viewer last refused a replay, if it has.
    pub fn refused_replay(&self) -> Option<ReplayError> {
        self.app.refused_replay
    }

    /// What should be heard from now on.
    pub fn take_soundtrack(&mut self) -> Soundtrack {
        let Settings { muted, volume, music_volume, .. } = *self.app.files.settings;
        let (tune, fullness) = self.run().map_or((Tune::Menu, 100), LiveRun::tune);
        Soundtrack {
            cues: std::mem::take(&mut self.cues),
            engine: self.window.engine,
            music: Music { tune, fullness, volume: if self.has_focus { music_volume } else { 0 } },
            volume: if muted { 0 } else { volume },
        }
    }

    /// The window's title.
    pub fn title(&self) -> String {
        self.app.lang.game_name()
    }

    /// Whether the window should fill the screen.
    pub fn full_screen(&self) -> bool {
        self.app.files.settings.full_screen
    }

    /// Takes note that the desktop has made the window fill the screen, or stop doing so.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        self.app.change_settings(|settings| settings.full_screen = full_screen);
        self.carry_out_requests();
    }

    /// The width and height that the user last gave the window, if they ever changed them.
    pub fn window_size(&self) -> Option<(u32, u32)> {
        self.app.files.settings.window_size
    }

    /// Keeps the window's size for the next start. The game is closing, so a failure is not told.
    pub fn set_window_size(&mut self, size: (u32, u32)) {
        self.app.files.settings.change(|settings| settings.window_size = Some(size)).ok();
    }

    /// Whether closing now would lose something: a change that is not saved, or the rest of an
    /// import. A draft is saved by [`Input::Interrupted`], which should come first.
    pub fn would_lose_something(&self) -> bool {
        self.app.files.has_unsaved()
            || self.app.files.profile().has_unwritten_runs()
            || self.pages.iter().any(|(page, _)| matches!(page, Page::Importing(_)))
    }

    /// Whether the user has quit.
    pub fn is_done(&self) -> bool {
        self.pages.is_empty()
    }

    /// The session of the run that is on show, if one is.
    pub fn session(&self) -> Option<&Session> {
        self.run().map(|run| &run.session)
    }

    /// The run of the topmost page that has one.
    fn run(&self) -> Option<&LiveRun> {
        self.pages.iter().rev().find_map(|(page, _)| page.run())
    }

    /// The index of the room's page, if there is one.
    fn room(&self) -> Option<usize> {
        self.pages.iter().position(|(page, _)| matches!(page, Page::Room(_)))
    }

    /// The index of the page that keeps a room in touch: its game's while one is on show.
    fn room_or_its_game(&self) -> Option<usize> {
        let is_game =
            |(page, _): &(Page, Focus)| matches!(page, Page::Play(it) if it.is_in_a_room());
        self.pages.iter().position(is_game).or(self.room())
    }

    fn blank_frame<'a>(&self, context: Context<'a>) -> Frame<'a> {
        let mut frame = Frame::new(self.app.lang, context.measure);
        frame.is_large = self.app.files.settings.large_text || context.system.has_small_screen();
        frame
    }

    /// Runs the page at `index` once.
    fn pass(
        &mut self,
        index: usize,
        pass: Pass,
        input: Option<&Input>,
        context: Context,
    ) -> Passed {
        let frame = self.blank_frame(context);

        let Some([beneath @ .., (page, focus)]) = self.pages.get_mut(..=index) else {
            return Passed::default();
        };
        let mut ui = Ui::new(context, frame, pass, focus, &mut self.mouse);
        ui.is_attended = context.has_focus && context.now < self.last_input + ATTENTION;
        ui.time_for_jobs = if self.window.playing { TIME_FOR_JOBS_IN_PLAY } else { TIME_FOR_JOBS };
        if let Some(input) = input {
            ui.offer(input, input.intent().or(self.stick.intent(input)));
        }
        page.show(&mut ui, &mut self.app, Beneath(beneath));
        self.old_runs.work(&mut ui, &mut self.app.files);
        let (is_taken, output) = (ui.input().is_none(), ui.finish());
        if output.goes_back {
            self.app.request(Request::Back);
        }
        if let Some(cause) = output.failure {
            let lang = self.app.lang;
            self.app.request(Request::Tell(lang.work_failed(), lang.work_failed_because(&cause)));
        }
        self.window = output.window;
        self.cues.extend(output.cues);
        Passed { shapes: output.shapes, is_taken }
    }
}
