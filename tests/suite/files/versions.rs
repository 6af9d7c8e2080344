//! What a later release wrote is named as such, and is never harmed.

use crate::files::samples::*;
use crate::files::saves::told;
use crate::support::Sandbox;
use std::fs;
use tank_battle::file_manager::format::write_code;
use tank_battle::file_manager::{FileManager, shipped_campaign};
use tank_battle::run::LevelKind;

#[test]
fn a_file_or_a_code_of_a_later_release_says_so() {
    let sandbox = Sandbox::new();
    let code = write_code(&duel(), None);
    for text in [
        DUEL.replace("level 1", "level 9"),
        "tank-battle match 1\n".into(),
        code.replace("TB1-", "TB9-"),
    ] {
        let said = sandbox.run_with_input(["encode", "-"], text).failure();
        assert!(said.contains("newer"), "{said}");
    }
}

#[test]
fn a_player_of_a_later_release_is_left_as_it_is() {
    let sandbox = Sandbox::new();
    let text = "tank-battle player 9\nid 1\nname Ann\nmedal gold\nend\n";
    let file = sandbox.write("我的 datas/players/1.txt", text);
    let mut files = FileManager::open(sandbox.datas());
    assert!(told(&mut files).contains("newer"));
    files.register("Bob", "").unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_levels_folder_that_lacks_the_later_levels_is_not_damaged() {
    let sandbox = Sandbox::new();
    for name in ["01-first-shot.txt", "02-slalom.txt"] {
        let shipped = format!("{}/datas/levels/{name}", env!("CARGO_MANIFEST_DIR"));
        sandbox.write(&format!("我的 datas/levels/{name}"), fs::read(shipped).unwrap());
    }
    let mut files = FileManager::open(sandbox.datas());
    assert_eq!(told(&mut files), "");
    assert_eq!(files.library.campaign(LevelKind::Ricochet), shipped_campaign(LevelKind::Ricochet));
}
