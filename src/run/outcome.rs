//! How a run came out.

use crate::game::Stars;
use crate::math::Ticks;
use crate::seat::Players;
use crate::{classic, game, versus};
use std::cmp::Reverse;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// In a level.
    Ricochet(game::Ending),
    /// In a stage.
    Classic(classic::Ending),
    /// In a match.
    Versus(versus::Ending),
}

/// The result of an ended run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What ended it.
    pub ending: Ending,
    /// How many played.
    pub players: Players,
    /// Under which rules.
    pub rules: classic::Rules,
    /// The points made.
    pub score: u32,
    /// The rating; a stage has none.
    pub stars: Stars,
    /// The bullets that the players fired.
    pub shots: u32,
    /// Those that hit nothing, in a mode that has medals.
    pub wasted_shots: u32,
    /// How long it took.
    pub ticks: Ticks,
    /// Whether that counts, which it does not in a puzzle.
    pub is_timed: bool,
    /// Whether it was slowed or rewound. The rules do not know; a run and its replay do.
    pub is_assisted: bool,
    /// Whether the player whose record it is had a bot for a partner, and never fired. The rules do
    /// not know that either.
    pub is_carried: bool,
}

impl Outcome {
    /// Whether it was stopped before the rules ended it.
    pub fn was_given_up(&self) -> bool {
        matches!(
            self.ending,
            Ending::Ricochet(game::Ending::GaveUp)
                | Ending::Classic(classic::Ending::GaveUp)
                | Ending::Versus(versus::Ending::GaveUp)
        )
    }

    /// A level is won by one star, a stage by destroying every enemy, and a match by anyone.
    pub fn won(&self) -> bool {
        match self.ending {
            Ending::Ricochet(_) => self.stars > Stars::NONE,
            Ending::Classic(ending) => ending == classic::Ending::Cleared,
            Ending::Versus(ending) => matches!(ending, versus::Ending::Won(_)),
        }
    }

    /// How long it took, if that counts.
    pub fn time(&self) -> Option<Ticks> {
        self.is_timed.then_some(self.ticks)
    }

    /// Whether it ended with no enemy left.
    pub fn is_clear(&self) -> bool {
        matches!(
            self.ending,
            Ending::Ricochet(game::Ending::Cleared) | Ending::Classic(classic::Ending::Cleared)
        )
    }

    /// Whether it is all that can be asked: three stars in a level, or a won stage.
    pub fn is_perfect(&self) -> bool {
        match self.ending {
            Ending::Ricochet(_) => self.stars == Stars::THREE,
            Ending::Classic(_) | Ending::Versus(_) => self.won(),
        }
    }

    /// Whether this run is better than `other`: a win first, then by score, fewer bullets and time.
    pub fn beats(&self, other: &Self) -> bool {
        let rank = |run: &Self| (run.won(), run.score, Reverse(run.shots), Reverse(run.time()));
        rank(self) > rank(other)
    }
}

/// How a run stands against another of the same level, by when each reached the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// It got there so much sooner.
    Ahead(Ticks),
    /// It got there so much later, or is so late for the next points.
    Behind(Ticks),
    /// It has more points than the other ever made.
    Outscored,
}
