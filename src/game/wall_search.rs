//! The walls sorted into trees by what they do, and the searches that pick one wall of several.

use super::wall_tree::{UNRANKED, WallTree};
use super::{Wall, WallId, WallKind, Walls};
use crate::math::{Rect, Vec2};
use std::sync::Arc;

/// Each tree has a place for every wall of its sort, and finds only those that stand.
#[derive(Clone, Debug)]
pub(super) struct Trees {
    pub stopping_tanks: WallTree,
    pub stopping_bullets: WallTree,
    pub reflecting: WallTree,
    pub absorbing: WallTree,
    /// Which walls were down when gates last moved, or else at the start.
    down_at_last_toggle: Vec<bool>,
}

impl Trees {
    pub fn new(all: &[Wall], is_down: &[bool]) -> Self {
        let tree_of =
            |test: fn(WallKind) -> bool| WallTree::new(all.iter().filter(|wall| test(wall.kind)));
        let mut trees = Self {
            stopping_tanks: tree_of(|_| true),
            stopping_bullets: tree_of(|kind| kind != WallKind::Water),
            reflecting: tree_of(WallKind::reflects),
            absorbing: tree_of(WallKind::absorbs),
            down_at_last_toggle: is_down.to_vec(),
        };
        trees.refit(all, is_down);
        trees
    }

    /// To be called whenever a wall comes or goes.
    pub fn refit(&mut self, all: &[Wall], is_down: &[bool]) {
        let standing = |id: WallId| (!is_down[id.index()]).then(|| all[id.index()].rect);
        self.stopping_tanks.refit(standing);
        self.stopping_bullets.refit(standing);
        self.reflecting.refit(standing);
        self.absorbing.refit(standing);
    }
}

impl Walls {
    /// One of the standing walls that overlap `area`, if there is one. It is slow to find one.
    ///
    /// Which of several it gives is arbitrary, but the bots aim by it, and generated levels rest on
    /// the bots: it is the first in a tree of just the walls that stood when gates last moved.
    pub fn overlapping(&self, area: Rect) -> Option<Wall> {
        self.trees.stopping_tanks.any(|rect| rect.overlaps(area))?;
        let stood = self.all.iter().filter(|wall| !self.trees.down_at_last_toggle[wall.id.index()]);
        let tree = WallTree::new(stood);
        let standing = tree.walls().filter(|&id| self.is_standing(id));
        standing.map(|id| self.get(id)).find(|wall| wall.rect.overlaps(area))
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
        self.trees.stopping_tanks.least(near_side).map(|id| self.get(id))
    }

    /// The smallest box round all the walls that overlap `area`.
    pub(super) fn all_overlapping(&self, area: Rect) -> Option<Rect> {
        let ways = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| Vec2::new(x, y));
        let outermost = ways.into_iter().filter_map(|way| self.first_along(area, way));
        outermost.map(|wall| wall.rect).reduce(Rect::union)
    }

    /// Takes those of these walls that stand out of play, and puts the others back.
    pub(crate) fn toggle(&mut self, ids: impl Iterator<Item = WallId>) {
        for id in ids {
            self.is_down[id.index()] = !self.is_down[id.index()];
        }
        let trees = Arc::make_mut(&mut self.trees);
        trees.refit(&self.all, &self.is_down);
        trees.down_at_last_toggle.clone_from(&self.is_down);
        self.objects.changes += 1;
    }
}
