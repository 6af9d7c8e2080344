//! My levels among friends': telling them apart, finding them, and keys that always answer.

use super::editor::level_draft;
use super::packs::anns_duels;
use crate::support::Sandbox;
use crate::support::pages_driver::{DUEL, Driver, code_of, with_game};
use tank_battle::file_manager::format::parse_code;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::lang::Lang::En;
use tank_battle::run::LevelKind;
use tank_battle::widget::System;

const NAMES: [&str; 4] = ["Heist 10", "Heist 2", "Attic", "Duel"];

fn on_show(game: &Driver) -> Vec<String> {
    game.lines().into_iter().filter(|line| NAMES.contains(&line.as_str())).collect()
}

#[test]
fn one_paste_keeps_its_order_and_levels_are_told_apart_searched_and_sorted() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(&(anns_duels(&NAMES[..3]) + &code_of(&DUEL.replace("400", "700"))));
        game.click("Save all 4");
        game.wait(0.2);
    });
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Ricochet", "My levels"]);
        assert_eq!(on_show(game), NAMES);
        assert!(game.sees("by Ann") && game.sees("From a friend"));
        game.click("Newest first");
        assert_eq!(on_show(game), ["Attic", "Duel", "Heist 2", "Heist 10"]);
        game.click_all(&["Mine and friends'", "Only mine"]);
        assert_eq!(on_show(game), ["Duel"]);
        game.click("Only friends'");
        game.ctrl("F");
        game.type_text("hEIST ann");
        assert_eq!(on_show(game), ["Heist 2", "Heist 10"]);
        game.type_text("e");
        game.expect("Nothing here matches");
    });
}

#[test]
fn a_locked_level_is_remixed_with_credit_and_can_be_shared_without_a_name() {
    let sandbox = Sandbox::new();
    let original = shipped_campaign(LevelKind::Ricochet)[2].names().0;
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.click("Ricochet");
        game.key("Right Right E");
        game.click("Share");
        game.expect("It names Ann as the author");
        assert_eq!(parse_code(&game.clipboard.paste()).unwrap().level.credits(), ("Ann", original));
        game.click("Leave out the author");
        assert!(game.clipboard.paste().contains("\nTB1-") && !game.sees("It names"));
        game.key("Escape");
        game.ctrl("S");
        game.key("Escape");
        game.click("My levels");
        game.expect("by Ann · remix of");
    });
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Ann", "Play as guest"]);
        game.import(&anns_duels(&["Door"]));
        game.click_all(&["Edit", "Details"]);
        game.click_at(640.0, game.place_of("Author").center().y + 38.0);
        game.type_text("Bea");
        game.click("Done");
        let level = level_draft(game, &sandbox);
        assert_eq!((level.texts.author.as_str(), level.texts.remix_of.as_str()), ("Bea", "Door"));
    });
}

#[test]
fn every_advertised_key_answers_on_every_kind_of_card() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "我的 datas/packs/Pack/1.txt",
        "tank-battle level 1\nname Broken\nstars 1 1 1\nplayer 0 50 50 1",
    );
    let places: [(&[&str], &str); 6] = [
        (&["Ricochet"], "F9"),
        (&["Ricochet"], "Right"),
        (&["Classic"], "Right"),
        (&["Ricochet", "My levels"], "F9"),
        (&["Ricochet", "Packs"], "F9"),
        (&["Ricochet", "Packs"], "Enter"),
    ];
    for (path, step) in places {
        for key in ["E", "T", "R", "S", "O", "N", "C", "Delete", "^V", "^F"] {
            with_game(&sandbox.datas(), En, |game| {
                game.click_all(path);
                game.key(step);
                let before = game.lines();
                if let Some(key) = key.strip_prefix('^') {
                    game.ctrl(key)
                } else {
                    game.key(key)
                }
                assert!(
                    game.lines() != before || game.widget.window_requests().typing.is_some(),
                    "{key} in {path:?} after {step}"
                );
            });
        }
    }
}
