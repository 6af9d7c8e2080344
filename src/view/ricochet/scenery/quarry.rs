//! Red earth in terraces with a line for carts, blocks of cut stone, and milky green pools.

use super::{Scenery, cells, grain, mottle, oval, put, railway, shaded};
use crate::view::theme::rgb;
use crate::view::{Area, Color, Figure, Frame, pos};

const EARTH: Color = rgb(0xdba583);
const STONE: Color = rgb(0x8d8a86);

pub(super) const QUARRY: Scenery = Scenery {
    floor: EARTH,
    wall: STONE,
    water: rgb(0x3fb2a4),
    foam: rgb(0xd2f7ec),
    paving: |frame, arena| mottle(frame, arena, rgb(0xb4633c), 6),
    landmarks,
    details: &[(rut, 12), (gravel, 60)],
    masonry,
    front: shaded,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    for (part, depth) in [(0.47, 0.03), (0.34, 0.06), (0.2, 0.09)] {
        frame.polygon(oval(arena.center(), arena.size() * part), EARTH.darker(depth + 0.07));
        frame.polygon(
            oval(arena.center() + pos(0.0, 4.0), arena.size() * part - pos(3.0, 5.0)),
            EARTH.darker(depth),
        );
    }
    railway(frame, arena, 0.86, EARTH.darker(0.16), EARTH.mixed(STONE, 0.8));
    put(frame, arena, &pickaxe(), &[(0.08, 0.14), (0.92, 0.16)]);
}

fn pickaxe() -> Figure {
    let head = [pos(-8.0, -32.0), pos(12.0, -26.0), pos(26.0, -12.0), pos(32.0, 8.0)];
    let handle = Figure::new().line(pos(-28.0, 28.0), pos(20.0, -20.0), 5.0, EARTH.darker(0.17));
    handle.path(&head, 6.0, EARTH.mixed(STONE, 0.7))
}

fn rut() -> Figure {
    let tread = |ruts: Figure, step: u8| {
        let at =
            pos(f32::from(step / 2) * 8.0 - 36.0, f32::from(step % 2) * 20.0 - 10.0).turned(0.4);
        ruts.line(at, at + pos(1.0, 5.0), 1.6, EARTH.darker(0.09))
    };
    (0..20).fold(Figure::new(), tread)
}

fn gravel() -> Figure {
    let chip = |chips: Figure, (x, y)| {
        chips.block(Area::new(x, y, 3.0, 2.0), 0.0, EARTH.mixed(STONE, 0.6))
    };
    [(0.0, 0.0), (6.0, 3.0), (2.0, 7.0)].into_iter().fold(Figure::new(), chip)
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, STONE.darker(0.4));
    for block in cells(piece, pos(58.0, 40.0)).map(|cell| cell.grown(-1.0)) {
        let mut rng = grain(block);
        let color = STONE.lighter(rng.below(4) as f32 * 0.06);
        frame.block(block, 2.0, color);
        if frame.shows_detail() && block.w.min(block.h) > 16.0 {
            frame.block(block.row(0.0, 2.0), 0.0, color.lighter(0.3));
            // The marks of the drill that split it.
            for hole in cells(block.inset(5.0, 0.0).row(4.0, 7.0), pos(11.0, 7.0))
                .filter(|_| rng.chance(70))
            {
                frame.block(hole.column(0.0, 1.5), 0.0, color.darker(0.22));
            }
        }
    }
}
