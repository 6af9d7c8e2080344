//! The same level with other chances, so that a program cannot pass by knowing the moves by heart.

use crate::math::Rng;
use crate::run::Level;
use std::sync::Arc;

/// The seeds that each level is played with.
#[derive(Clone, Copy)]
pub struct Seeds {
    /// The first, if one was chosen.
    pub first: Option<u32>,
    /// How many.
    pub count: u32,
}

impl Seeds {
    /// Each in turn. A single game with no seed chosen has `None`: the level as it is written.
    pub fn each(self) -> impl Iterator<Item = Option<u32>> {
        let first = self.first.or((self.count > 1).then_some(1));
        (0..self.count).map(move |game| Some(first?.wrapping_add(game)))
    }
}

/// `level` with the same layout, and enemies whose chances come from `seed`.
pub fn reseeded(level: &Level, seed: Option<u32>) -> Level {
    let mut level = level.clone();
    let Some(mut rng) = seed.map(Rng::new) else { return level };
    let mut next = || rng.below(1_000_000);
    match &mut level {
        Level::Ricochet(level) => {
            Arc::make_mut(level).enemies.iter_mut().for_each(|enemy| enemy.seed = next());
        }
        Level::Classic(stage) => Arc::make_mut(stage).seed = next(),
    }
    level
}
