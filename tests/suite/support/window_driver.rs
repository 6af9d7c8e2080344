//! Runs the real binary in a real window under Xvfb, works it with xdotool, and reads the screen.
//!
//! A control is found by what it says, which the game tells in a file: see `platform/captions.rs`.

use crate::support::Sandbox;
use serde::Deserialize;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tank_battle::view::{Color, Pos, pos, theme};
use tempfile::{NamedTempFile, TempPath};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(240);
/// A display has so many rows to spare above its largest window, and as many below.
const MARGIN: usize = 20;
/// The variable that names the file of captions.
pub const CAPTIONS: &str = "TANK_BATTLE_CAPTIONS";

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A game that has been started.
pub struct Game {
    pub process: Process,
    captions: TempPath,
}

impl Game {
    /// It tells what it shows, unless `command` has the variable for that already.
    pub fn start(command: &mut Command) -> Self {
        let captions = NamedTempFile::new().unwrap().into_temp_path();
        if command.get_envs().all(|(name, _)| name != CAPTIONS) {
            command.env(CAPTIONS, &captions);
        }
        let child = command.env("LC_ALL", "C.UTF-8").stderr(Stdio::null()).spawn().unwrap();
        Self { process: Process(child), captions }
    }
}

/// What a window says.
#[derive(Debug, Default, Deserialize)]
struct Captions {
    texts: Vec<(String, f32, f32)>,
    typing: bool,
    pointer: (f32, f32),
}

impl Captions {
    fn place_of(&self, label: &str) -> Option<Pos> {
        self.texts.iter().rfind(|(text, ..)| text == label).map(|&(_, x, y)| pos(x, y))
    }
}

/// A virtual display of its own.
pub struct Display {
    name: String,
    size: (usize, usize),
    _server: Process,
    /// Holds the file that Xvfb keeps the screen in.
    folder: Sandbox,
}

pub struct Window<'a> {
    display: &'a Display,
    id: String,
    game: Game,
}

/// Polls until `check` gives a value.
#[track_caller]
pub fn until<T>(what: &str, check: impl FnMut() -> Option<T>) -> T {
    let Some(value) = poll(check) else { panic!("gave up waiting for {what}") };
    value
}

fn poll<T>(mut check: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(value) = check() {
            return Some(value);
        }
        std::thread::sleep(Duration::from_millis(40));
    }
    None
}

impl Display {
    pub fn new() -> Self {
        Self::for_window(1280, 720)
    }

    /// One that a window of this size just fits.
    pub fn for_window(width: usize, height: usize) -> Self {
        let (folder, size) = (Sandbox::new(), (width, height + 2 * MARGIN));
        let screen = format!("{}x{}x24", size.0, size.1);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &screen, "-fbdir"])
            .arg(folder.path(""));
        let server = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(server.expect("Xvfb, which scripts/test installs"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), size, _server: server, folder }
    }

    /// Starts the game without a sound device, and waits for the Players page.
    pub fn start(&self, sandbox: &Sandbox) -> Window<'_> {
        self.start_with(sandbox.command().env("SDL_AUDIODRIVER", "absent"))
    }

    pub fn start_with(&self, command: &mut Command) -> Window<'_> {
        let window = self.open(command);
        window.wait_for_the_menu();
        window
    }

    /// Starts the game, and gives its window the keyboard.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        self.window_of(self.launch(command))
    }

    /// Waits for the window of a `game` that has been started, and gives it the keyboard.
    pub fn window_of(&self, game: Game) -> Window<'_> {
        let mut window = Window { display: self, id: String::new(), game };
        let search = format!("search --onlyvisible --pid {}", window.process_id());
        window.id = until("the window", || Some(self.xdotool(&search)).filter(|id| !id.is_empty()));
        window.run(&format!("windowfocus {} mousemove 5 400", window.id));
        window
    }

    /// Starts the game, and waits for nothing.
    pub fn launch(&self, command: &mut Command) -> Game {
        Game::start(self.show(command).env("SDL_VIDEODRIVER", "x11"))
    }

    /// Makes `command` open its windows here.
    pub fn show<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command.env("DISPLAY", &self.name)
    }

    /// One of the desktop's programs, such as `wmctrl`, for this display.
    pub fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        self.show(&mut command).env("LC_ALL", "C.UTF-8");
        command
    }

    /// Gives the display a window manager, and so full screen.
    pub fn manage_windows(&self) -> Process {
        // Openbox announces itself before it is ready, and overlooks a window that opens meanwhile.
        let ready = self.folder.path("ready");
        let mut openbox = self.program("openbox");
        openbox.args(["--startup", &format!("touch {ready:?}")]);
        let manager = openbox.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let manager = Process(manager.expect("openbox, which scripts/test installs"));
        until("the window manager", || ready.exists().then_some(()));
        manager
    }

    /// The red, green and blue of each pixel in these rows and columns of the window.
    pub fn pixels(&self, rows: std::ops::Range<usize>, columns: std::ops::Range<usize>) -> Vec<u8> {
        let (width, height) = self.size;
        let file = std::fs::read(self.folder.path("Xvfb_screen0")).unwrap();
        let screen = file[file.len() - width * height * 4..].as_chunks::<4>().0;
        let pixels = rows.flat_map(|y| &screen[(MARGIN + y) * width..][columns.clone()]);
        pixels.flat_map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// Runs xdotool's commands, and gives what they print.
    pub fn xdotool(&self, words: &str) -> String {
        let output = self.program("xdotool").args(words.split(' ')).output();
        let output = output.expect("xdotool, which scripts/test installs");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }
}

impl Window<'_> {
    /// Runs xdotool's commands, such as `key Return`.
    pub fn run(&self, commands: &str) {
        self.display.xdotool(commands);
    }

    /// Puts it over the other windows, and gives it the keyboard.
    pub fn come_to_the_front(&self) {
        self.run(&format!("windowraise {0} windowfocus --sync {0}", self.id));
    }

    /// Shows it again after `windowunmap`.
    pub fn map(&self) {
        self.run(&format!("windowmap --sync {}", self.id));
        self.come_to_the_front();
    }

    /// Clicks the topmost text that is exactly `label`, once there is one.
    #[track_caller]
    pub fn click_on(&self, label: &str) {
        self.catch_up();
        let Pos { x, y } = self.place_of(label);
        self.click(x, y);
    }

    /// Waits until the game has answered all input so far, so that no label is that of a page gone by.
    #[track_caller]
    fn catch_up(&self) {
        let corner = if self.captions().pointer == (2.0, 2.0) { (3.0, 2.0) } else { (2.0, 2.0) };
        self.run(&self.move_to(pos(corner.0, corner.1)));
        self.wait_until("the pointer", |captions| (captions.pointer == corner).then_some(()));
    }

    /// Clicks each of `labels` in turn.
    #[track_caller]
    pub fn click_all(&self, labels: &[&str]) {
        for label in labels {
            self.click_on(label);
        }
    }

    /// Types `value` over that of the field which stands after `label`.
    #[track_caller]
    pub fn fill_in(&self, label: &str, value: &str) {
        self.catch_up();
        let (_, x, y) = self.wait_until(label, |Captions { texts, .. }| {
            texts.get(texts.iter().rposition(|(text, ..)| text == label)? + 1).cloned()
        });
        self.click(x, y);
        self.run("key ctrl+a");
        self.enter(value);
    }

    /// Types `text` and Enter, once a text box has the keyboard, and waits until it has let go.
    #[track_caller]
    pub fn enter(&self, text: &str) {
        self.wait_until("a text box", |captions| captions.typing.then_some(()));
        // For a letter that no key has, xdotool changes a key, which the game must have time to see.
        let delay = if text.is_ascii() { 0 } else { 250 };
        self.run(&format!("type --delay {delay} {text}"));
        self.run("key Return");
        self.wait_until("the text to be taken", |captions| (!captions.typing).then_some(()));
    }

    /// Clicks a place that has no words, such as one in the arena.
    pub fn click(&self, x: f32, y: f32) {
        self.run(&format!("{} click 1", self.move_to(Pos { x, y })));
    }

    pub fn drag(&self, from: Pos, to: Pos) {
        self.run(&format!("{} mousedown 1 {} mouseup 1", self.move_to(from), self.move_to(to)));
    }

    fn move_to(&self, Pos { x, y }: Pos) -> String {
        format!("mousemove --window {} {} {}", self.id, x.round(), y.round())
    }

    /// Registers the first player, and waits for the main menu.
    pub fn register(&self, name: &str) {
        self.click_all(&["Guest"]);
        self.enter(name);
        self.wait_to_see("How to play");
    }

    /// Waits for the main menu, and for it to be on the screen.
    #[track_caller]
    pub fn wait_for_the_menu(&self) {
        self.wait_for_button("Settings", theme::BUTTON);
    }

    /// Waits until the screen itself shows a button of this `color` that says `label`.
    #[track_caller]
    pub fn wait_for_button(&self, label: &str, color: Color) {
        self.wait_until(label, |captions| {
            let Pos { x, y } = captions.place_of(label)?;
            let (x, y) = (x as usize, y as usize);
            let pixels = self.display.pixels(y - 4..y + 4, x - 12..x + 12);
            pixels.chunks(3).any(|pixel| pixel == &color.0[..3]).then_some(())
        });
    }

    /// Whether `text` is on show, also across a line break.
    pub fn sees(&self, text: &str) -> bool {
        self.texts().join(" ").contains(text)
    }

    #[track_caller]
    pub fn wait_to_see(&self, text: &str) {
        self.wait_until(text, |_| self.sees(text).then_some(()));
    }

    /// All that it says, bottom first.
    pub fn texts(&self) -> Vec<String> {
        self.captions().texts.into_iter().map(|(text, ..)| text).collect()
    }

    /// Waits for the texts of a running game to change twice. By the second time, the game has
    /// surely had a tick with all the input that was sent before.
    #[track_caller]
    pub fn let_time_pass(&self) {
        for _ in 0..2 {
            let before = self.captions().texts;
            self.wait_until("time to pass", |now| (now.texts != before).then_some(()));
        }
    }

    /// The middle of the topmost text that is exactly `label`, once there is one.
    #[track_caller]
    pub fn place_of(&self, label: &str) -> Pos {
        self.wait_until(label, |captions| captions.place_of(label))
    }

    #[track_caller]
    fn wait_until<T>(&self, what: &str, check: impl Fn(&Captions) -> Option<T>) -> T {
        let Some(value) = poll(|| check(&self.captions())) else {
            panic!("gave up waiting for {what:?} in {:?}", self.texts())
        };
        value
    }

    fn captions(&self) -> Captions {
        let bytes = std::fs::read(&self.game.captions).unwrap();
        // What follows the last line break is still being written.
        let last_line = bytes.rsplit(|&byte| byte == b'\n').nth(1);
        last_line.map(|line| serde_json::from_slice(line).unwrap()).unwrap_or_default()
    }

    /// Waits until it has this width and height, such as `640x360`.
    #[track_caller]
    pub fn wait_for_size(&self, size: &str) {
        let geometry = format!("getwindowgeometry {}", self.id);
        until(size, || self.display.xdotool(&geometry).ends_with(size).then_some(()));
    }

    pub fn process_id(&self) -> u32 {
        self.game.process.0.id()
    }

    /// Waits for a pixel of the picture, where that is what is tested.
    #[track_caller]
    pub fn wait_for(&self, what: &str, x: usize, y: usize, color: Color) {
        until(what, || (self.display.pixels(y..y + 1, x..x + 1) == color.0[..3]).then_some(()));
    }

    /// Waits for the game to end by itself, without an error.
    #[track_caller]
    pub fn wait_for_exit(mut self) {
        assert!(until("the game to quit", || self.game.process.0.try_wait().unwrap()).success());
    }
}
