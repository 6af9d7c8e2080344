//! What is kept of Versus and of Arcade runs.

use crate::classic::Kit;

/// The matches that a player has played to their end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VersusRecord {
    /// Those that they won.
    pub wins: u32,
    /// All of them.
    pub matches: u32,
}

/// An Arcade run between two stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArcadeRun {
    /// The index of the next stage.
    pub stage: usize,
    /// The score so far.
    pub score: u32,
    /// What each player has left.
    pub kits: [Kit; 2],
}

impl ArcadeRun {
    /// One that has not begun.
    pub const NEW: Self = Self { stage: 0, score: 0, kits: [Kit::FRESH; 2] };
}

/// How an Arcade run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ArcadeScore {
    /// Its points.
    pub score: u32,
    /// The stages that it won.
    pub stages: usize,
}
