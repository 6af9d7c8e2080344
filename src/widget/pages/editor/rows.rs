//! Hands out the places of the editor's tools and fields: the rows of the side panel, or in the
//! Large layout those of the open drawer.

use super::layout::{self, DRAWER, SIDE, TOOLBAR};
use crate::ui::{Button, FINGER, Fields, Fit, Id, Ui, choice};
use crate::view::theme::{BODY, BUTTON, DIM, GREEN, LABEL, PANEL, RADIUS, SMALL, TEXT};
use crate::view::{Area, Camera, Frame, pos};
use std::ops::RangeInclusive;

/// What the Large layout shows only when it is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Drawer {
    Tools,
    Selection,
    Level,
    More,
}

#[derive(Default)]
pub struct Rows {
    pub fields: Fields,
    /// Whether the latest press was a finger's.
    pub by_touch: bool,
    /// The drawer that is to be open from the next pass on, and the one that is open in this.
    pub wanted: Option<Drawer>,
    open: Option<Drawer>,
    is_large: bool,
    /// How much of the panel has been handed out, and the last row of that.
    down: f32,
    last: Area,
}

impl Rows {
    /// Starts from the top, and draws the backgrounds.
    pub fn begin(&mut self, frame: &mut Frame, by_touch: bool) {
        (self.is_large, self.by_touch, self.down) = (frame.is_large, by_touch, 8.0);
        self.open = self.wanted.filter(|_| self.is_large);
        self.fields.complaint = None;
        if !self.is_large {
            frame.block(TOOLBAR, RADIUS, PANEL);
            frame.block(SIDE, RADIUS, PANEL);
        } else if self.open.is_some() {
            frame.block(DRAWER, RADIUS, PANEL);
        }
    }

    /// The place of the canvas, which is `normal` in the normal layout.
    pub fn canvas(&self, normal: Area) -> Area {
        if self.is_large { layout::large_canvas(self.open.is_some()) } else { normal }
    }

    /// Whether what belongs in `drawer` is on show. In the normal layout, all is.
    pub fn shows(&self, drawer: Drawer) -> bool {
        !self.is_large || self.open == Some(drawer)
    }

    /// Whether there are buttons for what is otherwise done by keys.
    pub fn replaces_keys(&self) -> bool {
        self.is_large || self.by_touch
    }

    /// The rail's button at `index`, which opens and shuts `drawer`.
    pub fn opener(&mut self, ui: &mut Ui, index: usize, drawer: Drawer, label: String) {
        let is_open = self.open == Some(drawer);
        let button = Button::new(("drawer", index), label).sized(SMALL).chosen(is_open);
        if self.is_large && button.show(ui, layout::rail(index)) {
            self.wanted = (!is_open).then_some(drawer);
        }
    }

    /// The next whole row.
    pub fn next(&mut self) -> Area {
        self.next_of(if self.is_large { FINGER } else { 32.0 })
    }

    fn next_of(&mut self, height: f32) -> Area {
        let (panel, gap) = if self.is_large { (DRAWER, 8.0) } else { (SIDE, 4.0) };
        self.last = panel.inset(14.0, 0.0).row(self.down, height);
        self.down += height + gap;
        self.last
    }

    /// The place of what is at `normal` in the normal layout, and otherwise has a row of `drawer`.
    pub fn place(&mut self, drawer: Drawer, normal: Area) -> Option<Area> {
        self.shows(drawer).then(|| if self.is_large { self.next() } else { normal })
    }

    /// `buttons` in such a place. Gives what the one that was clicked stands for.
    pub fn buttons<T>(
        &mut self,
        ui: &mut Ui,
        (drawer, normal, fit): (Drawer, Area, Fit),
        buttons: impl IntoIterator<Item = (Button, T)>,
    ) -> Option<T> {
        ui.button_list(self.place(drawer, normal)?, ui.pick(fit, Fit::Fill), buttons)
    }

    /// The `index`th of `count` tools, which its digit also chooses. Its `icon` is drawn about the
    /// origin. Says whether it was chosen.
    pub fn tool(
        &mut self,
        ui: &mut Ui,
        (index, count): (usize, usize),
        name: &str,
        chosen: bool,
        icon: impl FnOnce(&mut Frame),
    ) -> bool {
        let is_keyed =
            char::from_digit((index as u32 + 1) % 10, 10).is_some_and(|it| ui.letter(it));
        if !self.shows(Drawer::Tools) {
            return is_keyed;
        }
        let area = self.place_of_tool(index, count);
        let response = ui.clickable(("tool", index), area);
        if chosen || response.focused {
            ui.frame.block(area, RADIUS, BUTTON);
        }
        if chosen {
            ui.frame.outline(area, RADIUS, 2.0, GREEN);
        }
        let (up, down) = ui.pick((10.0, 15.0), (18.0, 27.0));
        let camera = Camera { origin: area.center() - pos(0.0, up), scale: ui.pick(0.85, 1.4) };
        ui.frame.through(camera, icon);
        let caption = Area::around(area.center() + pos(0.0, down), area.w, 26.0);
        ui.frame.text(caption, name, SMALL.colored(if chosen { TEXT } else { DIM }).centered());
        response.clicked || is_keyed
    }

    fn place_of_tool(&mut self, index: usize, count: usize) -> Area {
        if self.is_large {
            let columns = count / count.div_ceil(6);
            let row = if index.is_multiple_of(columns) { self.next_of(96.0) } else { self.last };
            return row.split(index % columns, columns, 2.0);
        }
        let inner = TOOLBAR.inset(5.0, 5.0);
        let pitch = inner.h / count as f32;
        inner.row(pitch * index as f32, pitch - 3.0)
    }

    /// Writes a heading.
    pub fn heading(&mut self, frame: &mut Frame, heading: &str) {
        frame.text(self.next_of(32.0), heading, LABEL);
    }

    /// Writes a sentence, over the height of so many headings.
    pub fn note(&mut self, frame: &mut Frame, rows: u8, text: &str) {
        let height = 36.0 * f32::from(rows);
        frame.paragraph(self.next_of(height - 4.0).row(0.0, height), text, SMALL);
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
        let (row, width) = (self.next(), frame.pick(88.0, 130.0));
        frame.text(row.column(0.0, width), label, BODY.colored(DIM));
        row.column(width, row.w - width)
    }
}
