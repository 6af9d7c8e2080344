//! The frames that a player could feel as a stall: `cargo bench --bench stalls`. They are made by the
//! real pages, and painted by SDL's software renderer, off screen, at 1280×720.
//!
//! Each piece of work is done several times from an empty cache, and each of its frames counts with
//! its least time. So a frame is slow only by its own fault, and not by another program's.

mod levels;
// The tests' driver can do more than is needed here.
#[allow(dead_code)]
#[path = "../tests/suite/support/pages_driver.rs"]
mod pages_driver;

use pages_driver::Driver;
use std::cell::RefCell;
use std::path::Path;
use std::time::{Duration, Instant};
use tank_battle::campaign::theme_of_run;
use tank_battle::file_manager::{format, shipped_campaign};
use tank_battle::game::{EnemyKind, LevelData, limits};
use tank_battle::input::{Input, PointerAction};
use tank_battle::lang::Lang;
use tank_battle::platform::Offscreen;
use tank_battle::run::{Level, Mode};
use tank_battle::session::{Advance, Session};
use tank_battle::view::{DrawOptions, Frame, Measure, Scene, Shape, pos};
use tank_battle::widget::Start;

const REPEATS: usize = 5;
/// Runs in `tests/solutions`: the bosses, the barrels and a match of four.
const FIGHTS: [&str; 7] = [
    "levels/36-the-juggernaut",
    "levels/42-the-prism",
    "levels/48-the-warden",
    "levels/54-the-phantom",
    "levels/31-powder-kegs",
    "levels/32-chain-reaction",
    "matches/four",
];

/// A picture that frames are timed on, while a game measures its text by it.
struct Stopwatch<'a, 't> {
    picture: RefCell<&'a mut Offscreen<'t>>,
    times: RefCell<Vec<Duration>>,
}

impl Measure for Stopwatch<'_, '_> {
    fn width(&self, text: &str, size: f32) -> f32 {
        self.picture.borrow().measure().width(text, size)
    }
}

impl Stopwatch<'_, '_> {
    fn paint(&self, shapes: &[Shape]) {
        self.picture.borrow_mut().paint(shapes).unwrap();
    }

    fn time(&self, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        self.times.borrow_mut().push(start.elapsed());
    }

    /// Times `game` from one `input` to the picture that answers it.
    fn time_answer(&self, game: &mut Driver, input: impl FnOnce(&mut Driver)) {
        self.time(|| {
            input(game);
            self.paint(&game.shapes);
        });
    }
}

/// The least time of each frame that `work` times.
fn times_of(work: impl Fn(&Stopwatch)) -> Vec<Duration> {
    let once = |picture: &mut Offscreen| {
        let stopwatch = Stopwatch { picture: picture.into(), times: RefCell::default() };
        work(&stopwatch);
        stopwatch.times.into_inner()
    };
    let repeats = (0..REPEATS).map(|_| Offscreen::with((1280, 720), once).unwrap());
    repeats.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect()).unwrap()
}

fn report(what: &str, times: &[Duration]) {
    let (index, slowest) = times.iter().enumerate().max_by_key(|&(_, time)| time).unwrap();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    println!(
        "{what}: slowest {slowest:.1?} (number {} of {}), mean {mean:.2?}",
        index + 1,
        times.len()
    );
}

/// A frame for each tick, until the last explosion is over.
fn fight(name: &str) {
    let path = format!("{}/tests/solutions/{name}.replay", env!("CARGO_MANIFEST_DIR"));
    let replay = format::parse_replay(&std::fs::read_to_string(path).unwrap()).unwrap();
    let times = times_of(|stopwatch| {
        let mut session = Session::replaying(&replay);
        let mut scene = Scene::new(&replay.setup, session.world(), theme_of_run(&replay.setup));
        for _ in 0..replay.recording.commands.len() + Scene::AFTERMATH.0 as usize {
            stopwatch.time(|| {
                let played = session.advance(Advance::Tick);
                scene.tick(session.world(), &played.events);
                let mut frame = Frame::new(Lang::En, stopwatch);
                let (aims, aim_lines) = (session.aims(1.0), [true; 4]);
                let options = DrawOptions { title: "Level", aims, aim_lines, ..Default::default() };
                scene.draw(&mut frame, session.world(), options);
                stopwatch.paint(&frame.into_shapes());
            });
        }
    });
    report(&format!("{name}, which opens in {:.1?}", times[0]), &times[1..]);
}

/// From no game at all to the first picture of each of `levels`.
fn opening(what: &str, levels: &[Level]) {
    let folder = tempfile::tempdir().unwrap();
    let open = |level: &Level| {
        times_of(|stopwatch| {
            let start = Start::Play(level.clone());
            stopwatch.time(|| {
                stopwatch.paint(&Driver::new(folder.path(), Lang::En, start, stopwatch).shapes);
            });
        })
    };
    report(&format!("Opening {what}"), &Vec::from_iter(levels.iter().flat_map(open)));
}

/// Runs `work` on the page My levels of a player who has these `levels`.
fn in_my_levels(levels: &[Level], work: impl Fn(&Stopwatch, &mut Driver)) -> Vec<Duration> {
    let write_player = |folder: &Path| {
        let lines = levels.iter().map(|it| format!("c_level {}\n", format::write_code(it, None)));
        let text =
            format!("tank-battle player 1\nid 1\nname Ann\n{}end\n", String::from_iter(lines));
        std::fs::create_dir(folder.join("players")).unwrap();
        std::fs::write(folder.join("players/1.txt"), text).unwrap();
    };
    times_of(|stopwatch| {
        let folder = tempfile::tempdir().unwrap();
        write_player(folder.path());
        let mut game = Driver::new(folder.path(), Lang::En, Start::Splash, stopwatch);
        game.key("Space Enter Down Enter");
        game.click("My levels");
        game.wait(1.0);
        work(stopwatch, &mut game);
    })
}

fn turning_pages(what: &str, levels: &[Level]) {
    let times = in_my_levels(levels, |stopwatch, game| {
        stopwatch.paint(&game.shapes);
        for _ in 1..levels.len().div_ceil(8) {
            let before = game.lines();
            stopwatch.time_answer(game, |game| game.hold("PageDown"));
            game.release("PageDown");
            assert_ne!(game.lines(), before, "the page has not turned");
        }
    });
    report(&format!("Turning the pages of {what}"), &times);
}

fn zooming(level: &Level) {
    let times = in_my_levels(std::slice::from_ref(level), |stopwatch, game| {
        game.key("End E");
        game.expect("Fit");
        game.pointer(PointerAction::Move, pos(500.0, 350.0));
        game.wait(1.0);
        stopwatch.paint(&game.shapes);
        for notch in [-1; 6].into_iter().chain([1; 6]) {
            stopwatch.time_answer(game, |game| game.send(Input::Wheel(notch)));
        }
    });
    report("Zooming the editor in and out at 1,000 walls", &times);
}

/// The largest arena, with 1,000 walls and 100 enemies, and a fingerprint of its own for each `seed`.
fn largest(seed: u32) -> Level {
    let kinds: Vec<EnemyKind> = EnemyKind::ALL.into_iter().filter(|it| !it.is_boss()).collect();
    let mut level: LevelData =
        levels::scattered(limits::ARENA, &kinds, limits::ENEMIES, limits::WALLS);
    (level.name, level.enemies[0].seed) = (format!("Maze {seed}"), seed);
    level.into()
}

fn main() {
    FIGHTS.into_iter().for_each(fight);
    let (levels, largest) =
        (shipped_campaign(Mode::Ricochet), Vec::from_iter((0..16).map(largest)));
    opening("each level", levels);
    opening("each stage", shipped_campaign(Mode::Classic));
    opening("a level of 1,000 walls", &largest[..1]);
    turning_pages("the campaign's levels", levels);
    turning_pages("levels of 1,000 walls", &largest);
    zooming(&largest[0]);
}
