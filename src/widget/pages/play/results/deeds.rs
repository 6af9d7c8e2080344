//! The table of what each tank did, in a match or in co-op.

use crate::game::{Deeds, Game};
use crate::lang::words;
use crate::seat::Seat;
use crate::ui::Ui;
use crate::versus::{Match, Tally};
use crate::view::ricochet::Model;
use crate::view::theme::{BODY, GOLD, PANEL, SEAT_PAINTS, SMALL, TEXT};
use crate::view::{Area, Edge};
use std::cmp::Reverse;

const COLUMNS: usize = 4;

pub fn of_match(ui: &mut Ui, room: Area, fight: &Match, names: &[String]) {
    let lang = ui.lang;
    let headings = [lang.rounds(), lang.kills(), lang.bank_shots(), lang.own_goals()];
    let row = |seat| {
        let Tally { kills, bank_shots, own_goals, .. } = fight.tally(seat);
        (seat, [fight.wins(seat), kills, bank_shots, own_goals])
    };
    table(ui, room, headings, fight.players().seats().map(row).collect(), names);
}

pub fn of_coop(ui: &mut Ui, room: Area, game: &Game, names: &[String]) {
    let lang = ui.lang;
    let headings = [lang.panel_score(), lang.kills(), lang.shots(), lang.rescues()];
    let row = |seat| {
        let Deeds { shots, kills, score, rescues } = game.deeds(seat);
        (seat, [score, kills, shots, rescues])
    };
    table(ui, room, headings, game.players().iter().map(|it| row(it.seat)).collect(), names);
}

/// The first two columns decide the order of the `rows`.
fn table(
    ui: &mut Ui,
    room: Area,
    headings: [String; COLUMNS],
    mut rows: Vec<(Seat, [u32; COLUMNS])>,
    names: &[String],
) {
    let row = |index: usize| room.inset(20.0, 8.0).row(43.0 * index as f32, 42.0);
    let (name_width, widths) =
        ui.pick((190.0, [116.5; COLUMNS]), (140.0, [100.0, 80.0, 140.0, 136.0]));
    let cell = |index, column: usize| {
        row(index).strip(Edge::Right, widths[column + 1..].iter().sum(), widths[column])
    };
    ui.frame.block(room, 18.0, PANEL);
    for (column, heading) in headings.iter().enumerate() {
        ui.frame.text(cell(0, column), heading, SMALL.right());
    }
    rows.sort_by_key(|&(_, [first, second, ..])| Reverse((first, second)));
    for (index, (seat, figures)) in (1..).zip(rows) {
        let emblem = row(index).column(0.0, 30.0).center().pose().scaled(0.62);
        ui.frame.figure(Model::Player(seat).emblem(), emblem);
        let name = names
            .get(seat.index())
            .cloned()
            .unwrap_or_else(|| words::seat_name(ui.lang, seat, None));
        ui.frame.elided(
            row(index).column(48.0, name_width),
            &name,
            BODY.colored(SEAT_PAINTS[seat.index()]),
        );
        for (column, figure) in figures.into_iter().enumerate() {
            let style = BODY.colored(if column == 0 { GOLD } else { TEXT }).right();
            ui.frame.text(cell(index, column), &figure.to_string(), style);
        }
    }
}
