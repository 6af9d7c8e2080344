//! Where the editor's parts stand.
//!
//! The normal layout shows them all at once. The Large one shows the canvas beside a rail of
//! buttons, which open one drawer of [rows](super::rows) at a time.

use crate::ui::FINGER;
use crate::view::{Area, Frame, Style};

/// The name and the main buttons, along the top.
pub const BAR: Area = Area::new(12.0, 12.0, 1256.0, 44.0);
/// The tools, on the left.
pub const TOOLBAR: Area = Area::new(12.0, 68.0, 76.0, 608.0);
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
pub const FOOTER: Area = Area::new(100.0, 686.0, 1168.0, 24.0);
/// The buttons that stand in for keys, at the end of that line.
pub const FOR_FINGERS: Area = Area::new(500.0, 682.0, 768.0, 32.0);

/// The open drawer of the Large layout.
pub const DRAWER: Area = Area::new(140.0, 6.0, 560.0, 708.0);

/// The place of the rail's button at `index`, from 0 to 7.
pub const fn rail(index: usize) -> Area {
    Area::new(8.0, 6.0 + 89.0 * index as f32, 124.0, FINGER)
}

/// The canvas of the Large layout, which makes way for an open drawer.
pub const fn large_canvas(has_drawer: bool) -> Area {
    if has_drawer {
        Area::new(708.0, 6.0, 564.0, 540.0)
    } else {
        Area::new(140.0, 6.0, 1132.0, 640.0)
    }
}

/// What the editor says of the level. Each note has a place of its own in the normal layout. In the
/// Large one they share the room under the canvas, and those that no longer fit are left out.
pub struct Notes {
    room: Area,
}

impl Notes {
    pub const fn under(canvas: Area) -> Self {
        Self { room: canvas.inset(6.0, 0.0).row(canvas.h + 6.0, 704.0 - canvas.h) }
    }

    /// Writes `text`, which is at `place` in the normal layout.
    pub fn write(&mut self, frame: &mut Frame, place: Area, mut text: &str, style: Style) {
        if !frame.is_large {
            frame.paragraph(place, text, style);
        } else if self.room.h >= frame.line_height(style) {
            // Whole clauses are left out, from the last, rather than half of one.
            while frame.paragraph_height(text, self.room.w, style) > self.room.h
                && let Some((start, _)) = text.rsplit_once(" · ")
            {
                text = start;
            }
            frame.paragraph(self.room, text, style);
            let used = frame.paragraph_height(text, self.room.w, style);
            self.room = self.room.row(used, self.room.h - used);
        }
    }
}
