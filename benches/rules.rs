//! The speed of Ricochet's rules: `cargo bench --bench rules`.
//!
//! Each benchmark plays the same ten seconds, so two of them compare as a ratio, and ten seconds
//! over its time is how much faster than real time it runs.

#[path = "levels/hostile.rs"]
mod hostile;
mod levels;

use criterion::Criterion;
use hostile::{Layout, hostile, hostile_objects};
use levels::scattered;
use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;
use tank_battle::game::{Command, Direction, EnemyKind, Game, LevelData, limits};
use tank_battle::math::{Angle, Ticks};

const PLAYED: Ticks = Ticks::from_millis(10_000);

/// The player drives in circles and fires all round. It carries on when it is hit.
fn play(mut game: Game) -> Game {
    let mut events = Vec::new();
    for tick in 0..PLAYED.0 as usize {
        let drive = Some(Direction::ALL[tick / 25 % Direction::ALL.len()]);
        let shot = (tick % 100 == 0).then(|| Angle::new(tick as i32 * 7));
        let command = Command { drive, shot, mine: false, give_up: false };
        game.tick(&[command], &mut events);
        game.revive();
        events.clear();
    }
    game
}

fn rules(criterion: &mut Criterion) {
    let mut bench = |name: &str, level: LevelData| {
        let start = Game::new(&level);
        criterion.bench_function(name, |timer| timer.iter(|| play(black_box(start.clone()))));
    };
    let all = &Vec::from_iter(
        EnemyKind::ALL.into_iter().filter(|kind| kind.is_armed() && !kind.is_boss()),
    );
    bench("usual arena, 30 enemies, 60 walls", scattered(LevelData::USUAL_SIZE, all, 30, 60));
    // Patrols alone as well, because the hunters' one map is a fixed cost that flatters the ratios.
    for (name, kinds) in [("all kinds", &all[..]), ("patrols", &[EnemyKind::Patrol])] {
        for (enemies, walls) in [(10, 100), (10, 1000), (100, 100)] {
            let name = format!("{name}, {enemies} enemies, {walls} walls");
            bench(&name, scattered(limits::ARENA, kinds, enemies, walls));
        }
    }
    let mixes: [(&str, &[EnemyKind]); 3] =
        [("all kinds", all), ("hunters", &[EnemyKind::Hunter]), ("snipers", &[EnemyKind::Sniper])];
    for (name, kinds) in mixes {
        let level = scattered(limits::ARENA, kinds, limits::ENEMIES, limits::WALLS);
        bench(&format!("largest level, {name}"), LevelData { bounces: limits::BOUNCES, ..level });
    }
}

/// Each plays on from its second minute, when the bullets have gathered.
fn worst_levels(criterion: &mut Criterion) {
    for layout in [Layout::Piles, Layout::Specks, Layout::Lanes, Layout::Frames] {
        for kind in [EnemyKind::Sniper, EnemyKind::Heavy, EnemyKind::Patrol] {
            let start = LazyCell::new(|| {
                (0..6).fold(Game::new(&hostile(layout, kind)), |game, _| play(game))
            });
            criterion.bench_function(&format!("hostile level, {layout:?}, {kind:?}"), |timer| {
                timer.iter(|| play(black_box(Game::clone(&start))));
            });
        }
    }
}

/// The same with the later enemies, and with objects.
fn worst_objects(criterion: &mut Criterion) {
    for kind in [
        EnemyKind::Miner,
        EnemyKind::Mortar,
        EnemyKind::Rocket,
        EnemyKind::Hunter,
        EnemyKind::Sniper,
        EnemyKind::Patrol,
    ] {
        let start =
            LazyCell::new(|| (0..6).fold(Game::new(&hostile_objects(kind)), |game, _| play(game)));
        criterion.bench_function(&format!("hostile objects, {kind:?}"), |timer| {
            timer.iter(|| play(black_box(Game::clone(&start))));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    rules(&mut criterion);
    worst_levels(&mut criterion);
    worst_objects(&mut criterion);
}
