//! Reading the original games' files and codes.

use crate::files::samples::*;
use proptest::prelude::*;
use tank_battle::classic::Tile;
use tank_battle::file_manager::foreign::*;
use tank_battle::file_manager::format::*;
use tank_battle::file_manager::{Adjustment, Contents, FileCause, Found, Incoming};
use tank_battle::game::{Cause, LevelData, Object};
use tank_battle::math::{Rect, Vec2};
use tank_battle::run::Level;

fn levels(text: &str) -> Vec<Found> {
    match Contents::of_bytes(&gbk(text)) {
        Ok(Contents::Foreign(Foreign::Levels(levels))) => levels,
        other => panic!("{text}: {other:?}"),
    }
}

fn player(text: &str) -> OriginalPlayer {
    match Contents::of_bytes(&gbk(text)) {
        Ok(Contents::Foreign(Foreign::Player(player))) => player,
        other => panic!("{text}: {other:?}"),
    }
}

fn problem(text: &str) -> FileCause {
    Contents::of_bytes(&gbk(text)).unwrap_err()
}

fn data(found: &Found) -> &LevelData {
    let Level::Ricochet(level) = &found.level else { panic!() };
    level
}

#[test]
fn any_white_space_between_values_gives_the_same_level() {
    let expected = "tank-battle level 1\nname 小桥\nstars 90 60 30\nwall 300 50 330 500\n\
                    player 0 60 60 9\nenemy 1 600 200 5 90\n";
    let words: Vec<_> = OLD_LEVEL_2.split_whitespace().collect();
    for text in [OLD_LEVEL_2.into(), words.join(" "), words.join("\n"), words.join(" \t\n\n")] {
        assert_eq!(
            Vec::from_iter(levels(&text).iter().map(|one| write_level(&one.level))),
            [expected]
        );
    }
}

#[test]
fn a_file_holds_several_levels_each_named_by_its_whole_line() {
    let names = ["Level 2", "", "7", "# 1 2 3", "end"];
    let text = names.map(|name| OLD_LEVEL_2.replace("小桥", name)).concat();
    assert_eq!(
        Vec::from_iter(levels(&text).iter().map(|one| data(one).texts.name.as_str())),
        names
    );
}

#[test]
fn a_players_name_and_password_are_their_whole_lines() {
    for (start, name, password) in [
        ("1\n小红\nabc\n", "小红", "abc"),
        ("小红\n123456\n", "小红", "123456"),
        ("7 bob pw ", "bob", "pw"),
        ("1\nMary Ann\nopen sesame\n", "Mary Ann", "open sesame"),
        ("1\nbob\n\n", "bob", ""),
        ("bob\n\n", "bob", ""),
        ("1\n\npw\n", "", "pw"),
        ("1\n007\n# 1\n", "007", "# 1"),
        ("\n1\n\nbob\n\npw\n\n", "bob", "pw"),
    ] {
        let (scores, codes) = (vec![90, -1], vec![OLD_CODE.to_owned()]);
        let expected =
            OriginalPlayer { name: name.into(), password: password.into(), scores, codes };
        assert_eq!(player(&format!("{start}2\n90 -1\n1\n{OLD_CODE}\n")), expected);
    }
    let codes = [format!("My Level,{OLD_CODE}"), "?".to_owned()];
    assert_eq!(player(&format!("bob\npw\n0\n2\n{}\n", codes.join("\n"))).codes, codes);
}

#[test]
fn a_file_counts_only_with_exactly_one_reading_of_every_value() {
    assert_eq!(problem(&format!("{OLD_LEVEL_2}5\n")), ForeignProblem::NotUnderstood.into());
    assert_eq!(
        problem(OLD_LEVEL_2.strip_suffix(" 90\n").unwrap()),
        ForeignProblem::NotUnderstood.into()
    );
    assert_eq!(problem("x\n1 1 1\n4000000000\n"), ForeignProblem::NotUnderstood.into());
    assert_eq!(problem(" \n"), Problem::Empty.into());
    let undecodable = [b"\xff\xff", &gbk(&OLD_LEVEL_2.replace("小桥", ""))[..]].concat();
    let named = Contents::of_bytes(&undecodable);
    assert!(!format!("{named:?}").contains('\u{fffd}'), "{named:?}");
}

#[test]
fn a_password_of_digits_is_not_taken_for_a_count() {
    // Word by word, this is also a player called 2, with three scores.
    for password in ["3", "0", "1", "2", "4"] {
        let read = player(&format!("2\n小明\n{password}\n2\n100 0\n0\n"));
        assert_eq!(
            (&*read.name, &*read.password, &*read.scores),
            ("小明", password, &[100, 0][..])
        );
    }
}

#[test]
fn a_level_whose_numbers_happen_to_count_like_a_players_is_a_level() {
    // As a player: one score of 0, then 12 "codes".
    assert_eq!(levels("x\n9 6 3\n1\n0 12 20 30\n0 99 99 5\n1\n0 300 99 1 9\n").len(), 1);
}

#[test]
fn a_code_is_numbers_joined_by_any_punctuation_with_or_without_a_name() {
    let read = |code: &str| parse_original_code(code).map(|found| found.level);
    let plain = read(OLD_CODE).unwrap();
    for joint in ["#", "-", "_", "|", ".", ", ", "，", "&&"] {
        assert_eq!(read(&(OLD_CODE.replace(',', joint) + joint)), Ok(plain.clone()), "{joint}");
    }
    for name in ["迷宫", "Level 2", "A-1", "7", "it's mine!"] {
        let named = read(&format!("{name},{OLD_CODE}")).unwrap();
        assert_eq!((named.names().0, named.fingerprint()), (name, plain.fingerprint()));
    }
    let spaced = read(&format!("Maze,{OLD_CODE}").replace(',', ", ")).unwrap();
    assert_eq!((spaced.names().0, spaced.fingerprint()), ("Maze", plain.fingerprint()));
    let negative = parse_original_code(&OLD_CODE.replace(",11,", ",-1,")).unwrap();
    assert_eq!(data(&negative).enemies[0].seed, u32::MAX);
}

#[test]
fn such_a_code_is_unchecked_and_counts_only_as_a_whole_paste() {
    let Ok(Incoming::Levels { found, .. }) = Incoming::of_text(&format!(" {OLD_CODE}\n")) else {
        panic!()
    };
    assert!(found[0].unchecked);
    for paste in ["try this: CODE", "try CODE", "CODE is hard", "hi!\nCODE", "CODE,4", "CODE\nCODE"]
    {
        assert!(Incoming::of_text(&paste.replace("CODE", OLD_CODE)).is_err(), "{paste}");
    }
}

#[test]
fn the_arena_grows_and_a_tank_that_touches_a_wall_moves() {
    let [found] = &levels("x 9 6 3 1 300 50 330 900 0 290 200 5 1 0 1400 5 1 9")[..] else {
        panic!()
    };
    let expected = [
        Adjustment::Arena(Vec2::new(1420, 900)),
        Adjustment::Moved(Object::Player, Vec2::new(280, 200)),
        Adjustment::Moved(Object::Enemy(0), Vec2::new(1400, 20)),
    ];
    assert_eq!((&found.adjustments[..], found.level.faults()), (&expected[..], Vec::new()));
}

#[test]
fn a_level_that_cannot_be_made_to_fit_is_kept_with_its_fault() {
    let fault = |text| data(&levels(text)[0]).faults()[0].cause;
    assert_eq!(fault("x 9 6 3 0 0 99 99 5 1 0 9000 99 1 9"), Cause::OutsideArena);
    assert_eq!(
        fault("x 9 6 3 1 0 0 1280 660 0 99 99 5 1 0 300 99 1 9"),
        Cause::Overlaps(Object::Wall(0))
    );
}

#[test]
fn a_fault_is_on_the_line_of_its_object() {
    let text = OLD_LEVEL_10.to_owned()
        + &OLD_LEVEL_2.replace("600 200", "6000 200").replace(" 9\n", " 0\n");
    let lines: Vec<_> = levels(&text)[1].faults().iter().filter_map(|fault| fault.line).collect();
    assert_eq!(lines, [11, 13]);
}

#[test]
fn only_a_players_file_may_be_larger_than_a_mebibyte() {
    let code = format!("70,50,20,40,{}0,200,200,3,0\n", "500,500,600,600,".repeat(40));
    assert_eq!(player(&format!("1\nbob\npw\n0\n2000\n{}", code.repeat(2000))).codes.len(), 2000);
    for text in [OLD_LEVEL_2.repeat(30_000), "1 ".repeat(LARGEST_TEXT)] {
        assert_eq!(problem(&text), Problem::TooLarge(LARGEST_TEXT).into());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_tank_moves_to_a_spot_as_near_as_any_free_one(
        walls in prop::collection::vec((0..200, 0..200, 1..60, 1..60), 1..8),
        (x, y) in (0..200_i32, 0..200_i32),
    ) {
        let numbers = walls.iter().map(|(x, y, w, h)| format!("{x} {y} {} {} ", x + w, y + h));
        let text = format!("x 1 1 1 {} {} 0 {x} {y} 1 0", walls.len(), numbers.collect::<String>());
        let level = data(&levels(&text)[0]).clone();
        let is_free = |&spot: &Vec2| !level.walls.iter().any(|w| w.rect.overlaps(Rect::around(spot, 20)));
        let distance = |spot: Vec2| (spot.x - x).pow(2) + (spot.y - y).pow(2);
        let spots = (20..300).flat_map(|x| (20..300).map(move |y| Vec2::new(x, y)));
        prop_assert!(is_free(&level.player.at));
        prop_assert_eq!(Some(distance(level.player.at)), spots.filter(is_free).map(distance).min());
    }
}

#[test]
fn filler_bytes_in_a_map_dat_are_empty_cells_and_their_stages_are_named() {
    let mut bytes = map_dat(4);
    bytes[25..27].copy_from_slice(&[0, 0xfe]);
    bytes[3 * 702 - 2 * 27..3 * 702].fill(0xfe);
    let Ok(Contents::Foreign(Foreign::Maps(maps))) = Contents::of_bytes(&bytes) else { panic!() };
    assert_eq!((maps.mended, maps.cut_in, maps.stages.len()), (vec![1, 3], None, 4));
    for (number, stage) in (1..).zip(maps.stages) {
        let Level::Classic(stage) = stage else { panic!() };
        let tiles = stage.tiles.0.as_flattened().iter().enumerate();
        let filled: Vec<_> = tiles.filter(|(_, tile)| **tile != Tile::Empty).collect();
        assert_eq!((filled, stage.faults()), (vec![(5 * 26 + number, &Tile::Steel)], Vec::new()));
    }
}
