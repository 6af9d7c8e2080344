//! The original's `Wall`: a box that stops tanks and reflects bullets. Places are in subpixels.
//!
//! The original finds a wall by a loop over its list. Here each such loop is a call of a *tree*,
//! which gives the same answer and skips the walls that are far away:
//!
//! - `tree.any(test)` is whether the box of any wall passes `test`.
//! - `tree.least(rank)` is the wall whose box has the least `rank`, leaving out those that are `UNRANKED`.
//!
//! In a level of solid walls, `stopping_tanks` and `stopping_bullets` both hold every wall.

use super::additions::WallObjects;
use super::wall_store::Trees;
use super::wall_tree::UNRANKED;
use super::{Bullet, PropKind, RulesVersion, WallId, WallKind};
use crate::math::{Fraction, Ray, Rect, Vec2};
use std::sync::Arc;

/// One obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall {
    /// What it covers.
    pub rect: Rect,
    /// Which it is.
    pub id: WallId,
    /// An addition: what it does to bullets.
    pub kind: WallKind,
    /// An addition: what more it is, if it is no mere wall.
    pub prop: Option<PropKind>,
}

/// The walls of a running level, and the arena's edge: the original's `list<Wall>`.
#[derive(Clone, Debug)]
pub struct Walls {
    pub(super) arena: Rect,
    /// The list and its trees. An `Arc` is a `shared_ptr`, so copies of a game share them.
    pub(super) all: Arc<[Wall]>,
    pub(super) trees: Arc<Trees>,
    /// Additions: which walls are broken or open, the objects among them, and how they stop a blast.
    pub(super) is_down: Vec<bool>,
    pub(super) objects: WallObjects,
    pub(super) version: RulesVersion,
}

/// The first thing that a bullet meets as it flies `step` from `from`.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    pub from: Vec2,
    pub step: Vec2,
    /// How far along the step that is, from 0 to 1.
    pub part: Fraction,
    /// One of the walls there; `None` at the arena's edge.
    pub wall: Option<Wall>,
}

impl Impact {
    /// Where the bullet's centre is.
    pub fn at(self) -> Vec2 {
        self.from + self.step.part(self.part)
    }
}

// What bullets ask.
impl Walls {
    /// The wall or edge that a bullet meets first on a `step` from `from`; `None` if it meets none.
    ///
    /// The bullet is taken as a point, and each wall is grown by its radius instead. Grown walls
    /// overlap where they meet, so there is no seam to slip through.
    pub(super) fn first_impact(&self, from: Vec2, step: Vec2) -> Option<Impact> {
        let ray = Ray::new(from, step);
        // The sooner the bullet enters a wall, the less its rank. One that it misses is `UNRANKED`.
        let time_to = |wall: Rect| ray.time_to(wall.grown(Bullet::RADIUS));
        let wall = self.trees.stopping_bullets.least(time_to).map(|id| self.get(id));
        let edge = self.part_to_edge(from, step);
        // The tree has said which wall, and `entry` says where. It counts unless the edge comes first.
        if let Some(wall) = wall
            && let Some(part) = wall.rect.grown(Bullet::RADIUS).entry(from, step)
            && edge.is_none_or(|edge| part < edge)
        {
            return Some(Impact { from, step, part, wall: Some(wall) });
        }
        edge.map(|part| Impact { from, step, part, wall: None })
    }

    /// How far along `step` a bullet meets the arena's edge, if it does.
    pub(super) fn part_to_edge(&self, from: Vec2, step: Vec2) -> Option<Fraction> {
        let room = self.arena.grown(-Bullet::RADIUS);
        let along_one_axis = |from: i32, step: i32, low: i32, high: i32| {
            let stop = (from + step).max(low).min(high);
            let is_cut_short = step != 0 && stop != from + step;
            is_cut_short.then(|| Fraction::new(stop - from, step))
        };
        let across = along_one_axis(from.x, step.x, room.left, room.right);
        let down = along_one_axis(from.y, step.y, room.top, room.bottom);
        match (across, down) {
            (Some(across), Some(down)) => Some(across.min(down)),
            _ => across.or(down),
        }
    }

    /// What a bounce at `impact` multiplies a velocity by: -1 on an axis that turns back, else 1.
    ///
    /// It feels one subpixel ahead on each axis instead of asking which side of which wall was hit,
    /// so a row of walls reflects like one wall.
    pub(super) fn reflection(&self, impact: Impact) -> Vec2 {
        let (at, heading) = (impact.at(), impact.step.signum());
        let is_blocked = |step: Vec2| {
            // Trying the wall that was hit saves most searches.
            let bullet = Rect::around(at + step, Bullet::RADIUS);
            impact.wall.is_some_and(|wall| wall.rect.overlaps(bullet))
                || self.stops_bullet_at(at + step)
        };
        match (is_blocked(Vec2::new(heading.x, 0)), is_blocked(Vec2::new(0, heading.y))) {
            (true, false) => Vec2::new(-1, 1),
            (false, true) => Vec2::new(1, -1),
            // Into a corner, or onto the very tip of one.
            _ => Vec2::new(-1, -1),
        }
    }

    /// Whether a bullet at `point` would be in a wall, or outside the arena.
    pub fn stops_bullet_at(&self, point: Vec2) -> bool {
        let bullet = Rect::around(point, Bullet::RADIUS);
        !self.arena.encloses(bullet)
            || self.trees.stopping_bullets.any(|wall| wall.overlaps(bullet))
    }
}

// What tanks ask.
impl Walls {
    /// The arena.
    pub fn arena(&self) -> Rect {
        self.arena
    }

    /// Whether a tank's `hull` is inside the arena and clear of every wall.
    pub fn has_room_for(&self, hull: Rect) -> bool {
        self.arena.encloses(hull) && !self.trees.stopping_tanks.any(|wall| wall.overlaps(hull))
    }

    /// Of the walls that overlap `area`, the box that a `step` along one axis comes to first.
    pub(super) fn first_along(&self, area: Rect, step: Vec2) -> Option<Rect> {
        let near_side = |wall: Rect| match (step.x.signum(), step.y.signum()) {
            _ if !wall.overlaps(area) => UNRANKED,
            (1, _) => i64::from(wall.left),
            (-1, _) => -i64::from(wall.right),
            (_, 1) => i64::from(wall.top),
            _ => -i64::from(wall.bottom),
        };
        self.trees.stopping_tanks.least(near_side).map(|id| self.get(id).rect)
    }
}
