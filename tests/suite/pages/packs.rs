//! Making, sending, playing and updating a pack, through the real `Widget`.

use crate::files::packs::named;
use crate::support::pages_driver::{DUEL, Driver, code_of, with_game};
use crate::support::{Sandbox, packs};
use tank_battle::file_manager::format::{write_code, write_pack_code};
use tank_battle::file_manager::{FileManager, Pack, shipped_campaign};
use tank_battle::lang::Lang::En;
use tank_battle::run::LevelKind;
use tank_battle::widget::System;

/// Codes of Ann's levels of these `names`, each of which one shot wins.
pub fn anns_duels(names: &[&str]) -> String {
    let duel = |(index, name)| {
        DUEL.replace("Duel", &format!("{name}\nauthor Ann"))
            .replace("400", &format!("{}", 400 + 20 * index))
    };
    names.iter().enumerate().map(|it| code_of(&duel(it)) + "\n").collect()
}

fn win(game: &mut Driver) {
    game.click_at(900.0, 390.0);
    game.wait_for("Victory!");
    game.wait(0.5);
}

/// Ann makes a pack of three, and is left on its page.
fn make_heist(game: &mut Driver) {
    game.register("Ann");
    game.import(&anns_duels(&["Door", "Hall", "Safe"]));
    game.click("Save all 3");
    game.wait(0.2);
    game.key("Escape");
    game.click_all(&["Packs", "New pack"]);
    game.enter("Ann's Heist");
    game.click_all(&["Add levels", "Door", "Safe", "Hall", "Done"]);
}

fn names(sandbox: &Sandbox) -> Vec<Vec<String>> {
    let names = |pack: Pack| pack.levels.iter().map(|level| level.names().0.to_owned()).collect();
    packs(&FileManager::inspect(sandbox.datas())).into_iter().map(names).collect()
}

#[test]
fn a_pack_is_made_reordered_renamed_and_deleted() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        make_heist(game);
        assert_eq!(names(&sandbox), [["Door", "Safe", "Hall"]]);
        game.click("↑");
        game.key("Enter");
        assert_eq!(names(&sandbox), [["Hall", "Door", "Safe"]]);
        game.click("Rename");
        game.enter("Vault");
        assert_eq!(names(&sandbox), [["Hall", "Door", "Vault"]]);
        game.click_all(&["Remove", "Name and author"]);
        game.enter("The Job");
        assert!(game.sees("The Job") && game.sees("by Ann"));
        assert_eq!(names(&sandbox), [["Hall", "Door"]]);
        game.click_all(&["Delete the pack", "Delete", "My levels"]);
        assert!(game.sees("Vault") && game.sees("Door") && names(&sandbox).is_empty());
    });
}

#[test]
fn a_friend_plays_a_pack_in_order_to_its_ending_and_takes_an_update() {
    let (sandbox, friends) = (Sandbox::new(), Sandbox::new());
    with_game(&sandbox.datas(), En, |game| {
        make_heist(game);
        game.click_all(&["All open", "Play"]);
        game.key("Enter");
        win(game);
        game.key("Escape");
        game.click("Share");
        game.expect("With winning runs: 1 of 3");
        game.beside(&friends.datas(), En, |ann, bea| {
            bea.register("Bea");
            bea.import(&ann.clipboard.paste());
            bea.wait_for("Cleared: 1 of 3, by Ann");
            bea.click_all(&["Add to Packs", "2  Safe"]);
            bea.expect("Win the level before");
            bea.wait_for("To beat: Ann");
            bea.click("1  Door");
            for onward in ["Next →", "Next →", "Finish →"] {
                win(bea);
                bea.click(onward);
            }
            assert!(
                ["Ann's Heist", "A pack by Ann", "won every level", "9 / 9"]
                    .iter()
                    .all(|text| bea.sees(text))
            );
            bea.key("Escape");

            ann.key("Escape");
            ann.click_all(&["Edit the pack", "Edit"]);
            ann.click_at(1242.0, ann.place_of("Bullets").center().y);
            ann.ctrl("S");
            ann.key("Escape");
            ann.click("Share");
            bea.import(&ann.clipboard.paste());
            bea.expect("Changed, with no record yet: Hall");
            bea.click("Update");
            bea.expect("6 / 9");
            bea.key("Escape");
            assert!(bea.sees("Won 2 of 3") && names(&friends).len() == 1);
        });
    });
}

#[test]
fn a_code_too_long_for_a_chat_offers_a_file_which_the_file_dialog_saves_and_opens() {
    let (sandbox, friends) = (Sandbox::new(), Sandbox::new());
    let pack = Pack {
        name: "Long".into(),
        levels: shipped_campaign(LevelKind::Classic).to_vec(),
        ..Pack::default()
    };
    let older = sandbox.write("for Bea.pack", "an older one");
    let copy = sandbox.path("for Bea-2.pack");
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(&write_pack_code(&pack).unwrap());
        game.click_all(&["Add to Packs", "Share"]);
        game.expect("too many for one chat message");
        game.key("Enter");
        game.expect("Long.pack");
        // The name is typed without its extension, and nobody was asked about replacing that file.
        game.clipboard.copy(sandbox.path("for Bea").to_str().unwrap());
        game.click("Save a copy in...");
        game.expect("Bea-2.pack");
        assert_eq!(std::fs::read(&older).unwrap(), b"an older one");
    });
    with_game(&friends.datas(), En, |game| {
        game.register("Bea");
        game.click_all(&["Ricochet", "Import", "A file..."]);
        game.expect("Nothing was chosen");
        game.clipboard.copy(copy.to_str().unwrap());
        game.click_all(&["Import", "A file...", "Add to Packs"]);
    });
    assert_eq!(packs(&FileManager::inspect(friends.datas())), [pack]);
}

#[test]
fn a_guest_becomes_a_player_to_make_a_pack_and_a_last_copy_is_not_removed_unasked() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Ricochet", "More", "Add to a pack", "New pack"]);
        game.enter("Ann");
        game.enter("Mine");
        game.key("Escape");
        game.import(&write_code(&crate::files::samples::duel(), None));
        game.click("Save");
        game.key("Escape");
        game.click_all(&["My levels", "More", "Add to a pack", "Mine"]);
        game.key("Delete");
        game.click_all(&["Delete", "Packs", "Edit", "Remove"]);
        game.expect("may be its only copy");
    });
    assert_eq!(names(&sandbox)[0].len(), 2);
}

#[test]
fn a_namesake_replaces_only_by_its_own_button_and_the_old_one_can_be_put_back() {
    let sandbox = Sandbox::new();
    let code = |level, number| {
        let levels = vec![named(level, number)];
        write_pack_code(&Pack { name: "Trip".into(), levels, ..Pack::default() }).unwrap()
    };
    with_game(&sandbox.datas(), En, |game| {
        game.register("Ann");
        game.import(&code("Door", 1));
        game.click("Add to Packs");
        game.import(&code("Hall", 2));
        game.click("Replace Trip");
        assert_eq!(names(&sandbox), [["Hall"]]);
        game.key("Escape");
        game.click_all(&["More", "Earlier editions", "Put back 1"]);
        assert_eq!(names(&sandbox), [["Door"]]);
        game.import(&code("Safe", 3));
        game.expect("Replace Trip");
        game.key("Enter");
        game.key("Escape");
        assert!(game.sees("Trip (2)"));
        assert_eq!(names(&sandbox), [["Safe"], ["Door"]]);
    });
}

#[test]
fn a_guest_who_presses_delete_on_a_players_pack_is_refused() {
    let sandbox = Sandbox::new();
    with_game(&sandbox.datas(), En, make_heist);
    with_game(&sandbox.datas(), En, |game| {
        game.click_all(&["Ann", "Play as guest", "Ricochet", "Packs"]);
        game.key("Delete");
        game.expect("Only the player who makes this pack");
        game.key("Enter");
    });
    assert_eq!(names(&sandbox).len(), 1);
}
