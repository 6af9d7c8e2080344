//! A quay of concrete slabs, stacked containers and deep water.

use super::{Scenery, cells, grain, shaded, slabs};
use crate::view::theme::rgb;
use crate::view::{Area, Color, Edge, Figure, Frame, pos};

const CONCRETE: Color = rgb(0xbcc1bd);
/// None is the colour of a crate.
const CONTAINERS: [Color; 4] = [rgb(0xc9503c), rgb(0x2f68ad), rgb(0x35866f), rgb(0x8a4f9e)];

pub(super) const HARBOUR: Scenery = Scenery {
    floor: CONCRETE,
    wall: CONTAINERS[0],
    water: rgb(0x2f8ab8),
    foam: rgb(0xb0e0f5),
    paving: |frame, arena| slabs(frame, arena, 82.0, CONCRETE),
    details: &[(crack, 20)],
    masonry,
    front: shaded,
};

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
