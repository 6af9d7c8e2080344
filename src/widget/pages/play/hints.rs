//! A puzzle's hints, each stronger than the last, and each only when it is asked for.

use crate::classic::Rules;
use crate::editor::Trail;
use crate::file_manager::{FileManager, stored_run};
use crate::game::Stars;
use crate::lang::Lang;
use crate::run::{Level, Replay};
use crate::series::{Cost, Series, Standings};
use crate::ui::{Job, Ui};
use crate::view::ricochet::Sketch;
use crate::widget::{App, Request};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    /// The level's own line of advice.
    Words,
    /// Where a solution drives, and where it fires from.
    Places,
    /// Where its bullets fly.
    Flights,
}

pub struct Hints {
    level: Level,
    solution: Option<Replay>,
    /// Where lives are at stake, no hint gives the solution away.
    shows_the_way: bool,
    /// Those that there are, the weakest first, and how many have been given.
    all: Vec<Hint>,
    given: usize,
    /// Whether the words about the latest are on show.
    is_fresh: bool,
    /// Works out the solution's trail, once a hint needs it.
    job: Option<Job<Arc<Trail>>>,
    trail: Arc<Trail>,
}

impl Hints {
    /// The hints of `level`. Its solution comes with the game or with the `series`, or else is the
    /// best run in its table that has three stars.
    pub fn new(level: &Level, series: &dyn Series, files: &FileManager) -> Self {
        let from_the_table = || {
            let standings = Standings::of(files, level.fingerprint());
            let mut solved = standings.rows().iter().filter(|row| row.record.stars == Stars::THREE);
            solved.find_map(|row| row.run.as_ref()?.load(files).ok())
        };
        let shows_the_way = series.cost_of_leaving() == Cost::Nothing;
        let solution =
            stored_run(level).or_else(|| series.solution().cloned()).or_else(from_the_table);
        let solution = solution.filter(|_| shows_the_way);
        let mut all = Vec::from_iter((level.hints() != ("", "")).then_some(Hint::Words));
        all.extend([Hint::Places, Hint::Flights].into_iter().filter(|_| solution.is_some()));
        Self {
            level: level.clone(),
            solution,
            shows_the_way,
            all,
            given: 0,
            is_fresh: false,
            job: None,
            trail: Arc::default(),
        }
    }

    /// The label of the Hint button, which says what the next press gives.
    pub fn offer(&self, lang: Lang) -> String {
        if self.given < self.all.len() {
            lang.hint_number(self.given + 1)
        } else if self.shows_the_way {
            lang.show_me()
        } else {
            lang.hint_number(self.given.max(1))
        }
    }

    /// Gives the next hint. After the last it shows the solution, or else says that hint again.
    pub fn ask(&mut self, app: &mut App) {
        if self.given < self.all.len() {
            (self.given, self.is_fresh) = (self.given + 1, true);
        } else if !self.shows_the_way {
            self.is_fresh = true;
        } else {
            let solve = Request::Solve(self.level.clone(), Rules::Usual);
            app.request(self.solution.clone().map_or(solve, Request::Watch));
        }
    }

    /// Takes the words away, since the player has gone on.
    pub fn put_away(&mut self) {
        self.is_fresh = false;
    }

    /// The level's own words, once they have been asked for.
    pub fn advice(&self, lang: Lang) -> String {
        if self.has_given(Hint::Words) {
            lang.pick(self.level.hints()).to_owned()
        } else {
            String::new()
        }
    }

    /// The words about the latest hint, while they are on show. To be called in every pass.
    pub fn words(&mut self, ui: &mut Ui) -> Option<String> {
        if let Some(solution) = self.solution.as_ref().filter(|_| self.has_given(Hint::Places)) {
            let job = self.job.get_or_insert_with(|| {
                let solution = solution.clone();
                Job::new(async move { Arc::new(Trail::of(&solution).await) })
            });
            self.trail = job.poll(ui).cloned().unwrap_or_default();
        }
        let words = match self.all[..self.given].last().filter(|_| self.is_fresh)? {
            Hint::Words => self.advice(ui.lang),
            Hint::Places => ui.lang.hint_of_places(),
            Hint::Flights => ui.lang.hint_of_flights(),
        };
        Some(ui.lang.hint_of(self.given, self.all.len(), &words))
    }

    /// What those that have been given draw on the floor.
    pub fn sketch(&self) -> Sketch<'_> {
        let Trail { route, shots, flights, .. } = &*self.trail;
        let flights = if self.has_given(Hint::Flights) { &flights[..] } else { &[] };
        Sketch { route, places: shots, flights, tries: &[] }
    }

    fn has_given(&self, hint: Hint) -> bool {
        self.all[..self.given].contains(&hint)
    }
}
