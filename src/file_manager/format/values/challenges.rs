//! What is kept of the Daily, Endless and Marathon challenges.
//!
//! A generated level is kept as its code, so it outlasts any change of the generator.

use crate::file_manager::format::parse_code;
use crate::game::Stars;
use crate::math::Ticks;
use crate::run::Level;
use chrono::NaiveDate;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A Daily level that was played on its day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The most that it earned on that day.
    pub stars: Stars,
    /// Its share code.
    pub code: String,
}

impl Daily {
    /// The level, if its code holds one that can be played.
    pub fn level(&self) -> Option<Level> {
        Some(parse_code(&self.code).ok()?.level).filter(|level| level.faults().is_empty())
    }
}

/// The Endless run that got furthest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deepest {
    /// The levels that it passed.
    pub depth: u32,
    /// Its seed.
    pub seed: u32,
    /// The share code of the last of them.
    pub code: String,
}

/// The levels of a Marathon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarathonLevels {
    /// The chapter at this index.
    Chapter(usize),
    /// The whole campaign.
    All,
}

/// Which levels a run on three lives goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GauntletKind {
    /// Those that are generated from this seed.
    Endless(u32),
    /// Some of the campaign's.
    Marathon(MarathonLevels),
}

impl GauntletKind {
    /// A player puts aside one Endless run, whatever its seed, and one of each Marathon.
    pub fn displaces(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Endless(_), Self::Endless(_)))
    }
}

/// An Endless run or a Marathon between two levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GauntletRun {
    /// Its levels.
    pub kind: GauntletKind,
    /// The lives that are left.
    pub lives: u32,
    /// The time of all its runs, the lost ones too.
    pub clock: Ticks,
    /// The clock at the end of each level that it has passed.
    pub splits: Vec<Ticks>,
    /// The share codes of the levels that Endless has made for it.
    pub codes: Vec<String>,
}

impl GauntletRun {
    /// The lives at the start.
    pub const LIVES: u32 = 3;

    /// One that has not begun.
    pub const fn new(kind: GauntletKind) -> Self {
        Self { kind, lives: Self::LIVES, clock: Ticks::ZERO, splits: Vec::new(), codes: Vec::new() }
    }
}

/// One player's records of all three.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenges {
    /// The calendar.
    pub dailies: BTreeMap<NaiveDate, Daily>,
    /// The Endless record.
    pub deepest: Option<Deepest>,
    /// The clock at the end of each level that the best Marathon passed.
    pub marathons: BTreeMap<MarathonLevels, Vec<Ticks>>,
    /// The runs that are put aside.
    pub runs: Vec<GauntletRun>,
}

impl Challenges {
    /// The days in a row with a star, up to `today`. A day that is not over breaks no streak.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let is_won =
            |day: &NaiveDate| self.dailies.get(day).is_some_and(|it| it.stars > Stars::NONE);
        std::iter::successors(Some(today), NaiveDate::pred_opt)
            .skip(usize::from(!is_won(&today)))
            .take_while(is_won)
            .count()
    }

    /// The run that is put aside, and that a new one of `kind` would end.
    pub fn put_aside(&self, kind: GauntletKind) -> Option<&GauntletRun> {
        self.runs.iter().find(|run| kind.displaces(run.kind))
    }

    /// The times of the best Marathon over these `levels`; none if it has not been run.
    pub fn splits(&self, levels: MarathonLevels) -> &[Ticks] {
        self.marathons.get(&levels).map_or(&[], Vec::as_slice)
    }

    /// Makes `splits` the best if they go further, or as far in less time, and says whether they do.
    pub(in crate::file_manager) fn improve_splits(
        &mut self,
        levels: MarathonLevels,
        splits: &[Ticks],
    ) -> bool {
        let rank = |splits: &[Ticks]| (splits.len(), Reverse(splits.last().copied()));
        let is_better = rank(splits) > rank(self.splits(levels));
        if is_better {
            self.marathons.insert(levels, splits.to_vec());
        }
        is_better
    }
}
