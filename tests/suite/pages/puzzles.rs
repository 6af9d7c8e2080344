//! Playing puzzles: their tab, taking back, earlier tries and hints.

use super::play::{commands, recorded_with, shot_ticks};
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, level_of, texts_in, with_game};
use crate::support::window_driver::until;
use tank_battle::file_manager::{FileManager, Shipped};
use tank_battle::input::{Input, Pad, PadButton};
use tank_battle::lang::Lang::{En, Zh};
use tank_battle::view::ricochet::BAR;
use tank_battle::view::theme::GOLD;
use tank_battle::view::{Area, Shape, pos};

/// A shot to the right takes one target, and a shot upwards the other.
const PAIR: &str = "name Pair\nhint Mind the corner\npuzzle\nbounces 0\nstars 200 200 200
player 0 200 330 2\nenemy 0 400 330 1 100 target\nenemy 0 200 130 1 100 target";

fn shoot(game: &mut Driver, x: f32, y: f32) {
    game.click_at(x, y);
    game.wait(1.5);
}

fn open_the_first_puzzle(game: &mut Driver, [ricochet, puzzles]: [&str; 2], name: &str) {
    game.register("Ann");
    game.click_all(&[ricochet, puzzles, &format!("1  {name}")]);
    game.wait(1.0);
}

#[test]
fn one_press_takes_back_one_shot_even_the_last_and_the_run_is_not_marked() {
    let presses: [fn(&mut Driver); 3] = [
        |game| game.key("Backspace"),
        |game| game.click("Take back (Backspace)"),
        |game| game.send(Input::PadDown(Pad::FIRST, PadButton::West)),
    ];
    for take_back in presses {
        let replay = recorded_with("", level_of(PAIR), |game| {
            shoot(game, 400.0, 390.0);
            shoot(game, 10.0, 390.0);
            game.wait(5.0);
            game.expect("Out of bullets. Take back a shot");
            assert!(!game.sees("Watch"));
            take_back(game);
            game.wait_for("Drive or fire to go on");
            shoot(game, 200.0, 190.0);
            game.wait_for("Solved!");
        });
        assert!(!replay.is_assisted && replay.verify().unwrap().0.is_clear());
        assert_eq!(shot_ticks(&replay).len(), 2);
    }
}

#[test]
fn a_drag_that_is_nearly_straight_fires_straight_in_a_puzzle_alone() {
    for (line, expected) in [("puzzle", 0), ("", 23)] {
        let level = level_of(&format!("{DUEL}\n{line}"));
        let replay = recorded_with("", level, |game| {
            game.by_touch = true;
            game.drag(pos(1100.0, 600.0), pos(1200.0, 603.5));
        });
        assert_eq!(commands(&replay).find_map(|it| it.shot).unwrap().steps(), expected);
    }
}

#[test]
fn a_star_short_of_a_solution_is_kept_whatever_is_done_next() {
    let ways: [fn(&mut Driver); 5] = [
        |_| {},
        |game| game.key("Backspace Backspace"),
        |game| {
            game.send(Input::PadDown(Pad::FIRST, PadButton::South));
            game.wait_for("Watch")
        },
        |game| game.click("Finish with ★☆☆"),
        |game| {
            game.key("Escape");
            game.click("Leave")
        },
    ];
    for finish in ways {
        let sandbox = Sandbox::new();
        with_game(&sandbox.datas(), En, |game| {
            game.register("Ann");
            game.import(&code_of(&PAIR.replace("200 200 200", "200 200 100")));
            game.click_all(&["Save", "Play"]);
            game.wait(1.0);
            shoot(game, 400.0, 390.0);
            shoot(game, 10.0, 390.0);
            finish(game);
        });
        let files = FileManager::open(sandbox.datas());
        assert_eq!(files.stars(files.players.all().next().unwrap()), 1);
    }
}

#[test]
fn an_earlier_try_stays_on_the_floor_after_taking_back_and_after_a_restart() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(PAIR));
        game.click("Play");
        // A line from the tank straight down to the edge.
        let lines = |game: &Driver| {
            let strokes =
                game.shapes.iter().filter(|it| matches!(it, Shape::Polygon(..))).map(Shape::bounds);
            strokes
                .filter(|it| it.contains(pos(200.0, 600.0)) && it.w < 8.0 && it.h > 250.0)
                .count()
        };
        for (key, expected) in [("Backspace", 1), ("R", 2)] {
            shoot(game, 200.0, 700.0);
            assert_eq!(lines(game), expected - 1);
            game.key(key);
            game.wait(0.1);
            assert_eq!(lines(game), expected);
        }
    });
}

#[test]
fn three_hints_come_only_when_asked_for_and_then_the_stored_run_is_shown() {
    let first = &Shipped::Puzzles.levels()[0];
    for (lang, tabs, hints, viewer) in [
        (En, ["Ricochet", "Puzzles"], ["Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3"], "Show me (H)"),
        (Zh, ["弹射模式", "谜题"], ["提示 1/3", "提示 2/3", "提示 3/3"], "看解法 (H)"),
    ] {
        let sandbox = Sandbox::new();
        with_game(&sandbox.datas(), lang, |game| {
            open_the_first_puzzle(game, tabs, lang.pick(first.names()));
            let advice: String = lang.pick(first.hints()).chars().take(8).collect();
            game.key("Escape");
            assert!(!game.sees(&advice));
            game.key("Escape");
            assert!(!game.sees(&advice));
            // Whether a place has its number, and whether a flight is drawn.
            let marks = |game: &Driver| {
                let is_a_flight =
                    |shape: &Shape| matches!(shape, Shape::Polygon(_, color) if *color == GOLD);
                (
                    texts_in(&game.shapes)
                        .iter()
                        .any(|(text, area, _)| text.starts_with('1') && area.y > 60.0),
                    game.shapes.iter().any(is_a_flight),
                )
            };
            for (hint, expected) in
                hints.into_iter().zip([(false, false), (true, false), (true, true)])
            {
                game.key("H");
                game.wait_for(hint);
                assert_eq!(game.sees(&advice), hint == hints[0]);
                // The marks of a solution are worked out on another thread.
                until("the hint's marks", || {
                    game.wait(0.02);
                    (marks(game) == expected).then_some(())
                });
            }
            game.click(viewer);
            game.wait_for("0:01 /");
        });
    }
}

#[test]
fn the_number_of_a_hint_makes_way_for_the_tank_and_stays_in_the_arena() {
    // The tank's place in the level, and whether its number stands over it.
    for (y, is_over) in [(330, true), (30, false)] {
        let level = format!(
            "name Row\npuzzle\nstars 100 100 100\nplayer 0 200 {y} 2\nenemy 0 400 {y} 1 100 target"
        );
        let tank = Area::around(pos(200.0, BAR.h + y as f32), 40.0, 40.0);
        with_game(&Sandbox::new().datas(), En, |game| {
            game.register("Ann");
            game.import(&code_of(&level));
            game.click("Play");
            shoot(game, 900.0, tank.center().y);
            game.wait_for("Retry");
            game.wait(2.0);
            // That run is the solution when the puzzle is next opened.
            game.key("Escape");
            game.click("Play");
            game.key("H");
            let number = until("the number", || {
                game.wait(0.02);
                let mut texts = texts_in(&game.shapes).into_iter();
                texts.find(|(text, area, _)| {
                    text == "1" && area.contains(pos(200.0, area.center().y))
                })
            })
            .1;
            assert!(!number.overlaps(tank) && !number.overlaps(BAR), "{number:?}");
            assert_eq!(number.y < tank.y, is_over);
        });
    }
}

#[test]
fn a_hint_is_shown_when_the_bullets_are_spent() {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(PAIR));
        game.click("Play");
        (0..2).for_each(|_| shoot(game, 10.0, 390.0));
        game.wait_for("Out of bullets");
        game.key("H");
        game.expect("Hint 1 of 1: Mind the corner");
    });
}

#[test]
fn endless_gives_no_solution_away_and_says_what_a_star_short_of_one_costs() {
    let sandbox = Sandbox::new();
    let code = code_of(&PAIR.replace("200 200 200", "200 200 100"));
    let run = format!("endless_run 7 3 0\nendless_level {code}");
    sandbox.write(
        "我的 datas/players/1.txt",
        format!("tank-battle player 3\nid 1\nname Ann\n{run}\nend\n"),
    );
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Ann", "Challenges", "Continue: level 1", "Continue"]);
        game.wait(1.0);
        game.key("H H H H");
        game.wait(0.5);
        game.expect("Hint 1 of 1: Mind the corner");
        assert!(!game.sees("Show me"));
        shoot(game, 400.0, 390.0);
        shoot(game, 10.0, 390.0);
        game.expect("or it costs a life");
        game.click("Lose a life, and keep ★☆☆");
        game.wait_for("Next →");
    });
}

#[test]
fn a_friends_puzzle_without_a_run_has_its_own_words_and_then_the_solver() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(&code_of(PAIR));
        assert!(!game.sees("Mind the corner"));
        game.click_all(&["Play", "Hint 1 (H)"]);
        game.expect("Hint 1 of 1: Mind the corner");
        game.click("Show me (H)");
        game.wait_for("The bot");
    });
}

#[test]
fn every_set_is_open_from_the_start_in_ricochet_and_classic_has_no_such_tab() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Classic");
        assert!(!game.sees("Puzzles"));
        game.key("Escape");
        let last = format!("36  {}", Shipped::Puzzles.levels()[35].names().0);
        game.click_all(&["Ricochet", "Puzzles", "Wormholes"]);
        game.expect("Solved: 0 / 36");
        game.click(&last);
        game.expect("Take back (Backspace)");
    });
}
