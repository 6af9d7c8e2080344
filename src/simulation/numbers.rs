//! A sight as numbers from -1 to 1. There are as many in every level and mode, so that what has
//! learnt on one can be tried on another.

use super::sight::{Kind, Sight, Thing};
use crate::math::{Angle, SUBPIXELS, Vec2, per_tick};

/// What counts as 1: a distance, the room to drive, a speed and the bullets left.
const FAR: i32 = 1000 * SUBPIXELS;
const ROOMY: i32 = 200 * SUBPIXELS;
const FAST: i32 = per_tick(500);
const PLENTY: u32 = 20;

/// The ways in which it tells how far a bullet would fly, and how far the tank can drive.
const RAYS: usize = 16;
const LANES: usize = 4;
/// So many of each kind are told of.
const SLOTS: [(Kind, usize); 6] = [
    (Kind::Enemy, 4),
    (Kind::EnemyBullet, 6),
    (Kind::OwnBullet, 3),
    (Kind::Explosive, 2),
    (Kind::Item, 2),
    (Kind::Base, 1),
];
const OF_ITSELF: usize = 9;
const OF_A_THING: usize = 7;

/// How many numbers there are.
pub fn count() -> usize {
    OF_ITSELF + RAYS + LANES + OF_A_THING * SLOTS.iter().map(|&(_, slots)| slots).sum::<usize>()
}

/// Adds them to `out`, in four bytes each.
pub fn write(sight: &Sight, out: &mut Vec<u8>) {
    out.reserve(size_of::<f32>() * count());
    let mut put = |number: f32| out.extend(number.clamp(-1.0, 1.0).to_le_bytes());
    let around = |count: usize, length: i32| {
        (0..count as i32)
            .map(move |it| Angle::new(it * Angle::FULL_TURN / count as i32).step(length))
    };
    of_itself(sight).into_iter().for_each(&mut put);
    for way in around(RAYS, FAR) {
        put(length(sight.ground.flight(sight.hull.center(), way)) / FAR as f32);
    }
    for way in around(LANES, ROOMY) {
        put(length(sight.ground.drive(sight.hull, way)) / ROOMY as f32);
    }
    for (kind, slots) in SLOTS {
        let things = sight.nearest(kind);
        for slot in 0..slots {
            let numbers = things.get(slot).map_or([0.0; _], |thing| of_a_thing(sight, thing));
            numbers.into_iter().for_each(&mut put);
        }
    }
}

fn of_itself(sight: &Sight) -> [f32; OF_ITSELF] {
    let (at, size) = (sight.hull.center(), sight.ground.bounds().size());
    let [x, y] =
        [(at.x, size.x), (at.y, size.y)].map(|(at, size)| 2.0 * at as f32 / size as f32 - 1.0);
    let [speed_x, speed_y] = parts(sight.velocity, FAST as f32);
    let [cos, sin] = parts(sight.barrel.step(FAR), FAR as f32);
    let bullets = sight.bullets_left.unwrap_or(PLENTY) as f32 / PLENTY as f32;
    [sight.is_alive.into(), x, y, speed_x, speed_y, cos, sin, sight.can_fire.into(), bullets]
}

fn of_a_thing(sight: &Sight, thing: &Thing) -> [f32; OF_A_THING] {
    let way = sight.way_to(thing);
    let [cos, sin] = parts(way, length(way).max(1.0));
    let [speed_x, speed_y] = parts(thing.velocity, FAST as f32);
    let from = sight.hull.center();
    let is_in_line = thing.rect.contains(from + sight.ground.flight(from, way));
    [1.0, cos, sin, length(way) / FAR as f32, speed_x, speed_y, is_in_line.into()]
}

fn parts(step: Vec2, unit: f32) -> [f32; 2] {
    [step.x as f32 / unit, step.y as f32 / unit]
}

fn length(step: Vec2) -> f32 {
    (step.dot(step) as f32).sqrt()
}
