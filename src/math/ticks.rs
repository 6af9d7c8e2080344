//! Time as the rules count it: whole ticks of 20 ms, the original's beat.

use super::SUBPIXELS;
use std::ops::{Add, AddAssign};

/// The length of one tick in milliseconds.
pub const TICK_MILLIS: u32 = 20;

/// A length of time, or a moment counted from the start of a run.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time at all.
    pub const ZERO: Self = Self(0);

    /// The whole ticks in so many milliseconds.
    pub const fn from_millis(millis: u32) -> Self {
        Self(millis / TICK_MILLIS)
    }

    /// The ticks in so many seconds.
    pub const fn from_seconds(seconds: u32) -> Self {
        Self::from_millis(seconds * 1000)
    }

    /// The whole seconds in this time.
    pub const fn seconds(self) -> u32 {
        (self.millis() / 1000) as u32
    }

    /// This time in milliseconds.
    pub const fn millis(self) -> u64 {
        self.0 as u64 * TICK_MILLIS as u64
    }

    /// Whether a countdown has run out.
    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Takes one tick off a countdown, and says whether it has run out.
    pub const fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.is_zero()
    }
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Turns a speed in pixels a second into subpixels a tick.
pub const fn per_tick(pixels_per_second: i32) -> i32 {
    pixels_per_second * SUBPIXELS * TICK_MILLIS as i32 / 1000
}
