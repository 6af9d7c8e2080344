//! Edits on a draft, and their undo history. What a click means is the editor page's business.

mod history;
pub mod level;
mod probe;
pub mod stage;
mod trail;

pub use history::History;
pub use probe::{Probe, sight};
pub use trail::Trail;

use crate::game::LevelData;
use crate::math::Vec2;
use crate::run::{Level, LevelKind};

/// What a new level of `kind` starts as.
pub fn blank(kind: LevelKind) -> Level {
    match kind {
        LevelKind::Ricochet => LevelData::default().into(),
        LevelKind::Classic => stage::blank().into(),
    }
}

/// A way to mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    /// Left and right change places.
    Sideways,
    /// Top and bottom change places.
    UpsideDown,
}

impl Flip {
    /// Where `point` lands when the box from the origin to `far` is mirrored.
    pub const fn point(self, point: Vec2, far: Vec2) -> Vec2 {
        match self {
            Self::Sideways => Vec2::new(far.x - point.x, point.y),
            Self::UpsideDown => Vec2::new(point.x, far.y - point.y),
        }
    }
}
