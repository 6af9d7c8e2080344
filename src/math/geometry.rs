//! Points and boxes on an integer grid, with y pointing down.
//!
//! Levels are written in pixels. Moving things are placed in subpixels, a fixed-point number with
//! eight bits after the point.

use std::cmp::Ordering;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// Subpixels in one pixel.
pub const SUBPIXELS: i32 = 256;

/// A point, or the step from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vec2 {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Vec2 {
    /// The origin, or no step.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Converts from pixels.
    pub const fn to_subpixels(self) -> Self {
        Self::new(self.x * SUBPIXELS, self.y * SUBPIXELS)
    }

    /// Positive when the two steps point the same way, zero at a right angle.
    pub const fn dot(self, other: Self) -> i64 {
        self.x as i64 * other.x as i64 + self.y as i64 * other.y as i64
    }

    /// Positive when `other` lies clockwise of this step.
    pub const fn cross(self, other: Self) -> i64 {
        self.x as i64 * other.y as i64 - self.y as i64 * other.x as i64
    }

    /// The length, rounded down.
    pub const fn length(self) -> i32 {
        self.dot(self).isqrt() as i32
    }

    /// Each part replaced by -1, 0 or 1.
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// Each part multiplied by that of `factors`.
    pub const fn times(self, factors: Self) -> Self {
        Self::new(self.x * factors.x, self.y * factors.y)
    }

    /// A part of this step, rounded towards zero.
    pub const fn part(self, part: Fraction) -> Self {
        Self::new(
            (self.x as i64 * part.above / part.below) as i32,
            (self.y as i64 * part.above / part.below) as i32,
        )
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An exact part of a step. Comparing two never rounds, so "which wall comes first" has one answer.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    above: i64,
    below: i64,
}

impl Fraction {
    /// None of the step.
    pub const ZERO: Self = Self::new(0, 1);
    /// All of the step.
    pub const ONE: Self = Self::new(1, 1);

    /// `above / below`, where `below` is not zero.
    pub const fn new(above: i32, below: i32) -> Self {
        Self { above: above as i64 * below.signum() as i64, below: (below as i64).abs() }
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.above * other.below).cmp(&(other.above * self.below))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

/// An upright box. Its outline is not inside it, so two boxes may touch without overlapping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rect {
    /// The least x.
    pub left: i32,
    /// The least y.
    pub top: i32,
    /// The greatest x.
    pub right: i32,
    /// The greatest y.
    pub bottom: i32,
}

impl Rect {
    /// The box with these four sides.
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    /// The box between any two opposite corners.
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y))
    }

    /// The square that reaches `half` from `center` on every side.
    pub const fn around(center: Vec2, half: i32) -> Self {
        Self::new(center.x - half, center.y - half, center.x + half, center.y + half)
    }

    /// The top left corner.
    pub const fn top_left(self) -> Vec2 {
        Vec2::new(self.left, self.top)
    }

    /// The bottom right corner.
    pub const fn bottom_right(self) -> Vec2 {
        Vec2::new(self.right, self.bottom)
    }

    /// Width and height.
    pub const fn size(self) -> Vec2 {
        Vec2::new(self.right - self.left, self.bottom - self.top)
    }

    /// The middle.
    pub const fn center(self) -> Vec2 {
        Vec2::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// Converts from pixels.
    pub fn to_subpixels(self) -> Self {
        Self::between(self.top_left().to_subpixels(), self.bottom_right().to_subpixels())
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)
    }

    /// The same box, a step further.
    pub const fn moved(self, step: Vec2) -> Self {
        Self::new(self.left + step.x, self.top + step.y, self.right + step.x, self.bottom + step.y)
    }

    /// The part that is in both, if they share more than an outline.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self::new(left, top, right, bottom))
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::new(
            self.left.min(other.left),
            self.top.min(other.top),
            self.right.max(other.right),
            self.bottom.max(other.bottom),
        )
    }

    /// Whether the two share more than an outline.
    pub const fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Whether `point` is inside, and not just on the outline.
    pub const fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self::around(point, 0))
    }

    /// The point of it that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        Vec2::new(point.x.min(self.right).max(self.left), point.y.min(self.bottom).max(self.top))
    }

    /// Whether no part of `other` sticks out.
    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// How far along `step` a point that starts at `from` gets inside, if it does.
    pub fn entry(self, from: Vec2, step: Vec2) -> Option<Fraction> {
        if !self.overlaps(Self::between(from, from + step)) {
            return None;
        }
        // The point is inside while it is between both pairs of sides at once.
        let (mut enter, mut leave) = (Fraction::ZERO, Fraction::ONE);
        for (near, far, step) in [
            (self.left - from.x, self.right - from.x, step.x),
            (self.top - from.y, self.bottom - from.y, step.y),
        ] {
            if step != 0 {
                let (a, b) = (Fraction::new(near, step), Fraction::new(far, step));
                enter = enter.max(a.min(b));
                leave = leave.min(a.max(b));
            }
        }
        (enter < leave).then_some(enter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOX: Rect = Rect::new(10, 10, 20, 20);

    #[test]
    fn a_step_enters_a_box_at_its_near_side() {
        assert_eq!(BOX.entry(Vec2::new(0, 15), Vec2::new(40, 0)), Some(Fraction::new(1, 4)));
        assert_eq!(BOX.entry(Vec2::new(15, 30), Vec2::new(0, -20)), Some(Fraction::new(1, 2)));
    }

    #[test]
    fn a_step_along_the_outline_or_across_a_corner_point_stays_outside() {
        assert_eq!(BOX.entry(Vec2::new(0, 10), Vec2::new(40, 0)), None);
        assert_eq!(BOX.entry(Vec2::new(0, 20), Vec2::new(20, -20)), None);
    }
}
