//! What each exercise has to do. A check is handed a function, and says what is wrong with it.

pub mod bank_shot;
pub mod bot;
pub mod clock;
pub mod enemy;
pub mod erasing;
pub mod reflection;
pub mod save;
pub mod search;

use std::sync::Arc;
use tank_battle::file_manager::format::parse_level;
use tank_battle::game::LevelData;
use tank_battle::run::{Author, Replay, Run};

/// Nothing, or the first thing that went wrong.
pub type Verdict = Result<(), Failure>;

pub struct Failure {
    pub why: String,
    /// The run in which it did, if there is one to watch.
    pub replay: Option<Box<Replay>>,
}

impl Failure {
    pub fn new(why: impl Into<String>) -> Self {
        Self { why: why.into(), replay: None }
    }

    /// A failure that the ended `run` shows.
    fn in_run(why: String, run: &Run) -> Self {
        Self { why, replay: run.replay(Author::Bot).map(Box::new) }
    }
}

/// A level of Ricochet with these `lines`, as `docs/formats.md` describes them.
fn level(lines: &str) -> Arc<LevelData> {
    let text = format!("tank-battle level 1\nname Exercise\nstars 100 100 100\n{lines}");
    let level = parse_level(&text).expect("a check's level can be read");
    assert_eq!(level.faults(), []);
    level.arena().expect("it is a level of Ricochet")
}
