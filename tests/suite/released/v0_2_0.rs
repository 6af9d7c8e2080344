//! What 0.2.0 stored opens today, whole, and plays as it did.

use super::{Release, fingerprints, result_of};
use crate::files::samples::snapshot;
use crate::support::packs;
use serde_json::{Value, json};
use std::fs;
use tank_battle::file_manager::format::{self, Code};
use tank_battle::file_manager::{FileManager, PlayerId, shipped_campaign};
use tank_battle::run::LevelKind;
use tank_battle::series::RecipeKind;

const RELEASE: Release = Release("0.2.0");

#[test]
fn every_run_of_every_mode_comes_out_as_it_did() {
    let runs = RELEASE.json_values("runs.jsonl");
    assert_eq!(runs.len(), fs::read_dir(RELEASE.path("runs")).unwrap().count());
    for mut stored in runs {
        let file = stored.as_object_mut().unwrap().remove("file").unwrap();
        let text = fs::read_to_string(RELEASE.path("runs").join(file.as_str().unwrap())).unwrap();
        assert_eq!(result_of(&format::parse_replay(&text).unwrap()), stored, "{file}");
    }
}

#[test]
fn every_code_gives_its_levels_and_their_proofs() {
    let codes = RELEASE.json_values("codes.jsonl");
    assert_eq!(codes.len(), 4);
    for stored in codes {
        let (about, levels) =
            match format::find_codes(stored["code"].as_str().unwrap()).remove(0).unwrap() {
                Code::Level(shared) => (None, vec![(shared.level, shared.proof)]),
                Code::Pack(pack) => (
                    Some(format::write_pack(&pack.without_levels(), None)),
                    pack.levels
                        .iter()
                        .map(|level| (level.clone(), pack.proof(level).cloned()))
                        .collect(),
                ),
            };
        let read = levels.iter().map(|(level, proof)| {
            json!([
                format::write_level(level),
                proof.as_ref().map(|proof| result_of(&proof.replay(level).unwrap()))
            ])
        });
        assert_eq!(
            (json!(about), Value::from_iter(read)),
            (stored["pack"].clone(), stored["levels"].clone())
        );
    }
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
    let (sandbox, stored) = (RELEASE.with_datas(), &RELEASE.json_values("datas.json")[0]);
    let before = snapshot(&sandbox.datas());
    let mut files = FileManager::open(sandbox.datas());
    let read = packs(&files)
        .into_iter()
        .map(|pack| json!([pack.name, pack.author, fingerprints(&pack.levels), pack.proofs.len()]));
    assert_eq!(Value::from_iter(read), stored["packs"]);
    assert_eq!(files.library.packs_of(PlayerId(1)).count(), 1);

    files.log_in(PlayerId(1), "").unwrap();
    for name in ["Someone else", "小明"] {
        files.players.rename(name).unwrap();
    }
    for volume in [1, files.settings.volume] {
        files.settings.change(|settings| settings.volume = volume).unwrap();
    }
    assert_eq!(
        (files.take_notices(), json!(files.stars(files.player()))),
        (Vec::new(), stored["stars"].clone())
    );
    drop(files);
    let after = snapshot(&sandbox.datas());
    for (file, bytes) in before.iter().filter(|(file, _)| file.extension().unwrap() != "bak") {
        assert_eq!(after.get(file), Some(bytes), "{file:?}");
    }
    assert!(sandbox.run(["check", "我的 datas", "--lang", "en"]).success().starts_with("OK"));
}
