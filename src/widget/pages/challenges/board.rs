//! How an Endless run or a Marathon stands between two levels: its lives, and a row for each level.

use crate::campaign::{Chapter, Course, Gauntlet};
use crate::file_manager::{Stretch, format};
use crate::lang::words;
use crate::math::Ticks;
use crate::run::{Level, LevelKind};
use crate::ui::{Button, Ui};
use crate::view::ricochet::Model;
use crate::view::theme::{BODY, DIM, GREEN, MUTED, PANEL, PINK, SMALL, TEXT};
use crate::view::{Area, Edge, Figure, Frame, MIDDLE, Pos, pos};
use crate::widget::{App, Request};

pub const ROWS: usize = 12;
const ROW: f32 = 43.0;

pub fn stretch_name(app: &App, stretch: Stretch) -> String {
    match stretch {
        Stretch::Chapter(index) => Chapter(index).name(
            app.lang,
            LevelKind::Ricochet,
            app.files.library.campaign(LevelKind::Ricochet).len(),
        ),
        Stretch::Whole => app.lang.whole_campaign(),
    }
}

pub fn title(app: &App, course: Course) -> String {
    match course {
        Course::Endless(seed) => format!("{} · {} {seed}", app.lang.endless(), app.lang.run_seed()),
        Course::Marathon(stretch) => {
            format!("{} · {}", app.lang.marathon(), stretch_name(app, stretch))
        }
    }
}

/// A tank for each life that is `left`, and a dot for each that is lost.
pub fn lives(frame: &mut Frame, center: Pos, scale: f32, left: u32) {
    for life in 0..Gauntlet::LIVES {
        let figure = if life < left {
            Model::PLAYER.emblem()
        } else {
            Figure::new().disc(MIDDLE, 9.0, MUTED)
        };
        frame.figure(
            figure,
            (center + pos((life as f32 - 1.0) * 60.0 * scale, 0.0)).pose().scaled(scale),
        );
    }
}

/// One `page` of `levels`, with the clock at the end of each, and how that stands to the `best` times.
pub fn table(
    ui: &mut Ui,
    app: &mut App,
    area: Area,
    gauntlet: &Gauntlet,
    levels: &[Level],
    best: &[Ticks],
    page: usize,
) {
    let lang = ui.lang;
    ui.frame.block(area, 14.0, PANEL);
    for (line, (index, level)) in levels.iter().enumerate().skip(page * ROWS).take(ROWS).enumerate()
    {
        let row = area.inset(24.0, 0.0).row(14.0 + ROW * line as f32, ROW - 5.0);
        let split = gauntlet.splits.get(index).copied();
        let style = BODY.colored(if index <= gauntlet.splits.len() { TEXT } else { DIM });
        ui.frame.text(
            row.column(0.0, 40.0),
            &(index + 1).to_string(),
            BODY.colored(DIM).centered(),
        );
        ui.frame.elided(row.column(52.0, 280.0), &words::level_name(lang, level), style);
        if let Some(split) = split {
            ui.frame.text(row.column(340.0, 150.0), &words::exact_time(lang, split), style.right());
        }
        let last_column = row.strip(Edge::Right, 0.0, 170.0);
        let (text, color) = match (gauntlet.course, split, best.get(index)) {
            (Course::Endless(_), ..) => {
                if Button::new(("keep", line), lang.keep_or_remix())
                    .sized(SMALL)
                    .show(ui, last_column)
                {
                    app.request(Request::Paste(format::write_code(level, None)));
                }
                continue;
            }
            (_, _, None) => continue,
            (_, None, Some(&best)) => (words::exact_time(lang, best), DIM),
            (_, Some(split), Some(&best)) => {
                let (sign, color) = if split <= best { ('−', GREEN) } else { ('+', PINK) };
                (
                    format!("{sign}{}", words::exact_time(lang, Ticks(split.0.abs_diff(best.0)))),
                    color,
                )
            }
        };
        ui.frame.text(last_column, &text, BODY.colored(color).right());
    }
}
