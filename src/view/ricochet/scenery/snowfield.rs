//! Drifted snow, blocks of ice and dark water.

use super::{Scenery, cells, drift, grain, mottle, shaded};
use crate::view::theme::{WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, pos};

const SNOW: Color = rgb(0xecf2fb);
const SHADE: Color = rgb(0xa3c2ea);
const ICE: Color = rgb(0x7db6e3);

pub(super) const SNOWFIELD: Scenery = Scenery {
    floor: SNOW,
    wall: ICE,
    water: rgb(0x3672b8),
    foam: rgb(0xb4d6fa),
    paving: |frame, arena| mottle(frame, arena, SHADE, 4),
    details: &[(|| drift(SNOW.mixed(SHADE, 0.5)), 16), (glint, 40)],
    masonry,
    front: shaded,
};

fn glint() -> Figure {
    Figure::new().star(MIDDLE, 2, 4.0, 4.0, SNOW.mixed(SHADE, 0.3)).star(MIDDLE, 4, 4.0, 1.0, WHITE)
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, ICE.mixed(rgb(0x2c5c96), 0.5));
    for block in cells(piece, pos(44.0, 36.0)).map(|cell| cell.grown(-0.8)) {
        let color = ICE.lighter(grain(block).below(4) as f32 * 0.07);
        frame.block(block, 4.0, color);
        if frame.shows_detail() && block.w.min(block.h) > 22.0 {
            let light = color.lighter(0.6);
            let long = Figure::new().line(pos(0.0, 9.0), pos(9.0, 0.0), 2.2, light);
            let gleam = long.line(pos(7.0, 10.0), pos(11.0, 6.0), 1.4, light);
            frame.figure(gleam, (block.top_left() + pos(6.0, 5.0)).pose());
            frame.block(block.inset(4.0, 0.0).row(1.0, 1.5), 0.0, light);
        }
    }
}
