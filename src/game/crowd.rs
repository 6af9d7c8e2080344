//! Which tanks are near which, without comparing every pair.

use super::limits;
use crate::math::{Rect, SUBPIXELS};
use std::ops::Range;

/// The width of a column and the height of a row.
const STRIP: i32 = 64 * SUBPIXELS;
/// Enough for the largest arena.
const STRIPS: usize = (limits::ARENA.x * SUBPIXELS / STRIP) as usize + 2;
/// Tanks that are further apart than this cannot meet in one tick.
const REACH: i32 = 24 * SUBPIXELS;
const _: () = assert!(limits::ENEMIES <= u128::BITS as usize && limits::ARENA.y <= limits::ARENA.x);

/// For each column and each row of the arena, a bit for every tank whose centre is in it.
pub(super) struct Crowd {
    columns: [u128; STRIPS],
    rows: [u128; STRIPS],
    /// From the largest tank's centre to its side.
    largest_half: i32,
}

impl Crowd {
    /// Files each hull under its index.
    pub fn new(hulls: impl Iterator<Item = (usize, Rect)>) -> Self {
        let mut crowd = Self { columns: [0; STRIPS], rows: [0; STRIPS], largest_half: 0 };
        for (index, hull) in hulls {
            crowd.columns[strip_at(hull.center().x)] |= 1 << index;
            crowd.rows[strip_at(hull.center().y)] |= 1 << index;
            crowd.largest_half = crowd.largest_half.max(hull.size().x / 2);
        }
        crowd
    }

    /// The indices of the tanks that the one at `hull` could meet in this tick, its own among them.
    ///
    /// A dodger looks for room among just these, so which they are is a part of the frozen rules.
    pub fn near(&self, hull: Rect) -> impl Iterator<Item = usize> {
        let area = hull.grown(self.largest_half + REACH);
        let any_in = |strips: &[u128]| strips.iter().fold(0, |tanks, strip| tanks | strip);
        let mut left = any_in(&self.columns[strips_over(area.left, area.right)])
            & any_in(&self.rows[strips_over(area.top, area.bottom)]);
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let index = left.trailing_zeros();
            left ^= 1 << index;
            Some(index as usize)
        })
    }
}

fn strip_at(place: i32) -> usize {
    ((place.max(0) / STRIP) as usize).min(STRIPS - 1)
}

fn strips_over(low: i32, high: i32) -> Range<usize> {
    strip_at(low)..strip_at(high) + 1
}
