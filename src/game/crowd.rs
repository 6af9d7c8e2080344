//! Which tanks are near which, without comparing every pair.

use super::limits;
use crate::math::{Rect, SUBPIXELS, Vec2};

/// The width of a column and the height of a row. It is more than a tank's side and two ticks'
/// driving, so tanks that could meet in this tick have their centres in neighbouring strips.
const STRIP: i32 = 64 * SUBPIXELS;
/// Enough for the largest arena, and a spare one at each end.
const STRIPS: usize = (limits::ARENA.x * SUBPIXELS / STRIP) as usize + 3;
const _: () = assert!(limits::ENEMIES <= u128::BITS as usize && limits::ARENA.y <= limits::ARENA.x);

/// For each column and each row of the arena, a bit for every tank whose centre is in it.
pub(super) struct Crowd {
    columns: [u128; STRIPS],
    rows: [u128; STRIPS],
}

impl Crowd {
    /// Files each hull under its index.
    pub fn new(hulls: impl Iterator<Item = (usize, Rect)>) -> Self {
        let mut crowd = Self { columns: [0; STRIPS], rows: [0; STRIPS] };
        for (index, hull) in hulls {
            let (column, row) = strips_at(hull.center());
            crowd.columns[column] |= 1 << index;
            crowd.rows[row] |= 1 << index;
        }
        crowd
    }

    /// The indices of the tanks that one at `at` could meet in this tick, its own among them.
    pub fn near(&self, at: Vec2) -> impl Iterator<Item = usize> {
        let (column, row) = strips_at(at);
        let around = |strips: &[u128], at: usize| strips[at - 1] | strips[at] | strips[at + 1];
        let mut left = around(&self.columns, column) & around(&self.rows, row);
        std::iter::from_fn(move || {
            let index = (left != 0).then(|| left.trailing_zeros())?;
            left ^= 1 << index;
            Some(index as usize)
        })
    }
}

fn strips_at(at: Vec2) -> (usize, usize) {
    ((at.x / STRIP) as usize + 1, (at.y / STRIP) as usize + 1)
}
