//! Levels, runs and original files that the tests of formats, saves and the command line share.

use crate::support::Sandbox;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tank_battle::classic::{Mix, Players, Stage, Tile, Tiles};
use tank_battle::file_manager::format::parse_level;
use tank_battle::file_manager::import::Summary;
use tank_battle::file_manager::{Error, FileManager, Import};
use tank_battle::game::Theme;
use tank_battle::game::{self, *};
use tank_battle::math::{Angle, Rect, Ticks, Vec2};
use tank_battle::run::{Author, Command, Level, Outcome, Replay, Run};
use tank_battle::texts::Texts;

/// One shot to the right wins it, before the enemy may fire.
pub const DUEL: &str = "\
tank-battle level 1
name Duel
stars 100 100 100
wall 600 20 640 60
player 0 100 300 5
enemy 0 300 300 7 100 sentry
";

pub fn duel() -> Level {
    parse_level(DUEL).unwrap()
}

/// A level like [`duel`] with a fingerprint of its own.
pub fn duel_number(number: u32) -> Level {
    parse_level(&DUEL.replace(" 7 ", &format!(" {} ", 100 + number))).unwrap()
}

/// Ann's win of a duel, with the shot fired after `wait` ticks.
pub fn win(level: &Level, wait: u32) -> (Replay, Outcome) {
    let mut run = Run::new(level.clone(), Players::One);
    for tick in 0..100 {
        let shot = (tick == wait).then_some(Angle::new(0));
        run.tick(Command::Ricochet(game::Command { shot, ..Default::default() }));
    }
    let outcome = run.world().outcome().filter(Outcome::won).expect("one shot wins a duel");
    (run.replay(Author::Person("Ann".into())).unwrap(), outcome)
}

/// The same with an assist.
pub fn assisted_win(level: &Level, wait: u32) -> (Replay, Outcome) {
    let run = Replay { is_assisted: true, ..win(level, wait).0 };
    let (outcome, _) = run.verify().unwrap();
    (run, outcome)
}

/// A run that gives up at once.
pub fn loss(level: &Level) -> (Replay, Outcome) {
    let mut run = Run::new(level.clone(), Players::One);
    run.give_up();
    (run.replay(Author::Bot).unwrap(), run.world().outcome().unwrap())
}

pub fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(&text.replace('\n', "\r\n")).0.into_owned()
}

pub const OLD_LEVEL_2: &str = "小桥\n90 60 30\n1\n300 50 330 500\n0 60 60 9\n1\n1 600 200 5 90\n";
pub const OLD_LEVEL_10: &str = "Long Road\n50 40 10\n0\n1 90 90 4\n1\n0 500 400 -8 50\n";
pub const OLD_CODE: &str = "70,50,20,0,0,200,200,3,1,1,700,500,11,70";

/// A folder of the original, in which 小红 has 3 + 1 + 2 stars and a custom level, and bob has 2.
pub fn original_folder(sandbox: &Sandbox, folder: &str) -> PathBuf {
    for (name, text) in [
        ("g2.txt", OLD_LEVEL_2),
        ("g10.txt", OLD_LEVEL_10),
        ("1.txt", &format!("1\n小红\nopen sesame\n3\n90 10 50\n1\n{OLD_CODE}\n")),
        ("bob.sav", "bob\npw\n2\n60 -1\n0\n"),
        ("total.txt", "2\n"),
    ] {
        sandbox.write(&format!("{folder}/{name}"), gbk(text));
    }
    sandbox.path(folder)
}

/// Imports all that is at `path`.
pub fn import(files: &mut FileManager, path: &Path) -> Result<Summary, Error> {
    Import::of(path, files)?.finish(files)
}

/// A `map.dat` in which stage N has steel in column N of row 5.
pub fn map_dat(stages: usize) -> Vec<u8> {
    let mut bytes = [[b'0'; 26].as_slice(), &[0]].concat().repeat(26 * stages);
    (0..stages).for_each(|index| bytes[index * 702 + 5 * 27 + (index + 1) % 26] = b'5');
    bytes
}

/// Every file under `folder`, with its bytes.
pub fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match path.is_dir() {
        true => snapshot(&path),
        false => [(path.clone(), fs::read(path).unwrap_or_default())].into(),
    };
    paths.flat_map(files).collect()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Any draft of either mode, most of them invalid.
pub fn any_level() -> impl Strategy<Value = Level> {
    prop_oneof![3 => any_arena().prop_map(Level::from), 1 => any_stage().prop_map(Level::from)]
}

pub fn any_name() -> impl Strategy<Value = String> {
    "[a-z #>'\"坦克🙂./\\\\]{0,40}|end".prop_map(|name| name.trim().to_owned())
}

fn any_arena() -> impl Strategy<Value = LevelData> {
    let coordinate = || prop_oneof![0..1300, -limits::COORDINATE..=limits::COORDINATE];
    let point = move || (coordinate(), coordinate()).prop_map(|(x, y)| Vec2::new(x, y));
    let axis = || prop::sample::select(&Axis::ALL[..]);
    let gate = (prop::sample::select(&Channel::ALL[..]), any::<bool>())
        .prop_map(|(channel, starts_open)| WallKind::Gate(Gate { channel, starts_open }));
    let wall =
        (point(), point(), prop_oneof![4 => prop::sample::select(&WallKind::ALL[..]), 1 => gate])
            .prop_map(|(a, b, kind)| WallData { rect: Rect::between(a, b), kind });
    let enemy = (axis(), point(), any::<[u32; 2]>(), prop::sample::select(&EnemyKind::ALL[..]))
        .prop_map(|(dir, at, [seed, score], kind)| EnemyData { dir, at, seed, score, kind });
    let player = (axis(), point(), any::<u32>()).prop_map(|(dir, at, bullets)| PlayerStart {
        dir,
        at,
        bullets,
    });
    // Star scores that only fall are read as if they rose.
    let stars = any::<[u32; 3]>().prop_filter("falling", |[a, b, c]| a < b || b < c);
    let texts = [any_name(), any_name(), any_name(), any_name(), any_name(), any_name()];
    let kind = prop_oneof![
        prop::sample::select(&PropKind::ALL[..]),
        Just(PropKind::Mirror(Slant::Falling)),
        point().prop_map(PropKind::Portal),
        prop::sample::select(&Channel::ALL[..]).prop_map(PropKind::Switch),
        (0..200_u32).prop_map(PropKind::Ammo),
        Just(PropKind::TurningMirror(Slant::Falling)),
        prop::sample::select(&Channel::ALL[..]).prop_map(PropKind::Plate),
    ];
    let props =
        prop::collection::vec((point(), kind).prop_map(|(at, kind)| Prop { at, kind }), 0..6);
    let aim_line = prop::option::weighted(0.2, 0..=limits::AIM_LINE);
    let seldom = || prop::bool::weighted(0.2);
    let objects = (props, 0..200_u32, any::<bool>(), seldom(), seldom(), aim_line);
    let lists = (prop::collection::vec(wall, 0..30), prop::collection::vec(enemy, 0..12));
    let theme = prop::option::of(prop::sample::select(&Theme::ALL[..]));
    let par = prop::option::of((1..=limits::PAR).prop_map(Ticks::from_seconds));
    (texts, theme, par, point(), any::<u8>(), stars, lists, player, objects).prop_map(
        |(
            [name, name_zh, hint, hint_zh, author, remix_of],
            theme,
            par,
            size,
            bounces,
            stars,
            (walls, enemies),
            player,
            (props, mines, intercept, pierce, is_puzzle, aim_line),
        )| {
            let stars = StarScores(stars);
            LevelData {
                theme,
                par,
                size,
                bounces,
                stars,
                walls,
                player,
                enemies,
                texts: Texts { name, name_zh, hint, hint_zh, author, remix_of },
                props,
                mines,
                intercept,
                pierce,
                is_puzzle,
                aim_line,
            }
        },
    )
}

fn any_stage() -> impl Strategy<Value = Stage> {
    let row = prop::array::uniform26(prop::sample::select(&Tile::ALL[..]));
    let tiles = prop::collection::vec(row, 26).prop_map(|rows| Tiles(rows.try_into().unwrap()));
    let extra = || prop_oneof![2 => Just(String::new()), 1 => any_name()];
    (
        [any_name(), any_name()],
        [extra(), extra(), extra(), extra()],
        tiles,
        any::<(u32, u8, [u8; 4])>(),
    )
        .prop_map(
            |([name, name_zh], [hint, hint_zh, author, remix_of], tiles, (seed, pressure, mix))| {
                Stage {
                    texts: Texts { name, name_zh, hint, hint_zh, author, remix_of },
                    tiles,
                    seed,
                    pressure,
                    mix: Mix(mix),
                }
            },
        )
}
