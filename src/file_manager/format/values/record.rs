//! The best that a player has done in one level.

use crate::game::Stars;
use crate::math::Ticks;
use crate::run::Outcome;
use std::cmp::Reverse;

/// The best result in one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// Whether the level was won.
    pub won: bool,
    /// The points made.
    pub score: u32,
    /// The rating; a stage has none.
    pub stars: Stars,
    /// `None` for a score of the original, which kept nothing else.
    pub effort: Option<Effort>,
}

/// What a run took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// The bullets fired.
    pub shots: u32,
    /// The time.
    pub ticks: Ticks,
}

impl Record {
    /// Whether it is better than `other`, in the order of [`Outcome::beats`]. Any run that counts
    /// is better than none.
    pub fn beats(&self, other: Option<&Self>) -> bool {
        other.map_or(self.won || self.score > 0, |other| self.rank() > other.rank())
    }

    /// Greater for a better record.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.won, self.score, self.effort.map(Reverse))
    }
}

impl From<&Outcome> for Record {
    fn from(outcome: &Outcome) -> Self {
        let &Outcome { score, stars, shots, ticks, .. } = outcome;
        Self { won: outcome.won(), score, stars, effort: Some(Effort { shots, ticks }) }
    }
}
