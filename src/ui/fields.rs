//! Rows of a label and a value: a choice between arrows, a number, or a text that follows a draft.

use super::{Id, TextBox, Ui};
use crate::view::theme::{BACKGROUND, BODY, DIM, GREEN, PINK, RADIUS, TEXT};
use crate::view::{Area, Edge, SCREEN, icons};
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// The width that an arrow is drawn in.
fn arrow_width(ui: &Ui) -> f32 {
    ui.pick(24.0, 40.0)
}

/// Shows `name` between two arrows, and gives -1 or 1 if one was pressed.
pub fn chooser(ui: &mut Ui, id: impl Into<Id>, area: Area, name: &str) -> Option<i32> {
    let id = id.into();
    ui.frame.block(area, RADIUS, BACKGROUND);
    ui.frame.text(area.inset(arrow_width(ui) - 4.0, 0.0), name, BODY.centered());
    // Each half is a control, so that the name itself can be clicked too.
    let before = arrow(ui, id, area.split(0, 2, 0.0), -1);
    before.or(arrow(ui, id, area.split(1, 2, 0.0), 1))
}

/// Lets the arrows step `value` through `all`, and round again. Says whether one was pressed.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: impl Into<Id>,
    area: Area,
    name: &str,
    all: &[T],
    value: &mut T,
) -> bool {
    let Some(step) = chooser(ui, id, area, name) else { return false };
    let index = all.iter().position(|other| other == value).unwrap_or(0) as i32;
    *value = all[(index + step).rem_euclid(all.len() as i32) as usize];
    true
}

/// An arrow at the outer end of `area`, pointing to this `side`.
fn arrow(ui: &mut Ui, id: Id, area: Area, side: i32) -> Option<i32> {
    let response = ui.clickable(id.part(if side < 0 { "less" } else { "more" }), area);
    let end = area.strip(if side < 0 { Edge::Left } else { Edge::Right }, 0.0, arrow_width(ui));
    let color = if response.hovered || response.focused { TEXT } else { DIM };
    ui.frame
        .figure(icons::chevron(side as f32, color), end.center().pose().scaled(ui.pick(1.0, 1.5)));
    if response.focused {
        ui.frame.outline(end, RADIUS - 2.0, 2.0, GREEN);
    }
    response.clicked.then_some(side)
}

/// The text boxes of fields whose values live elsewhere.
#[derive(Default)]
pub struct Fields {
    boxes: HashMap<Id, TextBox>,
    /// The value to fall back on while what is typed is not a number in range.
    before_typing: i64,
    /// Why the number being typed is not taken.
    pub complaint: Option<String>,
}

impl Fields {
    /// A box that edits `text` as it is typed.
    pub fn text(
        &mut self,
        ui: &mut Ui,
        id: impl Into<Id>,
        area: Area,
        text: &mut String,
        longest: usize,
        placeholder: String,
    ) {
        let id = id.into();
        let text_box = self.following(id, text, || TextBox::new(id, "", longest));
        text_box.placeholder = placeholder;
        let typed = text_box.show(ui, area);
        if typed.changed {
            text_box.text().trim().clone_into(text);
        }
        if typed.submitted {
            ui.focus.clear();
        }
    }

    /// A number that can be typed, or moved by `step` with the arrows. Says whether it was.
    pub fn number<T: Copy + Into<i64> + TryFrom<i64>>(
        &mut self,
        ui: &mut Ui,
        id: impl Into<Id>,
        area: Area,
        value: &mut T,
        range: RangeInclusive<T>,
        step: i64,
    ) -> bool {
        let (id, least, most) = (id.into(), (*range.start()).into(), (*range.end()).into());
        ui.frame.block(area, RADIUS, BACKGROUND);
        let end = ui.finger(arrow_width(ui));
        let less = arrow(ui, id, area.column(0.0, end), -1);
        let is_typed = self.bare_number(ui, id, area.inset(end, 0.0), value, range);
        let more = arrow(ui, id, area.column(area.w - end, end), 1);
        let Some(side) = less.or(more) else { return is_typed };
        let stepped = ((*value).into() + i64::from(side) * step).clamp(least, most);
        *value = T::try_from(stepped).unwrap_or(*value);
        true
    }

    /// A number without arrows.
    pub fn bare_number<T: Copy + Into<i64> + TryFrom<i64>>(
        &mut self,
        ui: &mut Ui,
        id: impl Into<Id>,
        area: Area,
        target: &mut T,
        range: RangeInclusive<T>,
    ) -> bool {
        let (value, range): (i64, _) =
            ((*target).into(), (*range.start()).into()..=(*range.end()).into());
        let id = id.into();
        let text_box =
            self.following(id, &value.to_string(), || TextBox::new(id, "", 11).compact());
        let (was_active, typed) = (text_box.is_active(), text_box.show(ui, area));
        let number = text_box.text().trim().parse().ok().filter(|number| range.contains(number));
        if typed.focused && !was_active {
            self.before_typing = value;
        }
        if typed.focused && number.is_none() {
            let complaint = ui.lang.number_between(*range.start(), *range.end());
            // A phone's keyboard covers the place where the page shows the complaint.
            if let Some((above, area)) = &mut ui.lifted {
                above.text(
                    SCREEN.row(area.bottom() + 12.0, 36.0),
                    &complaint,
                    BODY.colored(PINK).centered(),
                );
            }
            self.complaint = Some(complaint);
        } else if typed.submitted {
            ui.focus.clear();
        }
        // Typing 50 where the most is 20 must not leave the 5 behind.
        if typed.changed {
            *target = T::try_from(number.unwrap_or(self.before_typing)).unwrap_or(*target);
        }
        typed.changed
    }

    /// The box of this `id`, which shows `value` unless it is being typed in.
    fn following(&mut self, id: Id, value: &str, new: impl FnOnce() -> TextBox) -> &mut TextBox {
        let text_box = self.boxes.entry(id).or_insert_with(new);
        if !text_box.is_active() && text_box.text() != value {
            text_box.set_text(value);
        }
        text_box
    }
}
