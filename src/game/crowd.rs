//! Which tanks are near which, without comparing every pair.

use super::{OpTank, limits};
use crate::math::{Rect, SUBPIXELS};
use std::ops::Range;

/// The width of a column and the height of a row.
const STRIP: i32 = 64 * SUBPIXELS;
/// Enough for the largest arena.
const STRIPS: usize = (limits::ARENA.x * SUBPIXELS / STRIP) as usize + 2;
/// Tanks that are further apart than this cannot meet in one tick.
const REACH: i32 = 24 * SUBPIXELS;
const _: () = assert!(limits::ENEMIES <= u128::BITS as usize && limits::ARENA.y <= limits::ARENA.x);

/// For each column and each row of the arena, a bit for every enemy whose centre is in it.
pub(super) struct Crowd {
    columns: [u128; STRIPS],
    rows: [u128; STRIPS],
    /// From the largest tank's centre to its side.
    largest_half: i32,
    /// What `hulls_near` gave last. The first so many `players` of them never change.
    hulls: Vec<Rect>,
    players: usize,
}

impl Crowd {
    /// That of the living `enemies`, and of the players with these `hulls`.
    pub fn new(hulls: Vec<Rect>, enemies: &[OpTank]) -> Self {
        let mut crowd = Self {
            columns: [0; STRIPS],
            rows: [0; STRIPS],
            largest_half: 0,
            players: hulls.len(),
            hulls,
        };
        for (index, enemy) in enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_alive()) {
            let hull = enemy.tank.hull();
            crowd.columns[strip_at(hull.center().x)] |= 1 << index;
            crowd.rows[strip_at(hull.center().y)] |= 1 << index;
            crowd.largest_half = crowd.largest_half.max(hull.size().x / 2);
        }
        crowd
    }

    /// The hulls of the players, and of the other `enemies` that the one at `index` could meet in
    /// this tick.
    ///
    /// A dodger looks for room among just these, so which they are is a part of the frozen rules.
    pub fn hulls_near(&mut self, index: usize, enemies: &[OpTank]) -> &[Rect] {
        let area = enemies[index].tank.hull().grown(self.largest_half + REACH);
        let any_in = |strips: &[u128]| strips.iter().fold(0, |tanks, strip| tanks | strip);
        let mut others = any_in(&self.columns[strips_over(area.left, area.right)])
            & any_in(&self.rows[strips_over(area.top, area.bottom)])
            & !(1 << index);
        self.hulls.truncate(self.players);
        while others != 0 {
            let other = others.trailing_zeros();
            others ^= 1 << other;
            self.hulls.push(enemies[other as usize].tank.hull());
        }
        &self.hulls
    }
}

fn strip_at(place: i32) -> usize {
    ((place.max(0) / STRIP) as usize).min(STRIPS - 1)
}

fn strips_over(low: i32, high: i32) -> Range<usize> {
    strip_at(low)..strip_at(high) + 1
}
