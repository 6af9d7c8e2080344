//! A frame that is painted only where it differs from the last equals the same frame painted whole.

use super::random::do_anything;
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, with_game, with_start};
use crate::support::window_driver::{Display, Process, Window, until};
use std::fs;
use std::process::Command;
use std::time::Duration;
use tank_battle::file_manager::format::parse_replay;
use tank_battle::input::{Input, PointerAction};
use tank_battle::lang::Lang;
use tank_battle::math::Rng;
use tank_battle::platform::Offscreen;
use tank_battle::view::theme::GREEN;
use tank_battle::view::{Shape, pos};
use tank_battle::widget::Start;

/// The usual size, a small one with bars above and below, and one with a bar at each side.
const SIZES: [(u32, u32); 3] = [(1280, 720), (333, 401), (1013, 437)];
/// Not a whole tick, so that things are seen between their places.
const FRAME: Duration = Duration::from_micros(16_667);

/// The frames that a game has shown, in order.
#[derive(Default)]
struct Film(Vec<Vec<Shape>>);

impl Film {
    fn shoot(&mut self, game: &mut Driver, frames: u32) {
        for _ in 0..frames {
            game.frame(FRAME);
            self.0.push(game.shapes.clone());
        }
    }

    /// A checksum of each picture, and how many of the frames touched under a quarter of theirs.
    fn painted(&self, size: (u32, u32), before_each: fn(&mut Offscreen)) -> (Vec<u32>, usize) {
        let paint_all = |picture: &mut Offscreen| {
            let (mut checksums, mut light_frames) = (Vec::new(), 0);
            for shapes in &self.0 {
                before_each(picture);
                let touched = picture.paint(shapes).unwrap();
                let pixels: i32 = touched.iter().map(|rect| rect.size().x * rect.size().y).sum();
                light_frames += usize::from((pixels as u32) < size.0 * size.1 / 4);
                checksums.push(crc32fast::hash(&picture.pixels().unwrap()));
            }
            (checksums, light_frames)
        };
        Offscreen::with(size, paint_all).unwrap()
    }

    #[track_caller]
    fn check(&self, what: &str, size: (u32, u32)) {
        let (in_part, light_frames) = self.painted(size, |_| {});
        let (whole, _) = self.painted(size, |picture| picture.forget_last_frame());
        let first_wrong = in_part.iter().zip(&whole).position(|(a, b)| a != b);
        assert_eq!(first_wrong, None, "{what} at {size:?}");
        assert!(light_frames > self.0.len() / 5, "{what} at {size:?}: {light_frames} light frames");
    }
}

#[test]
fn runs_of_every_mode_look_the_same_painted_in_part() {
    let runs = [
        "levels/32-chain-reaction",
        "levels/16-marooned",
        "levels/42-the-prism",
        "stages/01-boot-camp",
        "stages/20",
        "matches/four",
    ];
    for (name, size) in runs.into_iter().zip(SIZES.into_iter().cycle()) {
        let pattern = format!("{}/tests/solutions/{name}*", env!("CARGO_MANIFEST_DIR"));
        let path = glob::glob(&pattern).unwrap().next().unwrap().unwrap();
        let replay = parse_replay(&std::fs::read_to_string(path).unwrap()).unwrap();
        let mut film = Film::default();
        with_start(&Sandbox::new().datas(), Lang::En, Start::Watch(replay), |game| {
            film.shoot(game, 330);
            game.key("F3");
            film.shoot(game, 30);
        });
        film.check(name, size);
    }
}

#[test]
fn the_splash_menus_dialogs_play_and_editor_look_the_same_painted_in_part() {
    let mut film = Film::default();
    with_start(&Sandbox::new().datas(), Lang::Zh, Start::Splash, |game| {
        film.shoot(game, 8);
        game.key("Space");
        film.shoot(game, 16);
        game.register("小明");
        for keys in ["Enter", "D", "Escape", "Escape", "Space", "Escape Down Down Down Enter", "E"]
        {
            film.shoot(game, 16);
            game.key(keys);
            game.pointer(PointerAction::Move, pos(film.0.len() as f32 * 5.0, 300.0));
        }
        game.key("2");
        game.pointer(PointerAction::Press, pos(300.0, 200.0));
        for step in 0..12 {
            game.pointer(PointerAction::Move, pos(340.0, 240.0) + pos(9.0, 7.0) * step as f32);
            film.shoot(game, 1);
        }
        game.pointer(PointerAction::Release, pos(450.0, 330.0));
        for notch in [-1, -1, 1] {
            game.send(Input::Wheel(notch));
            film.shoot(game, 8);
        }
    });
    SIZES.into_iter().chain([(1501, 845)]).for_each(|size| film.check("the pages", size));
}

#[test]
fn storms_of_input_look_the_same_painted_in_part() {
    for (seed, keys) in (0..).zip(["Enter", "Down Enter E", "Down Right Enter E"]) {
        let (mut film, mut rng) = (Film::default(), Rng::new(seed));
        with_game(&Sandbox::new().datas(), Lang::En, |game| {
            game.register("Ann");
            game.key(keys);
            for _ in 0..100 {
                do_anything(game, &mut rng, &["7".to_owned()]);
                film.shoot(game, 3);
            }
        });
        film.check(keys, SIZES[1 + seed as usize % 2]);
    }
}

/// Starts a duel with this `renderer`, and pauses it after a shot. Gives the picture, once it rests.
fn paused_duel<'a>(
    display: &'a Display,
    sandbox: &Sandbox,
    game: &mut Command,
    renderer: &str,
) -> (Window<'a>, Vec<u8>) {
    sandbox.write("duel.txt", format!("tank-battle level 1\n{DUEL} sentry\nwall 280 0 320 660"));
    let window = display.open(game.args(["play", "duel.txt"]).env("SDL_RENDER_DRIVER", renderer));
    window.run("key s");
    window.let_time_pass();
    window.run("key Escape");
    window.wait_for_button("Resume", GREEN);
    // Two pictures in a row are the same only if neither was caught half shown.
    let mut before = Vec::new();
    until("the picture to rest", || {
        let now = screen(display);
        (std::mem::replace(&mut before, now) == before).then_some(())
    });
    (window, before)
}

fn screen(display: &Display) -> Vec<u8> {
    display.pixels(0..720, 0..1280)
}

#[test]
fn a_real_window_gets_its_whole_picture_back_after_it_was_hidden_or_resized() {
    for renderer in ["software", "opengl"] {
        let (display, sandbox) = (Display::new(), Sandbox::new());
        let (window, at_rest) = paused_duel(&display, &sandbox, &mut sandbox.command(), renderer);
        let is_back = || (screen(&display) == at_rest).then_some(());
        window.run("getwindowfocus windowunmap --sync");
        until("the window to go", || is_back().is_none().then_some(()));
        window.map();
        until("the same picture", is_back);
        window.run("getwindowfocus windowsize 700 500");
        until("the smaller picture", || (window.place_of("Resume").x < 400.0).then_some(()));
        window.run("getwindowfocus windowsize 1280 720");
        until("the same picture after resizing", is_back);
    }
}

/// Stands between the game and SDL, and loses the device as Direct3D 9 does while the file `locked`
/// exists: no texture can be made or painted on until a frame is presented after that has gone.
const LOSES_THE_DEVICE: &str = r#"
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>
#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))
static int lost;
static int fails(void) {
    lost |= !access("locked", F_OK);
    if (lost) fclose(fopen("failed", "w"));
    if (lost) ((int (*)(const char *, ...))dlsym(RTLD_NEXT, "SDL_SetError"))("the device is lost");
    return lost;
}
int SDL_SetRenderTarget(void *renderer, void *texture) {
    return texture && fails() ? -1 : REAL(SDL_SetRenderTarget)(renderer, texture);
}
void *SDL_CreateTexture(void *renderer, unsigned format, int use, int w, int h) {
    return fails() ? NULL : REAL(SDL_CreateTexture)(renderer, format, use, w, h);
}
void SDL_RenderPresent(void *renderer) {
    lost &= !access("locked", F_OK);
    REAL(SDL_RenderPresent)(renderer);
}"#;

fn game_that_loses_its_device(sandbox: &Sandbox) -> Command {
    let (source, library) = (sandbox.write("lose.c", LOSES_THE_DEVICE), sandbox.path("lose.so"));
    let mut cc = Command::new("cc");
    assert!(
        cc.args(["-shared", "-fPIC", "-o"]).args([&library, &source]).status().unwrap().success()
    );
    let others = std::env::var("LD_PRELOAD").unwrap_or_default();
    let mut game = sandbox.command();
    game.env("LD_PRELOAD", format!("{} {others}", library.display()));
    game
}

#[test]
fn a_game_outlasts_a_lost_graphics_device_and_gets_its_picture_back() {
    for renderer in ["software", "opengl"] {
        let (display, sandbox) = (Display::new(), Sandbox::new());
        let mut game = game_that_loses_its_device(&sandbox);
        let (window, at_rest) = paused_duel(&display, &sandbox, &mut game, renderer);
        let locked = sandbox.write("locked", "");
        // Each resize makes a new painter, and has the window painted whole.
        for size in ["700 500", "1280 720"] {
            window.run(&format!("getwindowfocus windowsize {size}"));
            until("a paint to fail", || fs::remove_file(sandbox.path("failed")).ok());
        }
        until("the picture to go", || (screen(&display) != at_rest).then_some(()));
        fs::remove_file(locked).unwrap();
        until("the same picture", || (screen(&display) == at_rest).then_some(()));
        window.click_on("Resume");
        until("the game to go on", || (!window.sees("Paused")).then_some(()));
    }
}

#[test]
fn a_window_that_can_never_be_painted_says_why() {
    let (display, sandbox) = (Display::new(), Sandbox::new());
    sandbox.write("locked", "");
    let mut game = game_that_loses_its_device(&sandbox);
    let errors = fs::File::create(sandbox.path("errors")).unwrap();
    let mut game = Process(display.show(&mut game).stderr(errors).spawn().unwrap());
    let status = until("the game to end", || {
        // SDL's message box has no name to be found by. It comes up here, under the pointer.
        let place = display.xdotool("mousemove 640 270 getmouselocation");
        display.xdotool(&format!("windowfocus {} key Return", place.rsplit(':').next()?));
        game.0.try_wait().unwrap()
    });
    let errors = fs::read_to_string(sandbox.path("errors")).unwrap();
    assert!(errors.contains("could not draw") && errors.contains("device is lost"), "{errors}");
    assert_eq!(status.code(), Some(1));
}
