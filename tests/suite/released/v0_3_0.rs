//! What 0.3.0 stored opens today, whole, and plays as it did.

use super::{Release, fingerprints, packs_of};
use crate::files::samples::import;
use crate::support::Sandbox;
use std::fs;
use tank_battle::file_manager::format::{parse_replay, write_notes, write_player};
use tank_battle::file_manager::{FileManager, PlayerId, Shipped, notes_beside};
use tank_battle::run::LevelKind;

const RELEASE: Release = Release("0.3.0");

#[test]
fn every_run_comes_out_as_it_did() {
    RELEASE.assert_every_run_comes_out_as_it_did();
}

#[test]
fn every_code_and_link_gives_its_levels_and_their_proofs() {
    RELEASE.assert_the_codes_give_what_they_did(3);
}

#[test]
fn the_folder_opens_whole_and_is_the_same_after_every_file_is_saved_again() {
    RELEASE.assert_the_folder_opens_and_is_saved_as_it_was("Ann");
}

#[test]
fn the_desktops_backup_gives_all_that_its_folder_held() {
    let (sandbox, stored) = (Sandbox::new(), &RELEASE.json_values("datas.json")[0]);
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &RELEASE.path("desktop.backup")).unwrap();
    files.log_in(PlayerId(1), "").unwrap();
    let player = fs::read_to_string(RELEASE.path("datas/players/1.txt")).unwrap();
    assert_eq!((write_player(files.player()), &packs_of(&files)), (player, &stored["packs"]));
    assert_eq!(fingerprints(files.library.list(Shipped::Puzzles)), stored["puzzles"]);
}

#[test]
fn a_browsers_backup_gives_its_player_with_their_star_and_their_run() {
    let sandbox = Sandbox::new();
    let mut files = FileManager::open(sandbox.datas());
    import(&mut files, &RELEASE.path("browser.backup")).unwrap();
    files.log_in(PlayerId(1), "").unwrap();
    assert_eq!((files.player().name(), files.stars(files.player())), ("Ann", 1));
    let first_level = files.library.campaign(LevelKind::Ricochet)[0].fingerprint();
    assert!(files.profile().best_replay(first_level).unwrap().verify().unwrap().0.won());
}

#[test]
fn a_card_and_a_replays_code_hold_their_runs() {
    let verified = |name| {
        Sandbox::new().run(["verify", "--json", RELEASE.path(name).to_str().unwrap()]).success()
    };
    assert_eq!(verified("card.png"), verified("runs/puzzle-21.replay"));
    assert_eq!(verified("match.code"), verified("runs/versus-objects.replay"));
}

#[test]
fn a_programs_notes_are_read_whole() {
    let path = RELEASE.path("program.replay");
    let replay = parse_replay(&fs::read_to_string(&path).unwrap()).unwrap();
    let written = write_notes(&notes_beside(&path, &replay).unwrap(), &replay.recording);
    assert_eq!(written, fs::read_to_string(RELEASE.path("program.replay.notes")).unwrap());
}
