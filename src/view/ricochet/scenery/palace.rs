//! A chequered floor of marble with a carpet and a crown, red lacquer with gilded panels, and fountains.

use super::{Scenery, cells, put};
use crate::view::figure::points;
use crate::view::theme::{GOLD, INK, rgb};
use crate::view::{Area, Color, Figure, Frame, pos};

const MARBLE: Color = rgb(0xf0e6dc);
const LACQUER: Color = rgb(0x9c2a36);

pub(super) const PALACE: Scenery = Scenery {
    floor: MARBLE,
    wall: LACQUER,
    water: rgb(0x3f9fd6),
    foam: rgb(0xd4f0ff),
    paving,
    landmarks,
    details: &[(vein, 34)],
    masonry,
    front,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    let carpet = arena.row(arena.h * 0.5 - 56.0, 112.0);
    let (wool, thread) = (MARBLE.mixed(LACQUER, 0.26), MARBLE.mixed(GOLD, 0.55));
    for (inset, color) in [(0.0, wool), (7.0, thread), (11.0, wool)] {
        frame.block(carpet.inset(0.0, inset), 0.0, color);
    }
    let prongs = [
        (-30.0, 16.0),
        (-38.0, -20.0),
        (-17.0, -2.0),
        (0.0, -28.0),
        (17.0, -2.0),
        (38.0, -20.0),
        (30.0, 16.0),
    ];
    let crown = Figure::new().polygon(points(prongs), thread).block(
        Area::new(-30.0, 20.0, 60.0, 7.0),
        0.0,
        thread,
    );
    put(frame, arena, &crown, &[(0.2, 0.5), (0.5, 0.5), (0.8, 0.5)]);
}

fn paving(frame: &mut Frame, arena: Area) {
    for tile in cells(arena, pos(64.0, 66.0)) {
        let place = tile.top_left() - arena.top_left();
        if ((place.x / tile.w).round() + (place.y / tile.h).round()) % 2.0 == 0.0 {
            frame.block(tile, 0.0, MARBLE.mixed(rgb(0xb9a3ad), 0.24));
        }
    }
}

fn vein() -> Figure {
    let points =
        [pos(-18.0, 9.0), pos(-8.0, 5.0), pos(-3.0, -2.0), pos(8.0, -4.0), pos(17.0, -11.0)];
    Figure::new().path(&points, 1.0, MARBLE.darker(0.14))
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, LACQUER);
    for panel in cells(piece, pos(60.0, 60.0)).map(|cell| cell.grown(-5.0)) {
        if frame.shows_detail() && panel.w.min(panel.h) > 8.0 {
            frame.block(panel, 0.0, GOLD.darker(0.12));
            frame.block(panel.grown(-1.5), 0.0, LACQUER.lighter(0.08));
        }
    }
}

fn front(frame: &mut Frame, front: Area) {
    frame.block(front, 0.0, LACQUER.mixed(INK, 0.5));
    frame.block(front.row(0.0, 1.5), 0.0, GOLD.darker(0.12));
}
