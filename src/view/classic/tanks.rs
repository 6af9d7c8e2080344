//! How the tanks look. Each kind has its own outline as well as its own colour. All face right.

use super::MIDDLE;
use crate::classic::{Enemy, EnemyKind, Tank};
use crate::view::figure::mirrored;
use crate::view::theme::{BLACK, GOLD, GREEN, RED, WHITE, rgb};
use crate::view::{Area, Color, Figure, Pos, pos};

/// The paint of the first and the second player.
pub(super) const PLAYER_PAINT: [Color; 2] = [GREEN, GOLD];
/// Armour's paint with one, two, three and four hits left.
const ARMOUR_PAINT: [Color; 4] = [rgb(0x8a7468), rgb(0xb08d6a), rgb(0xc9ab7c), rgb(0xe2d2a4)];
const FROST: Color = rgb(0x8fd8ff);
/// From one link of a tread to the next, in pixels, and the pictures that a tread has.
const LINK: f32 = 7.5;
const TREAD_PICTURES: i32 = 3;

/// The three shades of a paint.
#[derive(Clone, Copy)]
struct Paint {
    dark: Color,
    body: Color,
    light: Color,
}

impl Paint {
    fn of(body: Color) -> Self {
        Self { dark: body.mixed(rgb(0x0c1018), 0.68), body, light: body.mixed(WHITE, 0.4) }
    }
}

/// What changes an enemy's colour for the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tint {
    None,
    /// The bright half of a carrier's flashing.
    Flash,
    /// The clock holds it.
    Frozen,
}

/// A fresh enemy of this kind, 48 px long and facing right, for an icon.
pub fn enemy_emblem(kind: EnemyKind) -> Figure {
    enemy_body(kind, kind.hits(), Paint::of(enemy_paint(kind, kind.hits())), 0.0)
}

/// The tank of player 0 or 1, likewise.
pub fn player_emblem(player: usize) -> Figure {
    player_body(player, 0, 0.0)
}

pub(super) fn enemy(enemy: &Enemy, tint: Tint) -> Figure {
    let own = enemy_paint(enemy.kind, enemy.hits_left);
    let paint = match tint {
        Tint::None => own,
        Tint::Flash => RED,
        Tint::Frozen => own.mixed(FROST, 0.7),
    };
    enemy_body(enemy.kind, enemy.hits_left, Paint::of(paint), tread_shift(&enemy.tank))
}

pub(super) fn player(index: usize, stars: u8, tank: &Tank) -> Figure {
    player_body(index, stars, tread_shift(tank))
}

pub(super) fn shadow() -> Figure {
    Figure::new().block(Area::around(MIDDLE, 42.0, 42.0), 8.0, BLACK.faded(0.25))
}

fn enemy_paint(kind: EnemyKind, hits_left: u8) -> Color {
    match kind {
        EnemyKind::Basic => rgb(0xa3abb8),
        EnemyKind::Fast => rgb(0x62b6e8),
        EnemyKind::Power => rgb(0xb98ae0),
        EnemyKind::Armour => ARMOUR_PAINT[usize::from(hits_left.clamp(1, 4)) - 1],
    }
}

/// The links follow from where the tank is, so they move exactly when it does.
fn tread_shift(tank: &Tank) -> f32 {
    let driven = Pos::of_subpixels(tank.position).turned(-super::angle_of(tank.facing)).x;
    let picture = ((driven / 5.0).round() as i32).rem_euclid(TREAD_PICTURES);
    picture as f32 * LINK / TREAD_PICTURES as f32
}

/// The tread at `upper`, and its twin below.
fn treads(upper: Area, paint: Paint, shift: f32) -> Figure {
    let mut figure = Figure::new();
    for tread in [upper, upper.moved(0.0, -2.0 * upper.center().y)] {
        figure = figure.block(tread, 3.0, paint.dark);
        let links = (0..).map(|link| 1.5 + shift + link as f32 * LINK);
        for x in links.take_while(|x| x + 3.5 < tread.w) {
            let bar = tread.inset(0.0, 1.2).column(x, 2.6);
            figure = figure.block(bar, 0.0, paint.dark.mixed(paint.body, 0.6));
        }
    }
    figure
}

/// A barrel `y` off the middle, outlined so that it shows against the hull and the floor.
fn barrel(y: f32, width: f32, paint: Paint) -> Figure {
    let tube = Area::new(0.0, y - width / 2.0, 24.0, width);
    Figure::new().block(tube.grown(1.2), 1.5, paint.dark).block(tube, 1.0, paint.light)
}

fn dome(center: Pos, radius: f32, paint: Paint) -> Figure {
    Figure::new().disc(center, radius, paint.dark).disc(center, radius - 2.0, paint.light)
}

fn hull(length: f32, width: f32, paint: Paint) -> Figure {
    let area = Area::around(pos(-1.0, 0.0), length, width);
    Figure::new().block(area.grown(1.0), 5.0, paint.dark).block(area, 4.0, paint.body)
}

/// Stars show on the gun: a muzzle brake, then twin barrels, then a red tip that breaks steel.
fn player_body(index: usize, stars: u8, shift: f32) -> Figure {
    let paint = Paint::of(PLAYER_PAINT[index]);
    let gun = match stars {
        0 | 1 => barrel(0.0, 4.5, paint),
        _ => barrel(-3.5, 3.5, paint).and(barrel(3.5, 3.5, paint)),
    };
    let mut body = treads(Area::new(-22.0, -22.0, 43.0, 10.0), paint, shift);
    body = body.and(hull(36.0, 28.0, paint)).and(gun);
    if stars > 0 {
        let tip = Area::around(pos(22.0, 0.0), 6.0, if stars == 1 { 10.0 } else { 15.0 });
        body = body.block(tip, 1.5, if stars == 3 { RED } else { WHITE });
    }
    body.and(dome(pos(-2.0, 0.0), 12.0, paint)).star(pos(-2.0, 0.0), 4, 7.0, 2.8, paint.dark)
}

fn enemy_body(kind: EnemyKind, hits_left: u8, paint: Paint, shift: f32) -> Figure {
    match kind {
        // A plain box with a round turret.
        EnemyKind::Basic => treads(Area::new(-21.0, -21.0, 39.0, 9.0), paint, shift)
            .and(hull(32.0, 26.0, paint))
            .and(barrel(0.0, 4.0, paint))
            .and(dome(pos(-2.0, 0.0), 10.0, paint)),
        // A dart on four short treads.
        EnemyKind::Fast => treads(Area::new(-22.0, -21.0, 17.0, 9.0), paint, shift)
            .and(treads(Area::new(2.0, -17.0, 14.0, 8.0), paint, shift))
            .polygon(mirrored(&[(-17.0, 0.0), (-22.0, 14.0), (6.0, 11.0), (24.0, 1.0)]), paint.dark)
            .polygon(mirrored(&[(-15.0, 0.0), (-19.0, 12.0), (5.0, 9.5), (21.0, 0.5)]), paint.body)
            .and(barrel(0.0, 2.5, paint))
            .and(dome(pos(-4.0, 0.0), 7.5, paint)),
        // All gun: a fat barrel on a six-sided turret that sits far back.
        EnemyKind::Power => treads(Area::new(-23.0, -22.0, 31.0, 10.0), paint, shift)
            .block(Area::new(-22.0, -14.0, 28.0, 28.0), 3.0, paint.body)
            .and(barrel(0.0, 7.0, paint))
            .block(Area::new(16.0, -8.0, 9.5, 16.0), 2.0, paint.dark)
            .block(Area::new(17.5, -6.5, 6.5, 13.0), 1.0, paint.body)
            .star(pos(-8.0, 0.0), 3, 14.0, 14.0, paint.dark)
            .star(pos(-8.0, 0.0), 3, 11.5, 11.5, paint.light),
        EnemyKind::Armour => armour(hits_left, paint, shift),
    }
}

/// A slab with a square turret and four plates, one of which falls off at each hit.
fn armour(hits_left: u8, paint: Paint, shift: f32) -> Figure {
    let mut body = treads(Area::new(-23.0, -23.0, 46.0, 12.0), paint, shift);
    body = body.and(hull(42.0, 26.0, paint));
    let corners = [(-11.0, 15.0), (-11.0, -15.0), (10.0, 15.0), (10.0, -15.0)];
    for (x, y) in corners.into_iter().take(hits_left.into()) {
        let plate = Area::around(pos(x, y), 19.0, 11.0);
        body = body.block(plate, 2.0, paint.dark).block(plate.grown(-1.2), 1.5, paint.light);
    }
    let turret = Area::around(pos(-3.0, 0.0), 22.0, 19.0);
    let body = body.and(barrel(0.0, 6.0, paint)).block(turret, 3.0, paint.dark);
    body.block(turret.grown(-2.0), 2.0, paint.body).disc(turret.center(), 3.5, paint.dark)
}
