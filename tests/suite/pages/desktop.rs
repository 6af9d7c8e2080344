//! The real window among the things that desktops do: input methods, layouts and full screen.

use crate::support::Sandbox;
use crate::support::pages_driver::DUEL;
use crate::support::window_driver::{Display, Game, Process, until};
use std::process::Stdio;
use tank_battle::view::theme::BUTTON;

/// A sandbox with `duel.txt`, in which the one enemy cannot see the player.
fn with_level() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("duel.txt", format!("tank-battle level 1\n{DUEL} sentry\nwall 280 0 320 660"));
    sandbox
}

#[test]
fn a_long_commit_and_an_unknown_modifier_do_no_harm() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let layout = display.program("setxkbmap").args(["de", "-variant", "neo"]).status();
    assert!(layout.unwrap().success());
    let compose = sandbox.write("compose", "<F9> <a> : \"我的第一个坦克大战关卡\"\n");
    let window = display.start_with(sandbox.command().env("XCOMPOSEFILE", compose));
    window.click_on("Guest");
    window.wait_to_see("Who is playing?");
    // On that layout, the key with the number 94 is the Level-5 Shift.
    window.run("keydown 94 mousemove 300 100 mousemove 310 110 keyup 94 key F9 a x Return");
    window.wait_to_see("How to play");
    let players = sandbox.run(["players"]).success();
    // SDL itself drops the commit, or its end, depending on its version.
    let (committed, _) = players.split_once("x: stars").unwrap();
    assert!("我的第一个坦克大战关卡".starts_with(committed), "{players}");
}

#[test]
fn with_opengl_a_level_starts_running_and_the_aim_stays_at_the_pointer_in_full_screen() {
    let (display, sandbox) = (Display::new(), with_level());
    let _manager = display.manage_windows();
    sandbox.write("我的 datas/settings.toml", "window_size = [640, 360]");
    let mut game = sandbox.command();
    let window = display.open(game.args(["play", "duel.txt"]).env("SDL_RENDER_DRIVER", "opengl"));
    // Some versions of SDL move the pointer along with the window.
    let crosshair_is_at_the_pointer = || {
        let place = display.xdotool("getmouselocation");
        let mut numbers = place.split([' ', ':']).filter_map(|word| word.parse::<usize>().ok());
        let (x, y) = (numbers.next()?, numbers.next()? - 20);
        let near = display.pixels(y - 2..y + 3, x - 2..x + 3);
        near.chunks(3).any(|pixel| pixel[1] > pixel[0].saturating_add(40)).then_some(())
    };
    window.run("mousemove 800 500");
    until("the crosshair", crosshair_is_at_the_pointer);
    window.run("key F11");
    window.wait_for_size("1280x760");
    // The picture is 720 rows of the 760, so all its texts lie 20 lower than in a window of that size.
    let has_grown = || window.place_of("Duel").y > 40.0;
    until("the picture at its new size", || has_grown().then_some(()));
    until("the crosshair in full screen", crosshair_is_at_the_pointer);
}

#[test]
fn the_desktops_own_full_screen_stays_and_the_windows_size_is_remembered() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let _manager = display.manage_windows();
    let wmctrl = |words: &str| display.program("wmctrl").args(words.split(' ')).status().unwrap();
    let window = display.open(&mut sandbox.command());
    window.run("key space");
    wmctrl("-r Tank -b add,fullscreen");
    window.wait_for_size("1280x760");
    window.register("Ann");
    window.wait_for_size("1280x760");
    wmctrl("-r Tank -b remove,fullscreen");
    window.wait_for_size("1280x720");
    wmctrl("-r Tank -e 0,0,0,800,500");
    window.wait_for_size("800x500");
    wmctrl("-c Tank");
    window.wait_for_exit();
    display.open(&mut sandbox.command()).wait_for_size("800x500");
}

#[test]
fn a_path_as_the_only_argument_opens_as_a_drop_does() {
    let (display, sandbox) = (Display::new(), with_level());
    display.open(sandbox.command().arg("duel.txt")).wait_to_see("Not yet cleared");
    assert_eq!(sandbox.run(["duel.txt", "players"]).status, Some(2));
}

#[test]
#[ignore = "needs Weston"]
fn on_wayland_without_a_graphics_card_the_game_draws() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    let mut weston = display.program("weston");
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"]);
    weston.args(["--width=1280", "--height=760", "--socket=wayland", "--no-config"]);
    weston.env("XDG_RUNTIME_DIR", sandbox.path("")).stderr(Stdio::null());
    let _weston = Process(weston.spawn().unwrap());
    until("Weston", || sandbox.path("wayland").exists().then_some(()));
    let mut game = sandbox.command();
    game.env("WAYLAND_DISPLAY", sandbox.path("wayland")).env("SDL_VIDEODRIVER", "wayland");
    let _game = Game::start(game.env("XDG_RUNTIME_DIR", sandbox.path("")));
    let is_drawn = || display.pixels(0..720, 0..1280).chunks(3).any(|it| it == &BUTTON.0[..3]);
    until("a button", || is_drawn().then_some(()));
}
