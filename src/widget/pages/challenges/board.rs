//! How an Endless run or a Marathon stands between two levels: its lives, and a row for each level.

use crate::file_manager::{GauntletKind, GauntletRun, MarathonLevels, format};
use crate::lang::{Lang, words};
use crate::math::Ticks;
use crate::run::LevelKind;
use crate::series::{Chapter, Gauntlet, levels_of};
use crate::ui::{Button, Ui};
use crate::view::ricochet::Model;
use crate::view::theme::{BODY, DIM, GREEN, PANEL, PINK, RED, SMALL, TEXT};
use crate::view::{Area, Edge, Frame, Pos, icons, pos};
use crate::widget::{App, Request};

/// The levels on a page of the table.
pub fn rows(ui: &Ui) -> usize {
    ui.pick(12, 5)
}

pub fn marathon_name(app: &App, levels: MarathonLevels) -> String {
    let count = app.files.library.campaign(LevelKind::Ricochet).len();
    match levels {
        MarathonLevels::Chapter(index) => Chapter(index).name(app.lang, LevelKind::Ricochet, count),
        MarathonLevels::All => app.lang.whole_campaign(),
    }
}

pub fn title(app: &App, kind: GauntletKind) -> String {
    match kind {
        GauntletKind::Endless(seed) => {
            format!("{} · {} {seed}", app.lang.endless(), app.lang.run_seed())
        }
        GauntletKind::Marathon(levels) => {
            format!("{} · {}", app.lang.marathon(), marathon_name(app, levels))
        }
    }
}

pub fn progress(lang: Lang, gauntlet: &Gauntlet) -> String {
    lang.passed_in(gauntlet.passed(), &words::exact_time(lang, gauntlet.progress.clock))
}

/// The record of a Marathon over these `levels`, if the player has one.
pub fn best_marathon(app: &App, levels: MarathonLevels) -> Option<String> {
    let splits = app.files.player().challenges().splits(levels);
    let all = levels_of(levels, app.files.library.campaign(LevelKind::Ricochet).len()).len();
    Some(app.lang.best_marathon(splits.len(), all, &words::exact_time(app.lang, *splits.last()?)))
}

/// A tank for each life. Those that are not `left` are faint, and crossed out.
pub fn lives(frame: &mut Frame, center: Pos, scale: f32, left: u32) {
    for life in 0..GauntletRun::LIVES {
        let pose = (center + pos((life as f32 - 1.0) * 60.0 * scale, 0.0)).pose().scaled(scale);
        frame.figure(Model::PLAYER.emblem(), pose.faded(if life < left { 1.0 } else { 0.3 }));
        if life >= left {
            frame.figure(icons::cross(RED).scaled(1.7), pose);
        }
    }
}

/// One `page` of its levels, with the clock at the end of each, and how that stands to the record.
pub fn table(ui: &mut Ui, app: &mut App, area: Area, gauntlet: &Gauntlet, page: usize) {
    let (lang, levels, best) = (ui.lang, gauntlet.known_levels(), &gauntlet.best_splits);
    ui.frame.block(area, 14.0, PANEL);
    let on_page = levels.iter().enumerate().skip(page * rows(ui)).take(rows(ui));
    for (line, (index, level)) in on_page.enumerate() {
        let row =
            area.inset(24.0, 0.0).row(14.0 + ui.pick(43.0, 96.0) * line as f32, ui.finger(38.0));
        let split = gauntlet.progress.splits.get(index).copied();
        let style = BODY.colored(if index <= gauntlet.passed() { TEXT } else { DIM });
        let number = (index + 1).to_string();
        ui.frame.text(row.column(0.0, 40.0), &number, BODY.colored(DIM).centered());
        ui.frame.elided(row.column(52.0, 240.0), &words::level_name(lang, level), style);
        if let Some(split) = split {
            let clock = lang.clock_at(&words::exact_time(lang, split));
            ui.frame.text(row.column(292.0, 190.0), &clock, style.right());
        }
        let last_column = row.strip(Edge::Right, 0.0, ui.pick(170.0, 200.0));
        let (text, color) = match (gauntlet.progress.kind, split, best.get(index)) {
            (GauntletKind::Endless(_), ..) => {
                let keep = Button::new(("keep", line), lang.keep_or_remix()).sized(SMALL);
                if keep.show(ui, last_column) {
                    app.request(Request::Paste(format::write_code(level, None)));
                }
                continue;
            }
            (_, _, None) => continue,
            (_, None, Some(&best)) => (lang.best_clock_at(&words::exact_time(lang, best)), DIM),
            (_, Some(split), Some(&best)) if split == best => continue,
            (_, Some(split), Some(&best)) => {
                let (sign, color) = if split < best { ('−', GREEN) } else { ('+', PINK) };
                let gap = words::exact_time(lang, Ticks(split.0.abs_diff(best.0)));
                (format!("{sign}{gap}"), color)
            }
        };
        ui.frame.text(last_column, &text, BODY.colored(color).right());
    }
}
