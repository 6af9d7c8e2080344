//! What a player's clears of a level have shown, which is what medals go by.
//!
//! A record is only the one best run, and the fastest clear may be another.

use super::{PlayerData, Record};
use crate::math::Ticks;
use crate::run::{Fingerprint, Level, Outcome};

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
    fn of_record(level: &Level, record: Record) -> Option<Self> {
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

impl PlayerData {
    /// What the player's clears of `level` have shown, in the records that go by `key`.
    pub fn clears(&self, level: &Level, key: Fingerprint) -> Option<Clears> {
        let stored = self.clears.get(&key).copied();
        stored.into_iter().chain(self.proven_clears(level, key)).reduce(Clears::and)
    }

    /// Adds `clears` to what is known. It takes a line of the file only if the record does not
    /// prove as much.
    pub(in crate::file_manager) fn add_clears(
        &mut self,
        level: &Level,
        key: Fingerprint,
        clears: Clears,
    ) {
        let all = self.clears(level, key).map_or(clears, |known| known.and(clears));
        if Some(all) != self.proven_clears(level, key) {
            self.clears.insert(key, all);
        }
    }

    /// Keeps what a `record` in `level` proves for medals, since a better one may prove less.
    pub(in crate::file_manager) fn keep_clears_of(
        &mut self,
        level: &Level,
        key: Fingerprint,
        record: Record,
    ) {
        if let Some(clears) = Clears::of_record(level, record) {
            self.add_clears(level, key, clears);
        }
    }

    fn proven_clears(&self, level: &Level, key: Fingerprint) -> Option<Clears> {
        self.records(key).filter_map(|record| Clears::of_record(level, record)).reduce(Clears::and)
    }
}
