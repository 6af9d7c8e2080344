//! The speed of start-up, saving and the level pages: `cargo bench --bench saves`.
//!
//! Each benchmark runs with 100 and with 1,000 custom levels. Linear growth is a ratio of at most 10.

// The tests' driver can do more than is needed here.
#[allow(dead_code)]
#[path = "../tests/suite/support/pages_driver.rs"]
mod pages_driver;

use criterion::{BenchmarkId, Criterion};
use std::hint::black_box;
use std::sync::Arc;
use std::time::Duration;
use tank_battle::classic::Rules;
use tank_battle::file_manager::{Custom, Draft, FileManager, PlayerId, format, shipped_campaign};
use tank_battle::lang::Lang;
use tank_battle::run::{Level, LevelKind};
use tank_battle::seat::Players;
use tempfile::TempDir;

const PLAYER: PlayerId = PlayerId(1);

/// A campaign level with a fingerprint of its own.
fn level(number: u32) -> Level {
    let campaign = shipped_campaign(LevelKind::Ricochet);
    let mut level = campaign[number as usize % campaign.len()].clone();
    if let Level::Ricochet(data) = &mut level {
        Arc::make_mut(data).enemies[0].seed = number;
    }
    level
}

/// A folder whose one player has so many custom levels, and stars in each.
fn folder(levels: u32) -> TempDir {
    let lines = (0..levels).map(level).map(|level| {
        let code = format::write_code(&level, None);
        format!("score {} 300 3 won 5 900\nc_level {code}\n", level.fingerprint())
    });
    let text = format!("tank-battle player 1\nid 1\nname Ann\n{}end\n", lines.collect::<String>());
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("players")).unwrap();
    std::fs::write(folder.path().join("players/1.txt"), text).unwrap();
    folder
}

fn saves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("saves");
    group.sample_size(20).warm_up_time(Duration::from_millis(300));
    group.measurement_time(Duration::from_secs(1));
    for levels in [100, 1000] {
        let folder = folder(levels);
        let open = || FileManager::open(folder.path().to_owned());
        let id = |name| BenchmarkId::new(name, levels);
        group.bench_function(id("start-up"), |bencher| bencher.iter(open));
        group.bench_function(id("start-up and unpacking every level"), |bencher| {
            bencher.iter(|| {
                let files = open();
                let customs = files.players.all().flat_map(|player| player.customs());
                black_box(customs.filter_map(Custom::fingerprint).count())
            });
        });
        pages_driver::with_game(folder.path(), Lang::En, |game| {
            game.click_all(&["Ann", "Ricochet", "My levels"]);
            group.bench_function(id("turning through My levels"), |bencher| {
                bencher.iter(|| game.key("End Home"));
            });
        });
        let mut files = open();
        files.log_in(PLAYER, "").unwrap();
        group.bench_function(id("saving a record"), |bencher| {
            bencher.iter(|| {
                let total = files.player().classic_total(Rules::Usual, Players::One) + 1;
                files
                    .profile_mut()
                    .record_classic_total(Rules::Usual, Players::One, total)
                    .unwrap();
            });
        });
        let (draft, mut edit) = (files.profile_mut().new_draft(), 0);
        group.bench_function(id("saving a draft"), |bencher| {
            bencher.iter(|| {
                edit += 1;
                files
                    .profile_mut()
                    .save_draft(Draft { id: draft, level: level(edit), edits: None })
                    .unwrap();
            });
        });
    }
}

fn main() {
    saves(&mut Criterion::default().configure_from_args());
}
