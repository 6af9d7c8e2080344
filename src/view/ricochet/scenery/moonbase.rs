//! Lilac dust with boot prints, modules under solar cells, and chasms in the place of water.

use super::{Scenery, cells, drift, mottle, shaded};
use crate::view::theme::{WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, pos};

const DUST: Color = rgb(0xbfbbd6);
const CELL: Color = rgb(0x32408c);

pub(super) const MOONBASE: Scenery = Scenery {
    floor: DUST,
    wall: CELL,
    water: rgb(0x1a1638),
    foam: rgb(0x6a62b8),
    paving: |frame, arena| mottle(frame, arena, rgb(0x77709f), 9),
    details: &[(|| drift(DUST.darker(0.08)), 8), (footsteps, 12)],
    masonry,
    front: shaded,
};

fn footsteps() -> Figure {
    let print = |steps: Figure, step: u8| {
        let at = pos(f32::from(step) * 11.0 - 28.0, f32::from(step % 2) * 7.0).turned(-0.5);
        steps.line(at, at + pos(4.0, -2.0), 3.0, DUST.darker(0.11))
    };
    (0..6).fold(Figure::new(), print)
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, WHITE.darker(0.12));
    for panel in cells(piece, pos(56.0, 40.0)).map(|cell| cell.grown(-2.5)) {
        frame.block(panel, 0.0, CELL.lighter(0.3));
        for cell in cells(panel, pos(13.0, 13.0)) {
            frame.block(if frame.shows_detail() { cell.grown(-0.6) } else { cell }, 0.0, CELL);
        }
    }
}
