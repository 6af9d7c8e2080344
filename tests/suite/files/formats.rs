//! The text of levels, stages, replays and settings.

use crate::files::samples::*;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use tank_battle::classic::{self, Mix, Players, Stage};
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::{Contents, FileCause};
use tank_battle::file_manager::{PlayerId, Settings, shipped_campaign};
use tank_battle::game::{self, LevelData};
use tank_battle::input::{Action, Key};
use tank_battle::lang::{Lang, Say};
use tank_battle::math::Angle;
use tank_battle::run::{Author, Command, Commands, Level, LevelKind, Mode, Recording, Replay};
use tank_battle::texts::Texts;

fn errors(text: &str) -> String {
    let errors = match Contents::of_text(text) {
        Ok(Contents::Level(found)) => found.faults(),
        Err(FileCause::Format(FormatErrors { first, more })) => {
            [vec![first], more.into_vec()].concat()
        }
        _ => Vec::from_iter(parse_level(text).err()),
    };
    errors.iter().map(|error| error.say(Lang::En)).collect::<Vec<_>>().join("\n")
}

fn rows() -> String {
    "01234501234501234501234501\n".repeat(26)
}

fn any_command(mode: Mode) -> impl Strategy<Value = Commands> {
    let classic = |(way, fire, give_up): (u8, _, _)| classic::Command {
        drive: classic::Direction::ALL.get(usize::from(way % 5)).copied(),
        fire,
        give_up,
    };
    any::<([(u8, bool, bool); 2], i32)>().prop_map(
        move |(both @ [(way, fire, give_up), _], aim)| {
            let drive = game::Direction::ALL.get(usize::from(way % 9)).copied();
            let shot = fire.then_some(Angle::new(aim));
            match mode {
                Mode::Ricochet | Mode::Versus => {
                    Command::Ricochet(game::Command { drive, shot, mine: false, give_up }).into()
                }
                Mode::Classic => Commands::of_each(Players::Two, |seat| {
                    Command::Classic(classic(both[seat.index()]))
                }),
            }
        },
    )
}

fn any_replay() -> impl Strategy<Value = Replay> {
    let person = |name: &str| Author::Person(name.into());
    let authors = vec![Author::Bot, person(""), person("bot"), person("# 小红")];
    (any_level(), prop::sample::select(authors)).prop_flat_map(|(level, author)| {
        prop::collection::vec((any_command(level.kind().mode()), 1..200_usize), 0..60).prop_map(
            move |spans| {
                let commands =
                    spans.into_iter().flat_map(|(one, ticks)| vec![one; ticks]).collect();
                let players =
                    if level.kind() == LevelKind::Classic { Players::Two } else { Players::One };
                let recording = Recording { players, commands };
                Replay {
                    is_assisted: false,
                    setup: level.clone().into(),
                    version: game::RulesVersion::UpToTwo,
                    partners: Vec::new(),
                    author: author.clone(),
                    recording,
                }
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_draft_survives_being_written_and_read(level in any_level()) {
        prop_assert_eq!(parse_level(&write_level(&level)), Ok(level));
    }

    #[test]
    fn any_recording_survives_being_written_and_read(replay in any_replay()) {
        prop_assert_eq!(parse_replay(&write_replay(&replay)), Ok(replay));
    }
}

#[test]
fn the_way_a_level_is_typed_makes_no_difference() {
    let mut lines: Vec<_> = DUEL.lines().collect();
    lines[1..].reverse();
    for text in [
        lines.join("\n"),
        DUEL.replace('\n', "\r\n"),
        DUEL.replace('\n', "\r"),
        DUEL.replace('\n', " \n\n  # note\n"),
        DUEL.replace(' ', " \t\u{3000}"),
        DUEL.to_uppercase().replace("DUEL", "Duel"),
        DUEL.replace("600 20 640 60", "640 60 600 20 solid # a post"),
        format!("\u{feff}# mine\n{DUEL}size 1280 660\nbounces 2"),
    ] {
        assert_eq!(level_in(text.as_bytes()), duel(), "{text}");
    }
    let stars = |scores| parse_level(&DUEL.replace("100 100 100", scores)).unwrap();
    assert_eq!(stars("10 20 30"), stars("30 20 10"));
    assert!(write_level(&stars("10 20 30")).contains("stars 30 20 10"));
}

fn level_in(bytes: &[u8]) -> tank_battle::run::Level {
    match Contents::of_bytes(bytes) {
        Ok(Contents::Level(found)) => found.level,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_byte_order_mark_is_honoured_and_bytes_that_do_not_decode_are_an_error() {
    let utf16: Vec<_> =
        format!("\u{feff}{DUEL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(level_in(&utf16), duel());
    let error = Contents::of_bytes(&gbk(&DUEL.replace("Duel", "决斗"))).unwrap_err();
    let FileCause::Format(FormatErrors { first: error, .. }) = error else { panic!() };
    assert_eq!((error.line, error.problem), (Some(2), Problem::NotUtf8));
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    for (from, to, expected) in [
        ("level 1", "level 9", "Line 1: It comes from a newer version"),
        ("level 1", "level", "Line 1: The first line must be"),
        ("wall", "wal", "Line 4: Unknown keyword “wal”."),
        ("640 60", "640", "Line 4: A value is missing. Write: wall LEFT TOP RIGHT BOTTOM"),
        ("640 60", "640 60 lava", "Line 4: “lava” does not belong here."),
        ("640 60", "640 100001", "Line 4: “100001” is not a whole number from -100000 to 100000."),
        ("300 5", "300 5 5", "Line 5: “5” does not belong here."),
        ("300 5", "300 1.5", "Line 5: “1.5” is not a whole number from 1 to 999."),
        ("300 5", "300 5\0", "Line 5: “5\\u{0}” is not a whole number"),
        ("300 5", "300 1000", "Line 5: Too many bullets."),
        ("player 0", "player 2", "Line 5: “2” is not a whole number from 0 to 1."),
        ("Duel", "Duel\nname Two", "Line 3: “name” is given twice."),
        ("Duel", &"长".repeat(41), "Line 2: The text is too long"),
        ("stars", "# stars", "A line is missing: stars"),
        (
            "100 100 100",
            "101 100 1",
            "Line 3: Three stars take more than the enemies' total of 100.",
        ),
        ("0 300 300", "0 110 300", "Line 6: Enemy 1 overlaps the player."),
    ] {
        let said = errors(&DUEL.replace(from, to));
        assert!(said.starts_with(expected), "{to}: {said}");
    }
    assert!(errors(&(DUEL.to_owned() + &"#".repeat(LARGEST_TEXT))).contains("1 MiB"));
}

#[test]
fn a_name_never_becomes_another_line() {
    let name = "x\nwall 1 1 9 9\u{2028}y".to_owned();
    let text = write_level(&LevelData { texts: Texts::named(name), ..LevelData::default() }.into());
    let Ok(Level::Ricochet(level)) = parse_level(&text) else { panic!("{text}") };
    assert_eq!((level.texts.name.as_str(), level.walls.len()), ("x wall 1 1 9 9 y", 0));
}

#[test]
fn a_bare_map_is_a_stage_with_the_usual_enemies() {
    let Ok(Level::Classic(bare)) = parse_level(&rows()) else { panic!() };
    assert_eq!(bare.tiles.0[25][..6], classic::Tile::ALL);
    let full = format!("tank-battle stage 1\n{}ENEMIES Fast 6 basic 14\nname Rows\n", rows());
    let expected =
        Stage { texts: Texts::named("Rows"), mix: Mix([14, 6, 0, 0]), ..(*bare).clone() };
    assert_eq!(parse_level(&full), Ok(expected.into()));
    assert!(errors(&full.replace("14", "13")).starts_with("Line 28: The enemies total 19."));
}

#[test]
fn a_map_of_the_wrong_shape_is_refused() {
    assert_eq!(errors(&rows()[1..]), "Line 1: This row has 25 digits; a row needs 26.");
    assert_eq!(errors(&rows()[27..]), "Line 25: The map has 25 rows; it needs 26.");
    assert!(errors(&rows().replacen('5', "6", 1)).starts_with("Line 1: “6” is not a tile."));
}

#[test]
fn every_shipped_level_is_its_own() {
    let levels = LevelKind::ALL.map(shipped_campaign).concat();
    let fingerprints: std::collections::BTreeSet<_> =
        levels.iter().map(Level::fingerprint).collect();
    assert_eq!(
        (fingerprints.len(), shipped_campaign(LevelKind::Classic).len()),
        (levels.len(), 35)
    );
}

#[test]
fn a_replay_cut_anywhere_or_with_altered_commands_is_refused() {
    let text = write_replay(&win(&duel(), 5).0);
    for length in 0..text.trim_end().len() {
        assert!(parse_replay(&text[..length]).is_err(), "cut at {length}");
    }
    for (from, to) in [("ticks ", "ticks 1"), ("commands ", "commands AAAA"), ("\nend", "A\nend")] {
        assert_eq!(parse_replay(&text.replace(from, to)).unwrap_err().problem, Problem::RunDamaged);
    }
}

#[test]
fn the_longest_and_busiest_run_fits_a_replay_file() {
    let mut rng = proptest::test_runner::TestRunner::deterministic();
    let strategy = any_command(Mode::Ricochet);
    let commands =
        (0..Recording::LONGEST.0).map(|_| strategy.new_tree(&mut rng).unwrap().current());
    let recording = Recording { players: Players::One, commands: commands.collect() };
    let replay = Replay {
        is_assisted: false,
        setup: duel().into(),
        version: game::RulesVersion::UpToTwo,
        partners: Vec::new(),
        author: Author::Bot,
        recording,
    };
    assert!(parse_replay(&write_replay(&replay)) == Ok(replay));
}

#[test]
fn a_replay_from_unknown_rules_says_so_and_its_level_still_opens() {
    let text = write_replay(&win(&duel(), 0).0).replace("rules 1", "rules 7");
    assert_eq!(parse_replay(&text).unwrap_err().problem, Problem::UnknownRules(7));
    let Ok(Contents::Replay(packed)) = Contents::of_text(&text) else { panic!() };
    let from_code =
        parse_code(&write_code(&packed.setup.level().unwrap(), Some(&packed.proof))).unwrap();
    assert_eq!(from_code.level, duel());
    assert_eq!(from_code.proof.unwrap().verify(&duel()), Err(Problem::UnknownRules(7)));
}

#[test]
fn settings_survive_being_written_and_read() {
    let (language, last_player) = (Some(Lang::Zh), Some(PlayerId(3)));
    let mut settings = Settings { language, last_player, volume: 5, ..Settings::default() };
    [settings.muted, settings.full_screen, settings.reduced_motion] = [true; 3];
    settings.large_text = true;
    [settings.aim_line, settings.ghost] = [false; 2];
    settings.bindings.bind(Action::Restart, Key::W);
    assert_eq!(parse_settings(&write_settings(&settings)), (settings, Vec::new()));
}

#[test]
fn a_bad_setting_is_named_and_falls_back_alone() {
    let text = "volume = 101\nghost = nope\nmuted\u{a0}=\u{3000}true\nlanguage = 'fr'\nshiny = 1\n\
                [keys]\nrestart = 'q'\nmute = 'Q'\nfire = 'Escape'\naim_line = false";
    let (settings, errors) = parse_settings(text);
    let mut expected = Settings { muted: true, aim_line: false, ..Settings::default() };
    expected.bindings.bind(Action::Restart, Key::from_name("Q").unwrap());
    assert_eq!(settings, expected);
    assert_eq!(Vec::from_iter(errors.iter().filter_map(|error| error.line)), [1, 2, 4, 5, 8, 9]);
    assert!(errors[0].say(Lang::En).contains("“volume” takes 0–100"));
}

#[test]
fn a_run_of_ricochet_cannot_claim_two_players() {
    let text = write_replay(&win(&duel(), 0).0).replace("players 1", "players 2");
    assert_eq!(parse_replay(&text), Err(Problem::RunDamaged.into()));
}
