//! A level under construction. All places are in pixels.

use super::names::Place;
use crate::bot::puzzle::Move;
use crate::game::WallKind;
use crate::game::{Axis, EnemyData, EnemyKind, LevelData, Prop, PropKind, Tank, WallData};
use crate::math::{Rect, Rng, Vec2};
use crate::run::Replay;

/// The room that is left between things, so that a tank drives through with ease.
pub const LANE: i32 = 70;
/// How often a place is drawn for something before it is left out.
pub const TRIES: usize = 40;
/// From the player's start to the arena's edge.
const START_MARGIN: i32 = 70;

/// What a point is multiplied by to reflect it: not at all, left to right, top to bottom, and both.
pub const FLIPS: [Vec2; 4] =
    [Vec2::new(1, 1), Vec2::new(-1, 1), Vec2::new(1, -1), Vec2::new(-1, -1)];

/// A wall of a plan, which is drawn round the origin.
pub type Part = (Rect, WallKind);

/// Where a plan is built, and which way round.
#[derive(Clone, Copy)]
pub struct Transform {
    pub origin: Vec2,
    /// Whether x and y change places.
    pub is_transposed: bool,
    /// One of [`FLIPS`].
    pub flip: Vec2,
}

impl Transform {
    /// Any of the eight ways round, at `origin`.
    pub fn any(origin: Vec2, rng: &mut Rng) -> Self {
        Self { origin, is_transposed: rng.chance(50), flip: rng.pick(&FLIPS) }
    }

    /// `step` along the plan's own axes, or back again.
    pub const fn transposed(self, step: Vec2) -> Vec2 {
        if self.is_transposed { Vec2::new(step.y, step.x) } else { step }
    }

    pub fn point(self, at: Vec2) -> Vec2 {
        self.origin + self.transposed(at).times(self.flip)
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect::between(self.point(rect.top_left()), self.point(rect.bottom_right()))
    }

    /// The way that the plan's x axis comes to lie.
    pub const fn axis(self) -> Axis {
        if self.is_transposed { Axis::Vertical } else { Axis::Horizontal }
    }
}

/// What is known of the way to three stars.
pub enum Solution {
    /// The solver must find it.
    Unknown,
    /// These are meant to clear the level, and have not been tried.
    Moves(Vec<Move>),
    /// This has cleared it.
    Run(Replay),
}

pub struct Draft {
    pub level: LevelData,
    /// What its name calls it.
    pub place: Place,
    /// Ground that stays free: round the player, and before a door or a nook.
    pub reserved: Vec<Rect>,
    pub solution: Solution,
    /// Cover is built once for each of these flips about the middle.
    symmetry: &'static [Vec2],
}

impl Draft {
    /// An empty arena. The player waits outside it until it is given a [start](Draft::start_at).
    pub fn new(size: Vec2, rng: &mut Rng) -> Self {
        const SYMMETRIES: [&[Vec2]; 4] =
            [&[FLIPS[0], FLIPS[1]], &[FLIPS[0], FLIPS[2]], &[FLIPS[0], FLIPS[3]], &FLIPS];
        let mut level = LevelData { size, ..LevelData::default() };
        level.player.at = -size;
        let symmetry = rng.pick(&SYMMETRIES);
        Self {
            level,
            place: Place::Yard,
            reserved: Vec::new(),
            solution: Solution::Unknown,
            symmetry,
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.level.arena().center()
    }

    /// The arena without a border of this width.
    pub fn inside(&self, margin: i32) -> Rect {
        self.level.arena().grown(-margin)
    }

    pub fn start_at(&mut self, at: Vec2) {
        self.level.player.at = at;
        self.reserved.push(Rect::around(at, 50));
    }

    /// Starts the player in any corner, or halfway along any edge, that has room.
    pub fn start_at_an_edge(&mut self, rng: &mut Rng) -> Option<()> {
        let reach = self.inside(START_MARGIN).bottom_right() - self.middle();
        let mut ways = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        rng.shuffle(&mut ways);
        let places = ways.map(|(x, y)| self.middle() + reach.times(Vec2::new(x, y)));
        let at = places.into_iter().find(|&at| self.has_room(Rect::around(at, Tank::SIDE / 2), 20));
        self.start_at(at?);
        Some(())
    }

    /// Whether `rect` is in the arena, off reserved ground, and so far from everything else.
    pub fn has_room(&self, rect: Rect, margin: i32) -> bool {
        let level = &self.level;
        let mut things = level.wall_boxes().chain(level.prop_boxes()).chain(level.tank_boxes());
        level.arena().encloses(rect)
            && !self.reserved.iter().any(|it| it.overlaps(rect))
            && !things.any(|(_, it)| it.overlaps(rect.grown(margin)))
    }

    /// A place inside `area` for something of this `side`, with a lane round it.
    pub fn find_room(&self, area: Rect, side: i32, rng: &mut Rng) -> Option<Vec2> {
        (0..TRIES)
            .map(|_| on_grid(area, rng))
            .find(|&at| self.has_room(Rect::around(at, side / 2), LANE - 20))
    }

    /// `rects` and all their reflections, each once.
    pub fn reflected(&self, rects: &[Rect]) -> Vec<Rect> {
        let middle = self.middle();
        let mut all = Vec::new();
        for &flip in self.symmetry {
            let reflection = Transform { origin: middle, is_transposed: false, flip };
            all.extend(rects.iter().map(|rect| reflection.rect(rect.moved(-middle))));
        }
        all.sort();
        all.dedup();
        all
    }

    /// Builds as much of it as lies in the arena.
    pub fn wall(&mut self, rect: Rect, kind: WallKind) {
        let inside = rect.intersection(self.level.arena());
        self.level.walls.extend(inside.map(|rect| WallData { rect, kind }));
    }

    pub fn build(&mut self, plan: &[Part], transform: Transform) {
        for &(rect, kind) in plan {
            self.wall(transform.rect(rect), kind);
        }
    }

    pub fn prop(&mut self, kind: PropKind, at: Vec2) {
        self.level.props.push(Prop { at, kind });
    }

    /// Puts it anywhere in `area` that has room.
    pub fn prop_in(&mut self, kind: PropKind, area: Rect, rng: &mut Rng) -> Option<()> {
        let at = self.find_room(area.intersection(self.inside(40))?, kind.side(), rng)?;
        self.prop(kind, at);
        Some(())
    }

    pub fn enemy(&mut self, kind: EnemyKind, at: Vec2, dir: Axis, score: u32, rng: &mut Rng) {
        self.level.enemies.push(EnemyData { dir, at, seed: rng.below(1000), score, kind });
    }
}

/// A point of `area`, a whole number of 20 px steps from its corner.
pub fn on_grid(area: Rect, rng: &mut Rng) -> Vec2 {
    area.top_left()
        + Vec2::new(rng.between(0, area.size().x / 20), rng.between(0, area.size().y / 20)) * 20
}

/// Four walls of this `thickness` round `inner`: the top, the bottom, the left and the right.
pub const fn ring(inner: Rect, thickness: i32) -> [Rect; 4] {
    let outer = inner.grown(thickness);
    [
        Rect { bottom: inner.top, ..outer },
        Rect { top: inner.bottom, ..outer },
        Rect { left: outer.left, right: inner.left, ..inner },
        Rect { left: inner.right, right: outer.right, ..inner },
    ]
}

/// The smallest box round the walls of `plan`.
pub fn bounds(plan: &[Part]) -> Rect {
    plan.iter().fold(plan[0].0, |all, &(rect, _)| all.union(rect))
}

/// `plan`, and the same again by each of these `flips`.
pub fn with_flips(plan: &[Part], flips: &[Vec2]) -> Vec<Part> {
    let mut all = plan.to_vec();
    for &flip in flips {
        let reflection = Transform { origin: Vec2::ZERO, is_transposed: false, flip };
        all.extend(plan.iter().map(|&(rect, kind)| (reflection.rect(rect), kind)));
    }
    all.sort();
    all.dedup();
    all
}
