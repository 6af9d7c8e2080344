//! Green tiles, walls of safe-deposit boxes, and flooded drains.

use super::{Scenery, cells, grain, shaded, slabs};
use crate::view::theme::{GOLD, rgb};
use crate::view::{Area, Color, Figure, Frame, pos};

const TILE: Color = rgb(0xa9c9bb);
const STEEL: Color = rgb(0x566873);

pub(super) const VAULT: Scenery = Scenery {
    floor: TILE,
    wall: STEEL,
    water: rgb(0x2c7f9e),
    foam: rgb(0xa9e2ee),
    paving: |frame, arena| slabs(frame, arena, 55.0, TILE),
    details: &[(banknote, 14)],
    masonry,
    front: shaded,
};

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
