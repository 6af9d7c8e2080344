//! The original's `tank`: a body that drives, and the player who has one. Each enemy has one too.

use super::{Axis, Direction, Event, Fate, Walls};
use crate::math::{Angle, Rect, SUBPIXELS, Ticks, Vec2, per_tick};
use crate::seat::Seat;

/// The player's speed in subpixels a tick, also diagonally.
pub const PLAYER_SPEED: i32 = per_tick(140);
/// The speed of the player's bullets in subpixels a tick.
pub const PLAYER_BULLET_SPEED: i32 = per_tick(340);
/// The least time between two of the player's shots.
pub const PLAYER_RELOAD: Ticks = Ticks::from_millis(300);

/// A square that drives, in subpixels. The square is its *hull*, and never turns.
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
        // The tank has the whole arena, until something in its way cuts one side off.
        let mut room = self.walls.arena();
        let swept = hull.union(hull.moved(step));
        let tanks = self.tanks.iter().copied().filter(|tank| tank.overlaps(swept));
        for other in tanks.chain(self.walls.first_along(swept, step)) {
            match (step.x.signum(), step.y.signum()) {
                (1, _) => room.right = room.right.min(other.left),
                (-1, _) => room.left = room.left.max(other.right),
                (_, 1) => room.bottom = room.bottom.min(other.top),
                _ => room.top = room.top.max(other.bottom),
            }
        }
        let x = step.x.min(room.right - hull.right).max(room.left - hull.left);
        let y = step.y.min(room.bottom - hull.bottom).max(room.top - hull.top);
        Vec2::new(x, y)
    }
}

/// A green tank: the original's `my_tank`.
#[derive(Clone, Debug, Hash)]
pub struct Player {
    /// Whose commands it follows.
    pub seat: Seat,
    /// Its body.
    pub tank: Tank,
    /// The bullet or blast that destroyed it, if one has.
    pub fate: Option<Fate>,
    /// When that was.
    pub(super) destroyed_at: Ticks,
    /// The time until it can fire again.
    pub(super) reload: Ticks,
    /// An addition: how long a partner has been by its wreck.
    pub rescue: Ticks,
}

impl Player {
    /// Whether it still plays.
    pub const fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    pub(super) fn destroy(&mut self, fate: Fate, now: Ticks, events: &mut Vec<Event>) {
        events.push(Event::PlayerDestroyed { by: fate.by(), seat: self.seat, at: self.tank.at });
        self.fate = Some(fate);
        self.destroyed_at = now;
    }
}
