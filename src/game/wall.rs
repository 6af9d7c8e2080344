//! The walls of a running level, in subpixels: the original's `list<Wall>`.
//!
//! Every question about walls is asked of [`Walls`]. Where the original looks at each wall in turn,
//! it asks a tree for the one that matters most, which is quick however the walls lie.

use super::wall_tree::{UNRANKED, WallTree};
use super::{LevelData, WallKind};
use crate::math::{Rect, Vec2};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Tells one wall of a level from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WallId(u32);

/// One obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall {
    /// What it covers.
    pub rect: Rect,
    /// What it does to bullets.
    pub kind: WallKind,
    /// Which it is.
    pub id: WallId,
}

/// All walls that still stand, and the arena's edge.
#[derive(Clone, Debug)]
pub struct Walls {
    arena: Rect,
    /// In the order of their ids, broken ones too.
    all: Arc<[Wall]>,
    broken: Vec<bool>,
    /// The standing walls, by what they do. Clones of a game share these until a crate breaks.
    stopping_tanks: Arc<WallTree>,
    pub(super) stopping_bullets: Arc<WallTree>,
    pub(super) solid: Arc<WallTree>,
    pub(super) crates: Arc<WallTree>,
}

impl Walls {
    /// The walls of `level`, all standing.
    pub fn new(level: &LevelData) -> Self {
        // Sorted, so that the order of a file's lines cannot change a run.
        let mut sorted = level.walls.clone();
        sorted.sort();
        let mut all = Vec::new();
        for (id, data) in (0..).map(WallId).zip(sorted) {
            all.push(Wall { rect: data.rect.to_subpixels(), kind: data.kind, id });
        }
        let tree = |kinds: &[WallKind]| Arc::new(WallTree::new(&all, kinds));
        Self {
            arena: level.arena().to_subpixels(),
            stopping_tanks: tree(&WallKind::ALL),
            stopping_bullets: tree(&[WallKind::Solid, WallKind::Crate]),
            solid: tree(&[WallKind::Solid]),
            crates: tree(&[WallKind::Crate]),
            broken: vec![false; all.len()],
            all: all.into(),
        }
    }

    /// The arena.
    pub fn arena(&self) -> Rect {
        self.arena
    }

    /// Every wall that still stands, in the order of their ids.
    pub fn standing(&self) -> impl Iterator<Item = Wall> {
        self.all.iter().copied().filter(|wall| self.is_standing(wall.id))
    }

    /// One of the standing walls that overlap `area`, if there is one.
    pub fn overlapping(&self, area: Rect) -> Option<Wall> {
        self.stopping_tanks.any(|rect| rect.overlaps(area)).map(|id| self.get(id))
    }

    /// Whether a tank's `hull` is inside the arena and clear of every wall.
    pub fn has_room_for(&self, hull: Rect) -> bool {
        self.arena.encloses(hull) && self.overlapping(hull).is_none()
    }

    /// Whether no solid wall lies between two points. Crates and water are no cover from a blast.
    pub fn is_exposed(&self, from: Vec2, to: Vec2) -> bool {
        self.solid.any(|rect| rect.entry(from, to - from).is_some()).is_none()
    }

    /// Of the walls that overlap `area`, the one that a `step` along one axis comes to first.
    pub(super) fn first_along(&self, area: Rect, step: Vec2) -> Option<Wall> {
        let near_side = |rect: Rect| match (step.x.signum(), step.y.signum()) {
            _ if !rect.overlaps(area) => UNRANKED,
            (1, _) => i64::from(rect.left),
            (-1, _) => -i64::from(rect.right),
            (_, 1) => i64::from(rect.top),
            _ => -i64::from(rect.bottom),
        };
        self.stopping_tanks.least(near_side).map(|id| self.get(id))
    }

    /// The smallest box round all the walls that overlap `area`.
    pub(super) fn all_overlapping(&self, area: Rect) -> Option<Rect> {
        let ways = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| Vec2::new(x, y));
        let outermost = ways.into_iter().filter_map(|way| self.first_along(area, way));
        outermost.map(|wall| wall.rect).reduce(Rect::union)
    }

    pub(super) fn get(&self, id: WallId) -> Wall {
        self.all[id.0 as usize]
    }

    pub(super) fn is_standing(&self, id: WallId) -> bool {
        !self.broken[id.0 as usize]
    }

    /// Takes a crate out of play.
    pub(crate) fn break_crate(&mut self, id: WallId) {
        self.broken[id.0 as usize] = true;
        for tree in [&mut self.stopping_tanks, &mut self.stopping_bullets, &mut self.crates] {
            Arc::make_mut(tree).remove(id);
        }
    }
}

impl Hash for Walls {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.arena.hash(hasher);
        self.standing().for_each(|wall| wall.hash(hasher));
    }
}
