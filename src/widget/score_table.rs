//! A level's table and its medals, as the results and the page of scores both show them.

use crate::lang::{Lang, words};
use crate::series::{KeptRun, Medal, Standing};
use crate::ui::Ui;
use crate::view::theme::{BACKGROUND, BODY, BUTTON, DIM, GOLD, GREEN, RADIUS, SMALL, TEXT, rgb};
use crate::view::{Area, Color, Figure, icons};

/// The height of the heading, and of a row in the normal layout.
pub const ROW: f32 = 38.0;

/// The height of a table of so many `rows`.
pub fn height(ui: &Ui, rows: usize) -> f32 {
    ROW + (ui.finger(ROW - 2.0) + 2.0) * rows as f32
}

/// Shows `rows`, each with its index in the whole table. Gives the run of one that was clicked.
pub fn show<'a>(
    ui: &mut Ui,
    area: Area,
    rows: impl Iterator<Item = (usize, &'a Standing)>,
    has_stars: bool,
) -> Option<&'a KeptRun> {
    let lang = ui.lang;
    let columns = |row: Area| {
        [(410.0, 116.0), (290.0, 96.0), (186.0, 140.0)].map(|(back, w)| row.column(row.w - back, w))
    };
    let heading = area.row(0.0, ROW);
    ui.frame.text(heading.column(48.0, 200.0), &lang.the_player(), SMALL);
    for (place, name) in
        columns(heading).into_iter().zip([lang.panel_score(), lang.shots(), lang.time()])
    {
        ui.frame.text(place, &name, SMALL.right());
    }
    let mut clicked = None;
    for (line, (index, standing)) in rows.enumerate() {
        let (row, record) = (area.row(height(ui, line), ui.finger(ROW - 2.0)), standing.record);
        if let Some(run) = &standing.run {
            let response = ui.clickable(("standing", index), row);
            if response.focused || ui.is_large() {
                ui.frame.block(row, RADIUS, if response.focused { BUTTON } else { BACKGROUND });
            }
            let play = icons::play(if response.focused { TEXT } else { DIM });
            ui.frame.figure(
                play,
                row.column(row.w - 36.0, 28.0).center().pose().scaled(ui.pick(0.7, 1.1)),
            );
            clicked = clicked.or(response.clicked.then_some(run));
        }
        let style = BODY.colored(if standing.is_own { GREEN } else { TEXT });
        let rank = style.colored(if index == 0 { GOLD } else { DIM }).centered();
        ui.frame.text(row.column(0.0, 44.0), &(index + 1).to_string(), rank);
        let name = words::author_name(lang, &standing.author);
        ui.frame.elided(row.column(48.0, row.w - 520.0), &name, style);
        if has_stars {
            let place = row.column(row.w - 466.0, 56.0).center();
            icons::rating(&mut ui.frame, place, 8.0, record.stars);
        }
        let shots = record.effort.map_or("–".to_owned(), |effort| effort.shots.to_string());
        let time = match record.effort.and_then(|effort| effort.ticks) {
            _ if record.is_assisted => lang.assisted(),
            Some(ticks) => words::exact_time(lang, ticks),
            None => "–".to_owned(),
        };
        for (place, figure) in columns(row).into_iter().zip([record.score.to_string(), shots, time])
        {
            ui.frame.text(place, &figure, style.right());
        }
    }
    clicked
}

/// The picture of `medal`, or of its empty place.
pub fn medal_picture(medal: Medal, is_earned: bool) -> Figure {
    let (sign, metal): (fn(Color) -> Figure, Color) = match medal {
        Medal::Cleared => (icons::flag, GOLD),
        Medal::NoWaste => (icons::target, rgb(0x8fe3ff)),
        Medal::UnderPar(_) => (icons::bolt, rgb(0xff9fd8)),
    };
    icons::medal(sign, is_earned.then_some(metal))
}

/// Shows `all` the medals of a level side by side, each over its name. Those that are `earned`
/// shine if they are also among the `latest`.
pub fn medals(ui: &mut Ui, row: Area, all: &[Medal], earned: &[Medal], latest: &[Medal]) {
    for (index, &medal) in all.iter().enumerate() {
        let (place, is_earned) = (row.split(index, all.len(), 0.0), earned.contains(&medal));
        let opacity = if is_earned && !latest.contains(&medal) { 0.3 } else { 1.0 };
        let pose = place.row(0.0, 40.0).center().pose().scaled(1.25).faded(opacity);
        ui.frame.figure(medal_picture(medal, is_earned), pose);
        let style = SMALL.colored(if latest.contains(&medal) { TEXT } else { DIM }).centered();
        ui.frame.text(place.row(42.0, 24.0), &medal_name(ui.lang, medal), style);
    }
}

fn medal_name(lang: Lang, medal: Medal) -> String {
    match medal {
        Medal::Cleared => lang.medal_cleared(),
        Medal::NoWaste => lang.medal_no_waste(),
        Medal::UnderPar(par) => lang.medal_under_par(&words::clock_text(par)),
    }
}
