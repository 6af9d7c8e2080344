//! Share codes and their proofs.

use crate::files::samples::*;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use proptest::prelude::*;
use tank_battle::classic::Players;
use tank_battle::file_manager::format::*;
use tank_battle::game::{
    self, Axis, Direction, EnemyData, EnemyKind, LevelData, WallData, WallKind,
};
use tank_battle::math::{Angle, Rect, Vec2};
use tank_battle::run::{Author, Command, Level, Recording, Replay, ReplayError};
use tank_battle::texts::Texts;

fn level_of(text: &str) -> Result<Level, Problem> {
    parse_code(text).map(|shared| shared.level)
}

/// A code with a right length and checksum around any bytes.
fn sealed(payload: &[u8]) -> String {
    let mut bytes = [&payload.len().to_le_bytes()[..3], payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("TB1-{}", STANDARD_NO_PAD.encode(bytes))
}

/// 20 walls and 10 enemies whose numbers are too large and too random to pack well.
fn busy_level() -> impl Strategy<Value = Level> {
    let point = || (200..1280, 200..660).prop_map(|(x, y)| Vec2::new(x, y));
    let wall = (point(), point(), 0..3_usize).prop_map(|(at, size, kind)| WallData {
        rect: Rect::between(at, at + size),
        kind: WallKind::ALL[kind],
    });
    let enemy = (point(), any::<u32>(), 20_000..1_000_000_u32, 0..6_usize).prop_map(
        |(at, seed, score, kind)| EnemyData {
            dir: Axis::Vertical,
            at,
            seed,
            score,
            kind: EnemyKind::ALL[kind],
        },
    );
    (prop::collection::vec(wall, 20), prop::collection::vec(enemy, 10)).prop_map(
        |(walls, enemies)| {
            LevelData {
                texts: Texts::named("迷宫里的坦克"),
                walls,
                enemies,
                ..LevelData::default()
            }
            .into()
        },
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn text_to_code_to_text_gives_the_same_text(level in any_level()) {
        let text = write_level(&level);
        let back = level_of(&write_code(&parse_level(&text).unwrap(), None)).unwrap();
        prop_assert_eq!((write_level(&back), back), (text, level));
    }

    #[test]
    fn arbitrary_bytes_are_never_a_level(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        let text = String::from_utf8_lossy(&bytes);
        for code in [format!("TB1-{text}"), format!("TB1-{}", STANDARD_NO_PAD.encode(&bytes)), sealed(&bytes)] {
            prop_assert!(level_of(&code).is_err());
        }
    }

    #[test]
    fn a_busy_level_fits_450_characters_and_2000_with_a_minutes_run(
        level in busy_level(),
        changes in prop::collection::vec((0..3000_usize, 0..9_usize), 300),
        shots in prop::collection::vec((0..3000_usize, 0..4096), 30),
    ) {
        prop_assert!(write_code(&level, None).len() <= 450);
        let mut commands = vec![game::Command::default(); 3000];
        for (tick, way) in changes.into_iter().collect::<std::collections::BTreeMap<_, _>>() {
            commands[tick..].fill(game::Command { drive: Direction::ALL.get(way).copied(), ..Default::default() });
        }
        shots.into_iter().for_each(|(tick, aim)| commands[tick].shot = Some(Angle::new(aim)));
        let commands = commands.into_iter().map(|it| Command::Ricochet(it).into()).collect();
        let (author, players) = (Author::Person("名".repeat(40)), Players::One);
        let replay = Replay { is_assisted: false, setup: level.clone().into(), version: game::RulesVersion::UpToTwo, author, partners: Vec::new(), recording: Recording { players, commands } };
        prop_assert!(write_code(&level, Some(&Proof::of(&replay))).len() <= 2000);
    }
}

#[test]
fn a_code_survives_chat_programs() {
    let code = write_code(&duel(), None);
    let wrapped = |width, joint| {
        let pieces: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        pieces.join(joint)
    };
    for text in [
        format!("Try this:{code}and tell me"),
        format!("试试这个：“{code}”，很难！"),
        format!("my 2TB1-bay disk died, so here it is again `{code}`=="),
        format!("> {}\r\n> bye", wrapped(20, "\r\n> > ")),
        format!("tank-battle code for you: {code}"),
        format!("Tank-Battle level {code}"),
        wrapped(1, " "),
        wrapped(7, "\u{200b}"),
    ] {
        assert_eq!(level_of(&text), Ok(duel()), "{text}");
    }
}

#[test]
fn a_paste_offers_every_code_and_names_the_damaged_ones() {
    let [a, b, c] = [1, 2, 3].map(|number| write_code(&duel_number(number), None));
    let found = find_codes(&format!("{a}{b}\n{}\nTB9-AAAA, {c}", &a[..20]));
    let found: Vec<_> = found.into_iter().map(|code| Ok(code?.into_level()?.level)).collect();
    let [a, b, c] = [1, 2, 3].map(|number| Ok(duel_number(number)));
    assert_eq!(found, [a, b, Err(Problem::CodeCut), Err(Problem::Newer(9)), c]);
}

#[test]
fn every_cut_and_every_one_character_change_is_refused() {
    let code = write_code(&duel(), Some(&Proof::of(&win(&duel(), 0).0)));
    for at in 0..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        assert!(level_of(before).is_err() && level_of(&format!("{before}{after}")).is_err());
        // The case of the prefix's two letters makes no difference.
        let is_the_same = |other: char| {
            code[at..].starts_with(if at < "TB".len() { other.to_ascii_uppercase() } else { other })
        };
        for other in (' '..='~').chain(['坦']).filter(|&other| !is_the_same(other)) {
            assert!(level_of(&format!("{before}{other}{after}")).is_err(), "{other} at {at}");
        }
    }
}

#[test]
fn codes_that_unpack_past_the_limit_are_refused_alone_or_together() {
    let heavy = |walls| {
        let wall = WallData { rect: Rect::new(0, 0, 1, 1), kind: WallKind::Solid };
        write_code(&LevelData { walls: vec![wall; walls], ..LevelData::default() }.into(), None)
    };
    let too_large = Err(Problem::TooLarge(LARGEST_TEXT));
    assert!(parse_code(&heavy(300_000)) == too_large);
    let found = find_codes(&heavy(100_000).repeat(500));
    assert!(found.len() == 3 && found[2] == Err(Problem::TooLarge(LARGEST_TEXT)));
    assert!(parse_code(&(heavy(1) + &" ".repeat(LARGEST_TEXT))) == too_large);
}

#[test]
fn a_proof_shows_who_won_and_how() {
    let (replay, outcome) = win(&duel(), 4);
    let shared = parse_code(&write_code(&duel(), Some(&Proof::of(&replay)))).unwrap();
    assert_eq!(shared.proof.unwrap().verify(&shared.level), Ok((replay, outcome)));
}

#[test]
fn forged_proofs_earn_no_badge() {
    let verdict = |level: &Level, replay: &Replay| {
        let shared = parse_code(&write_code(level, Some(&Proof::of(replay)))).unwrap();
        shared.proof.unwrap().verify(&shared.level).unwrap_err()
    };
    let won = win(&duel(), 0).0;
    let (mut cut, mut padded) = (won.clone(), won.clone());
    padded.recording.commands.extend(cut.recording.commands.pop());
    let harder = parse_level(&DUEL.replace("600 20 640 60", "180 0 200 660")).unwrap();
    assert_eq!(verdict(&harder, &won), Problem::Replay(ReplayError::Unfinished));
    assert_eq!(verdict(&duel(), &cut), Problem::Replay(ReplayError::Unfinished));
    assert!(matches!(verdict(&duel(), &padded), Problem::Replay(ReplayError::EndsEarly(_))));
    assert_eq!(verdict(&duel(), &loss(&duel()).0), Problem::RunLost);
}

/// Codes that people hold must open for ever. Never make these again: add a version instead.
#[test]
fn stored_codes_of_version_1_still_open() {
    let every_field = "tank-battle level 1\nname All\nname-zh 全部\nhint Look\nhint-zh 看\n\
        size 900 700\nbounces 4\nstars 21 9 3\nwall -5 0 10 20\nwall 30 0 40 20 crate\n\
        wall 50 0 60 20 water\nplayer 1 100 600 12\nenemy 0 100 100 4294967295 1\n\
        enemy 1 200 100 2 2 sentry\nenemy 0 300 100 3 3 hunter\nenemy 1 400 100 4 4 sniper\n\
        enemy 0 500 100 5 5 dodger\nenemy 1 600 100 6 6 heavy\n";
    let stage = "tank-battle stage 1\nname Rows\nname-zh 行\nseed 9\npressure 7\n\
        enemies basic 8 fast 6 power 4 armour 2\n"
        .to_owned()
        + &"01234501234501234501234501\n".repeat(26);
    let level_code = "TB1-cQAAAW4NxrENglAQBuD7uePwPY1WbmNj7xh2kjCEMTGhYQAKoKJkjBuBBQiwAR3cV33EzzzX6\
        dev315eRfHhuS7/1y0KhzsHujV4UGzxptgBhiFclMyzO3DFhoSIEhnFwD7OGjWIT05LZkh96XkIBvXpAQBX7wJU";
    let stage_code =
        "TB1-MQAAAS7tyTsBACAIBUCB56+eRRwcLGEJ2xGDAgRgYLnlCGvfI/rf7BgNXIgF1TMnJ8YYAPDQiUE";
    let proof_code = "TB1-PQAAACkABER1ZWwAAACAFKgKAmRkZAGwCSgowAIAyAHYBAUBAtgE2AQHAAAAZAEBAQNBbm4BGw\
        AHAwAEIAEAFgp22Vs";
    assert_eq!(write_level(&level_of(level_code).unwrap()), every_field);
    assert_eq!(write_level(&level_of(stage_code).unwrap()), stage);
    let proof = parse_code(proof_code).unwrap().proof.unwrap();
    assert_eq!(proof.replay(&duel()), Ok(win(&duel(), 4).0));
}
