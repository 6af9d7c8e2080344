//! Works the real `Widget` as a user would, without a window, and reads its frames.
//!
//! Every frame is checked on the way: no text may leave its box or the screen, in the real font.
//! On a small screen, the rules of `large_layout.rs` hold too.

// The benchmarks take this file in by its path too.
#[path = "large_layout.rs"]
mod large_layout;

use chrono::{Days, NaiveDate};
use large_layout::Review;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use tank_battle::input::{Finger, Input, Key, KeyPress, Modifiers, Pointer, PointerAction, Touch};
use tank_battle::lang::{Lang, Platform};
use tank_battle::platform::Offscreen;
use tank_battle::view::{Area, Easel, Measure, Pos, SCREEN, Shape, Style, pos};
use tank_battle::widget::{Context, PathChoice, PathWanted, Start, System, Widget};

const FRAME: Duration = Duration::from_millis(20);

/// A clipboard, a file dialog that answers with the path on that clipboard, a US keyboard, no
/// network but loopback, and a folder of its own for tickets.
#[derive(Default)]
pub struct FakeDesktop {
    text: RefCell<String>,
    tickets: OnceCell<tempfile::TempDir>,
    has_small_screen: bool,
    platform: Platform,
    pub days_passed: u64,
    /// Where a browser has the page from.
    pub web_address: Option<String>,
    /// The room that has served a browser the page, and where a desktop has the page to serve.
    pub serving_room: Option<String>,
    pub page_folder: Option<PathBuf>,
    /// The name and the bytes of each file that a browser has downloaded.
    pub downloads: RefCell<Vec<(String, Vec<u8>)>>,
}

impl System for FakeDesktop {
    fn platform(&self) -> Platform {
        self.platform
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.downloads.borrow_mut().push((name.to_owned(), bytes.to_vec()));
    }

    fn easel(&self, size: (u32, u32)) -> Result<Box<dyn Easel>, String> {
        Offscreen::easel(size)
    }

    fn web_address(&self) -> Option<String> {
        self.web_address.clone()
    }

    fn serving_room(&self) -> Option<String> {
        self.serving_room.clone()
    }

    fn page_folder(&self) -> Option<PathBuf> {
        self.page_folder.clone()
    }

    fn paste(&self) -> String {
        self.text.borrow().clone()
    }

    fn copy(&self, text: &str) -> bool {
        self.text.replace(text.to_owned());
        true
    }

    fn choose_path(&self, _: &PathWanted) -> PathChoice {
        Box::pin(std::future::ready(
            Some(PathBuf::from(self.paste())).filter(|path| path.is_absolute()),
        ))
    }

    fn today(&self) -> NaiveDate {
        "2027-03-01".parse::<NaiveDate>().unwrap() + Days::new(self.days_passed)
    }

    fn has_small_screen(&self) -> bool {
        self.has_small_screen
    }

    fn room_address(&self) -> std::net::SocketAddr {
        ([127, 0, 0, 1], 0).into()
    }

    fn tickets_folder(&self) -> Option<PathBuf> {
        Some(self.tickets.get_or_init(|| tempfile::tempdir().unwrap()).path().to_owned())
    }

    fn key_label(&self, key: Key) -> String {
        key.name().unwrap_or_default().to_owned()
    }
}

pub struct Driver<'a> {
    pub widget: Widget,
    pub clipboard: FakeDesktop,
    /// Held with every key and click from now on.
    pub modifiers: Modifiers,
    /// Whether clicks and drags are made with a finger from now on.
    pub by_touch: bool,
    /// Every text that any frame has shown.
    pub ever_shown: BTreeSet<String>,
    pub shapes: Vec<Shape>,
    /// Whether the window has lost the keyboard.
    pub is_behind: bool,
    measure: &'a dyn Measure,
    now: Duration,
    /// Shared with every other game of the test.
    review: Rc<RefCell<Review>>,
}

/// Runs `test` on a game of `datas` that is just past its splash.
pub fn with_game<R>(datas: &Path, lang: Lang, test: impl FnOnce(&mut Driver) -> R) -> R {
    with_start(datas, lang, Start::Splash, |game| {
        game.key("Space");
        test(game)
    })
}

pub fn with_start<R>(
    datas: &Path,
    lang: Lang,
    start: Start,
    test: impl FnOnce(&mut Driver) -> R,
) -> R {
    // It paints when it is dropped, so it has to outlive this picture.
    let review = Rc::default();
    let run = |picture: &mut Offscreen| {
        let game = Driver::new(datas, lang, start, picture.measure());
        test(&mut Driver { review: Rc::clone(&review), ..game })
    };
    Offscreen::with((1280, 720), run).unwrap()
}

impl<'a> Driver<'a> {
    pub fn new(datas: &Path, lang: Lang, start: Start, measure: &'a dyn Measure) -> Self {
        let mut game = Self {
            widget: Widget::open(datas.to_owned(), lang, start),
            clipboard: FakeDesktop::default(),
            modifiers: Modifiers::default(),
            by_touch: false,
            ever_shown: Default::default(),
            shapes: Vec::new(),
            is_behind: false,
            measure,
            now: Duration::ZERO,
            review: Rc::default(),
        };
        game.frame(Duration::ZERO);
        game
    }

    /// Goes on as on a phone, in the Large layout.
    pub fn use_a_small_screen(&mut self) {
        self.clipboard.has_small_screen = true;
        self.frame(Duration::ZERO);
    }

    /// Goes on as in a browser.
    pub fn use_a_browser(&mut self) {
        self.clipboard.platform = Platform::Browser;
        self.ever_shown.clear();
        self.frame(Duration::ZERO);
    }

    /// Follows a link with this `fragment` to the game that is running.
    pub fn open_link(&mut self, fragment: &str) {
        let (now, measure) = (self.now, self.measure);
        let context =
            Context { now, frame_time: FRAME, has_focus: true, measure, system: &self.clipboard };
        self.widget.open_link(fragment, context);
        self.frame(Duration::ZERO);
    }

    /// A second game, of `datas`, that opens on `start`.
    pub fn another(&self, datas: &Path, lang: Lang, start: Start) -> Self {
        Self { review: Rc::clone(&self.review), ..Self::new(datas, lang, start, self.measure) }
    }

    /// Runs `test` on this game and a second, of `datas`, that is just past its splash.
    pub fn beside(&mut self, datas: &Path, lang: Lang, test: impl FnOnce(&mut Self, &mut Self)) {
        let mut other = self.another(datas, lang, Start::Splash);
        other.key("Space");
        test(self, &mut other);
    }

    /// Draws one frame after so long.
    #[track_caller]
    pub fn frame(&mut self, after: Duration) {
        self.now += after;
        let (now, measure) = (self.now, self.measure);
        self.shapes = self.widget.frame(Context {
            now,
            frame_time: FRAME,
            has_focus: !self.is_behind,
            measure,
            system: &self.clipboard,
        });
        if self.clipboard.has_small_screen {
            self.review.borrow_mut().check(&self.shapes, self.widget.controls(), measure);
            return self.ever_shown.extend(self.lines());
        }
        for (text, area, style) in self.texts() {
            let width = measure.width(&text, style.size);
            assert!(width <= area.w + 0.5, "{text:?} is {width} wide in a box of {}", area.w);
            assert!(style.size <= area.h, "{text:?} is too high for its box");
            // Score pop-ups may float off the arena, and a result slides in.
            let on_screen = SCREEN.grown(1.0).contains(area.top_left())
                && SCREEN.grown(1.0).contains(area.bottom_right());
            assert!(
                on_screen || text.starts_with('+') || text.parse::<u8>().is_ok(),
                "{text:?} leaves the screen"
            );
            self.ever_shown.insert(text);
        }
    }

    #[track_caller]
    pub fn send(&mut self, input: Input) {
        let context = Context {
            now: self.now,
            frame_time: FRAME,
            has_focus: !self.is_behind,
            measure: self.measure,
            system: &self.clipboard,
        };
        self.widget.handle(&input, context);
        // A page that opens another at once needs a second frame to show it.
        (0..2).for_each(|_| self.frame(Duration::ZERO));
    }

    /// Lets so many seconds pass, a tick a frame.
    #[track_caller]
    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME.as_secs_f32()).round() as u32).for_each(|_| self.frame(FRAME));
    }

    /// Lets time pass, and other threads work, until `text` is on show.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        for _ in 0..30_000 {
            if self.sees(text) {
                return;
            }
            self.frame(FRAME);
            std::thread::sleep(Duration::from_micros(500));
        }
        self.expect(text);
    }

    /// Does `step` again and again until `text` is on show.
    #[track_caller]
    pub fn repeat_until(&mut self, text: &str, mut step: impl FnMut(&mut Self)) {
        for _ in 0..10_000 {
            if self.sees(text) {
                return;
            }
            step(self);
        }
        self.expect(text);
    }

    /// Presses a key by its name in `settings.toml`, and keeps it down.
    #[track_caller]
    pub fn hold(&mut self, name: &str) {
        self.key_down(name, false);
    }

    /// What the system sends again and again while a key is held.
    #[track_caller]
    pub fn repeat(&mut self, name: &str) {
        self.key_down(name, true);
    }

    #[track_caller]
    fn key_down(&mut self, name: &str, repeat: bool) {
        let letter = name.parse::<char>().ok().map(|letter| letter.to_ascii_lowercase());
        let (key, modifiers) = (Key::from_name(name).unwrap(), self.modifiers);
        self.send(Input::KeyDown(KeyPress { key, letter, modifiers, repeat }));
    }

    #[track_caller]
    pub fn release(&mut self, name: &str) {
        self.send(Input::KeyUp(Key::from_name(name).unwrap()));
    }

    /// Taps each of the keys, which are separated by spaces.
    #[track_caller]
    pub fn key(&mut self, names: &str) {
        for name in names.split(' ') {
            self.hold(name);
            self.release(name);
        }
    }

    #[track_caller]
    pub fn ctrl(&mut self, name: &str) {
        self.modifiers.ctrl = true;
        self.key(name);
        self.modifiers.ctrl = false;
    }

    #[track_caller]
    pub fn type_text(&mut self, text: &str) {
        assert!(self.widget.window_requests().typing.is_some(), "no text box has the keyboard");
        self.send(Input::Text(text.to_owned()));
    }

    #[track_caller]
    pub fn pointer(&mut self, action: PointerAction, Pos { x, y }: Pos) {
        self.send(Input::Pointer(action, Pointer { x, y, modifiers: self.modifiers }));
    }

    /// Lands, moves or lifts the `finger` of this number. Clicks and drags use number 0.
    #[track_caller]
    pub fn touch(&mut self, finger: i64, action: PointerAction, Pos { x, y }: Pos) {
        self.send(Input::Touch(Touch { finger: Finger(finger), action, x, y }));
    }

    #[track_caller]
    pub fn drag(&mut self, from: Pos, to: Pos) {
        let mut steps = vec![(PointerAction::Press, from), (PointerAction::Release, to)];
        if from != to {
            steps.splice(1..1, [from.towards(to, 0.5), to].map(|at| (PointerAction::Move, at)));
        }
        if self.by_touch {
            return steps.into_iter().for_each(|(action, at)| self.touch(0, action, at));
        }
        self.pointer(PointerAction::Move, from);
        for (action, at) in steps {
            self.pointer(action, at);
        }
    }

    #[track_caller]
    pub fn click_at(&mut self, x: f32, y: f32) {
        self.drag(pos(x, y), pos(x, y));
    }

    /// Clicks the topmost text that is exactly `label`.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let at = self.place_of(label).center();
        self.drag(at, at);
    }

    #[track_caller]
    pub fn place_of(&self, label: &str) -> Area {
        let found = self.texts().into_iter().rfind(|(text, ..)| text == label);
        found.unwrap_or_else(|| panic!("no {label:?} in {:?}", self.lines())).1
    }

    /// Whether exactly `label` is written within a few pixels of `at`.
    pub fn has_text_near(&self, label: &str, at: Pos) -> bool {
        self.texts()
            .iter()
            .any(|(text, area, _)| text == label && (area.center() - at).length() < 4.0)
    }

    /// Clicks each of `labels` in turn.
    #[track_caller]
    pub fn click_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    /// Whether `text` is on show, also across a line break.
    pub fn sees(&self, text: &str) -> bool {
        self.lines().join(" ").contains(text)
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.sees(text), "no {text:?} in {:?}", self.lines());
    }

    /// Registers the first player from the main menu, and arrives there again. The mouse stays away.
    #[track_caller]
    pub fn register(&mut self, name: &str) {
        self.modifiers.shift = true;
        self.key("Tab");
        self.modifiers.shift = false;
        self.key("Enter");
        self.enter(name);
    }

    /// Types `text` and Enter.
    #[track_caller]
    pub fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.key("Enter");
    }

    /// Whether the main menu is on show, with no dialog over it.
    pub fn is_on_the_menu(&self) -> bool {
        let label =
            self.texts().into_iter().find(|(text, ..)| text == "Together" || text == "多人游戏");
        let is_a_control = |at| self.widget.controls().iter().any(|control| control.contains(at));
        label.is_some_and(|(_, area, _)| is_a_control(area.center()))
            && self.widget.controls().len() > 7
    }

    /// Pastes `text` on the main menu, which opens it over the level pages.
    #[track_caller]
    pub fn import(&mut self, text: &str) {
        self.clipboard.copy(text);
        self.ctrl("V");
    }

    pub fn lines(&self) -> Vec<String> {
        self.texts().into_iter().map(|(text, ..)| text).collect()
    }

    fn texts(&self) -> Vec<(String, Area, Style)> {
        texts_in(&self.shapes)
    }
}

/// Every text among `shapes` and on their layers.
pub fn texts_in(shapes: &[Shape]) -> Vec<(String, Area, Style)> {
    let texts = |shape: &Shape| match shape {
        Shape::Text(text, area, style) => vec![(text.clone(), *area, *style)],
        Shape::Layer(layer, _) => texts_in(layer.shapes()),
        _ => Vec::new(),
    };
    shapes.iter().flat_map(texts).collect()
}

/// The share code of a level with these lines after its first.
pub fn code_of(lines: &str) -> String {
    tank_battle::file_manager::format::write_code(&level_of(lines), None)
}

pub fn level_of(lines: &str) -> tank_battle::run::Level {
    tank_battle::file_manager::format::parse_level(&format!("tank-battle level 1\n{lines}"))
        .unwrap()
}

/// One shot straight ahead wins this with three stars.
pub const DUEL: &str = "name Duel\nstars 100 100 100\nplayer 0 200 330 2\nenemy 0 400 330 1 100";
