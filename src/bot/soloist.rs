//! The human-like bot as the only player of a level or a stage, for a program to be measured against.

use super::tactics::Tactics;
use crate::math::Rng;
use crate::run::{Command, Level, World};

/// It plays the same level the same way every time.
pub struct Soloist {
    tactics: Tactics,
    rng: Rng,
}

impl Soloist {
    /// One for `level`, which has no faults.
    pub fn new(level: &Level) -> Self {
        Self { tactics: Tactics::human_like(level), rng: Rng::new(0) }
    }

    /// Its command for the next tick of `world`, which is a run of that level that goes on.
    pub fn command(&mut self, world: &World) -> Command {
        self.tactics.command(world, &mut self.rng)
    }
}
