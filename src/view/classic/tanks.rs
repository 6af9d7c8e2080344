//! How the tanks look. Each kind has its own outline and its own accent. All face right.

use crate::classic::{Enemy, EnemyKind, Tank};
use crate::seat::Seat;
use crate::view::figure::mirrored;
use crate::view::paint::{LINK, Paint, cut_plate, marked_dome, plate, stud};
use crate::view::theme::{RED, WHITE, rgb};
use crate::view::{Area, Color, Figure, MIDDLE, Pos, pos};

const FROST: Color = rgb(0x8fd8ff);
/// The pictures that a moving tread has.
const TREAD_PICTURES: i32 = 3;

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
    enemy_body(kind, kind.hits(), enemy_paint(kind), 0.0)
}

/// The tank of player 0 or 1, likewise.
pub fn player_emblem(player: usize) -> Figure {
    player_body(player, 0, 0.0)
}

pub(super) fn enemy(enemy: &Enemy, tint: Tint) -> Figure {
    let own = enemy_paint(enemy.kind);
    let body = match tint {
        Tint::None => own.body,
        // Much lighter as well as red, so that it flashes for every eye.
        Tint::Flash => RED.lighter(0.4),
        Tint::Frozen => own.body.mixed(FROST, 0.7),
    };
    enemy_body(enemy.kind, enemy.hits_left, Paint { body, ..own }, tread_shift(&enemy.tank))
}

pub(super) fn player(index: usize, stars: u8, tank: &Tank) -> Figure {
    player_body(index, stars, tread_shift(tank))
}

const fn enemy_paint(kind: EnemyKind) -> Paint {
    Paint::grey(rgb(match kind {
        EnemyKind::Basic => 0xe9edf3,
        EnemyKind::Fast => 0xffd23c,
        EnemyKind::Power => 0xb678ff,
        EnemyKind::Armour => 0xff8c2e,
    }))
}

/// The links follow from where the tank is, so they move exactly when it does.
fn tread_shift(tank: &Tank) -> f32 {
    let driven = Pos::of_subpixels(tank.position).turned(-super::angle_of(tank.facing)).x;
    let picture = ((driven / 5.0).round() as i32).rem_euclid(TREAD_PICTURES);
    picture as f32 * LINK / TREAD_PICTURES as f32
}

/// Stars show on the gun: a muzzle brake, then twin barrels, then a red tip that breaks steel.
fn player_body(index: usize, stars: u8, shift: f32) -> Figure {
    let seat = Seat::ALL[index];
    let paint = Paint::of_seat(seat);
    let gun = match stars {
        0 | 1 => paint.barrel(0.0, 25.0, 5.0),
        _ => paint.barrel(-3.8, 25.0, 3.5).and(paint.barrel(3.8, 25.0, 3.5)),
    };
    let mut body = paint
        .treads(Area::new(-23.0, -23.0, 44.0, 11.0), shift)
        .and(paint.hull(40.0, 31.0))
        .and(gun);
    if stars > 0 {
        let tip = Area::around(pos(23.0, 0.0), 9.0, if stars == 1 { 14.0 } else { 19.0 });
        body = body.and(plate(tip, 2.5, if stars == 3 { RED } else { WHITE }));
    }
    body.and(marked_dome(seat))
}

fn enemy_body(kind: EnemyKind, hits_left: u8, paint: Paint, shift: f32) -> Figure {
    match kind {
        // A plain box with a round turret.
        EnemyKind::Basic => paint
            .treads(Area::new(-22.0, -22.0, 41.0, 10.0), shift)
            .and(paint.hull(38.0, 31.0))
            .and(paint.barrel(0.0, 25.0, 4.5))
            .and(paint.dome(pos(-2.0, 0.0), 11.0)),
        // A dart on four short treads.
        EnemyKind::Fast => paint
            .treads(Area::new(-23.0, -22.0, 19.0, 10.0), shift)
            .and(paint.treads(Area::new(1.0, -18.0, 16.0, 9.0), shift))
            .and(cut_plate(
                &mirrored(&[(-17.0, 0.0), (-22.0, 15.0), (6.0, 12.0), (23.0, 1.0)]),
                paint.body,
            ))
            .and(paint.barrel(0.0, 25.0, 3.0))
            .and(paint.dome(pos(-4.0, 0.0), 9.0)),
        // All gun: a fat barrel on a six-sided turret that sits far back.
        EnemyKind::Power => {
            let turret = mirrored(&[(-21.0, 0.0), (-14.5, 11.5), (-1.5, 11.5), (5.0, 0.0)]);
            paint
                .treads(Area::new(-24.0, -23.0, 33.0, 11.0), shift)
                .and(plate(Area::new(-24.0, -17.0, 34.0, 34.0), 4.0, paint.body))
                .and(paint.barrel(0.0, 22.0, 7.0))
                .and(plate(Area::new(15.0, -9.0, 11.0, 18.0), 2.5, paint.accent))
                .and(cut_plate(&turret, paint.light()))
                .and(stud(pos(-8.0, 0.0), 6.0, paint.accent))
        }
        EnemyKind::Armour => armour(hits_left, paint, shift),
    }
}

/// A slab with a square turret and four plates, one of which falls off at each hit.
fn armour(hits_left: u8, paint: Paint, shift: f32) -> Figure {
    let mut body =
        paint.treads(Area::new(-24.0, -24.0, 48.0, 12.0), shift).and(paint.hull(46.0, 32.0));
    let corners = [(-11.0, 16.0), (-11.0, -16.0), (10.0, 16.0), (10.0, -16.0)];
    for (x, y) in corners.into_iter().take(hits_left.into()) {
        body = body.and(plate(Area::around(pos(x, y), 21.0, 13.0), 3.0, paint.accent));
    }
    body.and(paint.barrel(0.0, 25.0, 6.0))
        .and(plate(Area::around(MIDDLE, 24.0, 20.0), 4.0, paint.light()))
        .and(stud(MIDDLE, 5.5, paint.accent))
}
