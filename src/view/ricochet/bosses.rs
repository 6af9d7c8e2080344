//! How the bosses look, and their health bars. Each is 100 px wide.

use super::objects::{channel_color, channel_sign};
use crate::game::{Armour, EnemyKind, OpTank, Walls};
use crate::view::figure::{mirrored, points, regular_polygon};
use crate::view::paint::{Paint, cut_plate, plate, stud};
use crate::view::theme::{GOLD, INK, MUTED, ORANGE, RED, WHITE};
use crate::view::{Area, Color, Figure, Frame, MIDDLE, Pos, pos};

/// Of the health bar.
const PHASE_COLORS: [Color; 3] = [GOLD, ORANGE, RED];

pub(super) fn hull(kind: EnemyKind, paint: Paint) -> Figure {
    let dark = paint.body.darker(0.8);
    match kind {
        // A bulldozer with a toothed blade.
        EnemyKind::Juggernaut => {
            let treads = paint.treads(Area::new(-50.0, -50.0, 88.0, 24.0), 0.0);
            let body = treads.and(plate(Area::new(-46.0, -34.0, 84.0, 68.0), 6.0, dark));
            let teeth = [
                (36.0, 0.0),
                (36.0, 48.0),
                (52.0, 48.0),
                (45.0, 36.0),
                (54.0, 24.0),
                (45.0, 12.0),
                (54.0, 0.0),
            ];
            let pipes = [-20.0, 20.0]
                .into_iter()
                .fold(body, |body, y| body.and(stud(pos(-34.0, y), 8.0, paint.accent)));
            pipes.and(cut_plate(&mirrored(&teeth), paint.accent))
        }
        // A cut gem.
        EnemyKind::Prism => {
            let corners = regular_polygon(6, 55.0);
            let facet = |gem: Figure, side: usize| {
                let color = if side.is_multiple_of(2) {
                    paint.accent.mixed(WHITE, 0.4 + 0.1 * side as f32)
                } else {
                    paint.accent.darker(0.88)
                };
                gem.and(cut_plate(&[MIDDLE, corners[side], corners[(side + 1) % 6]], color))
            };
            (0..6).fold(Figure::new(), facet)
        }
        // The door of a strongroom.
        EnemyKind::Warden => {
            let door = plate(Area::around(MIDDLE, 100.0, 100.0), 14.0, dark)
                .and(stud(MIDDLE, 44.0, paint.body));
            let bolts = regular_polygon(12, 36.0);
            bolts.into_iter().fold(door, |door, bolt| door.and(stud(bolt, 4.5, paint.accent)))
        }
        // A saucer.
        _ => {
            let saucer = stud(MIDDLE, 52.0, dark).and(stud(MIDDLE, 38.0, paint.body));
            let lamps = regular_polygon(10, 44.5);
            lamps.into_iter().fold(saucer, |saucer, lamp| saucer.disc(lamp, 4.0, paint.accent))
        }
    }
}

pub(super) fn turret(paint: Paint) -> Figure {
    let guns = paint
        .barrel(-11.0, 52.0, 7.0)
        .and(paint.barrel(11.0, 52.0, 7.0))
        .and(paint.barrel(0.0, 60.0, 9.0));
    guns.and(stud(MIDDLE, 24.0, paint.light())).and(stud(MIDDLE, 13.0, paint.accent))
}

/// Cracks that glow, more of them in each `phase`, and in the last one flames.
fn damage(phase: usize) -> Figure {
    let crack = |figure: Figure, nth: usize| {
        let corners = [(24.0, 0.0), (32.0, 7.0), (38.0, -3.0), (48.0, 5.0)];
        let corners = points(corners).map(|at| at.turned(0.9 + nth as f32 * 2.4));
        figure.path(&corners, 6.0, INK).path(&corners, 2.5, ORANGE)
    };
    let flame = |figure: Figure, at: Pos| {
        figure.glow(at, 26.0, RED).star(at, 5, 15.0, 8.0, RED).star(at, 5, 9.0, 5.0, GOLD)
    };
    let flames = [pos(-30.0, 26.0), pos(32.0, -22.0), pos(-22.0, -34.0)];
    let cracks = (0..3 * phase).fold(Figure::new(), crack);
    flames.into_iter().filter(|_| phase > 1).fold(cracks, flame)
}

/// Draws what `boss`, which is `at` a place, has suffered, its health bar, and any field round it.
pub(super) fn signs(frame: &mut Frame, boss: &OpTank, at: Pos, walls: &Walls) {
    if boss.phase() > 0 {
        frame.figure(damage(boss.phase()), at.pose());
    }
    if let Armour::Field(channel) = boss.armour() {
        let color = channel_color(channel);
        if !walls.is_flipped(channel) {
            let field = Figure::new()
                .disc(MIDDLE, 74.0, color.faded(0.25))
                .ring(MIDDLE, 76.0, 8.0, INK)
                .ring(MIDDLE, 74.5, 5.0, color);
            frame.figure(field, at.pose());
        }
        frame.figure(stud(MIDDLE, 14.0, color).and(channel_sign(channel, INK)), at.pose());
    }
    let (full, bar) = (boss.kind.health(), Area::around(at - pos(0.0, 62.0), 124.0, 14.0));
    let bar = bar.moved(0.0, (4.0 - bar.y).max(0.0));
    frame.block(bar, 4.0, INK);
    for pip in 0..full {
        let color = if pip < boss.health { PHASE_COLORS[boss.phase()] } else { MUTED };
        frame.block(bar.grown(-3.0).split(pip.into(), full.into(), 2.0), 0.0, color);
    }
}
