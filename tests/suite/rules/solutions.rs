//! The stored runs of both campaigns, and some matches. They show that every level can be won, and they fail at any
//! change of the rules. `scripts/make-solutions` makes them again.

use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use tank_battle::file_manager::format::parse_replay;
use tank_battle::file_manager::{list_folder, shipped_campaign};
use tank_battle::run::LevelKind;

/// Each level of `kind` has a run in `folder` that wins with so many `stars`, just as recorded.
fn check_stored_runs(kind: LevelKind, folder: &str, stars: u8) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(folder);
    let (paths, campaign) = (list_folder(&folder).unwrap(), shipped_campaign(kind));
    assert_eq!(paths.len(), campaign.len(), "run scripts/make-solutions");
    for (path, level) in paths.iter().zip(campaign) {
        let (text, name) = (fs::read_to_string(path).unwrap(), path.display());
        let replay = parse_replay(&text).unwrap();
        let is_current = replay.record_key() == Some(level.fingerprint());
        assert!(is_current, "{name}: the level has changed; run scripts/make-solutions");
        let newest = replay.setup.rules_version(replay.recording.players);
        assert_eq!(replay.version, newest, "{name}: run scripts/make-solutions");

        let (outcome, end) = replay.verify().unwrap_or_else(|error| panic!("{name}: {error:?}"));
        assert!(outcome.won() && outcome.stars.count() == stars, "{name}: {outcome:?}");
        let stored: Value = serde_json::from_str(text.rsplit_once("\n# ").unwrap().1).unwrap();
        assert_eq!(
            json!([
                outcome.score,
                outcome.shots,
                outcome.ticks.0,
                end.checksum().to_string(),
                level.fingerprint().to_string()
            ]),
            json!(["score", "shots", "ticks", "checksum", "fingerprint"].map(|key| &stored[key])),
            "{name}: the rules or the fingerprint have changed"
        );
    }
}

#[test]
fn stored_run_of_every_level_earns_three_stars_exactly_as_recorded() {
    check_stored_runs(LevelKind::Ricochet, "levels", 3);
}

#[test]
fn stored_run_of_every_stage_wins_exactly_as_recorded() {
    check_stored_runs(LevelKind::Classic, "stages", 0);
}

#[test]
fn stored_matches_come_out_exactly_as_recorded() {
    let paths = list_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/matches"))
        .unwrap();
    assert_eq!(paths.len(), 3, "run scripts/make-solutions");
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        let (outcome, end) = parse_replay(&text).unwrap().verify().unwrap();
        let stored: Value = serde_json::from_str(text.rsplit_once("\n# ").unwrap().1).unwrap();
        assert!(outcome.won(), "{path:?}");
        assert_eq!(
            json!([outcome.ticks.0, end.checksum().to_string()]),
            json!([stored["ticks"], stored["checksum"]]),
            "{path:?}: the rules have changed"
        );
    }
}
