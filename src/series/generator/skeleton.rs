//! The large walls, which give a level its shape.

use super::draft::{Draft, MIDDLE, Reflection, SIZE};
use crate::game::WallKind::{self, Crate, Solid, Water};
use crate::math::{Rect, Rng, Vec2};

#[derive(Clone, Copy)]
pub enum Skeleton {
    /// Walls from top to bottom, with doors.
    Rooms,
    /// Long walls from left to right.
    Lanes,
    /// Water down the middle, with bridges.
    River,
    /// A walled yard in the middle.
    Yard,
    /// Rows of pillars.
    Pillars,
    /// Walls that reach in from the edges by turns.
    Zigzag,
}

impl Skeleton {
    pub const ALL: [Self; 6] =
        [Self::Rooms, Self::Lanes, Self::River, Self::Yard, Self::Pillars, Self::Zigzag];

    /// Builds it, but for any wall that would crowd what is there already.
    pub fn build(self, draft: &mut Draft, rng: &mut Rng) {
        let plan = self.plan(rng);
        let with_reflections = |&(rect, kind): &(Rect, WallKind)| {
            let rects = if self.has_own_symmetry() { vec![rect] } else { draft.reflected(&[rect]) };
            rects.into_iter().map(move |rect| (rect, kind))
        };
        let mut walls = Vec::from_iter(plan.iter().flat_map(with_reflections));
        walls.retain(|&(rect, _)| draft.has_room(rect, 50));
        walls.sort();
        walls.dedup();
        for (rect, kind) in walls {
            draft.wall(rect, kind);
        }
    }

    /// Whether it is built without the draft's reflections, which would wall up its doors and passages.
    const fn has_own_symmetry(self) -> bool {
        matches!(self, Self::Rooms | Self::Zigzag)
    }

    fn plan(self, rng: &mut Rng) -> Vec<(Rect, WallKind)> {
        match self {
            Self::Rooms => rooms(rng),
            Self::Lanes => lanes(rng),
            Self::River => river(rng),
            Self::Yard => yard(rng),
            Self::Pillars => pillars(rng),
            Self::Zigzag => zigzag(rng),
        }
    }
}

/// `walls`, and the same again upside down.
fn above_and_below(walls: &[(Rect, WallKind)]) -> Vec<(Rect, WallKind)> {
    walls
        .iter()
        .flat_map(|&(rect, kind)| [(rect, kind), (Reflection::TOP_BOTTOM.rect(rect), kind)])
        .collect()
}

fn rooms(rng: &mut Rng) -> Vec<(Rect, WallKind)> {
    let (offset, stub) = (rng.pick(&[170, 210, 250]), rng.pick(&[0, 80, 120]));
    let partition = |x: i32, has_one_door: bool| {
        let part = |top, bottom| Rect::new(x - 15, top, x + 15, bottom);
        let parts = if has_one_door {
            [part(0, 260), part(0, 0)]
        } else {
            [part(0, stub), part(stub + 110, MIDDLE.y)]
        };
        parts.into_iter().filter(|it| it.size().y > 0).map(|rect| (rect, Solid))
    };
    let walls = partition(MIDDLE.x - offset, rng.chance(50))
        .chain(partition(MIDDLE.x + offset, rng.chance(50)));
    above_and_below(&Vec::from_iter(walls))
}

fn lanes(rng: &mut Rng) -> Vec<(Rect, WallKind)> {
    let y = rng.pick(&[130, 170, 210]);
    let left = rng.pick(&[200, 260, 320]);
    let kind = rng.pick(&[Solid, Solid, Water]);
    let thickness = if kind == Water { 50 } else { 30 };
    vec![
        (Rect::new(left, y, 580, y + thickness), kind),
        (Rect::new(700, SIZE.y - y - thickness, SIZE.x - left, SIZE.y - y), kind),
        (Rect::new(520, MIDDLE.y - 15, 760, MIDDLE.y + 15), Solid),
    ]
}

fn river(rng: &mut Rng) -> Vec<(Rect, WallKind)> {
    let half = rng.pick(&[40, 60, 90]);
    let reach = |top, bottom| (Rect::new(MIDDLE.x - half, top, MIDDLE.x + half, bottom), Water);
    if rng.chance(50) {
        above_and_below(&[reach(0, 270)])
    } else {
        [above_and_below(&[reach(0, 100)]), vec![reach(200, SIZE.y - 200)]].concat()
    }
}

fn yard(rng: &mut Rng) -> Vec<(Rect, WallKind)> {
    let (half, top) = (rng.pick(&[180, 220, 260]), rng.pick(&[110, 140]));
    let (left, right) = (MIDDLE.x - half, MIDDLE.x + half);
    let mut walls = vec![
        (Rect::new(left, top, MIDDLE.x - 60, top + 30), Solid),
        (Rect::new(MIDDLE.x + 60, top, right, top + 30), Solid),
        (Rect::new(left, top + 30, left + 30, 270), Solid),
        (Rect::new(right - 30, top + 30, right, 270), Solid),
    ];
    if rng.chance(50) {
        let crate_at = |x| (Rect::new(x, top - 5, x + 40, top + 35), Crate);
        walls.extend([-60, -20, 20].map(|offset| crate_at(MIDDLE.x + offset)));
    }
    above_and_below(&walls)
}

fn pillars(rng: &mut Rng) -> Vec<(Rect, WallKind)> {
    let (half, gap) = (rng.pick(&[25, 35, 45]), rng.pick(&[180, 220]));
    let rows_of = |column: i32| if column % 2 == 0 { vec![-160, 160] } else { vec![0] };
    let places = (-2..=2)
        .flat_map(|column| rows_of(column).into_iter().map(move |y| Vec2::new(column * gap, y)));
    places.map(|place| (Rect::around(MIDDLE + place, half), Solid)).collect()
}

fn zigzag(rng: &mut Rng) -> Vec<(Rect, WallKind)> {
    let length = rng.pick(&[340, 400, 460]);
    let gap = rng.pick(&[240, 300]);
    let from_the_top = rng.chance(50);
    let tooth = |place: i32| {
        let x = MIDDLE.x + place * gap;
        let reflection =
            if (place == 0) == from_the_top { Reflection::NONE } else { Reflection::TOP_BOTTOM };
        (
            reflection.rect(Rect::new(x - 20, 0, x + 20, length)),
            if place == 0 && length > 400 { Water } else { Solid },
        )
    };
    (-1..=1).map(tooth).collect()
}
