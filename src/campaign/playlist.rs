//! What to play, and what comes after it.

use crate::classic::{Kit, Rules};
use crate::file_manager::{ArcadeRun, PackId};
use crate::run::{Level, Setup, World};
use chrono::NaiveDate;
use std::rc::Rc;

/// Where a level was started from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A campaign, whose levels open in turn.
    Campaign,
    /// Classic's campaign as one run, with the lives and the guns that are left.
    Arcade,
    /// The Daily level of this day, begun on that day.
    Daily(NaiveDate),
    /// Endless or a Marathon, whose page decides what comes next.
    Gauntlet,
    /// A pack.
    Pack(PackId),
    /// One of My levels, an import or the command line's.
    Alone,
    /// The editor's draft.
    Test,
}

impl Origin {
    /// The pack, if it is one.
    pub const fn pack(self) -> Option<PackId> {
        if let Self::Pack(id) = self { Some(id) } else { None }
    }

    /// The day of a Daily level.
    pub const fn day(self) -> Option<NaiveDate> {
        if let Self::Daily(day) = self { Some(day) } else { None }
    }
}

/// A list of levels, and the one that is being played.
#[derive(Clone)]
pub struct Playlist {
    levels: Rc<[Level]>,
    /// The place of the one that is being played.
    pub index: usize,
    /// What list it is.
    pub origin: Origin,
    /// The rules that its stages are played under.
    pub rules: Rules,
    /// What the players bring to the stage, in an Arcade run.
    kits: [Kit; 2],
    /// The score of the levels won on the way here, which counts in one long game.
    pub carried_score: u32,
}

impl Playlist {
    /// `levels`, from the one at `index`.
    pub fn new(levels: &[Level], index: usize, origin: Origin) -> Self {
        let (rules, kits) = (Rules::Usual, [Kit::FRESH; 2]);
        Self { levels: levels.into(), index, origin, rules, kits, carried_score: 0 }
    }

    /// A level that nothing follows.
    pub fn single(level: Level, origin: Origin) -> Self {
        Self::new(&[level], 0, origin)
    }

    /// The level that is being played.
    pub fn level(&self) -> &Level {
        &self.levels[self.index]
    }

    /// An Arcade `run` through `stages`. If there are fewer than there were, it is at the last.
    pub fn arcade(stages: &[Level], run: ArcadeRun) -> Self {
        let index = run.stage.min(stages.len() - 1);
        Self {
            carried_score: run.score,
            kits: run.kits,
            ..Self::new(stages, index, Origin::Arcade)
        }
    }

    /// Where it stands, as an Arcade run.
    pub fn as_arcade_run(&self) -> ArcadeRun {
        ArcadeRun { stage: self.index, score: self.carried_score, kits: self.kits }
    }

    /// What the run of that level starts from.
    pub fn setup(&self) -> Setup {
        if self.origin == Origin::Arcade {
            Setup::arcade(self.level(), self.kits)
        } else {
            Setup::under(self.level(), self.rules)
        }
    }

    /// All of its levels.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Its place in its list, from 1.
    pub fn number(&self) -> Option<usize> {
        matches!(
            self.origin,
            Origin::Campaign | Origin::Arcade | Origin::Gauntlet | Origin::Pack(_)
        )
        .then_some(self.index + 1)
    }

    /// The next level that can be played, after one that ended as `world`.
    pub fn next(&self, world: &World) -> Option<Self> {
        let index = self.first_playable(self.index + 1)?;
        Some(Self {
            index,
            carried_score: self.carried_score.saturating_add(world.score()),
            kits: world.kits(),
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
