//! What a bullet meets on one straight step, and how that turns it.
//!
//! A bullet is treated as a point, and every wall is grown by its radius instead. Grown walls
//! overlap where they meet, so there is no seam to slip through.

use super::wall_tree::{UNRANKED, WallTree};
use super::{Bullet, Wall, WallKind, Walls};
use crate::math::{Fraction, Ray, Rect, SUBPIXELS, Vec2};

/// The side of a square of the grid that settles ties.
const SQUARE: i32 = 64 * SUBPIXELS;

/// The first thing that a bullet meets as it flies `step` from `from`.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    from: Vec2,
    step: Vec2,
    /// How far along the step that is.
    pub part: Fraction,
    /// One of the walls there; `None` at the arena's edge.
    wall: Option<Wall>,
}

/// Whether a bullet can fly `step` from `from` and meet nothing.
pub(super) fn is_clear(walls: &Walls, from: Vec2, step: Vec2) -> bool {
    let ray = Ray::new(from, step);
    let is_met = |rect: Rect| ray.entry(rect.grown(Bullet::RADIUS)) != Ray::NEVER;
    edge_part(walls, from, step).is_none()
        && walls.trees.stopping_bullets.any(is_met).is_none()
        && walls.deflection(from, step, step).is_none()
}

impl Impact {
    /// `None` if the whole step is clear.
    pub fn first(walls: &Walls, from: Vec2, step: Vec2) -> Option<Self> {
        let (ray, edge) = (Ray::new(from, step), edge_part(walls, from, step));
        let wall = walls.trees.stopping_bullets.least(|rect| ray.entry(rect.grown(Bullet::RADIUS)));
        let wall = wall.map(|id| walls.get(id));
        match wall.and_then(|wall| wall.rect.grown(Bullet::RADIUS).entry(from, step)) {
            Some(part) if edge.is_none_or(|edge| part < edge) => {
                Some(Self { from, step, part, wall })
            }
            _ => edge.map(|part| Self { from, step, part, wall: None }),
        }
    }

    /// Where the bullet's centre is.
    pub fn at(self) -> Vec2 {
        self.from + self.step.part(self.part)
    }

    /// Which parts of its velocity a bullet that bounces here must flip (-1) or keep (1).
    ///
    /// It feels one subpixel ahead on each axis instead of asking which side of which wall it hit,
    /// so a row of walls reflects like one wall.
    pub fn flip(self, walls: &Walls) -> Vec2 {
        let (at, heading) = (self.at(), self.step.signum());
        let blocked = |step: Vec2| {
            let bullet = Rect::around(at + step, Bullet::RADIUS);
            self.wall.is_some_and(|wall| wall.rect.overlaps(bullet))
                || walls.stops_bullet_at(at + step)
        };
        match (blocked(Vec2::new(heading.x, 0)), blocked(Vec2::new(0, heading.y))) {
            (true, false) => Vec2::new(-1, 1),
            (false, true) => Vec2::new(1, -1),
            // Into a corner, or onto the very tip of one.
            _ => Vec2::new(-1, -1),
        }
    }

    /// Whether it is plain, without settling any tie, that the bullet is spent on some wall.
    pub fn is_surely_absorbed(self, walls: &Walls) -> bool {
        self.wall.is_some_and(|wall| wall.kind.absorbs()) && !self.touches(&walls.trees.reflecting)
    }

    /// The wall that the bullet is spent on; `None` if one that reflects or the edge counts.
    ///
    /// It may meet several walls at the very same point. Which of them counts is arbitrary, but
    /// recorded runs rest on it: the step is cut into pieces no longer than a square of a grid, and
    /// walls come by the first piece that is beside them, then by the first square that they share
    /// with it, then by id.
    pub fn absorber(self, walls: &Walls) -> Option<Wall> {
        let one_of_them = self.wall.filter(|_| self.touches(&walls.trees.absorbing))?;
        let (ray, bullet, arena) = (Ray::new(self.from, self.step), self.bullet(), walls.arena());
        let entry = |rect: Rect| ray.entry(rect.grown(Bullet::RADIUS));
        let time = entry(one_of_them.rect);
        let pieces = self.step.x.abs().max(self.step.y.abs()) / SQUARE + 1;
        let point = |piece: i32| self.from + self.step.part(Fraction::new(piece, pieces));
        for piece in 0..pieces {
            let beside = Rect::between(point(piece), point(piece + 1)).grown(Bullet::RADIUS + 1);
            let square = |rect: Rect| {
                if !rect.overlaps(bullet) || !rect.overlaps(beside) || entry(rect) > time {
                    return UNRANKED;
                }
                let row = rect.top.max(beside.top).clamp(0, arena.bottom) / SQUARE;
                let column = rect.left.max(beside.left).clamp(0, arena.right) / SQUARE;
                i64::from(row) << 32 | i64::from(column)
            };
            if let Some(first) =
                walls.trees.stopping_bullets.least(square).map(|id| square(walls.get(id).rect))
            {
                let counts =
                    |wall: &Wall| square(wall.rect) == first && wall.kind != WallKind::Water;
                let wall = walls.standing().find(counts)?;
                return wall.kind.absorbs().then_some(wall);
            }
        }
        None
    }

    fn touches(self, walls: &WallTree) -> bool {
        let bullet = self.bullet();
        walls.any(|rect| rect.overlaps(bullet)).is_some()
    }

    /// The bullet's box, and a little more, since its place is rounded.
    fn bullet(self) -> Rect {
        Rect::around(self.at(), Bullet::RADIUS + 2)
    }
}

/// How far along `step` a bullet meets the arena's edge, if it does.
fn edge_part(walls: &Walls, from: Vec2, step: Vec2) -> Option<Fraction> {
    let room = walls.arena().grown(-Bullet::RADIUS);
    let along = |from: i32, step: i32, low: i32, high: i32| {
        let stop = (from + step).max(low).min(high);
        (step != 0 && stop != from + step).then(|| Fraction::new(stop - from, step))
    };
    let x = along(from.x, step.x, room.left, room.right);
    x.into_iter().chain(along(from.y, step.y, room.top, room.bottom)).min()
}
