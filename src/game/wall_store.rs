//! How the walls of a running level are kept: in a list, and in one tree for each thing that they
//! do. Crates, barrels and gates come and go, and the trees follow.

use super::additions::{WallObjects, props_as_walls};
use super::wall_tree::{WallId, WallTree};
use super::{LevelData, RulesVersion, Wall, WallKind, Walls};
use crate::math::Rect;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Each tree has a place for every wall of its sort, and finds only those that stand.
#[derive(Clone, Debug)]
pub(super) struct Trees {
    pub stopping_tanks: WallTree,
    pub stopping_bullets: WallTree,
    pub reflecting: WallTree,
    pub absorbing: WallTree,
}

impl Trees {
    fn new(all: &[Wall], is_down: &[bool]) -> Self {
        let of_all = WallTree::new(all.iter());
        let tree_of = |test: fn(WallKind) -> bool| {
            // A copy is far quicker than splitting the same walls again.
            if all.iter().all(|wall| test(wall.kind)) {
                of_all.clone()
            } else {
                WallTree::new(all.iter().filter(|wall| test(wall.kind)))
            }
        };
        let mut trees = Self {
            stopping_bullets: tree_of(|kind| kind != WallKind::Water),
            reflecting: tree_of(WallKind::reflects),
            absorbing: tree_of(WallKind::absorbs),
            stopping_tanks: of_all,
        };
        trees.refit(all, is_down);
        trees
    }

    /// To be called whenever a wall comes or goes.
    fn refit(&mut self, all: &[Wall], is_down: &[bool]) {
        let standing = |id: WallId| (!is_down[id.index()]).then(|| all[id.index()].rect);
        self.stopping_tanks.refit(standing);
        self.stopping_bullets.refit(standing);
        self.reflecting.refit(standing);
        self.absorbing.refit(standing);
    }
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
        let objects = WallObjects::new(level, &all);
        let is_down: Vec<bool> = all.iter().map(|wall| objects.opens(wall)).collect();
        Self {
            arena: level.arena().to_subpixels(),
            trees: Arc::new(Trees::new(&all, &is_down)),
            objects,
            all: all.into(),
            is_down,
            version: RulesVersion::NEWEST,
        }
    }

    /// The same walls under this `version` of the rules.
    pub(crate) fn under(self, version: RulesVersion) -> Self {
        Self { version, ..self }
    }

    /// The wall of this `id`, standing or not.
    pub fn get(&self, id: WallId) -> Wall {
        self.all[id.index()]
    }

    /// Whether it is neither broken nor open.
    pub fn is_standing(&self, id: WallId) -> bool {
        !self.is_down[id.index()]
    }

    /// Every wall that still stands, in the order of their ids.
    pub fn standing(&self) -> impl Iterator<Item = Wall> {
        self.all.iter().copied().filter(|wall| self.is_standing(wall.id))
    }

    /// Any one of the standing walls that overlap `area`.
    pub fn overlapping(&self, area: Rect) -> Option<Wall> {
        self.trees.stopping_tanks.find(|rect| rect.overlaps(area)).map(|id| self.get(id))
    }

    /// Takes a crate or a barrel out of play.
    pub(crate) fn knock_down(&mut self, id: WallId) {
        self.is_down[id.index()] = true;
        Arc::make_mut(&mut self.trees).refit(&self.all, &self.is_down);
    }

    /// Takes those of these walls that stand out of play, and puts the others back.
    pub(crate) fn toggle(&mut self, ids: impl Iterator<Item = WallId>) {
        for id in ids {
            self.is_down[id.index()] = !self.is_down[id.index()];
        }
        Arc::make_mut(&mut self.trees).refit(&self.all, &self.is_down);
        self.objects.changes += 1;
    }
}

impl Hash for Walls {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.arena, self.version, &self.objects.fuses, self.objects.flipped).hash(hasher);
        (&self.objects.struck_mirrors, &self.objects.plates).hash(hasher);
        self.standing().for_each(|wall| wall.hash(hasher));
    }
}
