//! What an ended run has changed: the records that it sets, and whom it beats.

use crate::campaign::{self, Margin, Medal, Origin, Playlist, Standings};
use crate::file_manager::Record;
use crate::lang::{Say, words};
use crate::run::{Author, Outcome, Replay};
use crate::ui::Ui;
use crate::view::theme::{BODY, DIM, GOLD, GREEN};
use crate::view::{Area, Color};
use crate::widget::{App, Request};

/// How a run stands in the records.
#[derive(Default)]
pub struct Verdict {
    /// A run that was stepped sets no record.
    pub was_stepped: bool,
    is_record: bool,
    /// What it has over the player's record until now.
    gain: Option<Margin>,
    pub medals: Vec<Medal>,
    pub standings: Standings,
}

impl Verdict {
    pub fn of_stepped_run() -> Self {
        Self { was_stepped: true, ..Self::default() }
    }

    /// Saves what the run has earned. A test play is handed to the editor instead.
    pub fn record(
        app: &mut App,
        playlist: &Playlist,
        outcome: Outcome,
        replay: Option<Replay>,
    ) -> Self {
        let (level, key) = (playlist.level(), playlist.record_key());
        if playlist.origin == Origin::Test {
            app.request_all(replay.map(|replay| Request::Tested(replay, outcome)));
            return Self { medals: Medal::earned_by(level, &outcome), ..Self::default() };
        }
        let before = app.files.player().record(key);
        let (is_record, mut saved) = campaign::record_run(&mut app.files, level, &outcome, replay);
        if playlist.origin == Origin::Campaign && level.mode().is_one_long_game() {
            let total = playlist.carried_score.saturating_add(outcome.score);
            saved = saved.and(app.files.profile_mut().record_classic_total(outcome.players, total));
        }
        app.checked(saved);
        Self {
            was_stepped: false,
            is_record,
            gain: before.and_then(|before| Margin::between(&Record::from(&outcome), &before)),
            medals: Medal::earned(app.files.player(), level, outcome.players),
            standings: Standings::of(&app.files, key),
        }
    }

    /// Says so in up to three lines.
    pub fn show(&self, ui: &mut Ui, area: Area, outcome: &Outcome) {
        let (lang, record) = (ui.lang, Record::from(outcome));
        let name =
            |author: &Author| ui.frame.shortened(&words::author_name(lang, author), 150.0, BODY);
        let best = self.standings.own().map_or(record, |own| own.record);
        let own = match self.gain {
            _ if self.was_stepped => Some(lang.stepped_no_record()),
            Some(gain) => Some(lang.new_record_by(&gain.say(lang))),
            None => self.is_record.then(|| lang.new_record()),
        };
        let beaten = self
            .standings
            .beaten_by(&record)
            .map(|(who, by)| lang.you_beat(&name(who), &by.say(lang)));
        let ahead = self
            .standings
            .next_above(&best)
            .map(|(who, by)| lang.is_ahead(&name(who), &by.say(lang)));
        let lines = [(own, GOLD), (beaten, GREEN), (ahead, DIM)];
        let lines: Vec<(String, Color)> =
            lines.into_iter().filter_map(|(text, color)| Some((text?, color))).collect();
        let height = BODY.line_height();
        let top = (area.h - height * lines.len() as f32) / 2.0;
        for (index, (text, color)) in lines.into_iter().enumerate() {
            ui.frame.elided(
                area.row(top + height * index as f32, height),
                &text,
                BODY.colored(color).centered(),
            );
        }
    }
}
