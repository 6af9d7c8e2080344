//! What 0.2.0 stored opens today, whole, and plays as it did.

use super::{Release, fingerprints};
use std::fs;
use tank_battle::file_manager::{format, shipped_campaign};
use tank_battle::run::LevelKind;
use tank_battle::series::RecipeKind;

const RELEASE: Release = Release("0.2.0");

#[test]
fn every_run_of_every_mode_comes_out_as_it_did() {
    RELEASE.assert_every_run_comes_out_as_it_did();
}

#[test]
fn every_code_gives_its_levels_and_their_proofs() {
    RELEASE.assert_the_codes_give_what_they_did(4);
}

#[test]
fn the_campaign_keeps_its_fingerprints() {
    let stored = &RELEASE.json_values("datas.json")[0];
    assert_eq!(fingerprints(&shipped_campaign(LevelKind::Ricochet)[..54]), stored["levels"]);
}

/// The generator is free to change, so it is not asked.
#[test]
fn the_daily_and_endless_records_hold_the_levels_that_were_played() {
    let text = fs::read_to_string(RELEASE.path("datas/players/1.txt")).unwrap();
    let player = format::parse_player(&text).unwrap();
    let records = player.challenges();
    let daily = &records.dailies[&"2027-03-01".parse().unwrap()];
    let codes = [&daily.code, &records.deepest.as_ref().unwrap().code];
    let levels = codes.map(|code| format::parse_code(code).unwrap().level);
    assert_eq!(fingerprints(&levels), RELEASE.json_values("datas.json")[0]["generated"]);
    assert!(levels.iter().all(|level| RecipeKind::of_level(level).is_none()));
}

#[test]
fn the_folder_opens_whole_and_is_the_same_after_every_file_is_saved_again() {
    RELEASE.assert_the_folder_opens_and_is_saved_as_it_was("小明");
}
