//! Level after level on three lives: Endless and Marathon.

use super::chapter::Chapter;
use crate::file_manager::{Error, Profile, Stretch};
use crate::math::Ticks;
use crate::run::{Level, Outcome};
use std::ops::Range;

/// Which levels it goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Those that are generated from this seed.
    Endless(u32),
    /// Some of the campaign's.
    Marathon(Stretch),
}

/// How far it has come. Any ending but a clear costs a life, and a star leads on.
#[derive(Clone, Debug)]
pub struct Gauntlet {
    /// Its levels.
    pub course: Course,
    /// The lives that are left.
    pub lives: u32,
    /// The time of all its runs, the lost ones too.
    pub clock: Ticks,
    /// The clock at the end of each level that it has passed.
    pub splits: Vec<Ticks>,
    /// Whether it has become the player's record.
    pub is_record: bool,
}

/// The indices of the levels of `stretch`, in a campaign of so many.
pub fn levels_of(stretch: Stretch, count: usize) -> Range<usize> {
    match stretch {
        Stretch::Chapter(index) => Chapter(index).levels(count),
        Stretch::Whole => 0..count,
    }
}

impl Gauntlet {
    /// The lives at the start.
    pub const LIVES: u32 = 3;

    /// One that has not begun.
    pub const fn new(course: Course) -> Self {
        Self {
            course,
            lives: Self::LIVES,
            clock: Ticks::ZERO,
            splits: Vec::new(),
            is_record: false,
        }
    }

    /// Takes in a run of `level`, and saves any record that it sets. One that `was_stepped` is lost.
    pub fn take(
        &mut self,
        level: &Level,
        outcome: &Outcome,
        was_stepped: bool,
        profile: &mut Profile,
    ) -> Result<(), Error> {
        self.clock += outcome.ticks;
        if was_stepped || !outcome.is_clear() {
            self.lives = self.lives.saturating_sub(1);
        }
        if was_stepped || !outcome.won() {
            return Ok(());
        }
        self.splits.push(self.clock);
        let (is_record, saved) = match self.course {
            Course::Endless(seed) => profile.record_depth(self.splits.len() as u32, seed, level),
            Course::Marathon(stretch) => profile.record_splits(stretch, &self.splits),
        };
        self.is_record = is_record;
        saved
    }
}
