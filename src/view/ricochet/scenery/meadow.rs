//! Grass with a cart track and beds of flowers, clipped hedges and ponds.

use super::{Scenery, cells, grain, mottle, put, shaded, winding};
use crate::view::theme::{GOLD, WHITE, rgb};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, Pos, pos};

const GRASS: Color = rgb(0xaed374);
const HEDGE: Color = rgb(0x37823f);

pub(super) const MEADOW: Scenery = Scenery {
    floor: GRASS,
    wall: HEDGE,
    water: rgb(0x4aa3cf),
    foam: rgb(0xc2e9f7),
    paving: |frame, arena| mottle(frame, arena, rgb(0x6fb043), 2),
    landmarks,
    details: &[(tuft, 130), (daisy, 26)],
    masonry,
    front: shaded,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    let track = Vec::from_iter(winding(arena, 0.55, 20.0));
    let earth = GRASS.mixed(rgb(0xd9b980), 0.6);
    for (from, to, color) in [(-24.0, 24.0, earth), (-5.0, 5.0, GRASS.mixed(earth, 0.3))] {
        let far = track.iter().rev().map(|&at| at + pos(0.0, to));
        frame.polygon(track.iter().map(|&at| at + pos(0.0, from)).chain(far), color);
    }
    put(frame, arena, &flowers(rgb(0xf08aa0)), &[(0.12, 0.18), (0.66, 0.86)]);
    put(frame, arena, &flowers(rgb(0xb79cf0)), &[(0.86, 0.2), (0.3, 0.88), (0.46, 0.14)]);
}

fn flowers(color: Color) -> Figure {
    let flower = |bed: Figure, nth: u8| {
        let way = Pos::polar(f32::from(nth) * 2.4, 11.0 * f32::from(nth).sqrt());
        bed.star(pos(way.x * 1.3, way.y * 0.7), 5, 5.0, 2.4, color.mixed(GRASS, 0.2))
    };
    (0..22).fold(Figure::new(), flower)
}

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
