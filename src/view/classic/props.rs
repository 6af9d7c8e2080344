//! The figures on the field that are not tanks: the base, power-ups, bullets, twinkles and shields.

use super::MIDDLE;
use crate::classic::PowerUpKind;
use crate::view::figure::points;
use crate::view::theme::{BACKGROUND, BLACK, GOLD, GREEN, MUTED, ORANGE, RED, WHITE, rgb};
use crate::view::{Area, Color, Figure, Pos, icons, pos};
use std::f32::consts::{PI, TAU};

const STONE: Color = rgb(0xd9d2c0);
const BANNER: Color = rgb(0x23874a);
const SKY: Color = rgb(0x8fe3ff);

/// A keep with battlements, and a banner with the players' star.
pub fn base() -> Figure {
    let mut keep = Figure::new()
        .block(Area::new(-22.0, 15.0, 44.0, 8.0), 2.0, STONE.darker(0.4))
        .block(Area::new(-18.0, -14.0, 36.0, 32.0), 1.0, STONE.darker(0.12))
        .block(Area::new(-21.0, -16.0, 42.0, 8.0), 1.5, STONE);
    for x in [-21.0, -5.0, 11.0] {
        keep = keep.block(Area::new(x, -22.0, 10.0, 8.0), 1.5, STONE);
    }
    let banner = points([(-12.0, -8.0), (12.0, -8.0), (12.0, 12.0), (0.0, 19.0), (-12.0, 12.0)]);
    keep.polygon(banner, BANNER).star(pos(0.0, 4.0), 4, 10.0, 4.0, GOLD)
}

/// What is left of the keep.
pub(super) fn ruin() -> Figure {
    let soot = STONE.darker(0.55);
    let left = [(-18.0, 18.0), (-18.0, -10.0), (-12.0, -4.0), (-9.0, -8.0), (-4.0, 7.0)];
    let right = [(3.0, 10.0), (9.0, 1.0), (13.0, 5.0), (18.0, -2.0), (18.0, 18.0)];
    Figure::new()
        .star(MIDDLE, 9, 24.0, 17.0, BLACK.faded(0.45))
        .polygon(points(left).into_iter().chain(points(right)), soot)
        .block(Area::new(-22.0, 15.0, 44.0, 8.0), 2.0, soot.darker(0.35))
        .polygon(
            points([(-6.0, 11.0), (9.0, 13.0), (4.0, 16.0), (8.0, 21.0), (-8.0, 19.0)]),
            BANNER,
        )
        .disc(pos(-14.0, 16.0), 3.5, soot)
        .disc(pos(15.0, 18.0), 3.0, soot)
}

/// The spark that announces a tank.
pub(super) fn twinkle() -> Figure {
    Figure::new().star(MIDDLE, 4, 23.0, 6.5, SKY).star(MIDDLE, 4, 14.0, 4.0, WHITE)
}

/// A ring with beads, which show that it spins.
pub(super) fn shield() -> Figure {
    let ring = Figure::new().ring(MIDDLE, 31.0, 2.0, SKY);
    (0..4).fold(ring, |ring, n| ring.disc(Pos::polar(n as f32 * TAU / 4.0, 30.0), 3.2, WHITE))
}

/// A power-up's sign on its badge.
pub fn power_up(kind: PowerUpKind) -> Figure {
    let badge = Area::around(MIDDLE, 44.0, 44.0);
    let badge = Figure::new().block(badge, 11.0, WHITE).block(badge.grown(-2.5), 9.0, BACKGROUND);
    badge.and(sign(kind))
}

/// What stands for a power-up, about 32 px wide.
pub(super) fn sign(kind: PowerUpKind) -> Figure {
    let figure = Figure::new();
    match kind {
        PowerUpKind::Star => icons::star(16.0, GOLD),
        PowerUpKind::Helmet => figure
            .polygon((0..=12).map(|n| pos(0.0, 4.0) + Pos::polar(n as f32 * -PI / 12.0, 14.0)), SKY)
            .line(pos(-15.0, 6.0), pos(15.0, 6.0), 4.5, WHITE)
            .line(pos(-7.0, -2.0), pos(-3.0, -5.5), 2.5, WHITE),
        PowerUpKind::Clock => figure
            .block(Area::new(-4.0, -16.0, 8.0, 5.0), 1.5, SKY)
            .disc(pos(0.0, 2.0), 13.5, SKY)
            .disc(pos(0.0, 2.0), 10.5, WHITE)
            .line(pos(0.0, 2.0), pos(0.0, -5.0), 2.4, BACKGROUND)
            .line(pos(0.0, 2.0), pos(5.0, 5.0), 2.4, BACKGROUND),
        PowerUpKind::Shovel => figure
            .line(pos(-2.0, 2.0), pos(11.0, -11.0), 4.0, ORANGE)
            .line(pos(7.5, -14.0), pos(14.0, -7.5), 4.0, ORANGE)
            .polygon(
                points([(-6.0, -5.0), (5.0, 6.0), (-4.0, 14.0), (-14.0, 14.0), (-14.0, 4.0)]),
                STONE,
            ),
        PowerUpKind::Grenade => figure
            .block(Area::new(-4.5, -14.0, 9.0, 8.0), 1.5, STONE)
            .line(pos(3.0, -12.0), pos(13.0, -3.0), 2.5, STONE)
            .block(Area::new(-10.0, -8.0, 20.0, 24.0), 9.5, GREEN.mixed(MUTED, 0.35))
            .line(pos(-9.0, 0.5), pos(9.0, 0.5), 1.5, BACKGROUND)
            .line(pos(-9.0, 7.5), pos(9.0, 7.5), 1.5, BACKGROUND)
            .line(pos(0.0, -7.0), pos(0.0, 15.0), 1.5, BACKGROUND),
        PowerUpKind::Life => figure
            .disc(pos(-6.5, -4.5), 8.0, RED)
            .disc(pos(6.5, -4.5), 8.0, RED)
            .polygon(points([(-12.6, 0.8), (0.0, -4.0), (12.6, 0.8), (0.0, 14.5)]), RED),
    }
}
