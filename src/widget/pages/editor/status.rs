//! The corner of the editor that says what is wrong with a level, or else how hard a bot finds it.

use super::layout::STATUS;
use crate::bot::{self, Difficulty, Estimate};
use crate::lang::{Lang, Say};
use crate::run::{Fingerprint, Level};
use crate::ui::{Job, Ui};
use crate::view::pos;
use crate::view::theme::{DIM, GOLD, GREEN, PINK, SMALL, TEXT};
use std::time::Duration;

/// The bot starts once the level has been left alone for this long.
const QUIET: Duration = Duration::from_millis(600);
const RUNS: u32 = 30;

#[derive(Default)]
pub struct Status {
    /// The level as it was last seen, and since when.
    seen: Option<(Fingerprint, Duration)>,
    estimate: Option<Job<Estimate>>,
}

impl Status {
    /// Says whether `level` can be played.
    pub fn show(&mut self, ui: &mut Ui, level: &Level) -> bool {
        let (lang, fingerprint) = (ui.lang, level.fingerprint());
        if self.seen.is_none_or(|(seen, _)| seen != fingerprint) {
            *self = Self { seen: Some((fingerprint, ui.now)), estimate: None };
        }
        if let Some(fault) = level.faults().first() {
            ui.frame.paragraph(STATUS, &fault.say(lang), SMALL.colored(PINK));
            return false;
        }
        if let Some(warning) = level.warnings().first() {
            ui.frame.paragraph(STATUS, &warning.say(lang), SMALL.colored(GOLD));
            return true;
        }
        ui.frame.disc(pos(STATUS.x + 6.0, STATUS.y + 12.0), 6.0, GREEN);
        ui.frame.text(
            STATUS.row(0.0, 24.0).column(20.0, STATUS.w - 20.0),
            &lang.ready_to_play(),
            SMALL.colored(TEXT),
        );
        let words = self
            .estimate(ui, level)
            .map_or_else(|| lang.bot_is_playing(), |found| verdict(lang, found));
        ui.frame.paragraph(STATUS.row(24.0, 48.0), &words, SMALL.colored(DIM));
        true
    }

    fn estimate(&mut self, ui: &mut Ui, level: &Level) -> Option<Estimate> {
        let wait = (self.seen?.1 + QUIET).saturating_sub(ui.now);
        if !wait.is_zero() {
            ui.wake_in(wait);
            return None;
        }
        let job = self.estimate.get_or_insert_with(|| {
            let level = level.clone();
            Job::start(move |signals| bot::estimate(&level, RUNS, || signals.is_cancelled()))
        });
        job.poll(ui).copied()
    }
}

fn verdict(lang: Lang, estimate: Estimate) -> String {
    let word = match estimate.difficulty() {
        Difficulty::Easy => lang.easy(),
        Difficulty::Medium => lang.medium(),
        Difficulty::Hard => lang.hard(),
        Difficulty::Brutal => lang.brutal(),
    };
    lang.bot_estimate(&word, estimate.win_percent())
}
