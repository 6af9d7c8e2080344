//! A folder coming in, a little in each frame, with its progress and Cancel.

use crate::file_manager::import::Summary;
use crate::file_manager::{Error, Import};
use crate::input::Intent;
use crate::lang::Say;
use crate::ui::{Pass, Ui, progress_panel};
use crate::widget::{App, Request};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How long the import works between two frames.
const WORK_A_FRAME: Duration = Duration::from_millis(25);

pub struct Importing {
    import: Import,
    /// What was dropped meanwhile.
    waiting: Vec<PathBuf>,
}

impl Importing {
    pub fn new(import: Import) -> Self {
        Self { import, waiting: Vec::new() }
    }

    /// Opens `path` once this import is over.
    pub fn follow_with(&mut self, path: PathBuf) {
        self.waiting.push(path);
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        let (lang, progress) = (ui.lang, self.import.progress());
        let (done, total) = progress.counts();
        let part = done as f32 / total.max(1) as f32;
        let cancelled = progress_panel(ui, &lang.importing(), &progress.say(lang), part);
        let next = if cancelled || ui.wants(Intent::Back) {
            self.waiting.clear();
            let result = self.import.stop(&mut app.files);
            Some(self.what_follows(result, app))
        } else if ui.pass == Pass::Frame {
            self.work(app)
        } else {
            None
        };
        if let Some(next) = next {
            app.request(Request::Back);
            app.request_all(next);
        }
        ui.animate();
    }

    /// Works for a frame's time. Once the import is over, gives what should follow.
    pub fn work(&mut self, app: &mut App) -> Option<Vec<Request>> {
        let start = Instant::now();
        while start.elapsed() < WORK_A_FRAME {
            if let Some(result) = self.import.advance(&mut app.files).transpose() {
                return Some(self.what_follows(result, app));
            }
        }
        None
    }

    fn what_follows(&mut self, result: Result<Summary, Error>, app: &App) -> Vec<Request> {
        let report = match result {
            Ok(summary) if summary.items.is_empty() && self.import.is_at_start() => None,
            Ok(summary) => Some(Request::Tell(app.lang.import(), app.say(&summary))),
            Err(error) => Some(Request::Failed(error)),
        };
        report.into_iter().chain(self.waiting.drain(..).map(Request::Open)).collect()
    }
}
