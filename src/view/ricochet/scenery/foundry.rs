//! Rusty floor plates with a conveyor and sunken gears, riveted steel, and molten metal in the place of water.

use super::{Scenery, cells, grain, put, slabs};
use crate::view::figure::regular_polygon;
use crate::view::theme::{GOLD, INK, rgb};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, Pos, pos};

const RUST: Color = rgb(0x9e8374);
const STEEL: Color = rgb(0x4b556a);
const PLATE: f32 = 110.0;

pub(super) const FOUNDRY: Scenery = Scenery {
    floor: RUST,
    wall: STEEL,
    water: rgb(0xf5701e),
    foam: rgb(0xffe066),
    paving,
    landmarks,
    details: &[(scuff, 26)],
    masonry,
    front,
};

fn landmarks(frame: &mut Frame, arena: Area) {
    let belt = arena.row(arena.h * 0.5 - 26.0, 52.0);
    frame.block(belt, 0.0, RUST.mixed(GOLD, 0.3));
    frame.block(belt.inset(0.0, 4.0), 0.0, RUST.lighter(0.14));
    let arrow = Figure::new().path(&[pos(-7.0, -14.0), pos(7.0, 0.0), pos(-7.0, 14.0)], 4.0, RUST);
    cells(belt, pos(48.0, belt.h))
        .for_each(|cell| frame.figure(arrow.clone(), cell.center().pose()));
    put(frame, arena, &gear(), &[(0.2, 0.2), (0.78, 0.8)]);
}

fn gear() -> Figure {
    let iron = RUST.lighter(0.16);
    let tooth = |gear: Figure, tip: Pos| gear.line(tip * 0.85, tip, 17.0, iron);
    let spoke = |gear: Figure, tip: Pos| gear.line(MIDDLE, tip, 10.0, iron);
    let rim = regular_polygon(12, 70.0)
        .into_iter()
        .fold(Figure::new(), tooth)
        .ring(MIDDLE, 64.0, 16.0, iron);
    regular_polygon(5, 52.0).into_iter().fold(rim, spoke).disc(MIDDLE, 18.0, iron)
}

fn paving(frame: &mut Frame, arena: Area) {
    slabs(frame, arena, PLATE, RUST);
    if frame.shows_detail() {
        cells(arena, pos(PLATE, PLATE))
            .for_each(|plate| rivets(frame, plate.grown(-8.0), RUST.darker(0.2)));
    }
}

fn scuff() -> Figure {
    let line = |figure: Figure, x: f32| {
        figure.line(pos(x, 5.0), pos(x + 12.0, -5.0), 1.0, RUST.lighter(0.14))
    };
    [-10.0, -5.0, 1.0].into_iter().fold(Figure::new(), line)
}

fn rivets(frame: &mut Frame, corners: Area, color: Color) {
    for (x, y) in [(0.0, 0.0), (corners.w, 0.0), (0.0, corners.h), (corners.w, corners.h)] {
        frame.block(Area::around(corners.top_left() + pos(x, y), 2.5, 2.5), 0.0, color);
    }
}

fn masonry(frame: &mut Frame, piece: Area) {
    frame.block(piece, 0.0, STEEL.darker(0.45));
    for plate in cells(piece, pos(42.0, 42.0)).map(|cell| cell.grown(-0.8)) {
        let color = STEEL.lighter(grain(plate).below(3) as f32 * 0.05);
        frame.block(plate, 1.5, color);
        if frame.shows_detail() && plate.w.min(plate.h) > 16.0 {
            frame.block(plate.row(0.0, 1.5), 0.0, color.lighter(0.25));
            rivets(frame, plate.grown(-5.0), color.lighter(0.35));
        }
    }
}

/// Warning stripes, which keep their places wherever a wall begins.
fn front(frame: &mut Frame, front: Area) {
    frame.block(front, 0.0, INK);
    for stripe in (front.x / 16.0) as u16..=(front.right() / 16.0) as u16 {
        let corner = |along: f32, y| {
            pos((f32::from(stripe) * 16.0 + along).clamp(front.x, front.right() - 1.0), y)
        };
        let (top, bottom) = (front.y + 1.0, front.bottom() - 2.0);
        frame.polygon(
            [corner(5.0, top), corner(12.0, top), corner(7.0, bottom), corner(0.0, bottom)],
            GOLD.darker(0.15),
        );
    }
}
