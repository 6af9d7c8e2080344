//! Green tiles with a safe's wheel in brass, walls of safe-deposit boxes, and flooded drains.

use super::{Scenery, cells, grain, put, shaded, slabs};
use crate::view::figure::{points, regular_polygon};
use crate::view::theme::{GOLD, rgb};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, Pos, pos};

const TILE: Color = rgb(0xa9c9bb);
const STEEL: Color = rgb(0x566873);

pub(super) const VAULT: Scenery = Scenery {
    floor: TILE,
    wall: STEEL,
    water: rgb(0x2c7f9e),
    foam: rgb(0xa9e2ee),
    paving: |frame, arena| slabs(frame, arena, 55.0, TILE),
    landmarks,
    details: &[(banknote, 14)],
    masonry,
    front: shaded,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    let brass = TILE.mixed(GOLD, 0.4);
    frame.outline(arena.grown(-40.0), 0.0, 5.0, brass);
    let spoke = |wheel: Figure, tip: Pos| wheel.line(MIDDLE, tip, 8.0, brass);
    let bolt = |door: Figure, at: Pos| door.line(at * 0.88, at, 9.0, brass);
    let rings = Figure::new().ring(MIDDLE, 112.0, 6.0, brass).ring(MIDDLE, 48.0, 8.0, brass);
    let wheel = regular_polygon(6, 66.0).into_iter().fold(rings, spoke);
    put(frame, arena, &regular_polygon(16, 96.0).into_iter().fold(wheel, bolt), &[(0.5, 0.5)]);
    put(frame, arena, &ingots(brass), &[(0.14, 0.2), (0.86, 0.8), (0.22, 0.82), (0.8, 0.18)]);
}

fn ingots(color: Color) -> Figure {
    let ingot = |stack: Figure, (x, y): (f32, f32)| {
        stack.polygon(
            points([(x - 12.0, y), (x + 12.0, y), (x + 17.0, y + 12.0), (x - 17.0, y + 12.0)]),
            color,
        )
    };
    [(-18.0, 0.0), (18.0, 0.0), (0.0, -14.0)].into_iter().fold(Figure::new(), ingot)
}

fn banknote() -> Figure {
    let corners = [pos(-9.0, -4.0), pos(9.0, -4.0), pos(9.0, 4.0), pos(-9.0, 4.0)];
    let note = Figure::new().polygon(corners.map(|corner| corner.turned(-0.5)), TILE.lighter(0.3));
    note.line(pos(-3.5, 2.0), pos(3.5, -2.0), 2.0, TILE.darker(0.08))
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, STEEL.darker(0.45));
    for drawer in cells(piece, pos(30.0, 20.0)).map(|cell| cell.grown(-0.8)) {
        frame.block(drawer, 1.5, STEEL.lighter(grain(drawer).below(3) as f32 * 0.07));
        if frame.shows_detail() && drawer.w.min(drawer.h) > 12.0 {
            frame.block(Area::around(drawer.center(), 8.0, 2.5), 0.0, GOLD.darker(0.2));
        }
    }
}
