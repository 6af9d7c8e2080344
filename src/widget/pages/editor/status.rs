//! The corner of the editor that says what is wrong with a level, or else how hard a bot finds it.

use super::layout::{Notes, STATUS};
use crate::bot::{self, Difficulty, Estimate};
use crate::lang::{Lang, Say};
use crate::run::{Fingerprint, Level};
use crate::ui::{Job, Ui};
use crate::view::theme::{DIM, GOLD, GREEN, PINK, SMALL, TEXT};
use crate::view::{Color, pos};
use std::time::Duration;

/// The bot starts once the level has been left alone for this long.
const QUIET: Duration = Duration::from_millis(600);
const RUNS: u32 = 30;
/// The bot clears a good puzzle in less than this percentage of its runs.
const PUZZLE_CLEARS: u32 = 10;

#[derive(Default)]
pub struct Status {
    /// The level as it was last seen, and since when.
    seen: Option<(Fingerprint, Duration)>,
    estimate: Option<Job<Estimate>>,
}

impl Status {
    /// Says whether `level` can be played.
    pub fn show(&mut self, ui: &mut Ui, notes: &mut Notes, level: &Level) -> bool {
        let (lang, fingerprint) = (ui.lang, level.fingerprint());
        if self.seen.is_none_or(|(seen, _)| seen != fingerprint) {
            *self = Self { seen: Some((fingerprint, ui.now)), estimate: None };
        }
        if let Some(fault) = level.faults().first() {
            notes.write(&mut ui.frame, STATUS, &fault.say(lang), SMALL.colored(PINK));
            return false;
        }
        if let Some(warning) = level.warnings().first() {
            notes.write(&mut ui.frame, STATUS, &warning.say(lang), SMALL.colored(GOLD));
            return true;
        }
        let (light, lines) = match self.estimate(ui, level) {
            Some(estimate) => verdict(lang, level, estimate),
            None => (GREEN, vec![lang.ready_to_play(), lang.bot_is_playing()]),
        };
        if ui.is_large() {
            notes.write(&mut ui.frame, STATUS, &lines.join(" · "), SMALL.colored(light));
            return true;
        }
        ui.frame.disc(pos(STATUS.x + 6.0, STATUS.y + 12.0), 6.0, light);
        let heading = STATUS.row(0.0, 24.0).column(20.0, STATUS.w - 20.0);
        let places =
            [(heading, TEXT), (STATUS.row(24.0, 24.0), DIM), (STATUS.row(48.0, 24.0), GOLD)];
        for (line, (place, color)) in lines.iter().zip(places) {
            ui.frame.elided(place, line, SMALL.colored(color));
        }
        true
    }

    /// The indices of the enemies of `level` that the bot never hit, once it has played.
    pub fn never_hit(&mut self, ui: &mut Ui, level: &Level) -> Vec<usize> {
        let is_current = self.seen.is_some_and(|(seen, _)| seen == level.fingerprint());
        // A puzzle's enemies are meant to be out of the bot's reach.
        let estimate = self
            .estimate
            .as_mut()
            .filter(|_| is_current && !level.is_puzzle())
            .and_then(|job| job.poll(ui));
        estimate.map(|estimate| estimate.never_hit.clone()).unwrap_or_default()
    }

    fn estimate(&mut self, ui: &mut Ui, level: &Level) -> Option<&Estimate> {
        let wait = (self.seen?.1 + QUIET).saturating_sub(ui.now);
        if !wait.is_zero() {
            ui.wake_in(wait);
            return None;
        }
        let job = self.estimate.get_or_insert_with(|| {
            let level = level.clone();
            Job::new(async move { bot::estimate(&level, RUNS).await })
        });
        job.poll(ui)
    }
}

/// The colour of the light, and two or three lines.
fn verdict(lang: Lang, level: &Level, estimate: &Estimate) -> (Color, Vec<String>) {
    if level.is_puzzle() {
        let percent = estimate.perfect_percent();
        let (light, word) = if percent < PUZZLE_CLEARS {
            (GREEN, lang.takes_insight())
        } else {
            (GOLD, lang.yields_to_aim())
        };
        return (light, vec![word, lang.bot_clear_rate(percent)]);
    }
    let word = match estimate.difficulty() {
        Difficulty::Easy => lang.easy(),
        Difficulty::Medium => lang.medium(),
        Difficulty::Hard => lang.hard(),
        Difficulty::Brutal => lang.brutal(),
    };
    let rates = if level.kind().has_stars() {
        lang.bot_star_rates(estimate.win_percent(), estimate.perfect_percent())
    } else {
        lang.bot_win_rate(estimate.win_percent())
    };
    if estimate.never_hit.is_empty() {
        return (GREEN, vec![lang.bot_estimate(&word), rates]);
    }
    let numbers = Vec::from_iter(estimate.never_hit.iter().map(|index| (index + 1).to_string()));
    (GOLD, vec![lang.may_be_out_of_reach(), rates, lang.never_hit(&numbers.join(", "))])
}
