//! Drifted snow with a sledge's tracks and flowers of frost, blocks of ice and dark water.

use super::{Scenery, cells, drift, grain, mottle, put, shaded, winding};
use crate::view::figure::regular_polygon;
use crate::view::theme::{WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, Pos, pos};

const SNOW: Color = rgb(0xecf2fb);
const SHADE: Color = rgb(0xa3c2ea);
const ICE: Color = rgb(0x7db6e3);

pub(super) const SNOWFIELD: Scenery = Scenery {
    floor: SNOW,
    wall: ICE,
    water: rgb(0x3672b8),
    foam: rgb(0xb4d6fa),
    paving: |frame, arena| mottle(frame, arena, SHADE, 4),
    landmarks,
    details: &[(|| drift(SNOW.mixed(SHADE, 0.5)), 16), (glint, 40)],
    masonry,
    front: shaded,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    let track = Vec::from_iter(winding(arena, 0.42, 20.0));
    for runner in [pos(0.0, -9.0), pos(0.0, 9.0)] {
        for &[from, to] in track.array_windows() {
            frame.stroke(from + runner, to + runner, 3.0, SNOW.mixed(SHADE, 0.5));
        }
    }
    put(frame, arena, &frost(), &[(0.14, 0.8), (0.54, 0.76), (0.86, 0.2)]);
}

fn frost() -> Figure {
    let color = SNOW.mixed(SHADE, 0.45);
    let arm = |flake: Figure, tip: Pos| {
        let twigs = |flake: Figure, (along, part): (f32, f32)| {
            let twig = |turn: f32| tip * along + tip.turned(turn) * part;
            flake.path(&[twig(-0.9), tip * along, twig(0.9)], 3.0, color)
        };
        [(0.42, 0.3), (0.72, 0.22)].into_iter().fold(flake.line(MIDDLE, tip, 4.0, color), twigs)
    };
    regular_polygon(6, 62.0).into_iter().fold(Figure::new(), arm)
}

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
