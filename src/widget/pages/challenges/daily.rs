//! The Daily level: today's, or an earlier one from the calendar.

use super::calendar;
use super::picture::Picture;
use crate::classic::Rules;
use crate::file_manager::format::parse_code;
use crate::lang::{Say, words};
use crate::run::Level;
use crate::seat::Players;
use crate::series::{Daily, LineUp, Playlist, Recipe, Series};
use crate::ui::{Button, Fit, Job, Ui};
use crate::view::theme::{BODY, DIM, GOLD, HEADING, LABEL, SMALL};
use crate::view::{Area, Edge, icons, pos};
use crate::widget::pages::share;
use crate::widget::{App, Request};
use chrono::NaiveDate;
use std::time::Duration;

/// A page at rest is not drawn again, and would not notice midnight.
const BETWEEN_LOOKS_AT_THE_DATE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct DailyPanel {
    /// `None` for today, whichever day that has become.
    chosen: Option<NaiveDate>,
    level: Option<(NaiveDate, Job<Level>)>,
    picture: Picture,
}

impl DailyPanel {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let (lang, today) = (ui.lang, ui.system.today());
        let day = self.chosen.unwrap_or(today);
        ui.wake_in(BETWEEN_LOOKS_AT_THE_DATE);
        let right = area.strip(Edge::Right, 0.0, ui.pick(280.0, 460.0));
        let left = area.column(0.0, area.w - right.w - ui.pick(24.0, 40.0));
        ui.frame.text(area.row(0.0, 44.0), &lang.daily(), HEADING);
        ui.frame.paragraph(
            ui.pick(area, left).row(48.0, 66.0),
            &lang.daily_rules(),
            BODY.colored(DIM),
        );

        let level = self.level_of(ui, app, day);
        let (picture, facts) = ui.pick(
            (left.row(116.0, 202.0), left.row(330.0, 150.0)),
            (left.row(126.0, 200.0), left.row(332.0, 140.0)),
        );
        self.picture.show(ui, picture, level.as_ref());
        if let Some(level) = &level {
            describe(ui, app, facts, day, level);
        }
        if let Some(level) = level.as_ref().filter(|_| day == today) {
            // It may have been won from a friend's code, which does not say that it is a Daily.
            let saved = app.files.profile_mut().mark_calendar(today, level);
            app.checked(saved);
        }
        buttons(ui, app, left.strip(Edge::Bottom, ui.pick(6.0, 0.0), ui.finger(52.0)), day, level);

        let records = app.files.player().challenges();
        let month = ui.pick(right.row(116.0, 380.0), right);
        if let Some(picked) = calendar::show(ui, month, records, today, day) {
            self.chosen = Some(picked).filter(|&picked| picked != today);
        }
        let style = LABEL.colored(GOLD);
        let (corner, style) = ui.pick(
            (right.strip(Edge::Bottom, 6.0, 52.0), style.centered()),
            (left.row(0.0, 44.0), style.right()),
        );
        ui.frame.text(corner, &lang.streak(records.streak(today)), style);
    }

    /// The level that was played on `day`, or else the one that the generator makes for it.
    fn level_of(&mut self, ui: &mut Ui, app: &App, day: NaiveDate) -> Option<Level> {
        self.level.take_if(|(made_for, _)| *made_for != day);
        let (_, job) = self.level.get_or_insert_with(|| {
            let played = app.files.player().challenges().dailies.get(&day);
            let kept = played.and_then(|it| parse_code(&it.code).ok()).map(|shared| shared.level);
            let kept = kept.filter(|level| level.faults().is_empty());
            let level = async move {
                match kept {
                    Some(level) => level,
                    None => Recipe::daily(day).level().await,
                }
            };
            (day, Job::new(level))
        });
        job.poll(ui).cloned()
    }
}

fn describe(ui: &mut Ui, app: &App, area: Area, day: NaiveDate, level: &Level) {
    let lang = ui.lang;
    ui.frame.elided(area.row(0.0, 34.0), &words::level_name(lang, level), LABEL);
    let facts = format!("{day} · {}", lang.grade(Recipe::daily(day).grade.number()));
    ui.frame.text(area.row(34.0, 28.0), &facts, SMALL);
    if let Some(record) = app.files.player().record(level.fingerprint()) {
        let row = area.row(72.0, 34.0);
        icons::rating(&mut ui.frame, pos(row.x + 42.0, row.center().y), 13.0, record.stars);
        ui.frame.elided(row.column(100.0, row.w - 100.0), &record.say(lang), BODY);
    }
    if day != ui.system.today() {
        ui.frame.text(area.row(112.0, 28.0), &lang.only_today_counts(), SMALL);
    }
}

fn buttons(ui: &mut Ui, app: &mut App, row: Area, day: NaiveDate, level: Option<Level>) {
    let (player, key) = (app.files.player(), level.as_ref().map(Level::fingerprint));
    let record = key.filter(|&key| player.has_replay(key)).and_then(|key| player.record(key));
    let buttons = [
        Button::new("daily", ui.lang.play()).primary(),
        Button::new("copy", ui.lang.copy_result()).enabled(record.is_some_and(|record| record.won)),
    ];
    match (ui.buttons(row, Fit::Fill, buttons), level) {
        ([true, _], Some(level)) => {
            let series: Box<dyn Series> = if day == ui.system.today() {
                Box::new(Daily { day, level })
            } else {
                Box::new(Playlist::single(level))
            };
            app.request(Request::Play(series, LineUp::usual(&app.files, Players::One)));
        }
        ([_, true], Some(level)) => {
            share::send_best_run(ui, app, &level, (Rules::Usual, Players::One), Some(day))
        }
        _ => {}
    }
}
