//! Waiting for the solver, which searches on another thread and can be cancelled.

use crate::bot::{self, Solution};
use crate::classic::Rules;
use crate::run::Level;
use crate::ui::{Job, Ui, progress_panel};
use crate::widget::pages::EditorNews;
use crate::widget::{App, Dialog, Request};
use std::ops::ControlFlow;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct Solving {
    job: Job<Solution>,
}

impl Solving {
    /// `level` has no faults.
    pub fn new(level: Level, rules: Rules) -> Self {
        let job = Job::start(move |signals| {
            let solution = bot::solve_under(&level, rules, TIME_LIMIT, |progress| {
                signals.report(progress.elapsed.div_duration_f32(TIME_LIMIT));
                if signals.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            Some(solution)
        });
        Self { job }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let lang = ui.lang;
        let progress = self.job.progress().min(1.0);
        let seconds = (TIME_LIMIT.as_secs_f32() * progress) as u64;
        let status = lang.solving_seconds(seconds, TIME_LIMIT.as_secs());
        if progress_panel(ui, &lang.solving(), &status, progress) {
            app.request(Request::Back);
        } else if let Some(solution) = self.job.poll(ui) {
            let watch = Request::Watch(solution.replay.clone());
            app.request(Request::ToEditor(EditorNews::Played(
                solution.replay.clone(),
                solution.outcome,
            )));
            app.request(Request::Back);
            if solution.is_solved() {
                return app.request(watch);
            }
            let dialog =
                Dialog::new(lang.no_solution_title(), solution.shortfall(TIME_LIMIT, lang));
            app.request(Request::Ask(
                dialog.cancel(lang.close()).choice(lang.watch_best_try(), watch),
            ));
        }
    }
}
