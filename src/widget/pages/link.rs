//! A level that has come by a link, on its way into play. Its run is played again first.

use crate::file_manager::format::{Problem, Proof};
use crate::lang::Say;
use crate::run::{Level, Outcome, Replay};
use crate::series::{Playlist, keep_friends_run};
use crate::ui::{Job, Pass, Ui};
use crate::view::SCREEN;
use crate::view::theme::BODY;
use crate::widget::options::PlayOptions;
use crate::widget::{App, Request};

pub struct Link {
    level: Level,
    check: Option<Job<Result<(Replay, Outcome), Problem>>>,
}

impl Link {
    /// `level` has no faults.
    pub fn new(level: Level, proof: Option<Proof>) -> Self {
        let check = proof.map(|proof| Job::new(proof.verify_in_steps(level.clone())));
        Self { level, check }
    }

    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        if ui.pass != Pass::Frame {
            return;
        }
        let mut checked = None;
        if let Some(check) = self.check.as_mut().filter(|check| !check.has_failed()) {
            checked = check.poll(ui).cloned();
            if checked.is_none() {
                return ui.frame.text(SCREEN, &ui.lang.checking_run(), BODY.centered());
            }
        }
        let mut playlist = Playlist::single(self.level.clone());
        // Nothing else would lead back to the level, or show the stars won in it.
        let mut saved = match app.files.level(self.level.fingerprint()) {
            Some(_) => Ok(()),
            None => app.files.profile_mut().add_custom(&self.level).map(drop),
        };
        match checked {
            Some(Ok((run, outcome))) => {
                saved = saved.and(keep_friends_run(&mut app.files, &run, &outcome, true).map(drop));
                playlist.rival = Some(run.into());
            }
            Some(Err(problem)) => app.request(Request::Toast(problem.say(ui.lang))),
            None => {}
        }
        app.request_all([Request::Back, PlayOptions::default().play(&app.files, playlist)]);
        app.checked(saved);
    }
}
