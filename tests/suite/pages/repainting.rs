//! A frame that is painted only where it differs from the last equals the same frame painted whole.

use super::random::do_anything;
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, with_game, with_start};
use crate::support::window_driver::{Display, until};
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

#[test]
fn a_real_window_gets_its_whole_picture_back_after_it_was_hidden_or_resized() {
    for renderer in ["software", "opengl"] {
        let (display, sandbox) = (Display::new(), Sandbox::new());
        sandbox
            .write("duel.txt", format!("tank-battle level 1\n{DUEL} sentry\nwall 280 0 320 660"));
        let mut game = sandbox.command();
        let window =
            display.open(game.args(["play", "duel.txt"]).env("SDL_RENDER_DRIVER", renderer));
        window.run("keydown s sleep 0.5 key space keyup s key Escape");
        window.wait_for("the pause menu", 500, 270, GREEN);
        let screen = || display.pixels(0..720, 0..1280);
        let at_rest = until("the picture to rest", || {
            let first = screen();
            std::thread::sleep(Duration::from_secs(1));
            (screen() == first).then_some(first)
        });
        window.run("getwindowfocus windowunmap --sync");
        until("the window to go", || (screen() != at_rest).then_some(()));
        window.map();
        until("the same picture", || (screen() == at_rest).then_some(()));
        window.run("getwindowfocus windowsize 700 500 windowsize 1280 720 sleep 0.5");
        until("the same picture after resizing", || (screen() == at_rest).then_some(()));
    }
}
