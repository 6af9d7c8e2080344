//! The figures of a match that are not tanks or bullets.

use crate::versus::{PickUpKind, Team};
use crate::view::figure::{mirrored, points};
use crate::view::paint::plate;
use crate::view::theme::{INK, WHITE, rgb};
use crate::view::{Area, Color, Figure, MIDDLE, Pos, pos};
use std::f32::consts::TAU;

const BADGE: Color = rgb(0x6c4be0);
const SKY: Color = rgb(0x8fe3ff);

/// A pick-up's badge, 34 px wide.
pub fn pick_up(kind: PickUpKind) -> Figure {
    let badge = plate(Area::around(MIDDLE, 34.0, 34.0), 9.0, BADGE);
    match kind {
        PickUpKind::Spread => [-8.0, 0.0, 8.0].into_iter().fold(badge, |badge, x: f32| {
            let tip = pos(x, x.abs() / 3.0 - 8.0);
            badge.line(pos(0.0, 9.0), tip, 2.2, WHITE).disc(tip, 2.8, WHITE)
        }),
        PickUpKind::Laser => badge
            .path(&points([(-10.0, 9.0), (-4.0, -8.0), (3.0, 8.0), (8.0, -5.0)]), 2.4, WHITE)
            .star(pos(8.0, -6.0), 4, 6.0, 2.0, WHITE),
        PickUpKind::Rocket => {
            let body =
                mirrored(&[(-10.0, 0.0), (-11.0, 7.0), (-4.0, 3.6), (5.0, 3.6), (13.0, 0.0)]);
            badge.polygon(body.into_iter().map(|point| point.turned(-0.8)), WHITE)
        }
        PickUpKind::Mines => badge.star(MIDDLE, 8, 12.0, 7.0, WHITE).disc(MIDDLE, 3.5, BADGE),
        PickUpKind::Shield => {
            let outline =
                [(0.0, -11.0), (9.0, -7.0), (8.0, 4.0), (0.0, 11.0), (-8.0, 4.0), (-9.0, -7.0)];
            badge.polygon(points(outline), WHITE)
        }
    }
}

/// The light round one that lies on the ground.
pub(super) fn halo() -> Figure {
    Figure::new().glow(MIDDLE, 40.0, WHITE)
}

/// The bubble round a tank that has a shield.
pub(super) fn shield() -> Figure {
    let bubble =
        Figure::new().disc(MIDDLE, 35.0, SKY.faded(0.22)).ring(MIDDLE, 36.5, 4.5, INK.faded(0.6));
    let beads = (0..6).map(|bead| Pos::polar(bead as f32 * TAU / 6.0, 34.0));
    beads.fold(bubble.ring(MIDDLE, 35.5, 2.5, SKY), |bubble, bead| bubble.disc(bead, 2.6, WHITE))
}

/// A team's badge, 24 px wide. The two differ in letter, shape and lightness, and need no colour.
pub fn team_badge(team: Team) -> Figure {
    if team == Team::BOTH[0] {
        let disc = Figure::new().disc(MIDDLE, 12.0, INK).disc(MIDDLE, 10.2, WHITE);
        let legs = points([(-5.0, 5.5), (0.0, -6.5), (5.0, 5.5)]);
        disc.path(&legs, 2.4, INK).line(pos(-3.0, 2.0), pos(3.0, 2.0), 2.2, INK)
    } else {
        let square = Area::around(MIDDLE, 22.0, 22.0);
        let block = Figure::new().block(square, 2.0, WHITE).block(square.grown(-1.5), 1.0, INK);
        let upper = points([(-3.5, 6.0), (-3.5, -6.0), (1.5, -6.0), (3.5, -3.2), (1.0, -0.3)]);
        let lower = points([(-3.5, -0.3), (2.0, -0.3), (4.4, 2.9), (2.0, 6.0), (-3.5, 6.0)]);
        block.path(&upper, 2.2, WHITE).path(&lower, 2.2, WHITE)
    }
}
