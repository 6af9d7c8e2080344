//! The walls of a running level, in subpixels: the original's `list<Wall>`.
//!
//! Every question about walls is asked of [`Walls`]. Where the original looks at each wall in turn,
//! it asks a tree for the one that matters most, which is quick however the walls lie.

use super::objects::{WallObjects, props_as_walls};
use super::wall_search::Trees;
use super::{Bullet, LevelData, PropKind, WallKind};
use crate::math::{Rect, Vec2};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Tells one wall of a level from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WallId(u32);

impl WallId {
    /// Its place in the list of all walls.
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wall {
    /// What it covers.
    pub rect: Rect,
    /// What it does to bullets.
    pub kind: WallKind,
    /// What more it is, if it is no mere wall.
    pub prop: Option<PropKind>,
    /// Which it is.
    pub id: WallId,
}

/// All walls that still stand, and the arena's edge.
#[derive(Clone, Debug)]
pub struct Walls {
    arena: Rect,
    /// In the order of their ids, also those that are broken or open.
    pub(super) all: Arc<[Wall]>,
    pub(super) is_down: Vec<bool>,
    /// Clones of a game share these until a wall changes.
    pub(super) trees: Arc<Trees>,
    pub(super) objects: WallObjects,
}

impl Walls {
    /// The walls of `level` as it begins, and its props that stop tanks.
    pub fn new(level: &LevelData) -> Self {
        let walls = level.walls.iter().map(|wall| (wall.rect, wall.kind, None));
        let mut sorted: Vec<_> = walls.chain(props_as_walls(level)).collect();
        // So that the order of a file's lines cannot change a run.
        sorted.sort();
        let mut all = Vec::new();
        for (id, (rect, kind, prop)) in (0..).map(WallId).zip(sorted) {
            all.push(Wall { rect: rect.to_subpixels(), kind, prop, id });
        }
        let is_down: Vec<bool> = all.iter().map(|wall| wall.kind.starts_open()).collect();
        Self {
            arena: level.arena().to_subpixels(),
            trees: Arc::new(Trees::new(&all, &is_down)),
            objects: WallObjects::new(&all),
            all: all.into(),
            is_down,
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

    /// Whether a tank's `hull` is inside the arena and clear of every wall.
    pub fn has_room_for(&self, hull: Rect) -> bool {
        self.arena.encloses(hull)
            && self.trees.stopping_tanks.any(|rect| rect.overlaps(hull)).is_none()
    }

    /// Whether a bullet at `point` would be in a wall, or outside the arena.
    pub fn stops_bullet_at(&self, point: Vec2) -> bool {
        let bullet = Rect::around(point, Bullet::RADIUS);
        !self.arena.encloses(bullet)
            || self.trees.stopping_bullets.any(|rect| rect.overlaps(bullet)).is_some()
    }

    /// Whether no wall that reflects lies between two points. No other is cover from a blast.
    pub fn is_exposed(&self, from: Vec2, to: Vec2) -> bool {
        self.trees.reflecting.any(|rect| rect.entry(from, to - from).is_some()).is_none()
    }

    /// The wall of this `id`, standing or not.
    pub fn get(&self, id: WallId) -> Wall {
        self.all[id.index()]
    }

    /// Whether it is neither broken nor open.
    pub fn is_standing(&self, id: WallId) -> bool {
        !self.is_down[id.index()]
    }

    /// Takes a crate or a barrel out of play.
    pub(crate) fn knock_down(&mut self, id: WallId) {
        self.is_down[id.index()] = true;
        Arc::make_mut(&mut self.trees).refit(&self.all, &self.is_down);
    }
}

impl Hash for Walls {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.arena, &self.objects.fuses, self.objects.flipped).hash(hasher);
        self.standing().for_each(|wall| wall.hash(hasher));
    }
}
