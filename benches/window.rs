//! What the real game costs in a real window, under Xvfb on Linux: `cargo bench --bench window`.
//! With `-- 60` it keeps playing for 60 minutes instead of one, to show that its memory is flat.
//! With `-- PATH` it compares Classic with krystiankaluzny/Tanks, whose executable has that absolute path.

// The tests' drivers can do more than is needed here.
#![allow(dead_code)]
#[path = "../tests/suite/support/sandbox.rs"]
mod support;
#[path = "../tests/suite/support/window_driver.rs"]
mod window_driver;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use support::Sandbox;
use tank_battle::file_manager::FileManager;
use window_driver::{CAPTIONS, Display, Process, Window};

const WATCHED: Duration = Duration::from_secs(20);
/// Each of the two games plays so many times, for so many seconds.
const TURNS: usize = 9;
const TURN_SECONDS: u64 = 8;
/// At this size our field is as large as the other game's, 416 pixels.
const EQUAL_FIELD: &str = "774 436";
/// The keys that drive up, left and right and that fire, in each game.
const OUR_KEYS: [&str; 4] = ["w", "a", "d", "space"];
const THEIR_KEYS: [&str; 4] = ["Up", "Left", "Right", "Control_R"];
/// A level in which nothing near the player moves by itself.
const CALM: &str =
    "tank-battle level 3\nname Calm\nstars 1 1 1\nplayer 0 300 300 9\nenemy 0 1200 600 1 1 target";
const PRESSES: u64 = 41;

/// What all the game's threads took during some work.
struct Cost {
    percent_of_a_core: f64,
    /// Resident at the end, and at most since the game started.
    megabytes: f64,
    most_megabytes: f64,
}

impl Cost {
    fn of(window: &Window, work: impl FnOnce()) -> Self {
        let process = Path::new("/proc").join(window.process_id().to_string());
        let first_number = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
        let busy_nanoseconds = || -> f64 {
            let threads = std::fs::read_dir(process.join("task")).unwrap().flatten();
            let times = threads.flat_map(|it| std::fs::read_to_string(it.path().join("schedstat")));
            times.filter_map(|text| first_number(&text)).sum()
        };
        let (start, before) = (Instant::now(), busy_nanoseconds());
        work();
        let share = (busy_nanoseconds() - before) / start.elapsed().as_nanos() as f64;
        let status = std::fs::read_to_string(process.join("status")).unwrap();
        let megabytes =
            |key| first_number(status.split_once(key).unwrap().1).unwrap() * 1024.0 / 1e6;
        Self {
            percent_of_a_core: 100.0 * share,
            megabytes: megabytes("VmRSS:"),
            most_megabytes: megabytes("VmHWM:"),
        }
    }

    fn print(&self, what: &str) {
        let Self { percent_of_a_core, megabytes, most_megabytes } = self;
        println!(
            "{what}: {percent_of_a_core:.2}% of a core, {megabytes:.1} MB resident, {most_megabytes:.1} MB at most"
        );
    }
}

fn report(what: &str, window: &Window, work: impl FnOnce()) {
    Cost::of(window, work).print(what);
}

/// The splash's first frame is black, so this is the time to its second, 40 ms later.
fn start_up() {
    let once = |_| {
        let (display, sandbox) = (Display::new(), Sandbox::new());
        let (start, _game) = (Instant::now(), display.launch(&mut game(&sandbox)));
        while display.pixels(400..401, 700..701) == [0; 3] {
            sleep(Duration::from_millis(2));
        }
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..9).map(once).collect();
    times.sort();
    println!("From the start to the first lit pixel: {:.0?} (median of 9)", times[times.len() / 2]);
}

/// The game, with its sound mixed as usual and then thrown away. It writes no captions, which would
/// add to its cost.
fn game(sandbox: &Sandbox) -> Command {
    let mut command = sandbox.command();
    command.env("SDL_AUDIODRIVER", "dummy").env(CAPTIONS, "");
    command
}

/// A new game that stands at its main menu.
fn at_the_menu<'a>(display: &'a Display, sandbox: &Sandbox, mut game: Command) -> Window<'a> {
    FileManager::open(sandbox.datas()).register("A", "").unwrap();
    let window = display.open(&mut game);
    // Past the splash.
    window.run("key space sleep 1");
    window
}

fn our_first_stage() -> Cost {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let stage = concat!(env!("CARGO_MANIFEST_DIR"), "/datas/stages/01-boot-camp.txt");
    let window = display.open(game(&sandbox).args(["play", stage]));
    window.run(&format!("getwindowfocus windowmove 0 0 windowsize {EQUAL_FIELD} sleep 1"));
    // Both are timed from when their first enemies are on the field.
    fight(&window, OUR_KEYS, 2);
    Cost::of(&window, || fight(&window, OUR_KEYS, TURN_SECONDS))
}

/// Left to itself it would emulate OpenGL here, so it is given the renderer that ours takes.
fn their_first_stage(executable: &Path) -> Cost {
    let (display, mut game) = (Display::new(), Command::new(executable));
    game.current_dir(executable.parent().unwrap()).env("SDL_AUDIODRIVER", "dummy");
    game.env("SDL_RENDER_DRIVER", "software").env("SDL_FRAMEBUFFER_ACCELERATION", "0");
    let window = display.open(&mut game);
    window.run("sleep 1 key Return sleep 4");
    Cost::of(&window, || fight(&window, THEIR_KEYS, TURN_SECONDS))
}

/// The games take turns, so that whatever else the computer does falls on both.
fn compare_with(executable: &Path) {
    let ratio = |[ours, theirs]: &[Cost; 2]| ours.percent_of_a_core / theirs.percent_of_a_core;
    let mut turns = [(); TURNS].map(|()| [our_first_stage(), their_first_stage(executable)]);
    turns.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    println!("{:.2?} of the other's time. In the median turn:", turns.each_ref().map(ratio));
    let [ours, theirs] = &turns[TURNS / 2];
    ours.print("  Classic");
    theirs.print("  the other");
}

/// From asking xdotool for a press until the screen shows that the tank has moved.
fn key_to_pixel() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let window = display.open(game(&sandbox).arg("play").arg(sandbox.write("calm.txt", CALM)));
    window.run("key d sleep 1");
    // One that is running already, since starting it takes longer than a frame.
    let mut xdotool =
        Process(display.program("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap());
    let mut keyboard = xdotool.0.stdin.take().unwrap();
    let around_the_tank = || display.pixels(330..390, 200..400);
    let once = |press: u64| {
        // The dust settles, and each press falls at another moment of a tick and of a frame.
        sleep(Duration::from_millis(1200 + press * 7 % 100));
        let (key, before) = (["a", "d"][press as usize % 2], around_the_tank());
        sleep(Duration::from_millis(100));
        assert!(around_the_tank() == before, "something moves without a key");
        let start = Instant::now();
        writeln!(keyboard, "keydown --delay 0 {key}").unwrap();
        while around_the_tank() == before {
            assert!(start.elapsed() < WATCHED, "the tank does not move");
        }
        let time = start.elapsed();
        writeln!(keyboard, "keyup --delay 0 {key}").unwrap();
        time
    };
    let mut times: Vec<Duration> = (0..PRESSES).map(once).collect();
    times.sort();
    let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]];
    println!(
        "From a key to its pixel: {median:.0?}, and at most {slowest:.0?} ({PRESSES} presses)"
    );
}

/// Fights for so many seconds, but begins again before a level of Ricochet can end.
fn fight_and_restart(window: &Window, seconds: u64) {
    for _ in 0..seconds / 4 {
        window.run("key r");
        fight(window, OUR_KEYS, 4);
    }
}

/// Drives and fires for so many seconds.
fn fight(window: &Window, [up, left, right, fire]: [&str; 4], seconds: u64) {
    for key in [up, left, up, right].into_iter().cycle().take(seconds as usize) {
        window.run(&format!(
            "keydown {key} sleep 0.5 keydown {fire} sleep 0.05 keyup {fire} sleep 0.45 keyup {key}"
        ));
    }
}

/// Once through both modes, their level pages and the editor, in a window of this `size`.
fn round(window: &Window, size: &str) {
    window.run(&format!("getwindowfocus windowsize {}", size.replace('x', " ")));
    window.wait_for_size(size);
    for mode in ["Ricochet", "Classic"] {
        window.click_on(mode);
        window.wait_to_see("Campaign");
        window.run("key Return");
        for _ in 0..2 {
            window.run("key r");
            fight(window, OUR_KEYS, 2);
        }
        window.run("key r Escape");
        window.click_on("Leave");
        window.wait_to_see("Campaign");
        window.run("key --delay 200 Next Next Prior Prior");
        window.click_on("← Back");
    }
    window.click_all(&["Design", "New level", "Wall", "← Back", "← Back"]);
}

fn at_rest_and_in_play() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let window = at_the_menu(&display, &sandbox, game(&sandbox));
    window.run("mousemove 600 20");
    report("The menu, with its replay", &window, || sleep(WATCHED));
    sleep(Duration::from_secs(31) - WATCHED);
    report("A menu at rest, with its music", &window, || sleep(WATCHED));
    window.run("key Return");
    report("Ricochet at 1280×720", &window, || fight_and_restart(&window, WATCHED.as_secs()));
    window.run("key r key w getwindowfocus windowunmap");
    report("The same run, its window hidden", &window, || sleep(WATCHED));
}

/// This game writes captions, so that a round that loses its way fails.
fn for_a_long_time(minutes: u64) {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let mut game = sandbox.command();
    game.env("SDL_AUDIODRIVER", "dummy");
    let (window, start) = (at_the_menu(&display, &sandbox, game), Instant::now());
    for minute in 1..=minutes {
        report(&format!("Restarts, resizes and page changes, minute {minute}"), &window, || {
            while start.elapsed() < Duration::from_secs(60 * minute) {
                for size in ["1024x576", "800x600", "1280x720"] {
                    round(&window, size);
                }
            }
        });
    }
}

fn main() {
    if let Some(other) = std::env::args().skip(1).find(|it| Path::new(it).is_absolute()) {
        return compare_with(Path::new(&other));
    }
    start_up();
    key_to_pixel();
    at_rest_and_in_play();
    for_a_long_time(std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1));
}
