//! What 0.1.0 stored opens today, whole, and plays as it did.

use super::{Release, fingerprints, result_of};
use crate::files::samples::{import, snapshot};
use crate::support::packs;
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::fs;
use tank_battle::classic::Rules;
use tank_battle::file_manager::format::{self, Shared};
use tank_battle::file_manager::{FileManager, PlayerId, Record, Runner, shipped_campaign};
use tank_battle::input::Action;
use tank_battle::lang::Lang;
use tank_battle::run::{Fingerprint, LevelKind, Replay};
use tank_battle::seat::Players;
use tank_battle::series::{Campaign, Standings};

const RELEASE: Release = Release("0.1.0");

#[test]
fn every_released_run_comes_out_as_it_did_and_is_written_as_it_was() {
    let mut endings = BTreeSet::new();
    for mut stored in RELEASE.json_values("runs.jsonl") {
        let file = stored.as_object_mut().unwrap().remove("file").unwrap();
        let text = fs::read_to_string(RELEASE.path("runs").join(file.as_str().unwrap())).unwrap();
        let replay = format::parse_replay(&text).unwrap();
        assert_eq!(result_of(&replay), stored, "{file}");
        let written = format::write_replay(&replay);
        assert!(written.starts_with("tank-battle replay 1\nrules 1\nlevel TB1-"), "{file}");
        assert_eq!(format::parse_replay(&written).as_ref(), Ok(&replay), "{file}");
        endings.insert(format!("{:?} {}", replay.setup.mode(), stored["ending"]));
    }
    assert_eq!(endings.len(), 8, "{endings:?}");
}

#[test]
fn every_released_code_gives_its_level_and_its_proof() {
    let codes = RELEASE.json_values("codes.jsonl");
    assert_eq!(codes.len(), 7);
    for stored in codes {
        let Shared { level, proof } = format::parse_code(stored["code"].as_str().unwrap()).unwrap();
        let result = proof.as_ref().map(|proof| result_of(&proof.replay(&level).unwrap()));
        assert_eq!(format::write_level(&level), stored["text"]);
        assert_eq!(level.fingerprint().to_string(), stored["fingerprint"]);
        assert_eq!(json!(result), stored["proof"]);
        let written = format::write_code(&level, proof.as_ref());
        assert!(written.starts_with("TB1-"));
        assert_eq!(format::parse_code(&written), Ok(Shared { level, proof }));
    }
}

#[test]
fn the_released_levels_and_stages_keep_their_fingerprints() {
    let stored = &RELEASE.json_values("datas.json")[0];
    assert_eq!(fingerprints(&shipped_campaign(LevelKind::Ricochet)[..30]), stored["levels"]);
    assert_eq!(fingerprints(&shipped_campaign(LevelKind::Classic)[..35]), stored["stages"]);
}

/// All that the game knows of whoever is playing, as `datas.json` spells it.
fn current_player(files: &FileManager, password: &str) -> Value {
    let player = files.player();
    let campaigns = LevelKind::ALL.map(|kind| files.library.campaign(kind));
    let packs = files.library.levels_of_packs();
    let customs = player.customs().iter().filter_map(|custom| custom.level().ok());
    let levels: Vec<_> = campaigns.into_iter().flatten().chain(packs).chain(customs).collect();
    // That release had one record a level, however many played.
    let by_level = |value: &dyn Fn(Fingerprint) -> Option<Value>| -> Map<String, Value> {
        let of_any = |level: Fingerprint| value(level).or(value(level.played_by(Players::Two)));
        let fingerprints = levels.iter().map(|level| level.fingerprint());
        fingerprints.filter_map(|level| Some((level.to_string(), of_any(level)?))).collect()
    };
    let record = |Record { won, score, stars, effort, .. }| {
        json!([won, score, stars.count(), effort.map(|it| [it.shots, it.ticks.unwrap().0])])
    };
    let checksum = |replay: Replay| result_of(&replay)["checksum"].clone();
    let friends_run = |level| {
        let runner = Runner::Friend(player.friends(level).next()?.0.clone());
        files.players.profile(player.id()).kept_run(&runner, level).ok()
    };
    let drafts = files.profile().drafts().iter().map(|draft| {
        let edited = draft.edits.map(|id| player.custom(id).unwrap().code());
        json!([format::write_level(&draft.level), edited])
    });
    json!({
        "id": player.id().0, "name": player.name(),
        "password": password, "has_password": player.has_password(),
        "stars": files.stars(player), "classic_total": player.classic_total(Rules::Usual, Players::One),
        "open": [Campaign::of(files, LevelKind::Ricochet).open_levels(), Campaign::of(files, LevelKind::Classic).open_levels()],
        "records": by_level(&|level| player.record(level).map(record)),
        "rivals": by_level(&|level| Some(record(player.friends(level).next()?.1))),
        "best_runs": by_level(&|level| files.profile().best_replay(level).ok().map(checksum)),
        "rival_runs": by_level(&|level| friends_run(level).map(checksum)),
        "customs": Value::from_iter(player.customs().iter().map(|custom| custom.code())),
        "drafts": Value::from_iter(drafts),
    })
}

#[test]
fn the_released_folder_opens_whole_and_is_the_same_after_every_file_is_saved_again() {
    let (sandbox, stored) = (RELEASE.with_datas(), &RELEASE.json_values("datas.json")[0]);
    let before = snapshot(&sandbox.datas());
    for _start in 0..2 {
        let mut files = FileManager::open(sandbox.datas());
        let settings = files.settings.clone();
        assert_eq!((settings.language, settings.volume), (Some(Lang::Zh), 30));
        assert_eq!(settings.bindings.key(Action::Restart).name(), Some("T"));
        let packs = packs(&files).into_iter().map(|it| (it.name, fingerprints(&it.levels)));
        assert_eq!(Value::from_iter(packs), stored["packs"]);
        assert_eq!(files.players.all().count(), 4);
        for player in stored["players"].as_array().unwrap() {
            let (id, password) =
                (player["id"].as_u64().unwrap(), player["password"].as_str().unwrap());
            if id > 0 {
                files.log_in(PlayerId(id as u32), password).unwrap();
                for name in ["Someone else", player["name"].as_str().unwrap()] {
                    files.players.rename(name).unwrap();
                }
            }
            for draft in files.profile().drafts().to_vec() {
                files
                    .profile_mut()
                    .delete_draft(draft.id)
                    .and_then(|()| files.profile_mut().save_draft(draft))
                    .unwrap();
            }
            let mut current = current_player(&files, password);
            // Their stars may open more levels than they did then.
            let [now, then] = [&current, player].map(|it| it["open"][0].as_u64().unwrap());
            current["open"][0] = now.min(then).into();
            assert_eq!(&current, player);
        }
        assert_eq!((files.take_notices(), &*files.settings), (Vec::new(), &settings));
    }
    let after = snapshot(&sandbox.datas());
    for (file, bytes) in before.iter().filter(|(file, _)| file.extension().unwrap() != "bak") {
        // The first player has a run for two and friends' runs, which move.
        let has_moved = file.starts_with(sandbox.datas().join("players/1"))
            && after.values().any(|it| it == bytes);
        assert!(
            after.get(file) == Some(bytes) || has_moved || file.ends_with("players/1.txt"),
            "{file:?}"
        );
    }
    assert!(sandbox.run(["check", "我的 datas", "--lang", "en"]).success().starts_with("OK"));
}

#[test]
fn what_the_release_imported_is_not_imported_again() {
    let sandbox = RELEASE.with_datas();
    let mut files = FileManager::open(sandbox.datas());
    let before = snapshot(&sandbox.datas());
    for original in ["originals/旧存档", "originals/map.dat"] {
        import(&mut files, &RELEASE.path(original)).unwrap();
    }
    assert_eq!(snapshot(&sandbox.datas()), before);
}

#[test]
fn a_released_run_for_two_leaves_the_solo_records_and_a_friends_run_gains_its_name() {
    let (sandbox, stored) = (RELEASE.with_datas(), &RELEASE.json_values("datas.json")[0]);
    let first = stored["players"].as_array().unwrap().iter().find(|it| it["id"] == 1).unwrap();
    FileManager::open(sandbox.datas())
        .log_in(PlayerId(1), first["password"].as_str().unwrap())
        .unwrap();

    let mut files = FileManager::open(sandbox.datas());
    let saved = snapshot(&sandbox.datas());
    files.log_in(PlayerId(1), first["password"].as_str().unwrap()).unwrap();
    assert_eq!(snapshot(&sandbox.datas()), saved, "they move only once");
    let stage = Fingerprint(0x3443_6b28_9832_2887);
    assert_eq!(files.player().record(stage), None);
    let run = files.profile().best_replay(stage.played_by(Players::Two)).unwrap();
    assert_eq!(
        files.player().record(run.record_key().unwrap()),
        Some(Record::from(&run.verify().unwrap().0))
    );

    let table = Standings::of(&files, Fingerprint(0x1e21_550f_93e3_e71a));
    let friend = table.rows().iter().find(|row| !row.is_own).unwrap();
    assert_eq!(friend.run.as_ref().unwrap().load(&files).unwrap().author, friend.author);
}
