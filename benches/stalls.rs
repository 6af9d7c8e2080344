//! The frames that a player could feel as a stall: `cargo bench --bench stalls`. They are made by the
//! real pages, and painted by SDL's software renderer, off screen, at 1280×720. With a word
//! such as `-- zooming`, only that part is run.
//!
//! Each piece of work is done several times from an empty cache, and each of its frames counts with
//! its least time. So a frame is slow only by its own fault, and not by another program's.

#[path = "levels/hostile.rs"]
mod hostile;
mod levels;
// The tests' driver can do more than is needed here.
#[allow(dead_code)]
#[path = "../tests/suite/support/pages_driver.rs"]
mod pages_driver;

use hostile::{Layout, hostile, hostile_objects};
use pages_driver::Driver;
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::path::Path;
use std::pin::pin;
use std::time::{Duration, Instant};
use tank_battle::bot::{Solver, estimate, solve_in_steps};
use tank_battle::classic::Rules;
use tank_battle::editor::Trail;
use tank_battle::file_manager::format::Proof;
use tank_battle::file_manager::{Pack, format, shipped_campaign};
use tank_battle::game::{EnemyKind, LevelData, Theme, limits};
use tank_battle::input::{Input, PointerAction};
use tank_battle::lang::Lang;
use tank_battle::math::Ticks;
use tank_battle::platform::Offscreen;
use tank_battle::run::{Level, LevelKind, World};
use tank_battle::series::{Grade, Recipe, theme_of_run};
use tank_battle::session::{Advance, Session};
use tank_battle::view::{DrawOptions, Frame, Measure, Scene, Shape, pos};
use tank_battle::widget::{Start, System};
use tank_battle::work::{finish, step};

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
struct Stopwatch<'a> {
    picture: RefCell<&'a mut Offscreen>,
    times: RefCell<Vec<Duration>>,
}

impl Measure for Stopwatch<'_> {
    fn width(&self, text: &str, size: f32) -> f32 {
        self.picture.borrow().measure().width(text, size)
    }
}

impl Stopwatch<'_> {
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
    repeats.reduce(least_of_each).unwrap()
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

/// A frame for each tick, until the last explosion is over. The frames that open a level or a round,
/// in which nothing moves yet, are told apart.
fn fight(name: &str) {
    let path = format!("{}/tests/solutions/{name}.replay", env!("CARGO_MANIFEST_DIR"));
    let replay = format::parse_replay(&std::fs::read_to_string(path).unwrap()).unwrap();
    let rounds = RefCell::new(Vec::new());
    let times = times_of(|stopwatch| {
        let mut session = Session::replaying(&replay);
        let mut scene = Scene::new(&replay.setup, session.world(), theme_of_run(&replay.setup));
        rounds.borrow_mut().clear();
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
            rounds.borrow_mut().push(match session.world() {
                World::Versus(fight) => fight.round_number(),
                _ => 1,
            });
        }
    });
    let frames = Vec::from_iter(rounds.into_inner().into_iter().zip(times));
    let (mut openings, mut others) = (Vec::new(), Vec::new());
    for round in frames.chunk_by(|(a, _), (b, _)| a == b) {
        openings.push(round[0].1);
        others.extend(round[1..].iter().map(|&(_, time)| time));
    }
    report(name, &others);
    report("  its opening frames", &openings);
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
        game.key("Space");
        game.click_all(&["Ann", "Ricochet", "My levels"]);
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

fn zooming(theme: Theme) {
    let level = LevelData { theme: Some(theme), ..largest(0) };
    let times = in_my_levels(&[level.into()], |stopwatch, game| {
        game.key("End E");
        game.expect("Fit");
        game.pointer(PointerAction::Move, pos(500.0, 350.0));
        game.wait(1.0);
        stopwatch.paint(&game.shapes);
        for notch in [-1; 6].into_iter().chain([1; 6]) {
            stopwatch.time_answer(game, |game| game.send(Input::Wheel(notch)));
        }
    });
    report(&format!("Zooming the editor in and out at 1,000 walls, {theme:?}"), &times);
}

/// The largest arena, with 1,000 walls and 100 enemies, and a fingerprint of its own for each `seed`.
fn largest(seed: u32) -> LevelData {
    let kinds: Vec<EnemyKind> =
        EnemyKind::ALL.into_iter().filter(|it| it.is_armed() && !it.is_boss()).collect();
    let mut level = levels::scattered(limits::ARENA, &kinds, limits::ENEMIES, limits::WALLS);
    (level.texts.name, level.enemies[0].seed) = (format!("Maze {seed}"), seed);
    level
}

/// The least time of each step of the long work that `begin` starts, up to so many steps.
fn steps<W: Future>(most: usize, begin: impl Fn() -> W) -> Vec<Duration> {
    let once = |_| {
        let (mut work, mut times, mut has_ended) = (pin!(begin()), Vec::new(), false);
        while !has_ended && times.len() < most {
            let start = Instant::now();
            has_ended = step(work.as_mut()).is_some();
            times.push(start.elapsed());
        }
        times
    };
    (0..REPEATS).map(once).reduce(least_of_each).unwrap()
}

fn least_of_each(one: Vec<Duration>, other: Vec<Duration>) -> Vec<Duration> {
    one.into_iter().zip(other).map(|(a, b)| a.min(b)).collect()
}

/// All the long work that is done on a level, for the first steps of each of `levels`.
fn steps_on(what: &str, levels: &[Level], most: usize) {
    let of_all = |times_of: &dyn Fn(&Level) -> Vec<Duration>| {
        Vec::from_iter(levels.iter().flat_map(times_of))
    };
    let solve = |level: &Level| {
        let level = level.clone();
        async move {
            solve_in_steps(&level, Rules::Usual, Duration::MAX, |_| ControlFlow::Continue(())).await
        }
    };
    report(&format!("Steps of solving {what}"), &of_all(&|level| steps(most, || solve(level))));
    report("  of estimating", &of_all(&|level| steps(most, || estimate(level, 30))));
    let check = |level: &Level| {
        let mut solver = Solver::new(level);
        finish(solver.advance(Ticks::from_seconds(10)));
        let (run, proof) = (solver.best().0, Proof::of(solver.best().0));
        [
            steps(most, || proof.clone().verify_in_steps(level.clone())),
            steps(most, || Trail::of(run)),
        ]
        .concat()
    };
    report("  of checking a run and following its trail", &of_all(&check));
}

fn long_work(largest: &[Level]) {
    let days = "2027-03-01".parse::<chrono::NaiveDate>().unwrap().iter_days().take(7);
    let recipes =
        days.map(Recipe::daily).chain((0..5).map(|seed| Recipe::skirmish(seed, Grade::HARDEST)));
    report(
        "Steps of generating",
        &Vec::from_iter(recipes.flat_map(|it| steps(usize::MAX, || it.level()))),
    );
    steps_on("each level", shipped_campaign(LevelKind::Ricochet), 30_000);
    steps_on("each stage", shipped_campaign(LevelKind::Classic), 2000);
    steps_on("a level of 1,000 walls", largest, 100_000);
    let of_layouts = [Layout::Piles, Layout::Specks, Layout::Lanes, Layout::Frames]
        .map(|layout| hostile(layout, EnemyKind::Sniper));
    let slowest = of_layouts.into_iter().chain([hostile_objects(EnemyKind::Sniper)]);
    steps_on(
        "the slowest levels that we could build",
        &Vec::from_iter(slowest.map(Level::from)),
        20_000,
    );
}

/// From the paste of a pack's code, through its preview, until all its files are written.
fn arriving(levels: usize) {
    let campaign = shipped_campaign(LevelKind::Ricochet).iter().cycle();
    let pack = Pack {
        name: "Big".into(),
        levels: campaign.take(levels).cloned().collect(),
        ..Pack::default()
    };
    let code = format::write_pack_code(&pack).unwrap();
    let times = in_my_levels(&[], |stopwatch, game| {
        game.clipboard.copy(&code);
        game.modifiers.ctrl = true;
        stopwatch.time_answer(game, |game| game.hold("V"));
        game.modifiers.ctrl = false;
        stopwatch.time_answer(game, |game| game.hold("Enter"));
        while game.widget.would_lose_something() {
            stopwatch.time_answer(game, |game| game.frame(Duration::ZERO));
        }
    });
    report(&format!("A pack of {levels} levels arriving"), &times);
}

fn main() {
    let part = std::env::args().skip(1).find(|it| !it.starts_with('-'));
    let is_wanted = |name: &str| part.as_ref().is_none_or(|part| name.contains(part));
    let levels = shipped_campaign(LevelKind::Ricochet);
    let largest = Vec::from_iter((0..24).map(largest).map(Level::from));
    FIGHTS.into_iter().filter(|name| is_wanted(name)).for_each(fight);
    if is_wanted("opening") {
        opening("each level", levels);
        opening("each stage", shipped_campaign(LevelKind::Classic));
        opening("a level of 1,000 walls", &largest[..1]);
    }
    if is_wanted("turning") {
        turning_pages("the campaign's levels", levels);
        turning_pages("levels of 1,000 walls", &largest);
    }
    if is_wanted("steps") {
        long_work(&largest[..1]);
    }
    if is_wanted("arriving") {
        [50, 1000].into_iter().for_each(arriving);
    }
    if is_wanted("zooming") {
        Theme::ALL.into_iter().for_each(zooming);
    }
}
