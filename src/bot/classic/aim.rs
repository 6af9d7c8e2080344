//! Lining up shots: whom a bullet would meet, and whether it is worth firing.

use super::line_of_fire::LineOfFire;
use super::sight::velocity;
use super::{Situation, drive};
use crate::classic::{Command, Direction, Enemy, TILE, block};
use crate::math::Vec2;

/// It does not turn for an enemy farther than this, in subpixels, who would have moved on.
const LONGEST_TURNING_SHOT: i32 = 12 * TILE;
/// It fires towards the base only at an enemy this near, in subpixels, whom it cannot miss.
const SURE_SHOT: i32 = 4 * TILE;

/// How far `step` goes along `way`, and how far to the right of it.
pub(super) const fn along_and_across(step: Vec2, way: Direction) -> (i32, i32) {
    (way.step().dot(step) as i32, way.step().cross(step) as i32)
}

impl Situation<'_> {
    /// Where the tank stands once it faces `way`.
    pub fn after_turning(&self, way: Direction) -> Vec2 {
        let quarter_turn = way.step().dot(self.tank.facing.step()) == 0;
        if quarter_turn { block(self.tank.cell()).center() } else { self.tank.position }
    }

    /// Fires at the nearest enemy that a bullet would meet.
    pub fn take_shot(&self) -> Option<Command> {
        let shots = Direction::ALL.into_iter().filter_map(|way| Some((self.target(way)?, way)));
        let (distance, way) = shots.min_by_key(|&(distance, _)| distance)?;
        if self.loaded || distance <= SURE_SHOT {
            Some(self.fire(way))
        } else {
            // Closing in shortens the next bullet's flight, and so the wait for the one after.
            (way == self.tank.facing).then(|| self.unless_dangerous(drive(way)))
        }
    }

    /// The distance to the enemy that a shot `way` would hit.
    fn target(&self, way: Direction) -> Option<i32> {
        let from = self.after_turning(way);
        let meets = |enemy: &Enemy| {
            let (along, across) = along_and_across(enemy.tank.position - from, way);
            let flight = (along - 2 * TILE).max(0) / self.player.bullet_speed();
            let drift = along_and_across(velocity(self.battle, enemy), way).1 * flight;
            (along > 0 && (across + drift).abs() <= TILE).then_some(along)
        };
        let distance = self.sight.enemies.iter().filter_map(meets).min()?;
        let line = LineOfFire::of(self.battle.tiles(), from, way);
        let worth_it = way == self.tank.facing || distance <= LONGEST_TURNING_SHOT;
        let safe = !line.hits_home || distance <= SURE_SHOT;
        (distance - TILE < line.range && worth_it && safe).then_some(distance)
    }
}
