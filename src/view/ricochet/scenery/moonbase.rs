//! Grey dust with craters and a launch pad, modules under solar cells, and chasms in the place of water.

use super::{Scenery, cells, drift, mottle, oval, put, shaded};
use crate::view::figure::{mirrored, regular_polygon};
use crate::view::theme::{GOLD, WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, pos};
use std::f32::consts::FRAC_PI_2;

const DUST: Color = rgb(0xc6c6cf);
const CELL: Color = rgb(0x32408c);

pub(super) const MOONBASE: Scenery = Scenery {
    floor: DUST,
    wall: CELL,
    water: rgb(0x1a1638),
    foam: rgb(0x6a62b8),
    paving: |frame, arena| mottle(frame, arena, rgb(0x73748a), 9),
    landmarks,
    details: &[(|| drift(DUST.darker(0.08)), 8), (footsteps, 12)],
    masonry,
    front: shaded,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    put(frame, arena, &crater(92.0), &[(0.16, 0.76), (0.84, 0.2)]);
    put(frame, arena, &crater(54.0), &[(0.3, 0.16), (0.68, 0.86), (0.93, 0.62)]);
    put(
        frame,
        arena,
        &crater(32.0),
        &[(0.06, 0.3), (0.38, 0.88), (0.62, 0.1), (0.74, 0.5), (0.27, 0.48)],
    );
    put(frame, arena, &launch_pad(), &[(0.5, 0.5)]);
}

/// The sun stands at the top left.
fn crater(radius: f32) -> Figure {
    let ring = |part: f32, aside: f32| {
        oval(pos(aside, aside * 0.7) * radius, pos(radius, radius * 0.72) * part)
    };
    Figure::new()
        .polygon(ring(1.0, 0.05), DUST.darker(0.08))
        .polygon(ring(1.0, 0.0), DUST.lighter(0.24))
        .polygon(ring(0.86, 0.0), DUST.darker(0.2))
        .polygon(ring(0.76, 0.09), DUST.darker(0.07))
}

fn launch_pad() -> Figure {
    let (deck, paint) = (DUST.darker(0.1), DUST.mixed(GOLD, 0.55));
    let rocket =
        [(-38.0, 0.0), (-38.0, 10.0), (-52.0, 32.0), (-18.0, 17.0), (22.0, 17.0), (56.0, 0.0)];
    Figure::new()
        .polygon(regular_polygon(8, 104.0), deck)
        .polygon(regular_polygon(8, 96.0), paint)
        .polygon(regular_polygon(8, 89.0), deck)
        .polygon(mirrored(&rocket).into_iter().map(|at| at.turned(-FRAC_PI_2)), DUST.lighter(0.3))
        .disc(pos(0.0, -14.0), 8.0, deck)
}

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
