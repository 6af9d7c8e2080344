//! What each release stored opens today, whole, and plays as it did. See `tests/released/README.md`.

mod v0_1_0;
mod v0_2_0;
mod v0_3_0;

use crate::files::samples::snapshot;
use crate::support::{Sandbox, packs};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use tank_battle::file_manager::format::{self, Code};
use tank_battle::file_manager::{FileManager, PlayerId};
use tank_battle::lang::{Lang, Say};
use tank_battle::run::{Level, Replay};

/// The folder of the release with this version.
pub struct Release(pub &'static str);

impl Release {
    fn path(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(self.0).join(name)
    }

    fn json_values(&self, name: &str) -> Vec<Value> {
        let text = fs::read_to_string(self.path(name)).unwrap();
        serde_json::Deserializer::from_str(&text).into_iter().map(Result::unwrap).collect()
    }

    /// A sandbox whose `datas` is a copy of the released one.
    pub fn with_datas(&self) -> Sandbox {
        let sandbox = Sandbox::new();
        for (file, bytes) in snapshot(&self.path("datas")) {
            let copy = sandbox.datas().join(file.strip_prefix(self.path("datas")).unwrap());
            sandbox.write(copy.to_str().unwrap(), bytes);
        }
        sandbox
    }

    fn assert_every_run_comes_out_as_it_did(&self) {
        let runs = self.json_values("runs.jsonl");
        assert_eq!(runs.len(), fs::read_dir(self.path("runs")).unwrap().count());
        for mut stored in runs {
            let file = stored.as_object_mut().unwrap().remove("file").unwrap();
            let text = fs::read_to_string(self.path("runs").join(file.as_str().unwrap())).unwrap();
            assert_eq!(result_of(&format::parse_replay(&text).unwrap()), stored, "{file}");
        }
    }

    fn assert_the_codes_give_what_they_did(&self, count: usize) {
        let codes = self.json_values("codes.jsonl");
        assert_eq!(codes.len(), count);
        for stored in codes {
            let read = contents_of(stored["code"].as_str().unwrap());
            assert_eq!((&read["pack"], &read["levels"]), (&stored["pack"], &stored["levels"]));
        }
    }

    /// Its first player has this `name`, and has made one pack.
    fn assert_the_folder_opens_and_is_saved_as_it_was(&self, name: &str) {
        let (sandbox, stored) = (self.with_datas(), &self.json_values("datas.json")[0]);
        let before = snapshot(&sandbox.datas());
        let mut files = FileManager::open(sandbox.datas());
        assert_eq!(packs_of(&files), stored["packs"]);
        assert_eq!(files.library.packs_of(PlayerId(1)).count(), 1);

        files.log_in(PlayerId(1), "").unwrap();
        for name in ["Someone else", name] {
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
        for (file, bytes) in
            before.iter().filter(|(file, _)| file.extension().is_none_or(|end| end != "bak"))
        {
            assert_eq!(after.get(file), Some(bytes), "{file:?}");
        }
        assert!(sandbox.run(["check", "我的 datas", "--lang", "en"]).success().starts_with("OK"));
    }
}

/// The pack and the levels of `code`, each with the result of its proof.
fn contents_of(code: &str) -> Value {
    let (about, levels) = match format::find_codes(code).remove(0).unwrap() {
        Code::Level(shared) => (None, vec![(shared.level, shared.proof)]),
        Code::Pack(pack) => (
            Some(format::write_pack(&pack.without_levels(), None)),
            pack.levels.iter().map(|level| (level.clone(), pack.proof(level).cloned())).collect(),
        ),
        Code::Replay(text) => panic!("no level and no pack: {text}"),
    };
    let read = levels.iter().map(|(level, proof)| {
        let result = proof.as_ref().map(|proof| result_of(&proof.replay(level).unwrap()));
        json!([format::write_level(level), result])
    });
    json!({"pack": about, "levels": Value::from_iter(read)})
}

fn packs_of(files: &FileManager) -> Value {
    let packs = packs(files).into_iter();
    packs.map(|it| json!([it.name, it.author, fingerprints(&it.levels), it.proofs.len()])).collect()
}

fn result_of(replay: &Replay) -> Value {
    let (outcome, end) = replay.verify().unwrap();
    json!({
        "ending": outcome.ending.say(Lang::En), "won": outcome.won(), "score": outcome.score,
        "stars": outcome.stars.count(), "shots": outcome.shots, "ticks": outcome.ticks.0,
        "checksum": end.checksum().to_string(), "fingerprint": replay.setup.level().map(|level| level.fingerprint().to_string()),
    })
}

fn fingerprints(levels: &[Level]) -> Value {
    levels.iter().map(|level| level.fingerprint().to_string()).collect()
}
