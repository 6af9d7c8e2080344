//! How a run came out.

use crate::game::Stars;
use crate::math::Ticks;
use crate::{classic, game};
use std::cmp::Reverse;

/// How a run of either mode ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// In a level.
    Ricochet(game::Ending),
    /// In a stage.
    Classic(classic::Ending),
}

/// The result of an ended run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What ended it.
    pub ending: Ending,
    /// The points made.
    pub score: u32,
    /// The rating; a stage has none.
    pub stars: Stars,
    /// The bullets that the players fired.
    pub shots: u32,
    /// How long it took.
    pub ticks: Ticks,
}

impl Outcome {
    /// A level is won by one star, and a stage by destroying every enemy.
    pub fn won(&self) -> bool {
        match self.ending {
            Ending::Ricochet(_) => self.stars > Stars::NONE,
            Ending::Classic(ending) => ending == classic::Ending::Cleared,
        }
    }

    /// Whether it is all that can be asked: three stars in a level, or a won stage.
    pub fn is_perfect(&self) -> bool {
        match self.ending {
            Ending::Ricochet(_) => self.stars == Stars::THREE,
            Ending::Classic(_) => self.won(),
        }
    }

    /// Whether this run is better than `other`: a win first, then by score, fewer bullets and time.
    pub fn beats(&self, other: &Self) -> bool {
        let rank = |run: &Self| (run.won(), run.score, Reverse(run.shots), Reverse(run.ticks));
        rank(self) > rank(other)
    }
}
