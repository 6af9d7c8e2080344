//! Finding out whether a level that came by a code is today's Daily. Its code does not say so.

use crate::run::Level;
use crate::series::Recipe;
use crate::ui::{Job, Ui};
use crate::widget::App;
use chrono::NaiveDate;

/// The Daily level of the day on which play began, made while the other is played.
#[derive(Default)]
pub struct DailyCheck(Option<(NaiveDate, Job<Level>)>);

impl DailyCheck {
    /// Marks the calendar with the player's record in `level`, once that proves to be the Daily.
    pub fn work(&mut self, ui: &mut Ui, app: &mut App, level: &Level) {
        let (day, job) = self.0.get_or_insert_with(|| {
            let day = ui.system.today();
            (day, Job::new(Recipe::daily(day).level()))
        });
        if job.poll(ui).is_some_and(|daily| daily.fingerprint() == level.fingerprint()) {
            let saved = app.files.profile_mut().mark_calendar(*day, level);
            app.checked(saved);
        }
    }
}
