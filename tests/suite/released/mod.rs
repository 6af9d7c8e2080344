//! What each release stored opens today, whole, and plays as it did. See `tests/released/README.md`.

mod v0_1_0;
mod v0_2_0;

use crate::files::samples::snapshot;
use crate::support::Sandbox;
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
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
