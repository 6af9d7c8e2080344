//! Importing through the window: progress, Cancel, where the player lands, and warnings.

use crate::files::samples::original_folder;
use crate::support::Sandbox;
use crate::support::packs;
use crate::support::pages_driver::{DUEL, code_of, with_game, with_start};
use std::path::PathBuf;
use tank_battle::file_manager::FileManager;
use tank_battle::input::Input;
use tank_battle::lang::Lang;
use tank_battle::view::{SCREEN, Shape, theme::GOLD};
use tank_battle::widget::Start;

/// A folder of so many levels that no computer takes them in between two frames.
fn large_folder(sandbox: &Sandbox, folder: &str) -> PathBuf {
    for n in 0..MANY {
        sandbox.write(
            &format!("{folder}/{n}.txt"),
            format!("L{n}\n30 20 10\n0\n0 100 100 5\n1\n0 500 500 {n} 30\n"),
        );
    }
    sandbox.path(folder)
}

const MANY: usize = 4000;

fn levels_in_packs(sandbox: &Sandbox) -> Vec<usize> {
    let files = FileManager::inspect(sandbox.datas());
    packs(&files).iter().map(|pack| pack.levels.len()).collect()
}

#[test]
fn a_large_import_shows_its_progress_can_be_cancelled_and_is_carried_on() {
    let sandbox = Sandbox::new();
    let (large, small) = (large_folder(&sandbox, "large"), original_folder(&sandbox, "small"));
    with_game(&sandbox.datas(), Lang::En, |game| {
        game.send(Input::Dropped(large.clone()));
        game.wait_for("Saving levels and players");
        game.click("Cancel");
        game.expect("The import was stopped");
        assert!(levels_in_packs(&sandbox).iter().sum::<usize>() < MANY);
        game.key("Enter");
        // What is dropped meanwhile has its turn.
        game.send(Input::Dropped(large));
        game.send(Input::Dropped(small));
        game.wait_for("Imported player “bob”");
    });
    assert_eq!(levels_in_packs(&sandbox), [MANY, 2]);
}

#[test]
fn an_imported_player_lands_where_their_stars_are() {
    for lang in [Lang::En, Lang::Zh] {
        let sandbox = Sandbox::new();
        original_folder(&sandbox, "我的 datas");
        with_start(&sandbox.datas(), lang, Start::Open(Vec::new()), |game| {
            game.wait_for("“bob”");
            game.key("Enter");
            game.click("小红");
            game.type_text("open sesame");
            game.key("Enter Down Enter");
            game.expect("4 / 6");
            game.expect("Long Road");
        });
    }
}

#[test]
fn a_wall_outside_the_arena_is_named_in_the_preview_and_shown_in_the_editor() {
    with_game(&Sandbox::new().datas(), Lang::En, |game| {
        game.register("Ann");
        game.import(&code_of(&format!("{DUEL}\nsize 500 660\nwall 1500 100 1560 400")));
        game.expect("Wall 1 lies outside the arena");
        game.click("Edit");
        game.expect("Wall 1 lies outside the arena");
        let is_marked = |shape: &Shape| matches!(shape, Shape::Outline(area, _, _, GOLD) if SCREEN.contains(area.bottom_right()));
        assert!(game.shapes.iter().any(is_marked));
    });
}
