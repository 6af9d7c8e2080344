//! Where the rounds of a match are fought.

use super::Arena;
use crate::game::LevelData;
use crate::seat::Players;
use std::sync::Arc;

/// What gives each round its walls and its starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Venue {
    /// A new maze each round.
    #[default]
    Mazes,
    /// The same, with some of Ricochet's objects in it.
    MazesWithObjects,
    /// The walls of any level. The starts are found for it.
    Level(Arc<LevelData>),
    /// Levels that are [made for Versus](Arena::made_as), in turn. There is at least one.
    Arenas(Vec<Arc<LevelData>>),
}

impl Venue {
    /// No match has more arenas.
    pub const MOST_ARENAS: usize = 8;

    /// The levels that it is made of. Mazes have none.
    pub fn levels(&self) -> &[Arc<LevelData>] {
        match self {
            Self::Mazes | Self::MazesWithObjects => &[],
            Self::Level(level) => std::slice::from_ref(level),
            Self::Arenas(levels) => levels,
        }
    }

    /// The arena of each of those levels; `None` if one has no room for so many `players`.
    pub(super) fn arenas(&self, players: Players) -> Option<Vec<Arena>> {
        let arena_of = |level: &Arc<LevelData>| match self {
            Self::Arenas(_) => Arena::made_as(level),
            _ => Arena::of_level(level, players),
        };
        self.levels().iter().map(arena_of).collect()
    }
}
