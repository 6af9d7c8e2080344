//! A level's picture on a panel, which is drawn again only when the level changes.

use crate::run::Level;
use crate::series::theme_of;
use crate::view::{Area, Frame, Still, preview};

#[derive(Default)]
pub struct Thumbnail(Still<Level>);

impl Thumbnail {
    pub fn show(&mut self, frame: &mut Frame, area: Area, level: &Level) {
        self.0.show(frame, area, level.clone(), |frame| {
            _ = preview(frame, level, area, theme_of(level))
        });
    }
}
