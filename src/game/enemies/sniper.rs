//! The sniper stands still, leads a moving player, and banks its shot when a wall is in the way.
//! Its long warning is the time in which its line is shown.

use super::{EMPLACED, Gun, Spec, Stats, Surroundings};
use crate::game::{Bullet, Obstacles, OpTank, Shot, Tank, Walls};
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
    stats: Stats {
        turret_speed: Angle::steps_in(6),
        reload: Ticks::from_millis(1800),
        warning: Ticks::from_millis(1000),
        bullet_speed: per_tick(420),
        most_bounces: 2,
        ..EMPLACED.stats
    },
    aim,
    ..EMPLACED
};

fn aim(sniper: &mut OpTank, around: Surroundings) {
    sniper.target = lead(&sniper.tank, around);
    let straight = Angle::of(sniper.target - sniper.tank.at);
    let banks = [(); TRIES].map(|()| Angle::new(sniper.rng.between(0, Angle::FULL_TURN - 1)));
    let bullseye = Rect::around(sniper.target, BULLSEYE);
    let hits = |&aim: &Angle| {
        let shot = sniper.shot(aim);
        (!around.walls.objects.deflectors.is_empty() || may_hit(shot, around.walls, bullseye))
            && shot.path(around.walls, RANGE).distance_to(bullseye).is_some()
    };
    if let Some(aim) = [straight].into_iter().chain(banks).find(hits) {
        sniper.gun = Gun::Turning(aim);
    }
}

/// Rules out most shots for a part of what tracing them costs, and never one that hits. A level may
/// have a hundred snipers, and each tries four shots a tick.
fn may_hit(shot: Shot, walls: &Walls, bullseye: Rect) -> bool {
    const FLIPS: [Vec2; 3] = [Vec2::new(-1, 1), Vec2::new(1, -1), Vec2::new(-1, -1)];
    // A little larger, since a path's corners are rounded.
    let target = bullseye.grown(Bullet::RADIUS + 2);
    let (mut from, mut rest) = (shot.from, shot.aim.step(shot.speed) * RANGE);
    for bounces_left in (0..=shot.bounces).rev() {
        let entry = target.entry(from, rest);
        if bounces_left == 0 && entry.is_none() {
            return false;
        }
        let Some(impact) = walls.first_impact(from, rest) else { return entry.is_some() };
        if entry.is_some_and(|part| part <= impact.part) {
            return true;
        }
        (from, rest) = (impact.at(), from + rest - impact.at());
        let leads_to_it = |flip: Vec2| target.entry(from, rest.times(flip)).is_some();
        let is_hopeless = bounces_left == 1 && !FLIPS.into_iter().any(leads_to_it);
        if is_hopeless || impact.is_surely_absorbed(walls) {
            return false;
        }
        rest = rest.times(walls.reflection(impact));
    }
    false
}

/// Where a player who drives on will be when a straight shot arrives.
fn lead(sniper: &Tank, around: Surroundings) -> Vec2 {
    let player = around.player(sniper.at);
    if player.velocity == Vec2::ZERO {
        return player.at;
    }
    // The delay depends on the place and the place on the delay; a few rounds settle both.
    let mut ahead = Vec2::ZERO;
    for _ in 0..3 {
        let line = player.at + ahead - sniper.at;
        let turn = sniper.turret.steps_to(Angle::of(line)).abs() / SNIPER.stats.turret_speed;
        let delay =
            turn + SNIPER.stats.warning.0 as i32 + line.length() / SNIPER.stats.bullet_speed;
        ahead = player.velocity * delay.min(LONGEST_LEAD);
    }
    player.at + Obstacles { walls: around.walls, tanks: &[] }.slide(player.hull(), ahead)
}
