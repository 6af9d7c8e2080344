//! Where the editor's parts stand, and the pieces that the tools of both kinds are built from.

use crate::ui::{Fields, Id, Ui, choice};
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, LABEL, PANEL, RADIUS, SMALL, TEXT};
use crate::view::{Area, Frame, Pos, pos};
use std::ops::RangeInclusive;

/// The tools, on the left.
const TOOLBAR: Area = Area::new(12.0, 68.0, 76.0, 608.0);
/// The level, in the middle.
pub const CANVAS: Area = Area::new(100.0, 68.0, 884.0, 560.0);
/// The part of it that is under a level's hint.
pub const VIEW: Area = CANVAS.row(48.0, CANVAS.h - 48.0);
/// The fields, on the right.
pub const SIDE: Area = Area::new(996.0, 68.0, 272.0, 608.0);
/// The row under the level: Details, and then the mode's own buttons.
pub const TEXTS: Area = Area::new(100.0, 636.0, 884.0, 40.0);
/// The part of that row for those buttons.
pub const AIDS: Area = TEXTS.column(108.0, TEXTS.w - 108.0);
/// What is wrong, or how hard the level is.
pub const STATUS: Area = Area::new(1010.0, 592.0, 246.0, 76.0);
/// A line of advice.
pub const FOOTER: Area = Area::new(100.0, 682.0, 1168.0, 32.0);

const ROW: f32 = 36.0;
const LABEL_WIDTH: f32 = 88.0;

/// The `index`th of `count` tools, which its digit also chooses. Says whether it was chosen.
pub fn tool(
    ui: &mut Ui,
    (index, count): (usize, usize),
    name: &str,
    chosen: bool,
    icon: impl FnOnce(&mut Frame, Pos),
) -> bool {
    let inner = TOOLBAR.inset(5.0, 5.0);
    let pitch = inner.h / count as f32;
    let area = inner.row(pitch * index as f32, pitch - 3.0);
    let response = ui.clickable(("tool", index), area);
    if chosen || response.focused {
        ui.frame.block(area, RADIUS, BUTTON);
    }
    if chosen {
        ui.frame.outline(area, RADIUS, 2.0, GREEN);
    }
    icon(&mut ui.frame, area.center() - pos(0.0, 10.0));
    let caption = Area::around(area.center() + pos(0.0, 19.0), area.w, 20.0);
    ui.frame.text(caption, name, SMALL.colored(if chosen { TEXT } else { DIM }).centered());
    response.clicked
        || char::from_digit((index as u32 + 1) % 10, 10).is_some_and(|digit| ui.letter(digit))
}

/// Hands out the rows of the side panel from the top.
pub struct Rows<'a> {
    pub fields: &'a mut Fields,
    down: f32,
}

impl<'a> Rows<'a> {
    /// Draws the toolbar's and the panel's backgrounds.
    pub fn begin(frame: &mut Frame, fields: &'a mut Fields) -> Self {
        frame.block(TOOLBAR, RADIUS, PANEL);
        frame.block(SIDE, RADIUS, PANEL);
        Self { fields, down: 8.0 }
    }

    /// The next whole row.
    pub fn next(&mut self) -> Area {
        self.down += ROW;
        SIDE.inset(14.0, 0.0).row(self.down - ROW, ROW - 4.0)
    }

    /// Writes a heading, and gives the rest of its row.
    pub fn heading(&mut self, frame: &mut Frame, heading: &str) -> Area {
        let row = self.next();
        frame.text(row, heading, LABEL);
        row.column(row.w - 100.0, 100.0)
    }

    /// Writes a sentence over so many rows.
    pub fn note(&mut self, frame: &mut Frame, rows: u8, text: &str) {
        let first = self.next();
        self.down += ROW * f32::from(rows - 1);
        frame.paragraph(first.row(0.0, ROW * f32::from(rows)), text, SMALL);
    }

    /// A row that steps `value` through `all`, and shows it by `name`. Says whether it was stepped.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        ui: &mut Ui,
        (id, label): (&'static str, String),
        name: &str,
        all: &[T],
        value: &mut T,
    ) -> bool {
        let area = self.field(&mut ui.frame, &label);
        choice(ui, id, area, name, all, value)
    }

    /// A row for a number, which the arrows move by `step`. Says whether it was changed.
    pub fn number<T: Copy + Into<i64> + TryFrom<i64>>(
        &mut self,
        ui: &mut Ui,
        (id, label): (impl Into<Id>, String),
        value: &mut T,
        range: RangeInclusive<T>,
        step: i64,
    ) -> bool {
        let area = self.field(&mut ui.frame, &label);
        self.fields.number(ui, id, area, value, range, step)
    }

    /// Writes a label, and gives the place for its value.
    pub fn field(&mut self, frame: &mut Frame, label: &str) -> Area {
        let row = self.next();
        frame.text(row.column(0.0, LABEL_WIDTH), label, BODY.colored(DIM));
        row.column(LABEL_WIDTH, row.w - LABEL_WIDTH)
    }
}
