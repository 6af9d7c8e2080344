//! A pane at 45°, from corner to corner of its plinth. It turns a straight shot by a right angle.

use super::Deflection;
use crate::game::{Bullet, Contact, Slant, Wall};
use crate::math::{Fraction, Vec2};

impl Slant {
    /// Where a bullet meets the pane of this `mirror`, if it does on a `step` from `from`.
    pub(super) fn deflection(self, mirror: &Wall, from: Vec2, step: Vec2) -> Option<Deflection> {
        /// More than rounding a point can change its `side`.
        const MARGIN: i32 = 5;
        let (plinth, contact) = (mirror.rect, Contact::Mirror(mirror.id));
        // An odd number, so that a bullet is always on one side of the pane or on the other.
        let side = |point: Vec2| {
            let Vec2 { x, y } = point - plinth.center();
            2 * if self == Self::Rising { x + y } else { x - y } + 1
        };
        let (before, after) = (side(from), side(from + step));
        if before.signum() == after.signum() {
            return None;
        }
        // It turns just short of the pane, so that it never comes out behind it.
        let part = Fraction::new((before.abs() - MARGIN).max(0), before.abs() + after.abs());
        let at = from + step.part(part);
        let turn = match self {
            Self::Rising => |way: Vec2| Vec2::new(-way.y, -way.x),
            Self::Falling => |way: Vec2| Vec2::new(way.y, way.x),
        };
        // Like a wall, the pane reaches a bullet's radius further, which leaves no gap at its ends.
        let is_on_it = plinth.grown(Bullet::RADIUS).contains(at);
        is_on_it.then_some(Deflection { part, at, contact, onward_from: at, turn })
    }
}
