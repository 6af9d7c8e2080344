//! An ended run, and what it has changed: the records that it sets, and whom it beats.

use super::{Chapter, LineUp, Margin, Medal, Standings};
use crate::file_manager::{Error, FileManager, Record};
use crate::lang::{Lang, Say};
use crate::run::{Outcome, Replay, Run, Setup, World};
use crate::seat::{Seat, Who};
use chrono::NaiveDate;

/// A run that is over.
pub struct EndedRun {
    /// What was played.
    pub setup: Setup,
    /// By whom.
    pub line_up: LineUp,
    /// Its last state.
    pub world: World,
    /// How it came out.
    pub outcome: Outcome,
    /// `None` if it was stepped, or too long to record.
    pub replay: Option<Replay>,
    /// A run that was stepped in the debug view earns nothing.
    pub was_stepped: bool,
    /// Whether a bot played any of it.
    pub had_a_bot: bool,
}

impl EndedRun {
    /// `None` while `run` goes on.
    pub fn of(run: &Run, line_up: &LineUp, was_stepped: bool) -> Option<Self> {
        Some(Self {
            outcome: Outcome { is_assisted: run.is_assisted, ..run.world().outcome()? },
            setup: run.setup().clone(),
            line_up: line_up.clone(),
            world: run.world().clone(),
            replay: line_up.replay(run).filter(|_| !was_stepped),
            was_stepped,
            had_a_bot: line_up.people().iter().any(|who| matches!(who, Who::Bot(_))),
        })
    }

    /// How it came out for the player in `seat`.
    fn outcome_for(&self, seat: Seat) -> Outcome {
        let never_fired =
            matches!(&self.world, World::Ricochet(game) if game.deeds(seat).shots == 0);
        Outcome { is_carried: self.had_a_bot && never_fired, ..self.outcome }
    }

    /// How it came out for whoever is logged in.
    pub fn own_outcome(&self) -> Outcome {
        self.line_up.saved_players().next().map_or(self.outcome, |(seat, _)| self.outcome_for(seat))
    }

    /// Whether it is a win that counts.
    pub fn is_won(&self) -> bool {
        self.outcome.won() && !self.was_stepped
    }
}

/// The best thing that there is to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// It is their record, with this margin over the one before.
    Record(Option<Margin>),
    /// It has cost one of the lives, and so many are left.
    LifeLost(u32),
    /// The series is saved, to go on with later.
    PutAside,
    /// The series is over, with this place in the high scores.
    HighScore(usize),
}

impl Say for News {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Record(Some(margin)) => lang.new_record_by(&margin.say(lang)),
            Self::Record(None) => lang.new_record(),
            Self::LifeLost(0) => lang.out_of_lives(),
            Self::LifeLost(left) => lang.life_lost(left),
            Self::PutAside => lang.run_is_saved(),
            Self::HighScore(place) => lang.high_score_place(place),
        }
    }
}

/// How a run stands in the records.
#[derive(Default)]
pub struct Verdict {
    /// What it has achieved, if anything.
    pub news: Option<News>,
    /// The medals that the player now has in its level.
    pub medals: Vec<Medal>,
    /// The level's table.
    pub standings: Standings,
    /// The chapter of Ricochet that it has opened, if any.
    pub opened: Option<Chapter>,
    /// The day whose Daily level it was.
    pub day: Option<NaiveDate>,
    /// The days in a row that this Daily makes, if it was won.
    pub streak: Option<usize>,
}

impl Verdict {
    /// Saves `run` among the records of its level, for each saved player who took part.
    pub(super) fn record(files: &mut FileManager, run: &EndedRun) -> (Self, Result<(), Error>) {
        let Some(level) = run.setup.level().filter(|_| !run.was_stepped) else {
            return (Self::default(), Ok(()));
        };
        let outcome = &run.own_outcome();
        let key = level.record_key(outcome.rules, outcome.players);
        let record = Record::from(outcome);
        let before = files.player().records(key).find(|it| it.is_assisted == record.is_assisted);
        let mut saved = Ok(());
        // The first is whoever is logged in, even a guest who has registered during the run.
        let partners =
            run.line_up.saved_players().skip(1).map(|(seat, id)| (id, run.outcome_for(seat)));
        for (id, outcome) in [(files.player().id(), *outcome)].into_iter().chain(partners) {
            saved = saved.and(super::record_run(files, id, &level, &outcome, run.replay.clone()));
        }
        let margin = before.and_then(|before| Margin::between(&record, &before));
        let is_record = record.beats(before.as_ref()) && outcome.score > 0;
        let is_news = !record.is_assisted || files.player().record(key) == Some(record);
        let verdict = Self {
            news: (is_news && (is_record || margin.is_some())).then_some(News::Record(margin)),
            medals: Medal::earned(files.player(), &level, outcome.players),
            standings: Standings::of(files, key),
            ..Self::default()
        };
        (verdict, saved)
    }
}
