//! The two campaigns as `build.rs` embeds them, so that the game runs without any `datas` folder.

use super::format;
use crate::run::{Level, LevelKind};
use once_cell::sync::Lazy;

/// Each file's name and text.
type Files = &'static [(&'static str, &'static str)];

const LEVEL_FILES: Files = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
const STAGE_FILES: Files = include!(concat!(env!("OUT_DIR"), "/stages.rs"));

static LEVELS: Lazy<Vec<Level>> = Lazy::new(|| parse(LEVEL_FILES));
static STAGES: Lazy<Vec<Level>> = Lazy::new(|| parse(STAGE_FILES));

/// The levels of a campaign as they were when the game was built, in order.
pub fn shipped_campaign(kind: impl Into<LevelKind>) -> &'static [Level] {
    match kind.into() {
        LevelKind::Ricochet => &LEVELS,
        LevelKind::Classic => &STAGES,
    }
}

/// The name and the text of each of a campaign's files.
pub(super) fn files(kind: LevelKind) -> Files {
    match kind {
        LevelKind::Ricochet => LEVEL_FILES,
        LevelKind::Classic => STAGE_FILES,
    }
}

/// The folder of `datas` that a campaign lies in, and the kind of its files.
pub(super) fn home(kind: LevelKind) -> (&'static str, format::Format) {
    match kind {
        LevelKind::Ricochet => ("levels", format::Format::LEVEL),
        LevelKind::Classic => ("stages", format::Format::STAGE),
    }
}

/// A file that was broken at build time is left out; a test sees that none is.
fn parse(files: Files) -> Vec<Level> {
    files.iter().filter_map(|(_, text)| format::parse_level(text).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_file_is_playable() {
        for (name, text) in LEVEL_FILES.iter().chain(STAGE_FILES) {
            assert_eq!(format::parse_level(text).unwrap().faults(), [], "{name}");
        }
    }
}
