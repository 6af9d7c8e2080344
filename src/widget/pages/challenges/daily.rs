//! The Daily level: today's, or an earlier one from the calendar.

use super::calendar;
use super::picture::Picture;
use crate::classic::Rules;
use crate::lang::{Say, words};
use crate::run::{Level, Replay};
use crate::seat::Players;
use crate::series::{Daily, LineUp, Playlist, Recipe, RecipeKind, Series};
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
    offer: Option<Offer>,
    picture: Picture,
}

/// A level, and the generator's run if the generator still makes that level.
type Made = (Level, Option<Replay>);

/// What there is to play for one day.
struct Offer {
    day: NaiveDate,
    /// `None` for a level that an earlier release made.
    kind: Option<RecipeKind>,
    job: Job<Made>,
}

impl Offer {
    /// The level that was played on `day`, or else the one that the generator makes for it.
    fn new(app: &App, day: NaiveDate) -> Self {
        let kept = app.files.player().challenges().dailies.get(&day).and_then(|it| it.level());
        let kind = kept.as_ref().map_or(Some(RecipeKind::of_day(day)), RecipeKind::of_level);
        let job = Job::new(async move {
            if let (Some(kept), None) = (&kept, kind) {
                return (kept.clone(), None);
            }
            let (made, solution) = Recipe::daily(day).make().await;
            match kept {
                Some(kept) if kept.fingerprint() != made.fingerprint() => (kept, None),
                _ => (made, Some(solution)),
            }
        });
        Self { day, kind, job }
    }
}

impl DailyPanel {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, area: Area) {
        let (lang, today) = (ui.lang, ui.system.today());
        let day = self.chosen.unwrap_or(today);
        ui.wake_in(BETWEEN_LOOKS_AT_THE_DATE);
        let right = area.strip(Edge::Right, 0.0, ui.pick(280.0, 460.0));
        let left = area.column(0.0, area.w - right.w - ui.pick(24.0, 40.0));
        self.offer.take_if(|offer| offer.day != day);
        let offer = self.offer.get_or_insert_with(|| Offer::new(app, day));
        introduce(ui, ui.pick(area, left), offer.kind);

        let made = offer.job.poll(ui);
        let level = made.map(|(level, _)| level);
        let (picture, facts) = ui.pick(
            (left.row(116.0, 202.0), left.row(330.0, 150.0)),
            (left.row(126.0, 200.0), left.row(332.0, 140.0)),
        );
        self.picture.show(ui, picture, level);
        if let Some(level) = level {
            describe(ui, app, facts, day, level);
        }
        if let Some(level) = level.filter(|_| day == today) {
            // It may have been won from a friend's code, which does not say that it is a Daily.
            let saved = app.files.profile_mut().mark_calendar(today, level);
            app.checked(saved);
        }
        buttons(ui, app, left.strip(Edge::Bottom, ui.pick(6.0, 0.0), ui.finger(52.0)), day, made);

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
}

/// Shows the heading, with the day's `kind` and its rule. Large text leaves no room for more.
fn introduce(ui: &mut Ui, area: Area, kind: Option<RecipeKind>) {
    let (lang, heading, text) = (ui.lang, area.row(0.0, 44.0), area.row(48.0, 66.0));
    let Some(kind) = kind else {
        ui.frame.text(heading, &lang.daily(), HEADING);
        return ui.frame.paragraph(text, &lang.daily_rules(), BODY.colored(DIM));
    };
    ui.frame.text(heading, &format!("{} · {}", lang.daily(), kind.name(lang)), HEADING);
    ui.frame.paragraph(ui.pick(text.row(0.0, 30.0), text), &kind.rule(lang), BODY);
    if !ui.is_large() {
        ui.frame.text(text.row(28.0, 28.0), &lang.daily_rules(), SMALL);
    }
}

fn describe(ui: &mut Ui, app: &App, area: Area, day: NaiveDate, level: &Level) {
    let lang = ui.lang;
    ui.frame.elided(area.row(0.0, 34.0), &words::level_name(lang, level), LABEL);
    ui.frame.text(area.row(34.0, 28.0), &day.to_string(), SMALL);
    if let Some(record) = app.files.player().record(level.fingerprint()) {
        let row = area.row(72.0, 34.0);
        icons::rating(&mut ui.frame, pos(row.x + 42.0, row.center().y), 13.0, record.stars);
        ui.frame.elided(row.column(100.0, row.w - 100.0), &record.say(lang), BODY);
    }
    let note = match day.succ_opt().filter(|_| day == ui.system.today()) {
        Some(tomorrow) => lang.tomorrow(&RecipeKind::of_day(tomorrow).name(lang)),
        None => lang.only_today_counts(),
    };
    ui.frame.text(area.row(112.0, 28.0), &note, SMALL);
}

fn buttons(ui: &mut Ui, app: &mut App, row: Area, day: NaiveDate, made: Option<&Made>) {
    let (player, key) = (app.files.player(), made.map(|(level, _)| level.fingerprint()));
    let record = key.filter(|&key| player.has_replay(key)).and_then(|key| player.record(key));
    let buttons = [
        Button::new("daily", ui.lang.play()).primary(),
        Button::new("copy", ui.lang.copy_result()).enabled(record.is_some_and(|record| record.won)),
    ];
    match (ui.buttons(row, Fit::Fill, buttons), made) {
        ([true, _], Some(made)) => {
            let (level, solution) = made.clone();
            let series: Box<dyn Series> = if day == ui.system.today() {
                Box::new(Daily { day, level, solution })
            } else {
                Box::new(Playlist::single_with_solution(level, solution))
            };
            app.request(Request::Play(series, LineUp::usual(&app.files, Players::One)));
        }
        ([_, true], Some((level, _))) => {
            share::send_best_run(ui, app, level, (Rules::Usual, Players::One), Some(day))
        }
        _ => {}
    }
}
