//! A level that was read from a file or a paste, with all that reading it has shown.

use super::foreign::Adjustment;
use super::format::{self, FormatError, Places, Proof};
use super::names;
use crate::run::{Level, Warning};
use std::path::Path;

/// A level that someone sent or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// It may have [faults](Level::faults).
    pub level: Level,
    /// The run that came with it, not yet played.
    pub proof: Option<Proof>,
    /// It is from a code of the original, which has no checksum to show damage.
    pub unchecked: bool,
    /// How a level of the original differs from what was written.
    pub adjustments: Vec<Adjustment>,
    pub(super) places: Places,
}

impl From<Level> for Found {
    fn from(level: Level) -> Self {
        Self {
            level,
            proof: None,
            unchecked: false,
            adjustments: Vec::new(),
            places: Places::new(),
        }
    }
}

impl Found {
    /// The level's faults, each on its line if it came from a text.
    pub fn faults(&self) -> Vec<FormatError> {
        format::placed_faults(&self.level, &self.places)
    }

    /// Its warnings, each with its line likewise.
    pub fn warnings(&self) -> Vec<(Option<usize>, Warning)> {
        let placed = |warning: Warning| (self.places.get(&warning.into()).copied(), warning);
        self.level.warnings().into_iter().map(placed).collect()
    }

    /// A bare map or a nameless level is called after its file.
    pub(super) fn name_after(&mut self, path: &Path) {
        if self.level.names() == ("", "") {
            self.level.rename(&format::tidy(&names::stem(path), Level::LONGEST_NAME));
        }
    }
}
