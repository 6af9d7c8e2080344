//! How hard a generated level is meant to be.

use std::ops::RangeInclusive;

/// A difficulty from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u32);

impl Grade {
    /// The last.
    pub const HARDEST: Self = Self(10);

    /// The one of this `number`, or the nearest that there is.
    pub fn nearest(number: u32) -> Self {
        Self(number.clamp(1, Self::HARDEST.0))
    }

    /// From 1 to 10.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// How many of a hundred runs of the human-like bot may earn three stars.
    pub const fn band(self) -> RangeInclusive<u32> {
        match self.0 {
            ..=2 => 75..=100,
            3..=4 => 60..=100,
            5..=6 => 35..=75,
            7..=8 => 20..=50,
            _ => 0..=25,
        }
    }

    /// What the enemies of a first draft add up to, where a patrol counts 2.
    pub(super) const fn strength(self) -> i32 {
        4 + 2 * self.0 as i32
    }
}
