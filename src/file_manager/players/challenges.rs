//! Changes to a player's records of the Daily, Endless and Marathon challenges.

use super::Profile;
use crate::file_manager::{Daily, Deepest, GauntletKind, GauntletRun, MarathonLevels};
use crate::file_manager::{Error, Record, format};
use crate::math::Ticks;
use crate::run::Level;
use chrono::NaiveDate;

impl Profile {
    /// Gives `day` in the calendar the stars of the player's record in its `level`, however that was
    /// opened. Call it only on that day, or at the end of a run that began on it.
    pub fn mark_calendar(&mut self, day: NaiveDate, level: &Level) -> Result<(), Error> {
        let Some(Record { stars, .. }) = self.data.record(level.fingerprint()) else {
            return Ok(());
        };
        let dailies = &mut self.data.challenges.dailies;
        // A later release may generate another level for the day. The one that was played stays.
        let is_another = |daily: &Daily| {
            daily.level().is_some_and(|kept| kept.fingerprint() != level.fingerprint())
        };
        if dailies.get(&day).is_some_and(|daily| daily.stars >= stars || is_another(daily)) {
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

    /// Forgets the run that is [put aside](crate::file_manager::Challenges::put_aside) for `kind`, if one is.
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

    /// The same for a Marathon with these `splits`.
    pub fn record_splits(
        &mut self,
        levels: MarathonLevels,
        splits: &[Ticks],
    ) -> (bool, Result<(), Error>) {
        let is_record = self.data.challenges.improve_splits(levels, splits);
        (is_record, if is_record { self.save() } else { Ok(()) })
    }
}
