//! What lies still in an arena: the floor and the walls.

use crate::game::WallKind;
use crate::view::theme::{BLACK, WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, pos};

/// The floor's squares, in pixels.
const GRID: f32 = 40.0;
const RADIUS: f32 = 4.0;
/// How much of a wall's front shows.
const FRONT: f32 = 7.0;
const CRATE: Color = rgb(0xdeb273);
const CRATE_EDGE: Color = rgb(0xb3853f);
const WATER: Color = rgb(0x6fb0d8);
const WATER_EDGE: Color = rgb(0x4f8fbb);

/// The colours of one chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The floor.
    pub floor: Color,
    /// The top of a solid wall.
    pub wall: Color,
}

impl Palette {
    /// Sand, meadow, harbour, snow and foundry. Every floor is light, so that grey tanks stand out.
    pub const ALL: [Self; 5] = [
        Self { floor: rgb(0xebe3ce), wall: rgb(0xb07c4f) },
        Self { floor: rgb(0xdde6c3), wall: rgb(0x6f8a55) },
        Self { floor: rgb(0xdcdfdc), wall: rgb(0x3f6c8f) },
        Self { floor: rgb(0xf1f5fa), wall: rgb(0x8d9fd0) },
        Self { floor: rgb(0xdcc9c0), wall: rgb(0x7d4650) },
    ];

    /// The colour of writing on the floor.
    pub fn ink(self) -> Color {
        self.wall.mixed(BLACK, 0.4)
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::ALL[0]
    }
}

/// Draws the floor of an `arena` and its `walls`, which are cut off at its edge.
pub fn ground(frame: &mut Frame, arena: Area, walls: &[(Area, WallKind)], palette: Palette) {
    frame.block(arena, 0.0, palette.floor);
    // Closer lines would blur into a darker floor.
    if frame.camera.scale * GRID >= 16.0 {
        let (color, width) = (palette.floor.mixed(palette.wall, 0.08), 1.0 / frame.camera.scale);
        let lines = |length: f32| (1..(length / GRID).ceil() as i32).map(|n| n as f32 * GRID);
        lines(arena.w).for_each(|x| frame.block(arena.column(x, width), 0.0, color));
        lines(arena.h).for_each(|y| frame.block(arena.row(y, width), 0.0, color));
    }
    self::walls(frame, arena, walls, palette);
}

/// Draws `walls` without a floor, cut off at the edge of `arena`.
///
/// All shadows go first, then all fronts, then all tops, so that walls that touch look like one.
pub fn walls(frame: &mut Frame, arena: Area, walls: &[(Area, WallKind)], palette: Palette) {
    let of = |wanted: WallKind| {
        let chosen = walls.iter().filter(move |(_, kind)| *kind == wanted);
        chosen.map(move |(area, _)| area.within(arena)).filter(|area| area.w > 0.0 && area.h > 0.0)
    };
    of(WallKind::Water).for_each(|area| frame.block(area, RADIUS, WATER_EDGE));
    for area in of(WallKind::Water) {
        let bank = (area.h / 3.0).min(5.0);
        frame.block(area.row(bank, area.h - bank), RADIUS, WATER);
    }
    of(WallKind::Water).for_each(|area| ripples(frame, area));
    for area in of(WallKind::Solid).chain(of(WallKind::Crate)) {
        frame.block(area.moved(5.0, 6.0).within(arena), RADIUS, palette.floor.mixed(BLACK, 0.11));
    }
    of(WallKind::Solid).for_each(|area| frame.block(area, RADIUS, palette.wall.mixed(BLACK, 0.26)));
    of(WallKind::Solid).for_each(|area| frame.block(top_of(area), RADIUS, palette.wall));
    of(WallKind::Crate).for_each(|area| wooden_crate(frame, area));
}

fn top_of(wall: Area) -> Area {
    wall.row(0.0, wall.h - FRONT.min(wall.h / 4.0))
}

fn wooden_crate(frame: &mut Frame, area: Area) {
    let lid = top_of(area).inset(1.0, 1.0);
    frame.block(area, RADIUS, CRATE_EDGE);
    frame.block(lid, RADIUS, CRATE);
    let arm = (lid.w.min(lid.h) * 0.3).min(24.0).round();
    let cross = Figure::new().line(pos(-arm, -arm), pos(arm, arm), 3.0, CRATE_EDGE).line(
        pos(-arm, arm),
        pos(arm, -arm),
        3.0,
        CRATE_EDGE,
    );
    frame.figure(cross, lid.center().pose());
}

fn ripples(frame: &mut Frame, water: Area) {
    // A bounded number, however large the lake.
    let gap = (water.w * water.h / 40.0).sqrt().max(44.0);
    let (columns, rows) = (((water.w + 8.0) / gap) as i32, ((water.h + 14.0) / gap) as i32);
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let x = water.w * (column as f32 + 0.5) / columns as f32 + (row % 2 * 8 - 4) as f32;
        let y = water.h * (row as f32 + 0.5) / rows as f32 + (column % 2 * 8 - 2) as f32;
        let ripple = Area::around(water.top_left() + pos(x, y), 16.0, 3.0);
        frame.block(ripple, 1.5, WATER.mixed(WHITE, 0.35));
    }
}

/// The colour of a broken crate's splinters.
pub(super) const SPLINTERS: Color = CRATE_EDGE;
