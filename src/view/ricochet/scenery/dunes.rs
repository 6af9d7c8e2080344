//! Sand with crests, a caravan's prints and old bones, clay bricks and clear pools.

use super::{Scenery, cells, drift, grain, mottle, put, shaded, winding};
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
    landmarks,
    details: &[(|| drift(SAND.darker(0.13)), 17), (grit, 46)],
    masonry,
    front: shaded,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    for down in [0.14, 0.5, 0.86] {
        let crest = Vec::from_iter(winding(arena, down, 20.0));
        let lee = crest
            .iter()
            .rev()
            .map(|&at| at + pos(0.0, 16.0 + 16.0 * (at.x / 130.0 + down * 9.0).sin()));
        frame.polygon(crest.iter().copied().chain(lee), SAND.mixed(CLAY, 0.13));
    }
    for (index, at) in winding(arena, 0.68, 24.0).enumerate() {
        let print = Area::around(at + pos(0.0, 9.0 * (index % 2) as f32), 8.0, 4.0);
        frame.block(print, 0.0, SAND.darker(0.11));
    }
    put(frame, arena, &skeleton(), &[(0.16, 0.3), (0.8, 0.82)]);
}

/// Half buried.
fn skeleton() -> Figure {
    let bone = SAND.lighter(0.6);
    let ribs = |bones: Figure, (x, reach): (f32, f32)| {
        let rib = [
            pos(x - 9.0, -reach),
            pos(x - 1.0, -reach / 2.0),
            pos(x, 0.0),
            pos(x - 1.0, reach / 2.0),
            pos(x - 9.0, reach),
        ];
        bones.path(&rib, 3.5, bone)
    };
    let spine = Figure::new().path(&[pos(-66.0, 12.0), pos(-40.0, 0.0), pos(44.0, 0.0)], 4.5, bone);
    let skull = [pos(40.0, -11.0), pos(68.0, -5.0), pos(68.0, 5.0), pos(40.0, 11.0)];
    let cage = [(-22.0, 16.0), (-9.0, 23.0), (4.0, 26.0), (17.0, 22.0)];
    cage.into_iter().fold(spine, ribs).polygon(skull, bone)
}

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
