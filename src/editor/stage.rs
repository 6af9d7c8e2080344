//! Edits on a Classic stage.

use super::Flip;
use crate::classic::{EnemyKind, Mix, Stage, Tile, Tiles};
use crate::math::{DistanceMap, Rect, Vec2};

const SIZE: Vec2 = Vec2::new(Tiles::SIDE as i32, Tiles::SIDE as i32);
/// From the top left cell to the bottom right one.
pub const CELLS: Rect = Rect::new(0, 0, SIZE.x - 1, SIZE.y - 1);

/// An empty stage with the usual bricks round the base.
pub fn blank() -> Stage {
    let mut stage = Stage::default();
    paint(&mut stage.tiles, Vec2::new(11, 23), Vec2::new(14, 25), Tile::Brick);
    paint(&mut stage.tiles, Vec2::new(12, 24), Vec2::new(13, 25), Tile::Empty);
    stage
}

/// Paints the box of cells between two opposite corner cells.
pub fn paint(tiles: &mut Tiles, from: Vec2, to: Vec2, tile: Tile) {
    for y in from.y.min(to.y)..=from.y.max(to.y) {
        (from.x.min(to.x)..=from.x.max(to.x)).for_each(|x| tiles.set(Vec2::new(x, y), tile));
    }
}

/// Paints the patch of like tiles that `cell` belongs to.
pub fn fill(tiles: &mut Tiles, cell: Vec2, tile: Tile) {
    let patch = DistanceMap::search(SIZE, [cell], |other| tiles.get(other) == tiles.get(cell));
    Tiles::cells().filter(|&cell| patch.distance(cell).is_some()).for_each(|c| tiles.set(c, tile));
}

/// Makes the map symmetrical: the left or top half is mirrored onto the other.
pub fn mirror(tiles: &mut Tiles, flip: Flip) {
    for cell in Tiles::cells() {
        let twin = flip.point(cell, CELLS.size());
        if let Some(tile) = tiles.get(cell).filter(|_| cell < twin) {
            tiles.set(twin, tile);
        }
    }
}

/// A box of tiles that has been lifted off a map. It covers what it is moved over, and harms none of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    /// The map as it was when the box was lifted.
    source: Tiles,
    /// The box's top left and bottom right cell there.
    lifted: Rect,
    step: Vec2,
}

impl Patch {
    /// The box of `tiles` between two opposite corner cells.
    pub fn lift(tiles: &Tiles, from: Vec2, to: Vec2) -> Self {
        Self { source: tiles.clone(), lifted: Rect::between(from, to), step: Vec2::ZERO }
    }

    /// Its top left and bottom right cell now.
    pub fn cells(&self) -> Rect {
        self.lifted.moved(self.step)
    }

    /// Moves it by as much of `step` as keeps it on the map.
    pub fn shift(&mut self, step: Vec2) {
        let room = Rect::between(Vec2::ZERO, CELLS.size() - self.lifted.size());
        self.step = room.nearest(self.cells().top_left() + step) - self.lifted.top_left();
    }

    /// The map without it.
    pub fn beneath(&self) -> Tiles {
        let mut tiles = self.source.clone();
        paint(&mut tiles, self.lifted.top_left(), self.lifted.bottom_right(), Tile::Empty);
        tiles
    }

    /// The map with it where it is now. Its empty cells let the map show through.
    pub fn laid(&self) -> Tiles {
        let mut tiles = self.beneath();
        for cell in Tiles::cells().filter(|&cell| self.lifted.nearest(cell) == cell) {
            if let Some(tile) = self.source.get(cell).filter(|&tile| tile != Tile::Empty) {
                tiles.set(cell + self.step, tile);
            }
        }
        tiles
    }
}

/// `mix` with `count` enemies of `kind`. The most numerous of the others make up the difference,
/// so that the total is right.
pub fn with_count(mut mix: Mix, kind: EnemyKind, count: u8) -> Mix {
    mix.0[kind as usize] = count.min(Stage::ENEMIES as u8);
    let others = || (0..EnemyKind::ALL.len()).rev().filter(|&other| other != kind as usize);
    while mix.total() != Stage::ENEMIES
        && let Some(most) = others().max_by_key(|&other| mix.0[other])
    {
        mix.0[most] = if mix.total() > Stage::ENEMIES { mix.0[most] - 1 } else { mix.0[most] + 1 };
    }
    mix
}
