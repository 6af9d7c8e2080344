//! Racing a friend, through the real `Widget`.

use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, with_game};
use tank_battle::file_manager::format::parse_code;
use tank_battle::lang::Lang::En;
use tank_battle::run::Author;
use tank_battle::view::Shape;
use tank_battle::widget::System;

const RANGE: &str =
    "name Duel\nstars 100 100 100\nplayer 0 200 330 2\nenemy 0 400 330 1 100 sentry";

/// Starts the run, fires after so many `seconds`, and waits for the results.
fn win_after(game: &mut Driver, seconds: f32) {
    game.key("Enter");
    game.wait(seconds);
    game.key("Space");
    game.wait_for("Victory!");
    game.wait(1.0);
}

fn run_of(name: &str, seconds: f32) -> String {
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register(name);
        game.import(&code_of(RANGE));
        game.key("Enter");
        win_after(game, seconds);
        game.click("Share");
        game.clipboard.paste()
    })
}

#[test]
fn a_friends_run_is_raced_beaten_by_a_margin_and_answered_with_one_button() {
    let code = run_of("小明", 1.0);
    with_game(&Sandbox::new().datas(), En, |game| {
        game.register("Ann");
        game.import(&code);
        game.wait_for("Cleared by 小明");
        game.key("Enter");
        assert!(
            game.shapes
                .iter()
                .any(|it| matches!(it, Shape::Figure(_, pose) if pose.opacity == 0.28)),
            "a ghost"
        );
        win_after(game, 1.2);
        game.expect("小明 is ahead by 0.20 s");
        game.expect("+0.2");

        game.key("R");
        win_after(game, 0.5);
        for words in [
            "New record, by 0.70 s!",
            "You beat 小明 by 0.50 s",
            "−0.5",
            "1 Ann 100 1 0.96 s 2 小明 100 1 1.46 s",
        ] {
            game.expect(words);
        }
        game.click("Share");
        let shared = parse_code(&game.clipboard.paste()).unwrap();
        let (run, outcome) = shared.proof.unwrap().verify(&shared.level).unwrap();
        assert_eq!((run.author, outcome.ticks.millis()), (Author::Person("Ann".into()), 960));
    });
}

#[test]
fn the_table_has_everyone_on_this_computer_and_a_row_plays_its_run() {
    with_game(&Sandbox::new().datas(), En, |game| {
        for (name, seconds) in [("Ann", 0.2), ("Bob", 0.6)] {
            game.click_all(if name == "Ann" { &["Guest"] } else { &["Ann", "New player"] });
            game.enter(name);
            game.import(&code_of(DUEL));
            game.click_all(&["Save", "Play"]);
            win_after(game, seconds);
            game.key("Escape Escape");
            if name == "Ann" {
                game.key("Escape");
            }
        }
        game.click("My levels");
        game.key("Up");
        game.click("Scores");
        game.click("Ann");
        game.wait_for("Played by Ann");
    });
}
