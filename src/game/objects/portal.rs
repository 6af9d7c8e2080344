//! Two pits. A bullet that passes over the middle of one leaves the other on the same heading.

use super::Deflection;
use crate::game::Contact;
use crate::math::{Fraction, Rect, Vec2};

/// A bullet comes out so much nearer to the middle than it went in, and so wholly inside the pit.
const NARROWING: Fraction = Fraction::new(2, 3);

/// Where a bullet of this `velocity` falls into `pit`, if it does on a `step` from `from`.
pub(super) fn deflection(
    pit: Rect,
    twin: Vec2,
    from: Vec2,
    step: Vec2,
    velocity: Vec2,
) -> Option<Deflection> {
    let ahead_of = |point: Vec2| (pit.center() - point).dot(velocity);
    let (before, after) = (ahead_of(from), ahead_of(from + step));
    if before <= 0 || after > 0 {
        return None;
    }
    let length = |ahead: i64| (ahead / i64::from(velocity.length())) as i32;
    let part = Fraction::new(length(before), length(before - after).max(1));
    let at = from + step.part(part);
    let off_centre = at - pit.center();
    // A little past the twin's middle, or it would fall straight back in.
    let onward_from = twin + off_centre.part(NARROWING) + velocity.signum() * 4;
    let falls_in = off_centre.length() <= pit.size().x / 2;
    falls_in.then_some(Deflection {
        part,
        at,
        contact: Contact::Portal,
        onward_from,
        turn: |way| way,
    })
}
