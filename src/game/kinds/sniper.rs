//! The sniper stands still, leads a moving player, and banks its shot when a wall is in the way.
//! Its long warning is the time in which its line is shown.

use super::{EMPLACED, Scene, Spec};
use crate::game::{Obstacles, OpTank, Tank};
use crate::math::{Angle, Rect, SUBPIXELS, Ticks, Vec2, per_tick};

/// The bank shots that it tries in one tick. Spreading the search over time keeps it cheap.
const TRIES: usize = 3;
/// The longest flight that it plans, in ticks.
const RANGE: i32 = 200;
/// The furthest that it looks ahead, in ticks.
const LONGEST_LEAD: i32 = 125;
/// It aims for the middle of the hull, so that a small step is no escape.
const BULLSEYE: i32 = Tank::SIDE / 4 * SUBPIXELS;

pub(super) const SNIPER: Spec = Spec {
    turret_speed: Angle::steps_in(6),
    reload: Ticks::from_millis(1800),
    warning: Ticks::from_millis(1000),
    bullet_speed: per_tick(420),
    most_bounces: 2,
    aim,
    ..EMPLACED
};

fn aim(sniper: &mut OpTank, scene: Scene) -> Option<Angle> {
    sniper.target = lead(&sniper.tank, scene);
    let straight = Angle::of(sniper.target - sniper.tank.at);
    let banks = [(); TRIES].map(|()| Angle::new(sniper.rng.between(0, Angle::FULL_TURN - 1)));
    let bullseye = Rect::around(sniper.target, BULLSEYE);
    let hits =
        |&aim: &Angle| sniper.shot(aim).path(scene.walls, RANGE).distance_to(bullseye).is_some();
    [straight].into_iter().chain(banks).find(hits)
}

/// Where a player who drives on will be when a straight shot arrives.
fn lead(sniper: &Tank, scene: Scene) -> Vec2 {
    let player = scene.player;
    if player.velocity == Vec2::ZERO {
        return player.at;
    }
    // The delay depends on the place and the place on the delay; a few rounds settle both.
    let mut ahead = Vec2::ZERO;
    for _ in 0..3 {
        let line = player.at + ahead - sniper.at;
        let turn = sniper.turret.steps_to(Angle::of(line)).abs() / SNIPER.turret_speed;
        let delay = turn + SNIPER.warning.0 as i32 + line.length() / SNIPER.bullet_speed;
        ahead = player.velocity * delay.min(LONGEST_LEAD);
    }
    player.at + Obstacles { walls: scene.walls, tanks: &[] }.slide(player.hull(), ahead)
}
