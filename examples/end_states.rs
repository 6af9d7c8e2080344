//! Plays each replay that is named, and prints a line of JSON about its last state. The tests in
//! `tests/browsers/` expect the same of every browser.

use std::error::Error;
use std::{env, fs};
use tank_battle::file_manager::format::parse_replay;
use tank_battle::lang::{Lang, Say};

fn main() -> Result<(), Box<dyn Error>> {
    for path in env::args_os().skip(1) {
        let replay = parse_replay(&fs::read_to_string(path)?).map_err(|it| it.say(Lang::En))?;
        let (outcome, end) = replay.verify().map_err(|it| it.say(Lang::En))?;
        let state = serde_json::json!({
            "ticks": outcome.ticks.0,
            "score": outcome.score,
            "checksum": end.checksum().to_string(),
            "state": format!("{:?}", end.state_hash()),
        });
        println!("{state}");
    }
    Ok(())
}
