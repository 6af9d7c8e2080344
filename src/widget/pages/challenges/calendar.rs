//! A month of Daily levels, with the stars that each earned on its day.

use crate::file_manager::Challenges;
use crate::ui::{FINGER, Ui, chooser};
use crate::view::theme::{BACKGROUND, BODY, BUTTON, DIM, GOLD, GREEN, MUTED, SMALL, TEXT};
use crate::view::{Area, Edge, icons, pos};
use chrono::{Datelike, Months, NaiveDate};

/// Shows the month of the `chosen` day, and gives any other that is chosen. None lies after `today`.
/// In the Large layout the days are too small to press, so arrows step through them.
pub fn show(
    ui: &mut Ui,
    area: Area,
    records: &Challenges,
    today: NaiveDate,
    chosen: NaiveDate,
) -> Option<NaiveDate> {
    let (lang, month) = (ui.lang, Months::new(1));
    let name = lang.year_and_month(chosen.year(), chosen.month());
    let mut picked = match chooser(ui, "month", area.row(0.0, ui.finger(40.0)), &name) {
        Some(..0) => chosen.checked_sub_months(month),
        Some(_) => chosen.checked_add_months(month).map(|day| day.min(today)),
        None => None,
    };
    if ui.is_large() {
        match chooser(ui, "day", area.strip(Edge::Bottom, 0.0, FINGER), &chosen.to_string()) {
            Some(..0) => picked = chosen.pred_opt(),
            Some(_) => picked = chosen.succ_opt().map(|day| day.min(today)),
            None => {}
        }
    }
    let weekdays = area.row(ui.pick(48.0, 96.0), 24.0);
    let weeks = ui.pick(area.row(76.0, 298.0), area.row(130.0, 344.0));
    for (column, name) in lang.weekdays().split(' ').enumerate() {
        ui.frame.text(weekdays.split(column, 7, 0.0), name, SMALL.centered());
    }
    let first = chosen.with_day(1)?;
    let days = first.iter_days().take_while(|day| day.month() == first.month());
    for (place, day) in (first.weekday().num_days_from_monday() as usize..).zip(days) {
        let cell = weeks.cell(place, (7, 6), 2.0);
        let stars = records.dailies.get(&day).map_or(0, |daily| daily.stars.count());
        ui.frame.block(cell, 6.0, if day == chosen { BUTTON } else { BACKGROUND });
        let color = match day {
            _ if day == today => GREEN,
            _ if day > today => MUTED,
            _ if stars > 0 => TEXT,
            _ => DIM,
        };
        ui.frame.text(cell.row(2.0, 28.0), &day.day().to_string(), BODY.colored(color).centered());
        for star in 0..stars {
            let offset = pos((f32::from(star) - f32::from(stars - 1) / 2.0) * 11.5, 13.0);
            let scale = ui.pick(1.0, 1.3);
            ui.frame.figure(
                icons::star(5.5, GOLD),
                (cell.center() + offset * scale).pose().scaled(scale),
            );
        }
        if day <= today && !ui.is_large() {
            let response = ui.clickable(("day", day.day() as usize), cell);
            if response.focused {
                ui.frame.outline(cell, 6.0, 2.0, GREEN);
            }
            picked = picked.or(response.clicked.then_some(day));
        }
    }
    picked
}
