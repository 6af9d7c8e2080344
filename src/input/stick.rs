//! Lets a gamepad's left stick work menus like the arrow keys.

use super::{Arrow, Input, Intent, Stick};

/// How far the stick must lean to count as an arrow, as a part of its reach.
const LEAN: f32 = 0.6;

/// Remembers that the stick has been pushed, so that one push is one move.
#[derive(Default)]
pub struct StickArrows {
    is_pushed: bool,
}

impl StickArrows {
    /// What `input` means in a menu, if it pushes the stick from its rest.
    pub fn intent(&mut self, input: &Input) -> Option<Intent> {
        let &Input::Stick(_, Stick::Left, [x, y]) = input else { return None };
        if [x, y] == [0.0; 2] {
            self.is_pushed = false;
        }
        if self.is_pushed || x.hypot(y) < LEAN {
            return None;
        }
        self.is_pushed = true;
        let across = if x > 0.0 { Arrow::Right } else { Arrow::Left };
        let up_or_down = if y > 0.0 { Arrow::Down } else { Arrow::Up };
        Some(Intent::Move(if x.abs() > y.abs() { across } else { up_or_down }))
    }
}
