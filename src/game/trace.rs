//! Where a bullet would go, for the aim line, the later enemies and the bots. It is the very flight
//! of `bullet.rs`, so what they foresee is what happens.

use super::bullet::Flight;
use super::{Bullet, Leg, Path, Shot, Walls, limits};
use crate::math::Vec2;

/// Follows a bullet from `from` for so many `ticks` at `velocity`, with so many `bounces` left.
pub fn trace(walls: &Walls, from: Vec2, velocity: Vec2, ticks: i32, bounces: u8) -> Path {
    let flight = Flight {
        at: from,
        velocity,
        rest: velocity * ticks,
        bounces_left: bounces.min(limits::BOUNCES),
        portals_left: Bullet::PORTALS,
    };
    flight.follow(walls)
}

impl Shot {
    /// The path of this shot's first so many `ticks`, if no tank is in the way.
    pub fn path(self, walls: &Walls, ticks: i32) -> Path {
        trace(walls, self.from, self.aim.step(self.speed), ticks, self.bounces)
    }

    /// Its path until its bounces are used up.
    pub fn whole_path(self, walls: &Walls) -> Path {
        const LONG_ENOUGH: i32 = 8000;
        self.path(walls, LONG_ENOUGH)
    }
}

impl Path {
    /// Its legs, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// How far it goes.
    pub fn length(&self) -> i32 {
        self.legs.iter().map(|leg| leg.step().length()).sum()
    }

    /// How often it has bounced when it has flown this `distance`.
    pub fn bounces_within(&self, distance: i32) -> u8 {
        let (mut flown, mut bounces) = (0, 0);
        for leg in &self.legs {
            flown += leg.step().length();
            if flown < distance && leg.contact.is_bounce() {
                bounces += 1;
            }
        }
        bounces
    }
}
