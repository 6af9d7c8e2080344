//! What a program is told, held against the rules and against `docs/bots.md`.

use crate::support::pages_driver::{DUEL, level_of};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use tank_battle::bot::Bot;
use tank_battle::classic::{Tile, Tiles};
use tank_battle::file_manager::format::parse_replay;
use tank_battle::file_manager::list_folder;
use tank_battle::game::{self, Direction};
use tank_battle::math::Angle;
use tank_battle::program::Reporter;
use tank_battle::run::{Command, Commands, Recording, Setup, World};
use tank_battle::seat::{Players, Seat, Strength};
use tank_battle::versus::MatchData;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each keyword of the page's tables of lines, with the number of its values.
fn documented_lines(page: &str) -> BTreeMap<&str, usize> {
    let section = page.split("## What a program reads").nth(1).unwrap().split("\n## ").next();
    let forms = section.unwrap().lines().filter_map(|row| row.strip_prefix("| `"));
    let forms = forms.flat_map(|row| row.split("` |").next().unwrap().split("`, `"));
    forms.map(|form| (form.split(' ').next().unwrap(), form.split(' ').count() - 1)).collect()
}

/// Shows `visit` every tick of each solution, of a level in co-op, and of a long match of bots.
fn each_report(mut visit: impl FnMut(&str, &World)) {
    let mut play = |mut world: World, next: &mut dyn FnMut(&World) -> Commands| {
        let mut reporter = Reporter::default();
        while world.outcome().is_none() {
            assert!(world.ticks() <= Recording::LONGEST, "the run never ends");
            visit(reporter.report(Seat::FIRST, &world), &world);
            world.tick(next(&world));
        }
        visit(reporter.last_report(&world, true, None), &world);
    };
    let mut paths = list_folder(&Path::new(ROOT).join("tests/solutions")).unwrap();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(list_folder(&path).unwrap());
        } else if path.extension().is_some_and(|end| end == "replay") {
            let replay = parse_replay(&fs::read_to_string(path).unwrap()).unwrap();
            let start = World::of(&replay.setup, replay.recording.players);
            play(start, &mut |world| replay.recording.commands[world.ticks().0 as usize]);
        }
    }
    let level = level_of(DUEL);
    for setup in [Setup::from(level), MatchData::default().into()] {
        let bot = |seat| Bot::new(&setup, seat, Strength::Easy).unwrap();
        let mut bots = Vec::from_iter(Players::Two.seats().map(bot));
        play(World::of(&setup, Players::Two), &mut |world| {
            Commands::of_each(Players::Two, |seat| bots[seat.index()].command(world))
        });
    }
}

#[test]
fn the_page_has_every_line_and_word_that_is_sent_and_the_changes_add_up_to_the_walls() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/bots.md")).unwrap();
    let documented = documented_lines(&page);
    let (mut keywords, mut words) = (BTreeSet::new(), BTreeSet::new());
    let (mut walls, mut bricks) = (BTreeSet::new(), BTreeSet::new());
    each_report(|report, world| {
        let last_line = if world.outcome().is_some() { "\nend won\n" } else { "\ngo\n" };
        assert!(report.ends_with(last_line));
        for line in report.lines() {
            let line = Vec::from_iter(line.split(' '));
            assert_eq!(documented.get(line[0]), Some(&(line.len() - 1)), "{line:?}");
            keywords.insert(line[0].to_owned());
            let is_word = |value: &&&str| value.parse::<i32>().is_err();
            words.extend(line[1..].iter().filter(is_word).map(|&word| word.to_owned()));
            match line[..] {
                ["arena", ..] => (walls, bricks) = Default::default(),
                ["wall", id, ..] => assert!(walls.insert(id.to_owned())),
                ["gone", id] => assert!(walls.remove(id)),
                ["tile", x, y, "brick"] => assert!(bricks.insert(format!("{x} {y}"))),
                ["tile", x, y, _] => _ = bricks.remove(&format!("{x} {y}")),
                _ => {}
            }
        }
        match world {
            World::Ricochet(game) => assert_eq!(walls.len(), game.walls().standing().count()),
            World::Versus(it) => assert_eq!(walls.len(), it.round().walls().standing().count()),
            World::Classic(battle) => {
                let is_brick = |&cell: &_| battle.tiles().get(cell) == Some(Tile::Brick);
                assert_eq!(bricks.len(), Tiles::cells().filter(is_brick).count());
            }
        }
    });
    assert_eq!(Vec::from_iter(&keywords), Vec::from_iter(documented.keys()));
    for word in words {
        assert!(page.contains(&format!("`{word}`")), "docs/bots.md lacks `{word}`");
    }
}

#[test]
fn a_report_is_in_pixels_and_tells_of_the_arena_only_once() {
    let level = level_of(
        "name All
         stars 100 100 100
         bounces 2
         wall 380 200 420 660
         wall 500 0 520 100 gate 2 open
         portal 100 100 900 100
         player 0 200 300 9
         enemy 0 600 300 7 100",
    );
    let (mut world, mut reporter) = (World::new(&level, Players::One), Reporter::default());
    let first = "tank-battle 1\nmode ricochet\nseat 1 1\ntick 0\narena 1280 660 2
wall 1 76 76 124 124 portal\ntwin 1 900 100\nwall 2 380 200 420 660 solid
wall 3 876 76 924 124 portal\ntwin 3 100 100\nwall 4 500 0 520 100 gate\nchannel 4 2\ngone 4
score 0 1\ngun 1 9 0\nme 1 200 300 0 0 0 40 1 player\nenemy 1 600 300 0 0 0 40 1 patrol\ngo\n";
    assert_eq!(reporter.report(Seat::FIRST, &world), first);

    let (drive, shot) = (Some(Direction::Up), Some(Angle::new(1024)));
    let command = game::Command { drive, shot, ..Default::default() };
    world.tick(Command::Ricochet(command));
    let second = "tick 1\nscore 0 1\ngun 0 8 0\nme 1 200 297 0 -140 1024 40 1 player
enemy 1 602 300 80 0 0 40 1 patrol\nbullet 200 324 0 340 2 me\ngo\n";
    assert_eq!(reporter.report(Seat::FIRST, &world), second);
}

#[test]
fn the_last_report_has_the_final_state_and_the_result_and_asks_for_no_answer() {
    let level = level_of(
        "name Last
         stars 100 100 100
         player 0 200 300 1
         enemy 0 300 300 7 100 sentry",
    );
    let (mut world, mut reporter) = (World::new(&level, Players::One), Reporter::default());
    let fire = game::Command { shot: Some(Angle::new(0)), ..Default::default() };
    while world.outcome().is_none() {
        assert!(world.ticks() <= Recording::LONGEST, "the run never ends");
        assert!(reporter.report(Seat::FIRST, &world).contains("\nscore 0 1\n"));
        world.tick(Command::Ricochet(fire));
    }
    let last = format!(
        "tick {}\nscore 100 0\ngun 0 0 0\nme 1 200 300 0 0 0 40 1 player\nresult 3 100 cleared\nend won\n",
        world.ticks().0
    );
    assert_eq!(reporter.last_report(&world, true, None), last);
}
