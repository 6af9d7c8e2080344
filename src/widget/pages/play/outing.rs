//! What to play, and what comes after it.

use crate::classic::Players;
use crate::run::Level;
use std::rc::Rc;

/// Where a level was started from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Campaign,
    Pack,
    /// One of My levels, an import or the command line's.
    Alone,
    /// The editor's draft.
    Test,
}

/// One level of a list.
#[derive(Clone)]
pub struct Outing {
    pub levels: Rc<[Level]>,
    pub index: usize,
    pub origin: Origin,
    pub players: Players,
    /// Classic: the score of the stages won on the way here.
    pub carried_score: u32,
}

impl Outing {
    /// A level that nothing follows.
    pub fn single(level: Level, origin: Origin, players: Players) -> Self {
        Self { levels: Rc::new([level]), index: 0, origin, players, carried_score: 0 }
    }

    pub fn level(&self) -> &Level {
        &self.levels[self.index]
    }

    /// Its place in its list, from 1.
    pub fn number(&self) -> Option<usize> {
        matches!(self.origin, Origin::Campaign | Origin::Pack).then_some(self.index + 1)
    }

    /// The next level that can be played, after one that ended with `score`.
    pub fn next(&self, score: u32) -> Option<Self> {
        let index = self.first_playable(self.index + 1)?;
        Some(Self {
            index,
            carried_score: self.carried_score.saturating_add(score),
            ..self.clone()
        })
    }

    /// The list from its start, unless this is its start.
    pub fn over_again(&self) -> Option<Self> {
        let index = self.first_playable(0).filter(|&index| index < self.index)?;
        Some(Self { index, carried_score: 0, ..self.clone() })
    }

    fn first_playable(&self, from: usize) -> Option<usize> {
        (from..self.levels.len()).find(|&index| self.levels[index].faults().is_empty())
    }
}
