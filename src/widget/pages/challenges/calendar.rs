//! A month of Daily levels, with the stars that each earned on its day.

use crate::file_manager::Challenges;
use crate::ui::{Ui, chooser};
use crate::view::theme::{BACKGROUND, BODY, BUTTON, DIM, GOLD, GREEN, MUTED, SMALL, TEXT};
use crate::view::{Area, icons, pos};
use chrono::{Datelike, Months, NaiveDate};

const CELL: f32 = 40.0;
/// The room that it takes across.
pub const WIDTH: f32 = 7.0 * CELL;

/// Shows the month of the `chosen` day, and gives any other that is chosen. None lies after `today`.
pub fn show(
    ui: &mut Ui,
    area: Area,
    records: &Challenges,
    today: NaiveDate,
    chosen: NaiveDate,
) -> Option<NaiveDate> {
    let (lang, month) = (ui.lang, Months::new(1));
    let name = lang.year_and_month(chosen.year(), chosen.month());
    let mut picked = match chooser(ui, "month", area.row(0.0, 40.0), &name) {
        Some(..0) => chosen.checked_sub_months(month),
        Some(_) => chosen.checked_add_months(month).map(|day| day.min(today)),
        None => None,
    };
    for (column, name) in lang.weekdays().split(' ').enumerate() {
        ui.frame.text(area.row(48.0, 24.0).split(column, 7, 0.0), name, SMALL.centered());
    }
    let first = chosen.with_day(1)?;
    let days = first.iter_days().take_while(|day| day.month() == first.month());
    for (place, day) in (first.weekday().num_days_from_monday() as usize..).zip(days) {
        let cell = area.row(76.0 + 50.0 * (place / 7) as f32, 48.0).split(place % 7, 7, 2.0);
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
            let offset = (f32::from(star) - f32::from(stars - 1) / 2.0) * 11.5;
            ui.frame.figure(icons::star(5.5, GOLD), (cell.center() + pos(offset, 13.0)).pose());
        }
        if day <= today {
            let response = ui.clickable(("day", day.day() as usize), cell);
            if response.focused {
                ui.frame.outline(cell, 6.0, 2.0, GREEN);
            }
            picked = picked.or(response.clicked.then_some(day));
        }
    }
    picked
}
