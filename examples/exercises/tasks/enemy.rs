//! Exercise 7: a new enemy, the coward, which keeps out of the player's sight.

use tank_battle::game::{Direction, Tank, Walls};

/// What it remembers from one tick to the next.
#[derive(Default)]
pub struct Coward {}

impl Coward {
    /// The way for the tank `me` to drive in this tick, or `None` to stand.
    ///
    /// This one runs straight away, and ends against a wall in full view.
    pub fn drive(&mut self, me: &Tank, player: &Tank, _walls: &Walls) -> Option<Direction> {
        Direction::nearest(me.at - player.at)
    }
}
