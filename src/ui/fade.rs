//! A picture that comes out of the dark, as a new page does.

use crate::view::theme::BACKGROUND;
use crate::view::{Frame, SCREEN, ease_out};
use std::time::Duration;

const TIME: Duration = Duration::from_millis(240);

/// How far the fade has come. By default there is none to draw.
#[derive(Default)]
pub enum Fade {
    #[default]
    Over,
    /// It begins with the next frame.
    Due,
    Since(Duration),
}

impl Fade {
    /// Darkens all that is drawn so far. Says whether it needs another frame.
    pub fn draw(&mut self, frame: &mut Frame, now: Duration) -> bool {
        let start = match *self {
            Self::Due => now,
            Self::Since(start) if now < start + TIME => start,
            Self::Since(_) | Self::Over => return false,
        };
        *self = Self::Since(start);
        let darkness = 1.0 - ease_out((now - start).div_duration_f32(TIME));
        frame.block(SCREEN, 0.0, BACKGROUND.faded(0.9 * darkness));
        true
    }
}
