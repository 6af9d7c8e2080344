//! The body that players and enemies share: the Qt game's `tankBase`, moving smoothly.

use super::{Direction, TILE, Tiles, block};
use crate::math::{Rect, Ticks, Vec2};

/// A tank's place and heading. It always lies on the grid across the way that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tank {
    /// The centre, in subpixels.
    pub position: Vec2,
    /// The centre one tick ago.
    pub previous: Vec2,
    /// The way that it drives and fires.
    pub facing: Direction,
}

/// What kept a tank from moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// A tile, the base or the edge of the map.
    Terrain,
    /// Another tank.
    Tank,
}

/// The speed, in subpixels a tick, that crosses a tile in `millis`. It divides a tile exactly, so
/// a tank never steps over a grid line and always stops flush with a wall.
pub(super) const fn tile_in(millis: u32) -> i32 {
    let ticks = Ticks::from_millis(millis).0 as i32;
    assert!(TILE % ticks == 0);
    TILE / ticks
}

impl Tank {
    /// A tank that stands on the block at `cell`.
    pub(super) const fn new(cell: Vec2, facing: Direction) -> Self {
        let position = block(cell).center();
        Self { position, previous: position, facing }
    }

    /// How far it drove in the latest tick. A step sideways is a snap to the grid, and does not count.
    pub fn velocity(&self) -> Vec2 {
        let ahead = self.facing.step();
        ahead * ahead.dot(self.position - self.previous) as i32
    }

    /// The box that blocks tanks and that bullets hit.
    pub const fn hit_box(&self) -> Rect {
        Rect::around(self.position, TILE)
    }

    /// The nearest block.
    pub const fn cell(&self) -> Vec2 {
        Vec2::new((self.position.x - TILE / 2) / TILE, (self.position.y - TILE / 2) / TILE)
    }

    /// Whether it stands exactly on a block.
    pub const fn is_on_grid(&self) -> bool {
        self.position.x % TILE == 0 && self.position.y % TILE == 0
    }

    /// The strip, as thin as a line, from the centre to beyond the map's edge ahead.
    pub(super) fn line_of_fire(&self) -> Rect {
        let reach = self.facing.step() * (Tiles::SIDE as i32 * TILE);
        Rect::between(self.position, self.position + reach).grown(1)
    }

    /// Faces `way`. A quarter turn first snaps to the nearer block that `others` leave free, so
    /// that gaps are easy to enter; a tank that is wedged between two others cannot make it.
    pub(super) fn turn(&mut self, way: Direction, others: &[Rect]) {
        if way.step().dot(self.facing.step()) == 0 {
            let nearer = block(self.cell()).center();
            let farther = nearer + (self.position - nearer).signum() * TILE;
            let Some(free) = [nearer, farther].into_iter().find(|&at| is_free(at, others)) else {
                return;
            };
            self.position = free;
        }
        self.facing = way;
    }

    /// Moves ahead by `speed`, unless something is in the way.
    pub(super) fn advance(
        &mut self,
        speed: i32,
        tiles: &Tiles,
        others: &[Rect],
    ) -> Option<Obstacle> {
        let ahead = self.position + self.facing.step() * speed;
        if !tiles.has_room(Rect::around(ahead, TILE)) {
            return Some(Obstacle::Terrain);
        }
        if !is_free(ahead, others) {
            return Some(Obstacle::Tank);
        }
        self.position = ahead;
        None
    }
}

fn is_free(center: Vec2, others: &[Rect]) -> bool {
    !others.iter().any(|other| other.overlaps(Rect::around(center, TILE)))
}
