//! The grid that a puzzle is laid out on, and the walls that it comes to.
//!
//! Wide and narrow rows and columns alternate. A tile with two even coordinates is a *cell*, which
//! has room for a tank or an object. The tiles between cells have room for a wall or a gate.

use crate::game::{WallData, WallKind};
use crate::math::{DistanceMap, Rect, Rng, Vec2};

/// A cell's side, in pixels. A mirror just fills it.
const CELL: i32 = 60;
/// From one cell to the next, in pixels.
const PITCH: i32 = 80;

/// What a tile is used for.
#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    /// Nothing yet.
    Free,
    /// Open ground that a tank or a bullet needs. Others may cross it.
    Kept,
    /// Open ground with something on it.
    Taken,
    /// Dry ground in a canal, for a tank to stand on.
    Dock,
    Wall(WallKind),
}

impl Tile {
    pub const CANAL: Self = Self::Wall(WallKind::Water);
    const SOLID: Self = Self::Wall(WallKind::Solid);

    pub const fn is_open_ground(self) -> bool {
        matches!(self, Self::Free | Self::Kept | Self::Taken)
    }
}

#[derive(Clone)]
pub struct Board {
    /// In tiles.
    size: Vec2,
    tiles: Vec<Tile>,
}

/// What the tile `at` covers, in pixels.
pub const fn rect_of(at: Vec2) -> Rect {
    const fn start(index: i32) -> i32 {
        index / 2 * PITCH + index % 2 * CELL
    }
    Rect::new(start(at.x), start(at.y), start(at.x + 1), start(at.y + 1))
}

impl Board {
    /// An empty one, of so many cells.
    pub fn new(columns: i32, rows: i32) -> Self {
        let size = Vec2::new(2 * columns - 1, 2 * rows - 1);
        Self { size, tiles: vec![Tile::Free; (size.x * size.y) as usize] }
    }

    /// The arena's size, in pixels.
    pub const fn arena(&self) -> Vec2 {
        rect_of(self.size).top_left()
    }

    /// `None` beyond the edge.
    pub fn get(&self, at: Vec2) -> Option<Tile> {
        let is_inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        is_inside.then(|| self.tiles[(at.y * self.size.x + at.x) as usize])
    }

    pub fn is_free(&self, at: Vec2) -> bool {
        self.get(at) == Some(Tile::Free)
    }

    /// Makes the tile `at` a `tile`, unless it has another use.
    pub fn claim(&mut self, at: Vec2, tile: Tile) -> Option<()> {
        let old = self.get(at)?;
        (old == Tile::Free || (old, tile) == (Tile::Kept, Tile::Kept)).then(|| self.set(at, tile))
    }

    pub fn any_cell(&self, rng: &mut Rng) -> Vec2 {
        Vec2::new(rng.between(0, self.size.x / 2), rng.between(0, self.size.y / 2)) * 2
    }

    /// Walls the canals in, and fills the ground that has no way to the cell `start`.
    pub fn build_banks(&mut self, start: Vec2) {
        let in_canal = |&at: &Vec2| {
            at.x % 2 == 0 && at.y % 2 == 0 && !self.get(at).is_some_and(Tile::is_open_ground)
        };
        for cell in Vec::from_iter(self.places().filter(in_canal)) {
            for index in 0..9 {
                // What is claimed already is a way in or out.
                self.claim(cell + Vec2::new(index % 3 - 1, index / 3 - 1), Tile::SOLID);
            }
        }
        let ways = DistanceMap::search(self.size, [start], |at| {
            self.get(at).is_some_and(Tile::is_open_ground)
        });
        for at in self.places().filter(|&at| ways.distance(at).is_none()) {
            self.claim(at, Tile::SOLID);
        }
    }

    /// Its walls, each as large as it can be.
    pub fn walls(mut self) -> Vec<WallData> {
        let mut walls = Vec::new();
        for first in self.places() {
            let Some(tile @ Tile::Wall(kind)) = self.get(first) else { continue };
            let is_alike = |last: &Vec2| block(first, *last).all(|at| self.get(at) == Some(tile));
            let grow = |last: Vec2, step: Vec2| {
                (1..).map(|count| last + step * count).take_while(is_alike).last().unwrap_or(last)
            };
            let last = grow(grow(first, Vec2::new(1, 0)), Vec2::new(0, 1));
            block(first, last).for_each(|at| self.set(at, Tile::Free));
            walls.push(WallData { rect: rect_of(first).union(rect_of(last)), kind });
        }
        walls
    }

    fn set(&mut self, at: Vec2, tile: Tile) {
        self.tiles[(at.y * self.size.x + at.x) as usize] = tile;
    }

    fn places(&self) -> impl Iterator<Item = Vec2> + use<> {
        block(Vec2::ZERO, self.size - Vec2::new(1, 1))
    }
}

/// The tiles from one corner to the other, row by row.
fn block(first: Vec2, last: Vec2) -> impl Iterator<Item = Vec2> {
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Vec2::new(x, y)))
}
