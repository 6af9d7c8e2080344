//! Sand with the wind's ripples, clay bricks and clear pools.

use super::{Scenery, cells, drift, grain, mottle, shaded};
use crate::view::theme::rgb;
use crate::view::{Area, Color, Figure, Frame, pos};

const SAND: Color = rgb(0xebce92);
const CLAY: Color = rgb(0xc9814c);

pub(super) const DUNES: Scenery = Scenery {
    floor: SAND,
    wall: CLAY,
    water: rgb(0x45a9c0),
    foam: rgb(0xc4f1f2),
    paving: |frame, arena| mottle(frame, arena, rgb(0xcf9f4e), 1),
    details: &[(|| drift(SAND.darker(0.13)), 17), (grit, 46)],
    masonry,
    front: shaded,
};

fn grit() -> Figure {
    let chip = Area::new(0.0, 0.0, 4.0, 2.0);
    let shadow = Figure::new().block(chip.moved(1.0, 1.5), 1.0, SAND.darker(0.14));
    shadow.block(chip, 1.0, SAND.lighter(0.5))
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, CLAY.darker(0.28));
    for brick in cells(piece, pos(42.0, 34.0)).map(|cell| cell.grown(-0.8)) {
        let mut rng = grain(brick);
        let color = CLAY.lighter(rng.below(4) as f32 * 0.035);
        frame.block(brick, 3.0, color);
        if frame.shows_detail() && brick.w.min(brick.h) > 20.0 {
            frame.block(brick.inset(3.0, 0.0).row(1.5, 1.5), 0.0, color.lighter(0.3));
            if rng.chance(28) {
                let crack = [pos(4.0, -7.0), pos(0.0, -3.0), pos(1.0, 0.0), pos(-3.0, 4.0)];
                frame.figure(
                    Figure::new().path(&crack, 1.0, CLAY.darker(0.25)),
                    brick.center().pose(),
                );
            }
        }
    }
}
