//! What a player's clears of a level have shown, which is what medals go by.
//!
//! A record is only the one best run, and the fastest clear may be another.

use super::Record;
use crate::math::Ticks;
use crate::run::{Level, Outcome};

/// The best of all the runs that destroyed every enemy of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clears {
    /// The least time; `None` if only a score of the original or an assisted run is known.
    pub fastest: Option<Ticks>,
    /// Whether one of them wasted no bullet.
    pub without_waste: bool,
}

impl Clears {
    /// What one run of `level` shows, if it is a clear in a mode that has medals.
    pub fn of_run(level: &Level, outcome: &Outcome) -> Option<Self> {
        let fastest = outcome.time().filter(|_| !outcome.is_assisted);
        let clears = Self { fastest, without_waste: outcome.wasted_shots == 0 };
        (outcome.is_clear() && !outcome.is_carried && level.kind().has_stars()).then_some(clears)
    }

    /// What the figures of a `record` prove by themselves.
    pub(super) fn of_record(level: &Level, record: Record) -> Option<Self> {
        let shots = record.effort.map(|effort| effort.shots);
        let fastest = record.effort.filter(|_| !record.is_assisted).and_then(|effort| effort.ticks);
        let clears = Self { fastest, without_waste: shots == level.hits_to_clear() };
        (Some(record.score) == level.score_of_a_clear() && !record.is_carried).then_some(clears)
    }

    /// The better of the two in each respect.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            fastest: self.fastest.into_iter().chain(other.fastest).min(),
            without_waste: self.without_waste || other.without_waste,
        }
    }
}
