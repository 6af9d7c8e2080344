//! The picture of a level that may still be in the making.

use crate::run::Level;
use crate::ui::Ui;
use crate::view::Area;
use crate::view::theme::{BACKGROUND, BODY, DIM, PANEL};
use crate::widget::thumbnail::Thumbnail;

#[derive(Default)]
pub struct Picture(Thumbnail);

impl Picture {
    /// Shows `level` on a panel, or says that it is being made.
    pub fn show(&mut self, ui: &mut Ui, area: Area, level: Option<&Level>) {
        match level {
            Some(level) => self.0.show(&mut ui.frame, area, level),
            None => {
                ui.frame.block(area, 0.0, BACKGROUND);
                ui.frame.text(area, &ui.lang.making_a_level(), BODY.colored(DIM).centered());
            }
        }
        ui.frame.round_off(area, PANEL);
    }
}
