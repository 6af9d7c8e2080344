//! A tank's body and how it drives: the original's `tank`. The player is one; an enemy has one.

use super::{Axis, Direction, Walls};
use crate::math::{Angle, Rect, SUBPIXELS, Vec2};

/// A tank that clips a corner by no more than this is eased round it.
const CORNER_EASE: i32 = 12 * SUBPIXELS;

/// A square that drives, in subpixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tank {
    /// Its centre.
    pub at: Vec2,
    /// The side of the square, in pixels.
    pub side: i32,
    /// How far it moved this tick.
    pub velocity: Vec2,
    /// The way that it last drove.
    pub heading: Direction,
    /// Where the barrel points.
    pub turret: Angle,
}

/// Everything that stops one tank.
#[derive(Clone, Copy)]
pub struct Obstacles<'a> {
    /// The walls and the arena's edge.
    pub walls: &'a Walls,
    /// The hulls of the other tanks, or at least of those within reach.
    pub tanks: &'a [Rect],
}

impl Obstacles<'_> {
    /// Whether a tank could stand at `hull`.
    pub fn has_room_for(self, hull: Rect) -> bool {
        self.walls.has_room_for(hull) && !self.tanks.iter().any(|tank| tank.overlaps(hull))
    }

    /// As much of `step` as `hull` can go. Each axis moves alone, so a tank slides along a wall.
    pub fn slide(self, hull: Rect, step: Vec2) -> Vec2 {
        let across = self.limit(hull, Vec2::new(step.x, 0));
        across + self.limit(hull.moved(across), Vec2::new(0, step.y))
    }

    /// As much of `step`, which lies along one axis, as `hull` can go.
    pub fn limit(self, hull: Rect, step: Vec2) -> Vec2 {
        if step == Vec2::ZERO {
            return step;
        }
        let swept = hull.union(hull.moved(step));
        let arena = self.walls.arena();
        let mut least = arena.top_left() - hull.top_left();
        let mut most = arena.bottom_right() - hull.bottom_right();
        let tanks = self.tanks.iter().copied().filter(|tank| tank.overlaps(swept));
        for other in tanks.chain(self.walls.first_along(swept, step).map(|wall| wall.rect)) {
            match (step.x.signum(), step.y.signum()) {
                (1, _) => most.x = most.x.min(other.left - hull.right),
                (-1, _) => least.x = least.x.max(other.right - hull.left),
                (_, 1) => most.y = most.y.min(other.top - hull.bottom),
                _ => least.y = least.y.max(other.bottom - hull.top),
            }
        }
        Vec2::new(step.x.min(most.x).max(least.x), step.y.min(most.y).max(least.y))
    }
}

impl Tank {
    /// The side of a player's tank, and of most others, in pixels.
    pub const SIDE: i32 = 40;

    /// A tank of this `side` that stands at `at`, in pixels, along `dir`.
    pub fn new(at: Vec2, dir: Axis, side: i32) -> Self {
        let heading = match dir {
            Axis::Horizontal => Direction::Right,
            Axis::Vertical => Direction::Down,
        };
        Self { at: at.to_subpixels(), side, velocity: Vec2::ZERO, heading, turret: heading.angle() }
    }

    /// The square that it covers.
    pub const fn hull(&self) -> Rect {
        Rect::around(self.at, self.side * SUBPIXELS / 2)
    }

    /// Drives for one tick.
    pub fn drive(&mut self, direction: Direction, speed: i32, obstacles: Obstacles) {
        self.heading = direction;
        self.velocity = obstacles.slide(self.hull(), direction.angle().step(speed));
        self.at += self.velocity;
    }

    /// Like [`Tank::drive`], but slips sideways round a corner that it barely clips.
    pub fn steer(&mut self, direction: Direction, speed: i32, obstacles: Obstacles) {
        self.drive(direction, speed, obstacles);
        let ahead = direction.angle().step(speed).signum();
        if self.velocity == Vec2::ZERO
            && (ahead.x == 0 || ahead.y == 0)
            && let Some(aside) = self.way_round(ahead, obstacles)
        {
            let step = aside.signum() * aside.length().min(speed);
            self.velocity = obstacles.limit(self.hull(), step);
            self.at += self.velocity;
        }
    }

    /// The shortest step aside after which the tank could go `ahead`.
    fn way_round(&self, ahead: Vec2, obstacles: Obstacles) -> Option<Vec2> {
        let nose = self.hull().moved(ahead);
        let tanks = obstacles.tanks.iter().copied().filter(|tank| tank.overlaps(nose));
        let block = tanks.chain(obstacles.walls.all_overlapping(nose)).reduce(Rect::union)?;
        let sideways = |step: Vec2| Vec2::new(step.x * ahead.y.abs(), step.y * ahead.x.abs());
        [
            sideways(block.top_left() - nose.bottom_right()),
            sideways(block.bottom_right() - nose.top_left()),
        ]
        .into_iter()
        .find(|&step| step.length() <= CORNER_EASE && obstacles.has_room_for(nose.moved(step)))
    }
}
