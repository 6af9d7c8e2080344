//! Where the parts of the results stand.

use crate::run::Mode;
use crate::seat::Players;
use crate::ui::{FINGER, Ui};
use crate::view::{Area, Edge, pos};

pub struct Places {
    pub panel: Area,
    /// The run, beside the panel.
    pub picture: Area,
    /// The rows of buttons: for what comes next, and for sharing and help.
    pub rows: [Area; 2],
    /// The row for the lives of Endless or a Marathon.
    pub lives: Area,
    /// The room under the picture, if it is free.
    pub table: Option<Area>,
}

impl Places {
    pub fn of(ui: &Ui, mode: Mode, players: Players) -> Self {
        let panel =
            ui.pick(Area::new(776.0, 72.0, 484.0, 628.0), Area::new(708.0, 72.0, 560.0, 636.0));
        let beside = Area { x: ui.pick(20.0, 12.0), w: ui.pick(736.0, 684.0), ..panel };
        let (inside, under) = (panel.inset(24.0, 0.0), beside.row(396.0, beside.h - 396.0));
        let from_below =
            |area: Area, line: f32| area.strip(Edge::Bottom, 20.0 + 98.0 * line, FINGER);
        if ui.is_large() && mode == Mode::Ricochet && players > Players::One {
            // The picture makes room for who did what. Co-op has no lives.
            let rows = [from_below(inside, 0.0), from_below(under, 0.0)];
            let (picture, table) = (beside.row(0.0, 276.0), Some(beside.row(286.0, 234.0)));
            return Self { panel, picture, rows, lives: rows[1], table };
        }
        let ([first, second, lives], table) = match (ui.is_large(), mode) {
            (true, Mode::Versus) => ([0.0, 1.0, 2.0].map(|line| from_below(inside, line)), true),
            // The level's table gives its place to the buttons.
            (true, _) => {
                ([from_below(inside, 0.0), from_below(under, 1.0), from_below(under, 0.0)], false)
            }
            (false, _) => {
                // A match has no row of lives, so its buttons stand lower.
                let top = if mode == Mode::Versus { 500.0 } else { 448.0 };
                let rows = [(0.0, 52.0), (64.0, 42.0), (116.0, 42.0)];
                (rows.map(|(down, height)| inside.row(top + down, height)), mode != Mode::Classic)
            }
        };
        let picture = match mode {
            Mode::Classic => {
                ui.pick(Area::around(pos(388.0, 360.0), 676.0, 676.0), beside.row(-40.0, 442.0))
            }
            Mode::Ricochet | Mode::Versus => beside.row(0.0, 380.0),
        };
        Self { panel, picture, rows: [first, second], lives, table: table.then_some(under) }
    }
}
