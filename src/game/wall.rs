//! The walls of a running level, in subpixels: the original's `list<Wall>`.
//!
//! Every question about walls is asked of [`Walls`]. It files them in a grid, so that a question
//! costs what is nearby and not what is in the level.

use super::{LevelData, WallData, WallKind};
use crate::math::{Rect, SUBPIXELS, Vec2};
use std::sync::Arc;

/// The side of a cell of the grid.
pub(super) const CELL: i32 = 64 * SUBPIXELS;

/// One obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    /// What it covers.
    pub rect: Rect,
    /// What it does to bullets.
    pub kind: WallKind,
    id: usize,
}

/// All walls that still stand, and the arena's edge.
#[derive(Clone, Debug)]
pub struct Walls {
    /// Never changes, so that clones of a game share it.
    layout: Arc<Layout>,
    broken: Vec<bool>,
}

#[derive(Debug)]
struct Layout {
    arena: Rect,
    walls: Vec<Wall>,
    /// For each cell, row by row, the walls that reach into it.
    cells: Vec<Vec<Wall>>,
}

impl Walls {
    /// The walls of `level`, all standing.
    pub fn new(level: &LevelData) -> Self {
        // Sorted, so that the order of a file's lines cannot change a run.
        let mut sorted = level.walls.clone();
        sorted.sort();
        let to_wall = |(id, data): (usize, &WallData)| Wall {
            rect: data.rect.to_subpixels(),
            kind: data.kind,
            id,
        };
        let walls: Vec<Wall> = sorted.iter().enumerate().map(to_wall).collect();
        let arena = level.arena().to_subpixels();
        let mut cells = vec![Vec::new(); cells_under(arena, arena).count()];
        for &wall in &walls {
            cells_under(wall.rect, arena).for_each(|cell| cells[cell].push(wall));
        }
        Self { broken: vec![false; walls.len()], layout: Arc::new(Layout { arena, walls, cells }) }
    }

    /// The arena.
    pub fn arena(&self) -> Rect {
        self.layout.arena
    }

    /// Every wall that still stands.
    pub fn standing(&self) -> impl Iterator<Item = Wall> {
        self.layout.walls.iter().copied().filter(|wall| !self.broken[wall.id])
    }

    /// The standing walls that overlap `area`. A large wall may come more than once.
    pub fn overlapping(&self, area: Rect) -> impl Iterator<Item = Wall> {
        cells_under(area, self.arena())
            .flat_map(|cell| self.layout.cells[cell].iter().copied())
            .filter(move |wall| wall.rect.overlaps(area) && !self.broken[wall.id])
    }

    /// Whether a tank's `hull` is inside the arena and clear of every wall.
    pub fn has_room_for(&self, hull: Rect) -> bool {
        self.arena().encloses(hull) && self.overlapping(hull).next().is_none()
    }

    /// Takes a crate out of play, and says whether it still stood.
    pub(super) fn break_crate(&mut self, wall: Wall) -> bool {
        !std::mem::replace(&mut self.broken[wall.id], true)
    }
}

/// The indices of the grid's cells that `area` touches.
fn cells_under(area: Rect, arena: Rect) -> impl Iterator<Item = usize> {
    let cell_of = |point: Vec2| {
        let (x, y) = (point.x.clamp(0, arena.right), point.y.clamp(0, arena.bottom));
        ((x / CELL) as usize, (y / CELL) as usize)
    };
    let columns = cell_of(arena.bottom_right()).0 + 1;
    let ((left, top), (right, bottom)) = (cell_of(area.top_left()), cell_of(area.bottom_right()));
    (top..bottom + 1).flat_map(move |row| row * columns + left..row * columns + right + 1)
}
