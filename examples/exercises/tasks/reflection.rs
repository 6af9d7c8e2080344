//! Exercise 1: a bullet bounces off the edges of the arena.

use tank_battle::math::{Rect, Vec2};

/// Moves a bullet for one tick, and gives its new place and velocity. Its centre must stay in
/// `room`, which is far wider and higher than one tick's flight.
///
/// This one flies out of the arena.
pub fn fly(at: Vec2, velocity: Vec2, _room: Rect) -> (Vec2, Vec2) {
    (at + velocity, velocity)
}
