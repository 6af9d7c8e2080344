//! What the real game costs in a real window, under Xvfb on Linux: `cargo bench --bench window`.
//! With `-- 60` it keeps playing for 60 minutes instead of one, to show that its memory is flat.

// The tests' drivers can do more than is needed here.
#![allow(dead_code)]
#[path = "../tests/suite/support/sandbox.rs"]
mod support;
#[path = "../tests/suite/support/window_driver.rs"]
mod window_driver;

use std::thread::sleep;
use std::time::{Duration, Instant};
use support::Sandbox;
use window_driver::{Display, Window};

const WATCHED: Duration = Duration::from_secs(20);

/// A file that the kernel keeps about the game.
fn about(window: &Window, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", window.process_id())).unwrap()
}

/// Prints the share of a core that all the game's threads take during `work`, and its memory.
fn report(what: &str, window: &Window, work: impl FnOnce()) {
    // User and system time, in hundredths of a second.
    let busy = || -> f64 {
        about(window, "stat")
            .split(' ')
            .skip(13)
            .take(2)
            .map(|time| time.parse::<f64>().unwrap())
            .sum()
    };
    let (start, before) = (Instant::now(), busy());
    work();
    let (percent, status) =
        ((busy() - before) / start.elapsed().as_secs_f64(), about(window, "status"));
    let megabytes = |key| {
        let line = status.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    };
    let (now, peak) = (megabytes("VmRSS:"), megabytes("VmHWM:"));
    println!("{what}: {percent:.1}% of a core, {now:.1} MB resident, {peak:.1} MB at most");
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

/// The game, with its sound mixed as usual and then thrown away.
fn game(sandbox: &Sandbox) -> std::process::Command {
    let mut command = sandbox.command();
    command.env("SDL_AUDIODRIVER", "dummy");
    command
}

/// Runs `work` on a new game that stands at its main menu.
fn at_the_menu(work: impl FnOnce(&Window)) {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let window = display.start_with(&mut game(&sandbox));
    window.register("A");
    work(&window);
}

fn small_classic() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let stage = concat!(env!("CARGO_MANIFEST_DIR"), "/datas/stages/01-boot-camp.txt");
    let window = display.open(game(&sandbox).args(["play", stage]));
    window.run("getwindowfocus windowsize 464 416");
    report("Classic at 464×416", &window, || fight(&window, WATCHED.as_secs()));
}

/// Drives and fires for so many seconds.
fn fight(window: &Window, seconds: u64) {
    for key in ["w", "a", "w", "d"].into_iter().cycle().take(seconds as usize) {
        window.run(&format!("keydown {key} sleep 0.5 key space sleep 0.5 keyup {key}"));
    }
}

/// Once through both modes, the editor and the other pages, in a window of this `size`.
fn round(window: &Window, size: &str) {
    window.run(&format!("getwindowfocus windowsize {size}"));
    for (to_the_run, and_back) in
        [("Down Return Return", "Escape"), ("Right Return Return", "Escape Left Up")]
    {
        window.run(&format!("key --delay 200 {to_the_run}"));
        for _ in 0..2 {
            window.run("key r");
            fight(window, 2);
        }
        let pages = "Next Next Prior Prior e 2 6 Escape";
        window.run(&format!("key --delay 200 r Escape Down Down Down Return {pages} {and_back}"));
    }
}

fn main() {
    let minutes = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1);
    start_up();
    at_the_menu(|window| {
        window.run("mousemove 600 20");
        report("The menu, with its replay", window, || sleep(WATCHED));
        sleep(Duration::from_secs(31) - WATCHED);
        report("A menu at rest, with its music", window, || sleep(WATCHED));
        window.run("key Return");
        report("Ricochet at 1280×720", window, || {
            for _ in 0..WATCHED.as_secs() / 4 {
                window.run("key r");
                fight(window, 4);
            }
        });
        window.run("key r key w getwindowfocus windowunmap");
        report("The same run, its window hidden", window, || sleep(WATCHED));
    });
    small_classic();
    at_the_menu(|window| {
        let (start, mut sizes) =
            (Instant::now(), ["1024 576", "800 600", "1280 720"].into_iter().cycle());
        for minute in 1..=minutes {
            report(&format!("Restarts, resizes and page changes, minute {minute}"), window, || {
                while start.elapsed() < Duration::from_secs(60 * minute) {
                    sizes.by_ref().take(3).for_each(|size| round(window, size));
                }
            });
        }
    });
}
