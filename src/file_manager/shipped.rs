//! The two campaigns as `build.rs` embeds them, so that the game runs without any `datas` folder.

use super::format;
use crate::run::{Level, Mode};
use once_cell::sync::Lazy;

/// Each file's name and text.
type Files = &'static [(&'static str, &'static str)];

const LEVEL_FILES: Files = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
const STAGE_FILES: Files = include!(concat!(env!("OUT_DIR"), "/stages.rs"));

static LEVELS: Lazy<Vec<Level>> = Lazy::new(|| parse(LEVEL_FILES));
static STAGES: Lazy<Vec<Level>> = Lazy::new(|| parse(STAGE_FILES));

/// The levels of a campaign as they were when the game was built, in order.
pub fn shipped_campaign(mode: Mode) -> &'static [Level] {
    match mode {
        Mode::Ricochet => &LEVELS,
        Mode::Classic => &STAGES,
    }
}

/// The name and the text of each of a campaign's files.
pub(super) fn files(mode: Mode) -> Files {
    match mode {
        Mode::Ricochet => LEVEL_FILES,
        Mode::Classic => STAGE_FILES,
    }
}

/// The folder of `datas` that a campaign lies in, and the kind of its files.
pub(super) fn home(mode: Mode) -> (&'static str, format::Format) {
    match mode {
        Mode::Ricochet => ("levels", format::Format::LEVEL),
        Mode::Classic => ("stages", format::Format::STAGE),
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
