//! Where a bullet would go, for the aim line, the later enemies and the bots. It is the very flight
//! of `bullet.rs`, so what they foresee is what happens.

use super::bullet::Flight;
use super::{Leg, Path, Shot, Walls, limits};
use crate::math::{Rect, Vec2};

/// Follows a bullet from `from` for so many `ticks` at `velocity`, with so many `bounces` left.
pub fn trace(walls: &Walls, from: Vec2, velocity: Vec2, ticks: i32, bounces: u8) -> Path {
    let flight = Flight {
        at: from,
        velocity,
        rest: velocity * ticks,
        bounces_left: bounces.min(limits::BOUNCES),
        portals_left: limits::PORTALS,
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

    /// Like [`Path::distance_to`], but the legs before the one at index `first` touch nothing. So in
    /// Versus a bullet spares its own side until it has bounced.
    pub fn distance_from_leg(&self, first: usize, hull: Rect) -> Option<i32> {
        let (harmless, others) = self.legs.split_at_checked(first)?;
        let rest = Self { legs: others.iter().copied().collect(), velocity: self.velocity };
        Some(rest.distance_to(hull)? + harmless.iter().map(|leg| leg.step().length()).sum::<i32>())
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
