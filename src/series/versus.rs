//! An evening of Versus.

use super::{EndedRun, Series, Verdict};
use crate::file_manager::{Error, FileManager};
use crate::run::Setup;
use crate::versus::MatchData;

/// A match that has no fault for those who play it. A restart is a rematch, with another seed.
pub struct Versus(pub MatchData);

impl Series for Versus {
    fn setup(&self) -> Setup {
        self.0.clone().into()
    }

    /// Only a match with a winner is counted.
    fn record(&mut self, files: &mut FileManager, run: &EndedRun) -> (Verdict, Result<(), Error>) {
        let mut saved = Ok(());
        if let Some(fight) = run.world.versus().filter(|_| run.is_won()) {
            for (seat, id) in run.line_up.saved_players() {
                let has_won = fight.winners().any(|winner| winner == seat);
                saved = saved.and(files.players.profile_mut(id).record_match(has_won));
            }
        }
        (Verdict::default(), saved)
    }
}
