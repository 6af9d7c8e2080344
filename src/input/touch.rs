//! Fingers on the screen, and how one of them becomes the pointer.

use super::PointerAction::{self, Move, Press, Release};

/// Tells a finger from the others that are down at the same time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finger(pub i64);

/// What one finger did. Its place is in logical pixels, and may be in the bars beside the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Which one it is.
    pub finger: Finger,
    /// Whether it landed, moved or lifted.
    pub action: PointerAction,
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// Remembers which finger is the pointer: the latest that no page took for itself as it landed.
#[derive(Default)]
pub struct PointingFinger(Option<Finger>);

impl PointingFinger {
    /// What the pointer does for `touch`, which a page may have taken.
    pub fn follow(&mut self, touch: Touch, is_taken: bool) -> &'static [PointerAction] {
        let is_pointing = self.0 == Some(touch.finger);
        match touch.action {
            Press if !is_taken => {
                self.0 = Some(touch.finger);
                &[Move, Press]
            }
            Move if is_pointing && !is_taken => &[Move],
            // Even if a page has taken the lift: the control under the finger would stay held otherwise.
            Release if is_pointing => {
                self.0 = None;
                &[Release]
            }
            _ => &[],
        }
    }
}
