//! Playing the runs that came with a pack again, out of sight.

use crate::file_manager::Pack;
use crate::file_manager::format::Proof;
use crate::run::{Level, Outcome};
use crate::series::keep_friends_run;
use crate::ui::{Job, Ui};
use crate::widget::App;
use crate::work::pause;

/// A run that really wins its level. It stays packed, because a pack may have a thousand.
pub struct Win {
    level: Level,
    pub proof: Proof,
    outcome: Outcome,
}

pub struct Proofs {
    check: Job<Vec<Win>>,
    /// How many of the wins have been offered to their levels' tables.
    joined: usize,
}

impl Proofs {
    pub fn of(pack: &Pack) -> Self {
        let pack = pack.clone();
        let check = Job::new(async move {
            let mut wins = Vec::new();
            for level in &pack.levels {
                pause().await;
                if let Some(proof) = pack.proof(level)
                    && let Ok((_, outcome)) = proof.clone().verify_in_steps(level.clone()).await
                {
                    wins.push(Win { level: level.clone(), proof: proof.clone(), outcome });
                }
            }
            wins
        });
        Self { check, joined: 0 }
    }

    /// Those that win, once all are played.
    pub fn wins(&mut self, ui: &mut Ui) -> Option<&[Win]> {
        self.check.poll(ui).map(Vec::as_slice)
    }

    /// Makes one more of them a rival of the player's, so that a long list does not freeze the window.
    pub fn join_next(&mut self, ui: &mut Ui, app: &mut App) {
        let Some(win) = self.check.poll(ui).and_then(|wins| wins.get(self.joined)) else { return };
        self.joined += 1;
        ui.animate();
        if let Ok(replay) = win.proof.replay(&win.level) {
            let result = keep_friends_run(&mut app.files, &replay, &win.outcome, false);
            if app.checked(result).is_none() {
                self.joined = usize::MAX;
            }
        }
    }
}
