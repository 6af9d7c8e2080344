//! Waiting for the solver, which searches on another thread and can be cancelled.

use crate::bot::{self, Solution};
use crate::run::Level;
use crate::view::theme::{BODY, BUTTON, DIM, GREEN};
use crate::widget::dialog::panel;
use crate::widget::job::Job;
use crate::widget::{Button, Dialog, Request, Ui};
use std::ops::ControlFlow;
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct Solving {
    job: Job<Solution>,
}

impl Solving {
    /// `level` has no faults.
    pub fn new(level: Level) -> Self {
        let job = Job::start(move |signals| {
            bot::solve(&level, TIME_LIMIT, |progress| {
                signals.report(progress.elapsed.div_duration_f32(TIME_LIMIT));
                if signals.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        Self { job }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let lang = ui.lang;
        let inner = panel(ui, &lang.solving(), 560.0, 150.0);
        let progress = self.job.progress().min(1.0);
        let seconds = (TIME_LIMIT.as_secs_f32() * progress) as u64;
        let status = lang.solving_seconds(seconds, TIME_LIMIT.as_secs());
        ui.frame.text(inner.row(0.0, 28.0), &status, BODY.colored(DIM));
        ui.frame.block(inner.row(44.0, 12.0), 6.0, BUTTON);
        ui.frame.block(
            inner.row(44.0, 12.0).column(0.0, (inner.w * progress).max(12.0)),
            6.0,
            GREEN,
        );
        ui.focus.prefer_next();
        if Button::new(&lang.cancel())
            .show(ui, inner.row(100.0, 50.0).column(inner.w - 180.0, 180.0))
        {
            ui.request(Request::Back);
        } else if let Some(solution) = self.job.poll(ui) {
            let watch = Request::Watch(solution.replay.clone());
            ui.request(Request::Back);
            if solution.is_solved() {
                return ui.request(watch);
            }
            let dialog =
                Dialog::new(lang.no_solution_title(), solution.shortfall(TIME_LIMIT, lang));
            ui.request(Request::Ask(
                dialog.cancel(lang.close()).choice(lang.watch_best_try(), watch),
            ));
        }
    }
}
