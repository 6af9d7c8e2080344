//! The two campaigns, the puzzles and the arenas as `build.rs` embeds them, so that the game runs
//! without any `datas` folder.

use super::format;
use crate::run::{Level, LevelKind, Replay};
use once_cell::sync::{Lazy, OnceCell};

/// Each file's name and text.
type Files = &'static [(&'static str, &'static str)];

const ARENAS: Files = include!(concat!(env!("OUT_DIR"), "/arenas.rs"));
const PUZZLE_RUNS: Files = include!(concat!(env!("OUT_DIR"), "/puzzle_runs.rs"));

/// One list of levels that comes with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shipped {
    /// Ricochet's campaign.
    Levels,
    /// Classic's.
    Stages,
    /// The puzzles.
    Puzzles,
}

impl Shipped {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Levels, Self::Stages, Self::Puzzles];

    /// Its levels as they were when the game was built, in order. A file that was broken then is
    /// left out; a test sees that none is.
    pub fn levels(self) -> &'static [Level] {
        static LEVELS: [OnceCell<Vec<Level>>; Shipped::ALL.len()] = [const { OnceCell::new() }; _];
        LEVELS[self as usize].get_or_init(|| levels_in(self.files()))
    }

    pub(super) const fn files(self) -> Files {
        match self {
            Self::Levels => include!(concat!(env!("OUT_DIR"), "/levels.rs")),
            Self::Stages => include!(concat!(env!("OUT_DIR"), "/stages.rs")),
            Self::Puzzles => include!(concat!(env!("OUT_DIR"), "/puzzles.rs")),
        }
    }

    /// The folder of `datas` that it lies in.
    pub(super) const fn folder(self) -> &'static str {
        match self {
            Self::Levels => "levels",
            Self::Stages => "stages",
            Self::Puzzles => "puzzles",
        }
    }

    pub(super) const fn kind(self) -> LevelKind {
        match self {
            Self::Levels | Self::Puzzles => LevelKind::Ricochet,
            Self::Stages => LevelKind::Classic,
        }
    }

    pub(super) const fn campaign(kind: LevelKind) -> Self {
        match kind {
            LevelKind::Ricochet => Self::Levels,
            LevelKind::Classic => Self::Stages,
        }
    }
}

/// The levels of a campaign as they were when the game was built, in order.
pub fn shipped_campaign(kind: impl Into<LevelKind>) -> &'static [Level] {
    Shipped::campaign(kind.into()).levels()
}

/// The levels that are made for Versus. They are not in `datas`, since no page lists them as levels.
pub fn shipped_arenas() -> &'static [Level] {
    static LEVELS: Lazy<Vec<Level>> = Lazy::new(|| levels_in(ARENAS));
    &LEVELS
}

fn levels_in(files: Files) -> Vec<Level> {
    files.iter().filter_map(|(_, text)| format::parse_level(text).ok()).collect()
}

/// The solution that comes with the game, if `level` plays like one of its puzzles.
pub fn stored_run(level: &Level) -> Option<Replay> {
    static RUNS: Lazy<Vec<Replay>> = Lazy::new(|| {
        PUZZLE_RUNS.iter().filter_map(|(_, text)| format::parse_replay(text).ok()).collect()
    });
    let key = level.is_puzzle().then(|| level.fingerprint())?;
    let run = RUNS.iter().find(|run| run.record_key() == Some(key))?;
    Some(Replay { setup: level.clone().into(), ..run.clone() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_file_is_playable() {
        for (name, text) in Shipped::ALL.into_iter().flat_map(Shipped::files).chain(ARENAS) {
            assert_eq!(format::parse_level(text).unwrap().faults(), [], "{name}");
        }
    }
}
