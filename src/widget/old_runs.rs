//! Plays a player's kept runs again in the background, to find medals that their records
//! do not show.

use crate::file_manager::{FileManager, PlayerId};
use crate::run::{Level, LevelKind, Outcome};
use crate::ui::{Job, Ui};

/// The runs of the campaign that are being played, and whose they are.
#[derive(Default)]
pub struct OldRuns(Option<(PlayerId, Job<Vec<Reviewed>>)>);

type Reviewed = (Level, Outcome);

impl OldRuns {
    /// Those of whoever is playing.
    pub fn of(files: &FileManager) -> Self {
        let levels = files.library.campaign(LevelKind::Ricochet).iter();
        let with_run = |level: &Level| Some((level.clone(), files.profile().run_to_review(level)?));
        let runs: Vec<_> = levels.filter_map(with_run).collect();
        if runs.is_empty() {
            return Self::default();
        }
        let job = Job::new(async move {
            let mut reviewed = Vec::new();
            for (level, run) in runs {
                reviewed.extend(run.verify_in_steps().await.map(|(outcome, _)| (level, outcome)));
            }
            reviewed
        });
        Self(Some((files.player().id(), job)))
    }

    /// Goes on under any page, for as long as the same player plays.
    pub fn work(&mut self, ui: &mut Ui, files: &mut FileManager) {
        self.0.take_if(|(player, job)| *player != files.player().id() || job.is_done());
        for (level, outcome) in self.0.iter_mut().filter_map(|(_, job)| job.poll(ui)).flatten() {
            files.profile_mut().take_review(level, outcome);
        }
    }
}
