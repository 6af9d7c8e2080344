//! The best that a player has done in one level.

use crate::game::Stars;
use crate::lang::{Lang, Say, words};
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
    /// Whether its run was slowed or rewound.
    pub is_assisted: bool,
    /// Whether the player never fired in it, beside a bot. It then proves no medal.
    pub is_carried: bool,
}

/// What a run took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    /// The bullets fired.
    pub shots: u32,
    /// The time; `None` in a puzzle, where it does not count.
    pub ticks: Option<Ticks>,
}

impl Record {
    /// Whether it is better than `other`, first by having no assists and then in the order of
    /// [`Outcome::beats`]. Any run that counts is better than none.
    pub fn beats(&self, other: Option<&Self>) -> bool {
        other.map_or(self.won || self.score > 0, |other| self.rank() > other.rank())
    }

    /// Greater for a better record.
    pub fn rank(&self) -> impl Ord + use<> {
        (!self.is_assisted, self.won, self.score, self.effort.map(Reverse))
    }

    /// Whether it has got further than `other`, by whatever means and in whatever time.
    pub fn earns_more_than(&self, other: &Self) -> bool {
        (self.won, self.score) > (other.won, other.score)
    }
}

/// Its score, and then its time or its shots, or that it was assisted.
impl Say for Record {
    fn say(&self, lang: Lang) -> String {
        match self.effort {
            _ if self.is_assisted => lang.marked_assisted(&self.score.to_string()),
            Some(Effort { shots, ticks }) => {
                format!("{} · {}", self.score, words::effort(lang, shots, ticks))
            }
            None => self.score.to_string(),
        }
    }
}

impl From<&Outcome> for Record {
    fn from(outcome: &Outcome) -> Self {
        let &Outcome { score, stars, shots, is_assisted, is_carried, .. } = outcome;
        Self {
            won: outcome.won(),
            score,
            stars,
            effort: Some(Effort { shots, ticks: outcome.time() }),
            is_assisted,
            is_carried,
        }
    }
}
