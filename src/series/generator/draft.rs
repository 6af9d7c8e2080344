//! A level under construction. All places are in pixels.

use crate::game::{Axis, EnemyData, EnemyKind, LevelData, WallData, WallKind};
use crate::math::{Rect, Rng, Vec2};

pub const SIZE: Vec2 = LevelData::USUAL_SIZE;
pub const MIDDLE: Vec2 = Vec2::new(SIZE.x / 2, SIZE.y / 2);
/// The room that is left between things, so that a tank drives through with ease.
pub const LANE: i32 = 70;
/// How often a place is drawn for something before it is left out.
const TRIES: usize = 40;

/// A reflection of the arena in its middle lines.
#[derive(Clone, Copy)]
pub struct Reflection {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Reflection {
    pub const NONE: Self = Self { left_right: false, top_bottom: false };
    pub const TOP_BOTTOM: Self = Self { left_right: false, top_bottom: true };
    const LEFT_RIGHT: Self = Self { left_right: true, top_bottom: false };
    const HALF_TURN: Self = Self { left_right: true, top_bottom: true };

    pub const fn point(self, at: Vec2) -> Vec2 {
        Vec2::new(
            if self.left_right { SIZE.x - at.x } else { at.x },
            if self.top_bottom { SIZE.y - at.y } else { at.y },
        )
    }

    pub fn rect(self, rect: Rect) -> Rect {
        Rect::between(self.point(rect.top_left()), self.point(rect.bottom_right()))
    }
}

pub struct Draft {
    pub level: LevelData,
    /// Whatever is built is built once for each of these.
    pub symmetry: &'static [Reflection],
    /// Ground that stays free: round the player, and before a door or a nook.
    pub reserved: Vec<Rect>,
}

impl Draft {
    pub fn new(rng: &mut Rng) -> Self {
        const SYMMETRIES: [&[Reflection]; 4] = [
            &[Reflection::NONE, Reflection::TOP_BOTTOM],
            &[Reflection::NONE, Reflection::HALF_TURN],
            &[Reflection::NONE, Reflection::LEFT_RIGHT],
            &[
                Reflection::NONE,
                Reflection::TOP_BOTTOM,
                Reflection::LEFT_RIGHT,
                Reflection::HALF_TURN,
            ],
        ];
        let mut level = LevelData::default();
        level.player.at = Vec2::new(80, rng.pick(&[80, MIDDLE.y, MIDDLE.y, SIZE.y - 80]));
        Self {
            reserved: vec![Rect::around(level.player.at, 50)],
            level,
            symmetry: rng.pick(&SYMMETRIES),
        }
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
        let mut all = Vec::from_iter(
            self.symmetry.iter().flat_map(|reflection| rects.iter().map(|&it| reflection.rect(it))),
        );
        all.sort();
        all.dedup();
        all
    }

    pub fn wall(&mut self, rect: Rect, kind: WallKind) {
        self.level.walls.push(WallData { rect, kind });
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
