//! The runs that the level in the editor has had, by its author or by the solver. Each counts for as
//! long as the level plays the same.

use super::layout::Notes;
use crate::editor::Trail;
use crate::file_manager::Record;
use crate::lang::words::{self, clock_text};
use crate::run::{Author, Fingerprint, Level, Outcome, Replay};
use crate::ui::{Job, Ui};
use crate::view::Area;
use crate::view::theme::{GOLD, GREEN, SMALL};
use std::sync::Arc;

/// An ended run.
#[derive(Clone)]
pub struct Trial {
    /// The level as it was in the editor, wherever the run began.
    level: Fingerprint,
    began_at_the_start: bool,
    pub replay: Replay,
    pub outcome: Outcome,
}

#[derive(Default)]
pub struct Trials {
    /// What the last test was played on.
    tested: Option<Fingerprint>,
    latest: Option<(Trial, Job<Arc<Trail>>)>,
    /// The best win of a person, and the solver's.
    own: Option<Trial>,
    bots: Option<Trial>,
    /// The person's best win, until it has been saved as the level's record.
    pub unrecorded: Option<Trial>,
}

impl Trials {
    /// Makes ready for a test of `level`, which may have the player in another place than the editor's.
    pub fn expect(&mut self, level: &Level) {
        self.tested = Some(level.fingerprint());
    }

    /// Takes in an ended run, if it is of `level` or of its last test.
    pub fn add(&mut self, level: &Level, replay: Replay, outcome: Outcome) {
        let (level, played) =
            (level.fingerprint(), replay.setup.plain_level().map(Level::fingerprint));
        if played != Some(level) && played != self.tested {
            return;
        }
        let to_follow = replay.clone();
        let trail = Job::new(async move { Arc::new(Trail::of(&to_follow).await) });
        let trial = Trial { level, began_at_the_start: played == Some(level), replay, outcome };
        let is_the_bots = trial.replay.author == Author::Bot;
        let best = if is_the_bots { &mut self.bots } else { &mut self.own };
        let to_beat =
            best.as_ref().filter(|it| it.level == level).map(|it| Record::from(&it.outcome));
        if trial.is_a_proof() && Record::from(&outcome).beats(to_beat.as_ref()) {
            *best = Some(trial.clone());
            if !is_the_bots {
                self.unrecorded = Some(trial.clone());
            }
        }
        self.latest = Some((trial, trail));
    }

    /// The wins that prove `level`: a person's first.
    pub fn proofs(&self, level: &Level) -> impl Iterator<Item = &Trial> {
        self.own.iter().chain(&self.bots).filter(|trial| trial.is_of(level))
    }

    /// What the latest run of `level` has left on it.
    pub fn trail(&mut self, ui: &mut Ui, level: &Level) -> Option<Arc<Trail>> {
        let (_, trail) = self.latest.as_mut().filter(|(trial, _)| trial.is_of(level))?;
        trail.poll(ui).cloned()
    }

    /// Says how the latest run of `level` came out. A loss does not take back that it has been solved.
    pub fn show(&self, ui: &mut Ui, notes: &mut Notes, level: &Level, area: Area) {
        let latest =
            self.latest.as_ref().map(|(trial, _)| trial).filter(|trial| trial.is_of(level));
        let telling = latest.filter(|trial| trial.outcome.won() || !trial.began_at_the_start);
        let Some(trial) = telling.or(self.proofs(level).next()).or(latest) else { return };
        let (lang, Outcome { stars, shots, ticks, .. }) = (ui.lang, trial.outcome);
        let verdict = match (trial.began_at_the_start, trial.outcome.won()) {
            (true, true) => lang.solved(),
            (true, false) => lang.not_solved(),
            (false, true) => lang.won_from_there(),
            (false, false) => lang.lost_from_there(),
        };
        let is_rated = level.kind().has_stars() && trial.outcome.won();
        let verdict = if is_rated { verdict + " " + &words::stars_text(stars) } else { verdict };

        let text = lang.trial(&verdict, &words::shots(lang, shots), &clock_text(ticks));
        let mut text = words::marked(lang, text, trial.outcome.is_assisted);
        if trial.replay.author == Author::Bot {
            text += &lang.of_the_bot();
        }
        let style = SMALL.colored(if trial.is_a_proof() { GREEN } else { GOLD });
        notes.write(&mut ui.frame, area, &text, style);
    }
}

impl Trial {
    pub fn is_of(&self, level: &Level) -> bool {
        self.level == level.fingerprint()
    }

    fn is_a_proof(&self) -> bool {
        self.began_at_the_start && self.outcome.won()
    }
}
