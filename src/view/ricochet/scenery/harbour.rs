//! A quay with a crane's rails and painted anchors, stacked containers and deep water.

use super::{Scenery, cells, grain, put, railway, shaded, slabs};
use crate::view::theme::{GOLD, rgb};
use crate::view::{Area, Color, Edge, Figure, Frame, Pos, pos};
use std::f32::consts::PI;

const CONCRETE: Color = rgb(0xbcc1bd);
/// None is the colour of a crate.
const CONTAINERS: [Color; 4] = [rgb(0xc9503c), rgb(0x2f68ad), rgb(0x35866f), rgb(0x8a4f9e)];

pub(super) const HARBOUR: Scenery = Scenery {
    floor: CONCRETE,
    wall: CONTAINERS[0],
    water: rgb(0x2f8ab8),
    foam: rgb(0xb0e0f5),
    paving: |frame, arena| slabs(frame, arena, 82.0, CONCRETE),
    landmarks,
    details: &[(crack, 20)],
    masonry,
    front: shaded,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    railway(frame, arena, 0.8, CONCRETE.darker(0.07), CONCRETE.darker(0.22));
    for dash in cells(arena.row(arena.h * 0.2, 6.0), pos(70.0, 6.0)) {
        frame.block(dash.column(0.0, 44.0), 0.0, CONCRETE.mixed(GOLD, 0.55));
    }
    put(frame, arena, &anchor(), &[(0.25, 0.5), (0.75, 0.5)]);
}

fn anchor() -> Figure {
    let paint = CONCRETE.lighter(0.42);
    let arms = Vec::from_iter(
        (1..=11u8).map(|step| pos(0.0, 8.0) + Pos::polar(f32::from(step) * PI / 12.0, 52.0)),
    );
    let fluke = |side: f32| [pos(side * 54.0, 4.0), pos(side * 66.0, 32.0), pos(side * 36.0, 26.0)];
    Figure::new()
        .ring(pos(0.0, -54.0), 16.0, 7.0, paint)
        .line(pos(0.0, -38.0), pos(0.0, 58.0), 10.0, paint)
        .line(pos(-28.0, -24.0), pos(28.0, -24.0), 8.0, paint)
        .path(&arms, 10.0, paint)
        .polygon(fluke(-1.0), paint)
        .polygon(fluke(1.0), paint)
}

fn crack() -> Figure {
    let color = CONCRETE.darker(0.15);
    let main = [pos(-14.0, -6.0), pos(-6.0, -3.0), pos(-2.0, 2.0), pos(7.0, 3.0), pos(13.0, 9.0)];
    Figure::new().path(&main, 1.0, color).line(main[2], pos(-5.0, 9.0), 1.0, color)
}

fn masonry(frame: &mut Frame, piece: Area) {
    let (size, end) = if piece.w >= piece.h {
        (pos(96.0, 36.0), Edge::Left)
    } else {
        (pos(36.0, 96.0), Edge::Top)
    };
    for container in cells(piece, size) {
        let color = CONTAINERS[grain(container).below(4) as usize];
        frame.block(container, 0.0, color.darker(0.35));
        frame.block(container.grown(-1.0), 1.5, color);
        let roof = container.grown(-4.0);
        let length = if end == Edge::Left { roof.w } else { roof.h };
        if frame.shows_detail() && roof.w.min(roof.h) > 4.0 {
            for rib in (0..(length / 7.0) as u16).map(|index| f32::from(index) * 7.0 + 2.0) {
                frame.block(roof.strip(end, rib, 2.0), 0.0, color.darker(0.2));
                frame.block(roof.strip(end, rib + 2.0, 1.0), 0.0, color.lighter(0.18));
            }
        }
    }
}
