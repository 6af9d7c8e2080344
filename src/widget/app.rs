//! What all pages share: the files, a few choices that are not saved, and their requests.

use super::Request;
use super::backdrop::Backdrop;
use crate::file_manager::{Error, FileManager, Settings};
use crate::lang::{Lang, Say};
use crate::run::{Fingerprint, Level, Mode, ReplayError};
use crate::seat::Players;

/// It lasts until the game is closed.
pub struct App {
    pub files: FileManager,
    pub lang: Lang,
    /// How many play, in a mode that offers the choice.
    pub players: Players,
    pub backdrop: Backdrop,
    /// Why the viewer last refused a replay.
    pub refused_replay: Option<ReplayError>,
    /// The level last played, and how often in a row it was lost.
    losses: Option<(Fingerprint, u32)>,
    requests: Vec<Request>,
}

impl App {
    pub fn new(files: FileManager, lang: Lang) -> Self {
        Self {
            files,
            lang,
            players: Players::One,
            backdrop: Backdrop::default(),
            refused_replay: None,
            losses: None,
            requests: Vec::new(),
        }
    }

    /// How many play in `mode`.
    pub fn players_in(&self, mode: Mode) -> Players {
        self.players.min(mode.most_recorded_players())
    }

    /// What the records of so many in `level` go by.
    pub fn record_key(&self, level: &Level) -> Fingerprint {
        level.fingerprint().played_by(self.players_in(level.mode()))
    }

    /// Asks the widget to do something once this pass is over.
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Asks for each of `requests` in turn.
    pub fn request_all(&mut self, requests: impl IntoIterator<Item = Request>) {
        self.requests.extend(requests);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The value of a change to the files. If there is none, the user is told why.
    pub fn checked<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.request(Request::Failed(error))).ok()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let result = self.files.settings.change(change);
        self.checked(result);
    }

    /// Goes over to the other language, for good.
    pub fn switch_language(&mut self) {
        let other = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        self.lang = other;
        self.change_settings(|settings| settings.language = Some(other));
    }

    /// Shows what the file manager has found since it was last asked.
    pub fn tell_notices(&mut self) {
        let notices: Vec<_> = self.files.take_notices().iter().map(|n| n.say(self.lang)).collect();
        if !notices.is_empty() {
            self.request(Request::Tell(self.lang.about_your_files(), notices.join("\n")));
        }
    }

    /// How often in a row `level` has just been lost.
    pub fn losses(&self, level: Fingerprint) -> u32 {
        self.losses.filter(|&(lost, _)| lost == level).map_or(0, |(_, count)| count)
    }

    pub fn count_run(&mut self, level: Fingerprint, won: bool) {
        self.losses = (!won).then(|| (level, self.losses(level) + 1));
    }
}
