//! What is kept of the Daily, Endless and Marathon challenges.
//!
//! A generated level is kept as its code, so it outlasts any change of the generator.

use super::{PlayerData, Profile, Record};
use crate::file_manager::{Error, format};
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
    fn displaces(self, other: Self) -> bool {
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
}

impl PlayerData {
    /// Their records in the challenges.
    pub fn challenges(&self) -> &Challenges {
        &self.challenges
    }
}

impl Profile {
    /// Gives `day` in the calendar the stars of the player's record in its `level`, however that was
    /// opened. It is for that day alone to ask, or for the end of a run that began on it.
    pub fn mark_calendar(&mut self, day: NaiveDate, level: &Level) -> Result<(), Error> {
        let Some(Record { stars, .. }) = self.data.record(level.fingerprint()) else {
            return Ok(());
        };
        let dailies = &mut self.data.challenges.dailies;
        if dailies.get(&day).is_some_and(|daily| daily.stars >= stars) {
            return Ok(());
        }
        dailies.insert(day, Daily { stars, code: format::write_code(level, None) });
        self.save()
    }

    /// Keeps `run` to go on with later.
    pub fn put_gauntlet_run_aside(&mut self, run: GauntletRun) -> Result<(), Error> {
        let runs = &mut self.data.challenges.runs;
        runs.retain(|other| !run.kind.displaces(other.kind));
        runs.push(run);
        self.save()
    }

    /// Forgets the run that is [put aside](Challenges::put_aside) for `kind`, if one is.
    pub fn end_gauntlet_run(&mut self, kind: GauntletKind) -> Result<(), Error> {
        let runs = &mut self.data.challenges.runs;
        let ended = runs.extract_if(.., |run| kind.displaces(run.kind)).count();
        if ended > 0 { self.save() } else { Ok(()) }
    }

    /// Takes in that an Endless run has passed `level`, at this `depth`.
    ///
    /// Says whether it is a new record, which holds in memory even if saving it failed.
    pub fn record_depth(
        &mut self,
        depth: u32,
        seed: u32,
        level: &Level,
    ) -> (bool, Result<(), Error>) {
        let deepest = &mut self.data.challenges.deepest;
        if deepest.as_ref().is_some_and(|best| best.depth >= depth) {
            return (false, Ok(()));
        }
        *deepest = Some(Deepest { depth, seed, code: format::write_code(level, None) });
        (true, self.save())
    }

    /// The same for a Marathon, whose `splits` must go further than the best, or as far in less time.
    pub fn record_splits(
        &mut self,
        levels: MarathonLevels,
        splits: &[Ticks],
    ) -> (bool, Result<(), Error>) {
        let rank = |splits: &[Ticks]| (splits.len(), Reverse(splits.last().copied()));
        if rank(splits) <= rank(self.data.challenges.splits(levels)) {
            return (false, Ok(()));
        }
        self.data.challenges.marathons.insert(levels, splits.to_vec());
        (true, self.save())
    }
}
