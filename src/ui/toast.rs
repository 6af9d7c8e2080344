//! A line of good news that goes away by itself.

use crate::view::theme::{BACKGROUND, BODY, TEXT};
use crate::view::{Area, Frame, SCREEN, pos};
use std::time::Duration;

const TIME: Duration = Duration::from_millis(2200);

#[derive(Default)]
pub struct Toast {
    text: Option<String>,
    /// Set when it is first drawn.
    ends: Option<Duration>,
}

impl Toast {
    pub fn show(&mut self, text: String) {
        *self = Self { text: Some(text), ends: None };
    }

    /// Draws it if it is on show, and says when it goes.
    pub fn draw(&mut self, frame: &mut Frame, now: Duration) -> Option<Duration> {
        let text = self.text.as_ref()?;
        let ends = Some(*self.ends.get_or_insert(now + TIME)).filter(|&ends| now < ends)?;
        let width = (frame.width(text, BODY) + 48.0).min(1200.0);
        let (y, height) = frame.pick((100.0, 44.0), (136.0, 60.0));
        let area = Area::around(pos(SCREEN.center().x, y), width, height);
        frame.block(area, height / 2.0, TEXT);
        frame.elided(area.inset(20.0, 0.0), text, BODY.colored(BACKGROUND).centered());
        Some(ends)
    }
}
