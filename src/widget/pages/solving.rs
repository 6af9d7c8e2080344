//! Waiting for the solver, which can be cancelled.

use crate::bot::{self, Progress, Solution};
use crate::classic::Rules;
use crate::run::Level;
use crate::series::stored_solution;
use crate::ui::{Job, Ui, progress_panel};
use crate::widget::pages::Editor;
use crate::widget::{App, Dialog, Request};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct Solving {
    job: Job<Solution>,
    /// How long it has searched, in milliseconds.
    elapsed: Arc<AtomicU64>,
}

impl Solving {
    /// `level` has no faults.
    pub fn new(level: Level, rules: Rules) -> Self {
        let elapsed = Arc::<AtomicU64>::default();
        let shared = Arc::clone(&elapsed);
        let report = move |progress: Progress| {
            shared.store(progress.elapsed.as_millis() as u64, Relaxed);
            ControlFlow::Continue(())
        };
        let job = Job::new(async move {
            match stored_solution(&level) {
                Some(solution) => solution,
                None => bot::solve_in_steps(&level, rules, TIME_LIMIT, report).await,
            }
        });
        Self { job, elapsed }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App, editor: Option<&mut Editor>) {
        let lang = ui.lang;
        let elapsed = Duration::from_millis(self.elapsed.load(Relaxed)).min(TIME_LIMIT);
        let status = lang.solving_seconds(elapsed.as_secs(), TIME_LIMIT.as_secs());
        if progress_panel(ui, &lang.solving(), &status, elapsed.div_duration_f32(TIME_LIMIT)) {
            app.request(Request::Back);
        } else if let Some(solution) = self.job.poll(ui) {
            let watch = Request::Watch(solution.replay.clone());
            if let Some(editor) = editor {
                editor.add_trial(solution.replay.clone(), solution.outcome);
            }
            app.request(Request::Back);
            if solution.is_solved() {
                return app.request(watch);
            }
            let dialog =
                Dialog::new(lang.no_solution_title(), solution.shortfall(TIME_LIMIT, lang));
            app.request(Request::Ask(
                dialog.cancel(lang.close()).choice(lang.watch_best_try(), watch),
            ));
        } else if self.job.has_failed() {
            app.request(Request::Back);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Input, Key, Pad, PadButton};
    use crate::lang::Lang;
    use crate::view::{Easel, Measure, Shape};
    use crate::widget::{Context, Page, PathChoice, PathWanted, Start, System, Widget};

    /// All that a frame needs of the window.
    struct Bare;

    impl Measure for Bare {
        fn width(&self, text: &str, _: f32) -> f32 {
            text.len() as f32
        }
    }

    impl System for Bare {
        fn easel(&self, _: (u32, u32)) -> Result<Box<dyn Easel>, String> {
            unreachable!()
        }
        fn paste(&self) -> String {
            unreachable!()
        }
        fn copy(&self, _: &str) -> bool {
            unreachable!()
        }
        fn choose_path(&self, _: &PathWanted) -> PathChoice {
            unreachable!()
        }
        fn key_label(&self, _: Key) -> String {
            unreachable!()
        }
        fn room_address(&self) -> std::net::SocketAddr {
            unreachable!()
        }
        fn tickets_folder(&self) -> Option<std::path::PathBuf> {
            unreachable!()
        }
        fn today(&self) -> chrono::NaiveDate {
            unreachable!()
        }
    }

    #[test]
    fn a_job_that_panics_is_told_of_once_and_no_longer_waited_for() {
        let folder = tempfile::tempdir().unwrap();
        let mut widget = Widget::open(folder.path().into(), Lang::En, Start::Splash);
        let job = Job::new(async { panic!("a wall at {}", std::hint::black_box(7)) });
        widget
            .pages
            .push((Page::Solving(Solving { job, elapsed: Arc::default() }), Default::default()));
        let (now, frame_time) = (Duration::ZERO, Duration::ZERO);
        let context = Context { now, frame_time, has_focus: true, measure: &Bare, system: &Bare };
        let names_the_cause =
            |shape: &Shape| matches!(shape, Shape::Text(text, ..) if text == "a wall at 7");
        let is_told = (0..6000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            widget.frame(context).iter().any(names_the_cause)
        });
        assert!(is_told);
        widget.handle(&Input::PadDown(Pad::FIRST, PadButton::South), context);
        widget.frame(context);
        assert!(matches!(widget.pages[..], [(Page::Splash(_), _)]));
    }
}
