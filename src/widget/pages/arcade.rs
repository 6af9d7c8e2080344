//! Classic's Arcade run: its high scores, and the way into a new one or one that was put aside.

use super::levels::players_chooser;
use crate::file_manager::ArcadeRun;
use crate::lang::words;
use crate::seat::Players;
use crate::series::{Arcade, LineUp, high_scores};
use crate::ui::{Button, Fit, Ui, panel};
use crate::view::theme::{BODY, DIM, GOLD, GREEN, SMALL, TEXT};
use crate::view::{Area, Edge};
use crate::widget::options::PlayOptions;
use crate::widget::{App, Dialog, Request};

const ROWS: usize = 10;

pub fn show(ui: &mut Ui, app: &mut App, options: &mut PlayOptions) {
    let (lang, players) = (ui.lang, options.stage_players);
    let (width, height) = ui.pick((720.0, 486.0), (1100.0, 590.0));
    let inner = panel(ui, &lang.arcade(), width, height);
    ui.frame.paragraph(inner.row(-6.0, 66.0), &lang.arcade_rules(), BODY.colored(DIM));
    table(
        ui,
        app,
        players,
        ui.pick(inner.row(66.0, 350.0), inner.inset(160.0, 0.0).row(76.0, 400.0)),
    );

    let aside = app.files.player().arcade_run(players);
    let play = |run| {
        let line_up = LineUp::usual(&app.files, players);
        Request::Play(Box::new(Arcade::new(&app.files, players, run)), line_up)
    };
    let mut buttons = vec![(Button::new("close", lang.close()), Request::Back)];
    if let Some(run) = aside {
        let (text, anew) = (lang.new_run_question(), play(ArcadeRun::NEW));
        let question = Dialog::confirming(lang, lang.start_over(), text, anew);
        let label = lang.continue_run(run.stage + 1, run.score);
        buttons.push((Button::new("new", lang.start_over()), Request::Ask(question)));
        buttons.push((Button::new("continue", label).primary(), play(run)));
    } else {
        buttons.push((Button::new("new", lang.new_run()).primary(), play(ArcadeRun::NEW)));
    }
    let row = inner.strip(Edge::Bottom, 0.0, ui.finger(52.0));
    let (corner, row) = ui.pick(
        (inner.row(-62.0, 44.0).strip(Edge::Right, 0.0, 180.0), row),
        (row.column(0.0, 220.0), row.column(240.0, row.w - 240.0)),
    );
    app.request_all(ui.button_list(row, Fit::Right, buttons));
    players_chooser(ui, &mut options.stage_players, corner);
}

fn table(ui: &mut Ui, app: &App, players: Players, area: Area) {
    let (lang, rows) = (ui.lang, high_scores(&app.files, players));
    let columns = |row: Area| (row.column(48.0, 340.0), row.column(390.0, 170.0), row);
    let pitch = ui.pick(31.0, 36.0);
    let (name, stages, score) = columns(area.row(0.0, pitch));
    ui.frame.text(name, &lang.the_player(), SMALL);
    ui.frame.text(stages, &lang.total_stages(), SMALL.right());
    ui.frame.text(score, &lang.panel_score(), SMALL.right());
    for (place, entry) in (1u8..).zip(rows.iter().take(ROWS)) {
        let row = area.row(pitch * f32::from(place), pitch);
        let style = BODY.colored(if entry.is_own { GREEN } else { TEXT });
        let (name, stages, score) = columns(row);
        let rank = BODY.colored(if place == 1 { GOLD } else { DIM }).centered();
        ui.frame.text(row.column(0.0, 36.0), &place.to_string(), rank);
        ui.frame.elided(name, &words::player_name(lang, entry.name), style);
        ui.frame.text(stages, &entry.result.stages.to_string(), style.right());
        ui.frame.text(score, &entry.result.score.to_string(), style.right());
    }
    if rows.is_empty() {
        ui.frame.text(area, &lang.no_high_scores(), BODY.colored(DIM).centered());
    }
}
