//! What to play, and what comes after it.

use crate::run::{Fingerprint, Level};
use crate::seat::Players;
use std::rc::Rc;

/// Where a level was started from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A campaign, whose levels open in turn.
    Campaign,
    /// A pack.
    Pack,
    /// One of My levels, an import or the command line's.
    Alone,
    /// The editor's draft.
    Test,
}

/// A list of levels, and the one that is being played.
#[derive(Clone)]
pub struct Playlist {
    levels: Rc<[Level]>,
    /// The place of the one that is being played.
    pub index: usize,
    /// What list it is.
    pub origin: Origin,
    /// How many play, as far as each level's mode offers.
    players: Players,
    /// The score of the levels won on the way here, which counts in one long game.
    pub carried_score: u32,
}

impl Playlist {
    /// `levels`, from the one at `index`.
    pub fn new(levels: &[Level], index: usize, origin: Origin, players: Players) -> Self {
        Self { levels: levels.into(), index, origin, players, carried_score: 0 }
    }

    /// A level that nothing follows.
    pub fn single(level: Level, origin: Origin, players: Players) -> Self {
        Self::new(&[level], 0, origin, players)
    }

    /// The level that is being played.
    pub fn level(&self) -> &Level {
        &self.levels[self.index]
    }

    /// How many play it.
    pub fn players(&self) -> Players {
        self.players.min(self.level().mode().most_recorded_players())
    }

    /// What the records of this level and this number of players go by.
    pub fn record_key(&self) -> Fingerprint {
        self.level().fingerprint().played_by(self.players())
    }

    /// All of its levels.
    pub fn levels(&self) -> &[Level] {
        &self.levels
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
