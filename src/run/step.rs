//! A part of a tick of a level or a stage, which the debug view runs alone.

use crate::{classic, game};

/// One step of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// In a level.
    Ricochet(game::Step),
    /// In a stage.
    Classic(classic::Step),
}

impl Step {
    /// Its place in its tick, from 1, and how many steps that tick has.
    pub fn place(self) -> (usize, usize) {
        fn among<T: PartialEq>(all: &[T], step: T) -> (usize, usize) {
            (1 + all.iter().take_while(|&other| *other != step).count(), all.len())
        }
        match self {
            Self::Ricochet(step) => among(&game::Step::ALL, step),
            Self::Classic(step) => among(&classic::Step::ALL, step),
        }
    }

    /// Whether it finishes its tick.
    pub fn is_last(self) -> bool {
        let (number, count) = self.place();
        number == count
    }
}
