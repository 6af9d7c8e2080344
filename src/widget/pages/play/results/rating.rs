//! The results of a level or a stage: its stars or its tally, its medals, and whom it beats.

use super::{Results, STAR_GAP};
use crate::file_manager::Record;
use crate::game::StarScores;
use crate::lang::{Say, words};
use crate::run::{Author, Level, LevelKind, Outcome, World};
use crate::series::Medal;
use crate::ui::Ui;
use crate::view::theme::{BANNER, BODY, DIM, GOLD, GREEN, LABEL, MUTED, PANEL, PINK, SMALL};
use crate::view::{Area, Color, classic, ease_out, icons, pos};
use crate::widget::file_actions::FileAction;
use crate::widget::pages::play::attempt::Attempt;
use crate::widget::{App, Request, score_table};

impl Results {
    /// Fills the `inside` of the panel, so many seconds of `time` after it came.
    pub(super) fn rating(
        &self,
        ui: &mut Ui,
        inside: Area,
        level: &Level,
        attempt: &Attempt,
        time: f32,
    ) {
        self.banner(ui, inside, attempt, time);
        let below = inside.moved(0.0, ui.pick(0.0, 44.0));
        if let World::Classic(battle) = &self.run.world {
            let (table, names) = (below.row(110.0, 244.0), &attempt.live.names);
            classic::tally(&mut ui.frame, table, battle, names, attempt.carried_score);
        } else if let Some(scores) = level.star_scores() {
            self.stars(ui, below, scores, time);
        }
        let all = Medal::all_of(level);
        let latest = Medal::earned_by(level, &self.run.own_outcome());
        let row = below.row(ui.pick(284.0, 296.0), 68.0).inset(ui.pick(0.0, -20.0), 0.0);
        score_table::medals(ui, row, &all, &self.verdict.medals, &latest);
        self.news(ui, below.row(356.0, ui.pick(86.0, 116.0)));
    }

    /// Says in up to three lines how the run stands in the records.
    fn news(&self, ui: &mut Ui, area: Area) {
        let (lang, standings) = (ui.lang, &self.verdict.standings);
        let name =
            |author: &Author| ui.frame.shortened(&words::author_name(lang, author), 150.0, BODY);
        let record = Record::from(&self.run.outcome);
        let best = standings.own().map_or(record, |own| own.record);
        let stepped = self.run.was_stepped.then(|| lang.stepped_no_record());
        let assisted = (record.is_assisted && record.won).then(|| lang.assisted_no_time());
        let is_carried = self.run.outcome.is_clear() && self.run.own_outcome().is_carried;
        let carried = is_carried.then(|| lang.carried_no_medal());
        let own = stepped.or(assisted).or(self.verdict.news.map(|news| news.say(lang)));
        let beaten =
            standings.beaten_by(&record).map(|(who, by)| lang.you_beat(&name(who), &by.say(lang)));
        let ahead =
            standings.next_above(&best).map(|(who, by)| lang.is_ahead(&name(who), &by.say(lang)));
        let opened = self.verdict.opened.and_then(|chapter| chapter.theme(LevelKind::Ricochet));
        let opened = opened.map(|theme| lang.chapter_opened(&words::theme(lang, theme)));
        let streak = self.verdict.streak.map(|days| lang.streak(days));
        let lines =
            [(own, GOLD), (carried, DIM), (opened.or(streak), GOLD), (beaten, GREEN), (ahead, DIM)];
        let lines: Vec<(String, Color)> =
            lines.into_iter().filter_map(|(text, color)| Some((text?, color))).take(3).collect();
        let height = ui.frame.line_height(BODY);
        let top = (area.h - height * lines.len() as f32) / 2.0;
        for (index, (text, color)) in lines.into_iter().enumerate() {
            let row = area.row(top + height * index as f32, height);
            ui.frame.elided(row, &text, BODY.colored(color).centered());
        }
    }

    /// Only a clear is a victory. A run that keeps a star without one says what ended it.
    fn banner(&self, ui: &mut Ui, inside: Area, attempt: &Attempt, time: f32) {
        let (text, story) = match attempt.cut_short(ui.lang) {
            Some(why) => (ui.lang.heading_gave_up(), why),
            None => words::ending(ui.lang, attempt.world(), &self.run.outcome),
        };
        let (color, shudder) = match self.run.outcome {
            outcome if outcome.is_clear() => (GREEN, 0.0),
            outcome if outcome.won() => (GOLD, 0.0),
            _ => (PINK, (time * 40.0).sin() * 14.0 * (0.7 - time).max(0.0)),
        };
        let place = inside.row(14.0, 60.0).moved(shudder, 0.0);
        ui.frame.text(place, &text, BANNER.colored(color).centered());
        ui.frame.paragraph(
            inside.row(76.0, ui.pick(56.0, 96.0)),
            &story,
            BODY.colored(DIM).centered(),
        );
    }

    fn stars(&self, ui: &mut Ui, inside: Area, scores: StarScores, time: f32) {
        for (index, needed) in (0u8..).zip(scores.0) {
            let at = pos(inside.center().x + (f32::from(index) - 1.0) * 112.0, inside.y + 172.0);
            let grown = (time / STAR_GAP - f32::from(index) - 0.5).clamp(0.0, 1.0);
            ui.frame.figure(icons::star(36.0, MUTED), at.pose());
            if index < self.run.outcome.stars.count() && grown > 0.0 {
                // It swells past its size and settles, in a few steps.
                let size = (ease_out(grown) + (grown * std::f32::consts::PI).sin() * 0.35) * 10.0;
                let pose = at.pose().scaled(size.round().max(1.0) / 10.0);
                ui.frame.figure(icons::star(37.0, GOLD), pose);
            }
            // Where all three come at once, their scores tell nothing.
            if scores.0 != [needed; 3] {
                let below = Area::around(at + pos(0.0, 46.0), 110.0, 24.0);
                ui.frame.text(below, &needed.to_string(), SMALL.centered());
            }
        }
        let Outcome { score, shots, .. } = self.run.outcome;
        let details = match self.run.outcome.time() {
            Some(time) => ui.lang.run_details(score, shots, &words::exact_time(ui.lang, time)),
            None => ui.lang.score_and_shots(score, shots),
        };
        ui.frame.elided(inside.row(238.0, 34.0), &details, LABEL.centered());
    }

    /// The top of the level's table, with the player's own row in any case.
    pub(super) fn table(&self, ui: &mut Ui, app: &mut App, room: Area) {
        let (rows, inside) = (self.verdict.standings.rows(), room.inset(12.0, 2.0));
        if rows.is_empty() {
            return;
        }
        ui.frame.block(room, 18.0, PANEL);
        let most = (inside.h / score_table::ROW) as usize - 1;
        let last = rows.iter().position(|row| row.is_own).unwrap_or(0).max(most - 1);
        let shown = rows.iter().enumerate().filter(|&(index, _)| index < most - 1 || index == last);
        if let Some(run) = score_table::show(ui, inside, shown, true) {
            app.request(Request::Do(FileAction::Watch(run.clone())));
        }
        if rows.len() == 1 {
            let middle = inside.inset(60.0, 0.0).row(116.0, 80.0);
            ui.frame.paragraph(middle, &ui.lang.no_rivals_yet(), SMALL.centered());
        }
    }
}
