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
pub enum Stretch {
    /// The chapter at this index.
    Chapter(usize),
    /// The whole campaign.
    Whole,
}

/// One player's records of all three.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenges {
    /// The calendar.
    pub dailies: BTreeMap<NaiveDate, Daily>,
    /// The Endless record.
    pub deepest: Option<Deepest>,
    /// The clock at the end of each level that the best Marathon passed.
    pub marathons: BTreeMap<Stretch, Vec<Ticks>>,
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

    /// The times of the best Marathon over `stretch`; none if it has not been run.
    pub fn splits(&self, stretch: Stretch) -> &[Ticks] {
        self.marathons.get(&stretch).map_or(&[], Vec::as_slice)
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
        stretch: Stretch,
        splits: &[Ticks],
    ) -> (bool, Result<(), Error>) {
        let rank = |splits: &[Ticks]| (splits.len(), Reverse(splits.last().copied()));
        if rank(splits) <= rank(self.data.challenges.splits(stretch)) {
            return (false, Ok(()));
        }
        self.data.challenges.marathons.insert(stretch, splits.to_vec());
        (true, self.save())
    }
}
