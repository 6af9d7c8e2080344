//! One step, made ready to be tested against many boxes.

use super::{Rect, Vec2};

/// Answers as [`Rect::entry`] does, but with every fraction over one denominator, so that
/// comparing them takes no more multiplying.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    from: Vec2,
    /// The box from the step's start to its end.
    bounds: Rect,
    /// The time that one unit across takes, and one unit down; zero if the step goes nowhere that way.
    per_x: i64,
    per_y: i64,
    whole: i64,
}

impl Ray {
    /// Later than any entry.
    pub const NEVER: i64 = i64::MAX;

    /// The `step` from `from`.
    pub fn new(from: Vec2, step: Vec2) -> Self {
        let (across, down) = (i64::from(step.x.abs().max(1)), i64::from(step.y.abs().max(1)));
        Self {
            from,
            bounds: Rect::between(from, from + step),
            per_x: i64::from(step.x.signum()) * down,
            per_y: i64::from(step.y.signum()) * across,
            whole: across * down,
        }
    }

    /// How far along it gets inside `rect`, or else [`Ray::NEVER`]. Only two answers of the same ray
    /// can be compared.
    #[inline]
    pub fn time_to(&self, rect: Rect) -> i64 {
        // A step along one axis is between the other pair of sides always, or never.
        if (self.per_x == 0 || self.per_y == 0) && !rect.overlaps(self.bounds) {
            return Self::NEVER;
        }
        let between = |low: i32, high: i32, per_unit: i64| {
            let (a, b) = (i64::from(low) * per_unit, i64::from(high) * per_unit);
            match per_unit {
                0 => (0, self.whole),
                1.. => (a, b),
                _ => (b, a),
            }
        };
        let x = between(rect.left - self.from.x, rect.right - self.from.x, self.per_x);
        let y = between(rect.top - self.from.y, rect.bottom - self.from.y, self.per_y);
        let (enter, leave) = (x.0.max(y.0).max(0), x.1.min(y.1).min(self.whole));
        if enter < leave { enter } else { Self::NEVER }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn a_ray_meets_boxes_in_the_order_of_their_exact_fractions() {
        let mut rng = Rng::new(1);
        let mut point = || Vec2::new(rng.between(-6, 6), rng.between(-6, 6));
        for _ in 0..20_000 {
            let (from, step) = (point(), point());
            let boxes = [(); 2].map(|()| Rect::between(point(), point()).grown(1));
            let [a, b] = boxes.map(|rect| rect.entry(from, step));
            let [c, d] = boxes
                .map(|rect| Some(Ray::new(from, step).time_to(rect)).filter(|&it| it < Ray::NEVER));
            assert_eq!((a.is_some(), a.cmp(&b)), (c.is_some(), c.cmp(&d)));
        }
    }
}
