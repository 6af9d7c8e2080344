//! What each theme is made of. A file here is one [`Scenery`].
//!
//! What lies on a floor is flat and faint, and nothing small is round, so that none of it can be taken
//! for an obstacle, a bullet or a mine.

mod dunes;
mod foundry;
mod harbour;
mod meadow;
mod moonbase;
mod palace;
mod quarry;
mod snowfield;
mod vault;

use crate::game::Theme;
use crate::math::Rng;
use crate::view::figure::regular_polygon;
use crate::view::theme::INK;
use crate::view::{Area, Color, Figure, Frame, Pos, pos};

/// A small thing on the floor, and how many of it a usual arena has.
type Detail = (fn() -> Figure, u32);

/// The look of one theme.
pub struct Scenery {
    /// The floor's own colour.
    pub floor: Color,
    /// A solid wall's, and the arena's edge's.
    pub wall: Color,
    /// The water's.
    pub water: Color,
    /// That of its ripples and its shallows.
    pub(super) foam: Color,
    /// Draws the floor's large pattern over an arena.
    pub(super) paving: fn(&mut Frame, Area),
    /// Draws the few large things on an arena's floor that say where it is.
    pub(super) landmarks: fn(&mut Frame, Area),
    /// The small things that are scattered on the floor.
    pub(super) details: &'static [Detail],
    /// Draws the material of a piece of wall, without leaving it.
    pub(super) masonry: fn(&mut Frame, Area),
    /// Draws the side of a wall that faces the viewer, over its material.
    pub(super) front: fn(&mut Frame, Area),
}

impl Scenery {
    /// That of `theme`.
    pub const fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dunes => &dunes::DUNES,
            Theme::Meadow => &meadow::MEADOW,
            Theme::Harbour => &harbour::HARBOUR,
            Theme::Snowfield => &snowfield::SNOWFIELD,
            Theme::Foundry => &foundry::FOUNDRY,
            Theme::Quarry => &quarry::QUARRY,
            Theme::Palace => &palace::PALACE,
            Theme::Vault => &vault::VAULT,
            Theme::Moonbase => &moonbase::MOONBASE,
        }
    }
}

/// Chances that are always the same for one place.
pub(super) fn grain(place: Area) -> Rng {
    Rng::new((place.x as u32).wrapping_mul(73_856_093) ^ (place.y as u32).wrapping_mul(19_349_663))
}

/// `area` cut into equal cells of about this `size`.
pub(super) fn cells(area: Area, size: Pos) -> impl Iterator<Item = Area> {
    let count = |length: f32, wanted: f32| (length / wanted).round().max(1.0) as usize;
    let (columns, rows) = (count(area.w, size.x), count(area.h, size.y));
    let height = area.h / rows as f32;
    (0..rows * columns).map(move |index| {
        area.row(height * (index / columns) as f32, height).split(index % columns, columns, 0.0)
    })
}

/// Points all over `area`, as thick as so many on a usual arena.
pub(super) fn scattered(area: Area, count: u32, seed: u32) -> impl Iterator<Item = Pos> {
    let mut rng = Rng::new(seed);
    let count = (count as f32 * area.w * area.h / (1280.0 * 660.0)).round() as u32;
    (0..count).map(move |_| {
        pos(area.x + rng.below(area.w as u32) as f32, area.y + rng.below(area.h as u32) as f32)
    })
}

/// A wall's front as its own material in the shade.
fn shaded(frame: &mut Frame, front: Area) {
    frame.block(front, 0.0, INK.faded(0.45));
}

/// Soft patches of `color`, for ground that nobody has laid.
fn mottle(frame: &mut Frame, arena: Area, color: Color, seed: u32) {
    let sides = [170.0, 76.0, 120.0, 76.0].into_iter().cycle();
    for (at, side) in scattered(arena, 56, seed).zip(sides) {
        let patch = Area::around(at, side * 1.5, side);
        frame.block(patch, side / 2.0, color.faded(0.06));
    }
}

/// Square slabs of this `side` in shades of `floor`, with joints between them.
fn slabs(frame: &mut Frame, arena: Area, side: f32, floor: Color) {
    frame.block(arena, 0.0, floor.darker(0.08));
    for slab in cells(arena, pos(side, side)) {
        let shade = floor.darker(0.03).lighter(grain(slab).below(6) as f32 * 0.022);
        frame.block(slab.grown(-0.75), 0.0, shade);
    }
}

/// The point so far `across` and `down` an arena, each from 0 to 1.
fn spot(arena: Area, across: f32, down: f32) -> Pos {
    arena.top_left() + pos(arena.w * across, arena.h * down)
}

/// Draws `figure` at each of `spots`, which are parts of the arena as for [`spot`].
fn put(frame: &mut Frame, arena: Area, figure: &Figure, spots: &[(f32, f32)]) {
    for &(across, down) in spots {
        frame.figure(figure.clone(), spot(arena, across, down).pose());
    }
}

/// Points a `step` apart on a line that winds across the arena, about so far `down` it.
fn winding(arena: Area, down: f32, step: f32) -> impl Iterator<Item = Pos> {
    let places = (0..=(arena.w / step) as u16).map(move |index| f32::from(index) * step);
    places.map(move |x| {
        spot(arena, 0.0, down) + pos(x, (x / 170.0).sin() * 42.0 + (x / 410.0).cos() * 50.0)
    })
}

/// A railway from one side of the arena to the other, so far `down` it.
fn railway(frame: &mut Frame, arena: Area, down: f32, sleepers: Color, rails: Color) {
    let bed = arena.row(arena.h * down - 22.0, 44.0);
    for sleeper in cells(bed, pos(22.0, bed.h)) {
        frame.block(sleeper.column(0.0, 7.0), 0.0, sleepers);
    }
    for rail in [8.0, 33.0] {
        frame.block(bed.row(rail, 3.0), 0.0, rails);
    }
}

/// An ellipse about `center`, which reaches so far across and down.
fn oval(center: Pos, reach: Pos) -> impl Iterator<Item = Pos> {
    let round = regular_polygon(32, 1.0).into_iter();
    round.map(move |way| center + pos(way.x * reach.x, way.y * reach.y))
}

/// Three long curves, as the wind leaves them.
fn drift(color: Color) -> Figure {
    let curve = |figure: Figure, row: u8| {
        let row = f32::from(row);
        let point = |step: u8| {
            let along = f32::from(step);
            pos(along * 7.0 + row * 11.0 - 40.0, (along * 0.7 + row).sin() * 2.5 + row * 9.0 - 9.0)
        };
        figure.path(&(0..9).map(point).collect::<Vec<_>>(), 1.2, color)
    };
    (0..3).fold(Figure::new(), curve)
}
