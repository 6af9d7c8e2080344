//! What is kept of Versus and of Arcade runs.

use super::PlayerData;
use crate::classic::Kit;
use crate::seat::Players;

/// A player keeps so many of their best Arcade runs, for each number of players.
const KEPT_SCORES: usize = 10;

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

impl PlayerData {
    /// Their matches.
    pub fn versus(&self) -> VersusRecord {
        self.versus
    }

    /// The Arcade run of so many `players` that they have put aside.
    pub fn arcade_run(&self, players: Players) -> Option<ArcadeRun> {
        self.arcade_runs.get(&players).copied()
    }

    /// Their best Arcade runs with so many `players`.
    pub fn arcade_scores(&self, players: Players) -> &[ArcadeScore] {
        self.arcade_scores.get(&players).map_or(&[], Vec::as_slice)
    }

    pub(in crate::file_manager) fn add_arcade_score(
        &mut self,
        players: Players,
        result: ArcadeScore,
    ) {
        let scores = self.arcade_scores.entry(players).or_default();
        scores.push(result);
        scores.sort_by(|one, other| other.cmp(one));
        scores.truncate(KEPT_SCORES);
    }
}
