//! The walls of a running level, in subpixels: the original's `list<Wall>`.
//!
//! Every question about walls is asked of [`Walls`]. Where the original looks at each wall in turn,
//! it asks a tree for the one that matters most, which is quick however the walls lie.

use super::objects::Fuse;
use super::wall_tree::{UNRANKED, WallTree};
use super::{Bullet, Channel, Gate, LevelData, Prop, PropKind, WallKind};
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
    is_down: Vec<bool>,
    /// The standing walls, by what they do. Clones of a game share these until one changes.
    stopping_tanks: Arc<WallTree>,
    pub(super) stopping_bullets: Arc<WallTree>,
    pub(super) reflecting: Arc<WallTree>,
    pub(super) absorbing: Arc<WallTree>,
    /// What `objects` keeps: the mirrors and the pits, the barrels that burn, and the switches.
    pub(super) deflectors: Arc<[Wall]>,
    pub(super) fuses: Vec<Fuse>,
    pub(super) flipped: [bool; Channel::ALL.len()],
    pub(super) has_gates_to_move: bool,
    pub(super) changes: u32,
}

impl Walls {
    /// The walls of `level` as it begins, and its props that stop tanks.
    pub fn new(level: &LevelData) -> Self {
        let walls = level.walls.iter().map(|wall| (wall.rect, wall.kind, None));
        let props = level.props.iter().flat_map(|&prop| [Some(prop), prop.twin()]).flatten();
        let bodies =
            props.filter_map(|prop: Prop| Some((prop.rect(), prop.kind.body()?, Some(prop.kind))));
        // Sorted, so that the order of a file's lines cannot change a run.
        let mut sorted: Vec<_> = walls.chain(bodies).collect();
        sorted.sort();
        let wall = |(id, (rect, kind, prop)): (u32, (Rect, _, _))| Wall {
            rect: rect.to_subpixels(),
            kind,
            prop,
            id: WallId(id),
        };
        let all: Arc<[Wall]> = (0..).zip(sorted).map(wall).collect();
        let is_down: Vec<bool> = all
            .iter()
            .map(|it| matches!(it.kind, WallKind::Gate(Gate { starts_open: true, .. })))
            .collect();
        let [stopping_tanks, stopping_bullets, reflecting, absorbing] = trees(&all, &is_down);
        Self {
            arena: level.arena().to_subpixels(),
            deflectors: all
                .iter()
                .copied()
                .filter(|it| it.prop.is_some() && it.kind == WallKind::Water)
                .collect(),
            all,
            is_down,
            stopping_tanks,
            stopping_bullets,
            reflecting,
            absorbing,
            fuses: Vec::new(),
            flipped: Default::default(),
            has_gates_to_move: false,
            changes: 0,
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

    /// Whether a bullet at `point` would be in a wall, or outside the arena.
    pub fn stops_bullet_at(&self, point: Vec2) -> bool {
        let bullet = Rect::around(point, Bullet::RADIUS);
        !self.arena.encloses(bullet)
            || self.stopping_bullets.any(|rect| rect.overlaps(bullet)).is_some()
    }

    /// Whether no wall that reflects lies between two points. No other is cover from a blast.
    pub fn is_exposed(&self, from: Vec2, to: Vec2) -> bool {
        self.reflecting.any(|rect| rect.entry(from, to - from).is_some()).is_none()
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

    /// How often a gate has moved or a barrel has gone.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// The wall of this `id`, standing or not.
    pub fn get(&self, id: WallId) -> Wall {
        self.all[id.0 as usize]
    }

    /// Whether it is neither broken nor open.
    pub fn is_standing(&self, id: WallId) -> bool {
        !self.is_down[id.0 as usize]
    }

    /// Takes a crate or a barrel out of play.
    pub(crate) fn knock_down(&mut self, id: WallId) {
        self.is_down[id.0 as usize] = true;
        for tree in [&mut self.stopping_tanks, &mut self.stopping_bullets, &mut self.absorbing] {
            Arc::make_mut(tree).remove(id);
        }
    }

    /// Takes those of these walls that stand out of play, and puts the others back.
    pub(crate) fn toggle(&mut self, ids: impl Iterator<Item = WallId>) {
        ids.for_each(|id| self.is_down[id.0 as usize] ^= true);
        [self.stopping_tanks, self.stopping_bullets, self.reflecting, self.absorbing] =
            trees(&self.all, &self.is_down);
        self.changes += 1;
    }
}

fn trees(all: &[Wall], is_down: &[bool]) -> [Arc<WallTree>; 4] {
    let tests: [fn(WallKind) -> bool; 4] =
        [|_| true, |kind| kind != WallKind::Water, WallKind::reflects, WallKind::absorbs];
    tests.map(|test| {
        Arc::new(WallTree::new(
            all.iter().filter(|wall| !is_down[wall.id.0 as usize] && test(wall.kind)),
        ))
    })
}

impl Hash for Walls {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.arena, &self.fuses, self.flipped).hash(hasher);
        self.standing().for_each(|wall| wall.hash(hasher));
    }
}
