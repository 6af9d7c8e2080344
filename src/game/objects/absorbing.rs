//! Crates and soft walls, on which a bullet is spent instead of bouncing.

use crate::game::wall::Impact;
use crate::game::wall_tree::{UNRANKED, WallTree};
use crate::game::{Bullet, Wall, WallKind, Walls};
use crate::math::{Fraction, Ray, Rect, SUBPIXELS};

/// The side of a square of the grid that settles ties.
const SQUARE: i32 = 64 * SUBPIXELS;

impl Impact {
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
        let entry = |rect: Rect| ray.time_to(rect.grown(Bullet::RADIUS));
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
        walls.any(|rect| rect.overlaps(bullet))
    }

    /// The bullet's box, and a little more, since its place is rounded.
    fn bullet(self) -> Rect {
        Rect::around(self.at(), Bullet::RADIUS + 2)
    }
}
