//! Lets a gamepad's left stick work menus like the arrow keys.

use super::{Arrow, Input, Intent, Stick};

/// How far the stick must lean to count as an arrow, as a part of its reach.
const LEAN: f32 = 0.6;

/// Remembers which way the stick leans, so that one push is one move.
#[derive(Default)]
pub struct StickArrows(Option<Arrow>);

impl StickArrows {
    /// What `input` means in a menu, if it pushes the stick a new way.
    pub fn intent(&mut self, input: &Input) -> Option<Intent> {
        let &Input::Stick(_, Stick::Left, [x, y]) = input else { return None };
        let arrow = match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
            _ if [x, y] == [0.0; 2] => None,
            _ if x.hypot(y) < LEAN || self.0.is_some() => return None,
            (true, true, _) => Some(Arrow::Right),
            (true, false, _) => Some(Arrow::Left),
            (false, _, true) => Some(Arrow::Down),
            (false, _, false) => Some(Arrow::Up),
        };
        self.0 = arrow;
        arrow.map(Intent::Move)
    }
}
