//! The marks that every mode's F3 overlay is made of.

use super::{Area, Color, Frame, Pos};
use crate::math::{Rect, Vec2};

/// A velocity is drawn as the distance of so many ticks.
const VELOCITY_TICKS: i32 = 15;

/// Draws what the rules see, in colours that show on one mode's floor.
#[derive(Clone, Copy)]
pub(super) struct HitBoxPen {
    pub hit_boxes: Color,
    pub velocities: Color,
}

impl HitBoxPen {
    /// The hit box of something that stands still.
    pub fn still(self, frame: &mut Frame, hit_box: Rect) {
        frame.outline(Area::of_subpixels(hit_box), 0.0, 1.0, self.hit_boxes);
    }

    /// The hit box and the velocity of something that moves.
    pub fn moving(self, frame: &mut Frame, hit_box: Rect, velocity: Vec2) {
        let from = hit_box.center();
        let tip = Pos::of_subpixels(from + velocity * VELOCITY_TICKS);
        self.still(frame, hit_box);
        frame.line(Pos::of_subpixels(from), tip, self.velocities);
        frame.disc(tip, 2.0, self.velocities);
    }
}
