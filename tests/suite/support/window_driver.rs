//! Runs the real binary in a real window under Xvfb, works it with xdotool, and reads the screen.

use crate::support::Sandbox;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tank_battle::view::{Color, Pos, theme};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(240);
/// A display has so many rows to spare above its largest window, and as many below.
const MARGIN: usize = 20;

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn of_game(command: &mut Command) -> Self {
        Self(command.env("LC_ALL", "C.UTF-8").stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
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
    game: Process,
}

/// Polls until `check` gives a value.
#[track_caller]
pub fn until<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = check() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(40));
    }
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
        window.wait_for("the language button", 1232, 50, theme::BUTTON);
        window
    }

    /// Starts the game, and gives its window the keyboard.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        self.window_of(self.launch(command))
    }

    /// Waits for the window of a `game` that has been started, and gives it the keyboard.
    pub fn window_of(&self, game: Process) -> Window<'_> {
        let mut window = Window { display: self, id: String::new(), game };
        let search = format!("search --onlyvisible --pid {}", window.process_id());
        window.id = until("the window", || Some(self.xdotool(&search)).filter(|id| !id.is_empty()));
        window.run(&format!("windowfocus {} mousemove 5 400", window.id));
        window
    }

    /// Starts the game, and waits for nothing.
    pub fn launch(&self, command: &mut Command) -> Process {
        Process::of_game(self.show(command).env("SDL_VIDEODRIVER", "x11"))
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
        self.run(&format!("type --delay 250 {name}"));
        self.run("key Return");
        self.wait_for("the Play button", 70, 360, theme::GREEN);
    }

    /// Waits until it has this width and height, such as `640x360`.
    #[track_caller]
    pub fn wait_for_size(&self, size: &str) {
        let geometry = format!("getwindowgeometry {}", self.id);
        until(size, || self.display.xdotool(&geometry).ends_with(size).then_some(()));
    }

    pub fn process_id(&self) -> u32 {
        self.game.0.id()
    }

    #[track_caller]
    pub fn wait_for(&self, what: &str, x: usize, y: usize, color: Color) {
        until(what, || (self.display.pixels(y..y + 1, x..x + 1) == color.0[..3]).then_some(()));
    }

    /// Waits for the game to end by itself, without an error.
    #[track_caller]
    pub fn wait_for_exit(mut self) {
        assert!(until("the game to quit", || self.game.0.try_wait().unwrap()).success());
    }
}
