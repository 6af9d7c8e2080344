//! A level that was read from a file or a paste, with all that reading it has shown.

use super::format::{self, FormatError, Places, Proof};
use super::names;
use crate::game::Object;
use crate::lang::{Lang, Say};
use crate::math::Vec2;
use crate::run::{Level, Warning};
use std::path::Path;

/// A change that a level of the original needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    /// The name was too long, or had control characters.
    Name,
    /// The arena grew to this size.
    Arena(Vec2),
    /// This tank moved to here.
    Moved(Object, Vec2),
}

impl Say for Adjustment {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Name => lang.adjusted_name(),
            Self::Arena(size) => lang.adjusted_arena(size.x, size.y),
            Self::Moved(tank, to) => lang.adjusted_tank(&tank.say(lang), to.x, to.y),
        }
    }
}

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
