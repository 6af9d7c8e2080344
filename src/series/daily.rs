//! The Daily level, begun on its day.

use super::{EndedRun, Series, Verdict};
use crate::file_manager::{Error, FileManager};
use crate::run::{Level, Replay, Setup};
use chrono::NaiveDate;

/// One level that also marks the calendar, even if its run ends after midnight.
pub struct Daily {
    /// The day on which it was begun.
    pub day: NaiveDate,
    /// That day's level.
    pub level: Level,
    /// The generator's run of it. A level that an earlier release made has none.
    pub solution: Option<Replay>,
}

impl Series for Daily {
    fn setup(&self) -> Setup {
        self.level.clone().into()
    }

    fn solution(&self) -> Option<&Replay> {
        self.solution.as_ref()
    }

    fn record(&mut self, files: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>) {
        let (verdict, saved) = Verdict::record(files, run);
        let marked = files.profile_mut().mark_calendar(self.day, &self.level);
        let streak = run.is_won().then(|| files.player().challenges().streak(self.day));
        (Verdict { day: Some(self.day), streak, ..verdict }, saved.and(marked))
    }
}
