//! The large walls, which give a level its shape. Each plan is drawn round the middle of an arena
//! that reaches `half` to the right and downwards.

use super::draft::{Draft, FLIPS, Part, Transform, with_flips};
use super::names::Place;
use crate::game::WallKind::{Crate, Solid, Water};
use crate::math::{Rect, Rng, Vec2};

const TOP_BOTTOM: &[Vec2] = &[FLIPS[2]];
const HALF_TURN: &[Vec2] = &[FLIPS[3]];
const FOUR_WAYS: &[Vec2] = &FLIPS;

#[derive(Clone, Copy)]
pub enum Skeleton {
    /// Walls from edge to edge, with doors.
    Rooms,
    /// Water across the middle, with bridges.
    River,
    /// Long walls side by side.
    Lanes,
    /// Rows of pillars.
    Pillars,
    /// Walls that reach in from the edges by turns.
    Zigzag,
    /// One large lake, or two.
    Lakes,
    /// A walled yard in the middle.
    Yard,
    /// Two flights of blocks, on a slant.
    Steps,
    /// Four arms round an open middle.
    Cross,
    /// Four blocks of houses, and the streets between them.
    Town,
    /// Two hooks, one inside the other.
    Spiral,
}

impl Skeleton {
    pub const ALL: [Self; 11] = [
        Self::Rooms,
        Self::River,
        Self::Lanes,
        Self::Pillars,
        Self::Zigzag,
        Self::Lakes,
        Self::Yard,
        Self::Steps,
        Self::Cross,
        Self::Town,
        Self::Spiral,
    ];

    /// Builds it any way round, but for any wall that would crowd what is there already.
    pub fn build(self, draft: &mut Draft, rng: &mut Rng) {
        let mut transform = Transform::any(draft.middle(), rng);
        // Doors and passages need the length of the arena.
        transform.is_transposed &= matches!(self, Self::River | Self::Cross);
        let half = transform.transposed(draft.middle());
        let (place, mut plan) = match self {
            Self::Rooms => (Place::Halls, rooms(half, rng)),
            Self::River => (Place::Ford, river(half, rng)),
            Self::Lanes => (Place::Lanes, lanes(half, rng)),
            Self::Pillars => (Place::Pillars, pillars(half, rng)),
            Self::Zigzag => (Place::Pass, zigzag(half, rng)),
            Self::Lakes => (Place::Shore, lakes(half, rng)),
            Self::Yard => (Place::Yard, yard(half, rng)),
            Self::Steps => (Place::Steps, steps(half, rng)),
            Self::Cross => (Place::Crossroads, cross(half, rng)),
            Self::Town => (Place::Streets, town(half, rng)),
            Self::Spiral => (Place::Spiral, spiral(half, rng)),
        };
        plan.retain(|&(rect, _)| draft.has_room(transform.rect(rect), 50));
        draft.build(&plan, transform);
        draft.place = place;
    }
}

const fn solid(left: i32, top: i32, right: i32, bottom: i32) -> Part {
    (Rect::new(left, top, right, bottom), Solid)
}

const fn water(left: i32, top: i32, right: i32, bottom: i32) -> Part {
    (Rect::new(left, top, right, bottom), Water)
}

fn rooms(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let offset = half.x * rng.between(28, 42) / 100;
    let mut walls = Vec::new();
    for x in [-offset, offset] {
        let part = |top, bottom| solid(x - 15, top, x + 15, bottom);
        let door = half.y - rng.pick(&[170, 210]);
        if rng.chance(50) {
            walls.push(part(70, half.y));
        } else {
            walls.extend([part(-door, door), part(door + 110, half.y)]);
        }
    }
    with_flips(&walls, TOP_BOTTOM)
}

fn river(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (width, bridge) = (rng.pick(&[40, 60, 80]), half.y / 2);
    let reach = |top, bottom| water(-width, top, width, bottom);
    let walls = if rng.chance(40) {
        vec![reach(60, half.y)]
    } else {
        vec![reach(-bridge, bridge), reach(bridge + 90, half.y)]
    };
    with_flips(&walls, TOP_BOTTOM)
}

fn lanes(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (y, end) = (half.y * rng.between(40, 55) / 100, half.x - rng.pick(&[150, 210]));
    let long = if rng.chance(70) { solid(60, y, end, y + 30) } else { water(60, y, end, y + 50) };
    with_flips(&[long, solid(-120, -15, 120, 15)], rng.pick(&[HALF_TURN, FOUR_WAYS]))
}

fn pillars(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (radius, gap) = (rng.pick(&[25, 35, 45]), Vec2::new(half.x / 3, half.y / 2));
    let places = rng.pick(&[[(0, 1), (1, 0), (2, 1)], [(0, 0), (1, 1), (2, 0)]]);
    let pillar = |(x, y)| (Rect::around(gap.times(Vec2::new(x, y)), radius), Solid);
    with_flips(&places.map(pillar), FOUR_WAYS)
}

fn zigzag(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (tip, x) = (half.y * rng.between(5, 40) / 100, half.x * rng.between(38, 50) / 100);
    let middle = (Rect::new(-20, -tip, 20, half.y), rng.pick(&[Solid, Solid, Water]));
    with_flips(&[solid(x - 20, -half.y, x + 20, tip), middle], &[FLIPS[1]])
}

fn lakes(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (x, y) = (half.x * rng.between(35, 50) / 100, half.y * rng.between(30, 45) / 100);
    let lake = if rng.chance(50) {
        [water(-x, -y, x, y), water(-x / 2, y, x * 3 / 4, y + 50)]
    } else {
        [water(x / 3, -y / 2, x * 3 / 2, y), water(x / 2, y, x * 5 / 4, y + 50)]
    };
    with_flips(&lake, HALF_TURN)
}

fn yard(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (x, y) = (half.x * rng.between(30, 45) / 100, half.y - rng.pick(&[110, 140]));
    let mut walls = vec![solid(60, y - 30, x, y), solid(x - 30, 60, x, y - 30)];
    if rng.chance(50) {
        walls.extend([-20, 20].map(|left| (Rect::new(left, y - 35, left + 40, y + 5), Crate)));
    }
    with_flips(&walls, FOUR_WAYS)
}

fn steps(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (tread, rise) = (half.x / 7, rng.pick(&[40, 50, 60]));
    let step = |number: i32| {
        let corner = Vec2::new(tread * (number + 1), rise * (number - 2));
        (Rect::between(corner, corner + Vec2::new(tread + 20, rise)), Solid)
    };
    with_flips(&[0, 1, 2, 3].map(step), HALF_TURN)
}

fn cross(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (hub, gap) = (rng.pick(&[80, 110]), rng.pick(&[0, 110]));
    let across = (Rect::new(hub, -20, half.x - 130, 20), rng.pick(&[Solid, Solid, Water]));
    with_flips(&[across, solid(-20, hub, 20, half.y - gap)], HALF_TURN)
}

fn town(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (x, y) = (half.x * rng.between(35, 55) / 100, half.y - 130);
    let square = (Rect::new(-x, 60, -70, y), rng.pick(&[Solid, Water]));
    with_flips(&[solid(70, 60, x, y), square], HALF_TURN)
}

fn spiral(half: Vec2, rng: &mut Rng) -> Vec<Part> {
    let (x, y) = (half.x * rng.between(45, 60) / 100, half.y - 120);
    let hook = [solid(-x / 3, -y, x, 30 - y), solid(x - 30, 30 - y, x, y / 2)];
    with_flips(&[hook[0], hook[1], solid(x / 3, y / 2 - 30, x - 30, y / 2)], HALF_TURN)
}
