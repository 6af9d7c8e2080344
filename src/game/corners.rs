//! Help round corners, which the original lacks: a tank need not meet a gap to the pixel.

use super::{Direction, Obstacles, Tank};
use crate::math::{Rect, SUBPIXELS, Vec2};

/// A tank that clips a corner by no more than this is eased round it.
const CORNER_EASE: i32 = 12 * SUBPIXELS;

impl Tank {
    /// Like [`Tank::drive`], but slips sideways round a corner that it barely clips.
    pub fn steer(&mut self, direction: Direction, speed: i32, obstacles: Obstacles) {
        self.drive(direction, speed, obstacles);
        let ahead = direction.angle().step(speed).signum();
        let is_diagonal = ahead.x != 0 && ahead.y != 0;
        if self.velocity == Vec2::ZERO
            && !is_diagonal
            && let Some(aside) = self.way_round(ahead, obstacles)
        {
            let step = aside.signum() * aside.length().min(speed);
            self.velocity = obstacles.limit(self.hull(), step);
            self.at += self.velocity;
        }
    }

    /// A small step aside after which the tank could go one subpixel `ahead`.
    fn way_round(&self, ahead: Vec2, obstacles: Obstacles) -> Option<Vec2> {
        let wanted = self.hull().moved(ahead);
        let tanks = obstacles.tanks.iter().copied().filter(|tank| tank.overlaps(wanted));
        // One box round all that is in the way. The tank may pass either end of it.
        let ways = [Vec2::new(1, 0), Vec2::new(-1, 0), Vec2::new(0, 1), Vec2::new(0, -1)];
        let walls = ways.into_iter().filter_map(|way| obstacles.walls.first_along(wanted, way));
        let block = tanks.chain(walls).reduce(Rect::union)?;
        let sideways = |step: Vec2| Vec2::new(step.x * ahead.y.abs(), step.y * ahead.x.abs());
        [
            sideways(block.top_left() - wanted.bottom_right()),
            sideways(block.bottom_right() - wanted.top_left()),
        ]
        .into_iter()
        .find(|&step| step.length() <= CORNER_EASE && obstacles.has_room_for(wanted.moved(step)))
    }
}
