//! Grass with tufts and daisies, clipped hedges and ponds.

use super::{Scenery, cells, grain, mottle, shaded};
use crate::view::theme::{GOLD, WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, pos};

const GRASS: Color = rgb(0xaed374);
const HEDGE: Color = rgb(0x37823f);

pub(super) const MEADOW: Scenery = Scenery {
    floor: GRASS,
    wall: HEDGE,
    water: rgb(0x4aa3cf),
    foam: rgb(0xc2e9f7),
    paving: |frame, arena| mottle(frame, arena, rgb(0x6fb043), 2),
    details: &[(tuft, 130), (daisy, 26)],
    masonry,
    front: shaded,
};

fn tuft() -> Figure {
    let blade = |tuft: Figure, tip| tuft.line(MIDDLE, tip, 1.2, GRASS.mixed(HEDGE, 0.4));
    [pos(-3.5, -5.0), pos(0.0, -7.0), pos(3.5, -5.0)].into_iter().fold(Figure::new(), blade)
}

fn daisy() -> Figure {
    Figure::new().star(MIDDLE, 6, 4.2, 2.2, WHITE.mixed(GRASS, 0.15)).disc(MIDDLE, 1.2, GOLD)
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, HEDGE);
    let pitch = if frame.shows_detail() { 15.0 } else { 26.0 };
    for cell in cells(piece, pos(pitch, pitch)) {
        let mut rng = grain(cell);
        let at = cell.center() + pos(rng.between(-4, 4) as f32, rng.between(-4, 4) as f32);
        let color = HEDGE.mixed(rgb(0x78c05a), 0.15 + rng.below(3) as f32 * 0.17);
        let leaves = Figure::new()
            .disc(pos(0.5, 1.0), 7.0, HEDGE.darker(0.14))
            .disc(pos(-0.5, -0.5), 6.5, color)
            .disc(pos(-2.0, -2.5), 2.6, color.lighter(0.14));
        if piece.w.min(piece.h) >= 18.0 {
            frame.figure(leaves, piece.grown(-8.5).nearest(at).pose());
        }
    }
}
