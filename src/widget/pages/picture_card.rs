//! A way into a mode, as the main menu and Together show it: a picture over a name.

use crate::ui::{Id, Ui};
use crate::view::theme::{BUTTON, GOLD, HEADING, PANEL, RADIUS, SEAT_PAINTS, SMALL};
use crate::view::{Area, Color, Edge, Frame, Still};

pub struct PictureCard {
    pub name: String,
    /// The colour of the name and of the focus ring.
    pub color: Color,
    /// Under the name.
    pub caption: String,
    /// In a corner of the picture.
    pub progress: Option<String>,
    pub draw: fn(&mut Frame, Area),
}

impl PictureCard {
    /// One that shows no progress, with its name in the paint of this `seat`.
    pub fn new(name: String, caption: String, seat: usize, draw: fn(&mut Frame, Area)) -> Self {
        Self { name, color: SEAT_PAINTS[seat], caption, progress: None, draw }
    }

    /// Shows it with so much room `below` its picture, which is `kept`. Says whether it was clicked.
    pub fn show(
        self,
        ui: &mut Ui,
        id: impl Into<Id>,
        area: Area,
        below: f32,
        kept: &mut Still<()>,
    ) -> bool {
        let response = ui.clickable(id, area);
        let picture = area.inset(6.0, 0.0).row(6.0, area.h - below - 6.0);
        let text = area.inset(14.0, 0.0).strip(Edge::Bottom, 0.0, below);
        let face = if response.focused { BUTTON } else { PANEL };
        ui.frame.block(area, 12.0, face);
        kept.show(&mut ui.frame, picture, (), |frame| (self.draw)(frame, picture));
        ui.frame.round_off(picture, face);
        if let Some(progress) = self.progress {
            let width = ui.frame.width(&progress, SMALL) + 16.0;
            let badge = picture.row(6.0, ui.pick(26.0, 34.0)).strip(Edge::Right, 6.0, width);
            ui.frame.block(badge, RADIUS, PANEL);
            ui.frame.text(badge, &progress, SMALL.colored(GOLD).centered());
        }
        ui.frame.text(text.row(4.0, 38.0), &self.name, HEADING.colored(self.color));
        let caption = text.row(ui.pick(42.0, 50.0), below - 42.0);
        if caption.h >= ui.frame.line_height(SMALL) {
            ui.frame.paragraph(caption, &self.caption, SMALL);
        }
        if response.focused {
            ui.focus_ring(area, self.color);
        }
        response.clicked
    }
}
