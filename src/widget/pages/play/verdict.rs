//! What an ended run has changed: the records that it sets, and whom it beats.

use super::cockpit::Cockpit;
use crate::campaign::{self, Margin, Medal, Origin, Playlist, Standings};
use crate::file_manager::{ArcadeScore, Record};
use crate::lang::{Say, words};
use crate::run::{Author, LevelKind, Outcome, Replay};
use crate::ui::Ui;
use crate::view::theme::{BODY, DIM, GOLD, GREEN};
use crate::view::{Area, Color};
use crate::widget::pages::EditorNews;
use crate::widget::{App, Request};

/// What has become of an Arcade run.
#[derive(Clone, Copy, PartialEq)]
pub enum ArcadeNews {
    PutAside,
    /// It is over, with this place in the high scores if it has one.
    Over(Option<usize>),
}

/// How a run stands in the records.
#[derive(Default)]
pub struct Verdict {
    /// A run that was stepped sets no record.
    pub was_stepped: bool,
    is_record: bool,
    /// What it has over the player's record until now.
    gain: Option<Margin>,
    pub arcade: Option<ArcadeNews>,
    pub medals: Vec<Medal>,
    pub standings: Standings,
}

impl Verdict {
    /// Saves what the run has earned, for each saved player who took part. A test play is handed to
    /// the editor instead.
    pub fn record(
        app: &mut App,
        playlist: &Playlist,
        cockpit: &Cockpit,
        outcome: Outcome,
        replay: Option<Replay>,
    ) -> Self {
        let (level, was_stepped) = (playlist.level(), cockpit.was_stepped);
        let key = level.record_key(outcome.rules, outcome.players);
        match playlist.origin {
            Origin::Arcade => {
                let arcade = Some(record_arcade(app, playlist, cockpit, outcome));
                return Self { was_stepped, arcade, ..Self::default() };
            }
            _ if was_stepped => return Self { was_stepped, ..Self::default() },
            Origin::Test => {
                app.request_all(
                    replay.map(|replay| Request::ToEditor(EditorNews::Played(replay, outcome))),
                );
                return Self { medals: Medal::earned_by(level, &outcome), ..Self::default() };
            }
            _ => {}
        }
        let me = app.files.player().id();
        for (_, partner) in cockpit.party.saved_players().filter(|&(_, id)| id != me) {
            let (_, saved) =
                campaign::record_run_of(&mut app.files, partner, level, &outcome, replay.clone());
            app.checked(saved);
        }
        let before = app.files.player().record(key);
        let (is_record, mut saved) = campaign::record_run(&mut app.files, level, &outcome, replay);
        if playlist.origin == Origin::Campaign && level.kind() == LevelKind::Classic {
            let total = playlist.carried_score.saturating_add(outcome.score);
            saved = saved.and(app.files.profile_mut().record_classic_total(
                outcome.rules,
                outcome.players,
                total,
            ));
        }
        if let Some(day) = playlist.origin.day() {
            saved = saved.and(app.files.profile_mut().mark_calendar(day, level));
        }
        app.checked(saved);
        Self {
            was_stepped,
            arcade: None,
            is_record: is_record && outcome.score > 0,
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
        let own = match (self.arcade, self.gain) {
            _ if self.was_stepped => Some(lang.stepped_no_record()),
            (Some(ArcadeNews::PutAside), _) => Some(lang.run_is_saved()),
            (Some(ArcadeNews::Over(place)), _) => place.map(|place| lang.high_score_place(place)),
            (None, Some(gain)) => Some(lang.new_record_by(&gain.say(lang))),
            (None, None) => self.is_record.then(|| lang.new_record()),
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

/// A won stage puts the run aside before the next. Anything else is its end, and a stage that was
/// stepped adds nothing to it.
fn record_arcade(
    app: &mut App,
    playlist: &Playlist,
    cockpit: &Cockpit,
    outcome: Outcome,
) -> ArcadeNews {
    let (players, won) = (outcome.players, outcome.won() && !cockpit.was_stepped);
    if let Some(next) = playlist.next(cockpit.world()).filter(|_| won) {
        let saved = app.files.profile_mut().put_arcade_run_aside(players, next.as_arcade_run());
        app.checked(saved);
        return ArcadeNews::PutAside;
    }
    let score =
        playlist.carried_score.saturating_add(if cockpit.was_stepped { 0 } else { outcome.score });
    let result = ArcadeScore { score, stages: playlist.index + usize::from(won) };
    let saved = app.files.profile_mut().end_arcade_run(players, result);
    app.checked(saved);
    let index = campaign::high_scores(&app.files, players)
        .iter()
        .position(|row| row.is_own && row.result == result);
    ArcadeNews::Over(index.map(|index| index + 1))
}
