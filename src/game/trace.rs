//! Where a bullet goes. Bullets, the aim line, enemies and the bot all ask [`trace`].

use super::impact::Impact;
use super::{Bullet, WallId, Walls, limits};
use crate::math::{Rect, Vec2};
use arrayvec::ArrayVec;

/// One to each bounce, and one after the last.
const MOST_LEGS: usize = limits::BOUNCES as usize + 1;

/// A stretch of a bullet's flight.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    /// At least one.
    legs: ArrayVec<Leg, MOST_LEGS>,
    /// The bullet's velocity on the last leg.
    pub velocity: Vec2,
}

/// A straight piece of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leg {
    /// Where it starts.
    pub from: Vec2,
    /// Where it ends.
    pub to: Vec2,
    /// What the bullet meets there.
    pub contact: Contact,
}

/// What ends a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contact {
    /// The time is up, and the bullet flies on.
    Nothing,
    /// A wall or the arena's edge, which sends it on to the next leg.
    Bounce,
    /// A wall or the edge, with no bounce left.
    Spent,
    /// This crate.
    Crate(WallId),
}

impl Leg {
    /// From its start to its end.
    pub fn step(self) -> Vec2 {
        self.to - self.from
    }
}

impl Path {
    /// Its legs, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// Where it bounces.
    pub fn bounces(&self) -> impl Iterator<Item = Vec2> {
        self.legs.iter().filter(|leg| leg.contact == Contact::Bounce).map(|leg| leg.to)
    }

    /// Where it ends.
    pub fn last(&self) -> Vec2 {
        self.legs[self.legs.len() - 1].to
    }

    /// What it ends in.
    pub fn end(&self) -> Contact {
        self.legs[self.legs.len() - 1].contact
    }

    /// How far the bullet flies before it touches `hull`, if it does.
    pub fn distance_to(&self, hull: Rect) -> Option<i32> {
        self.distance_from_leg(0, hull)
    }

    /// How often it has bounced when it has flown this `distance`.
    pub fn bounces_within(&self, distance: i32) -> u8 {
        let mut flown = 0;
        let is_passed = |leg: &&Leg| {
            flown += leg.step().length();
            flown < distance && leg.contact == Contact::Bounce
        };
        self.legs.iter().take_while(is_passed).count() as u8
    }

    /// The same as [`Path::distance_to`], where the legs before the one at index `first` touch nothing.
    pub fn distance_from_leg(&self, first: usize, hull: Rect) -> Option<i32> {
        let target = hull.grown(Bullet::RADIUS);
        for (index, leg) in self.legs.iter().enumerate().skip(first) {
            if let Some(part) = target.entry(leg.from, leg.step()) {
                let before: i32 = self.legs[..index].iter().map(|leg| leg.step().length()).sum();
                return Some(before + leg.step().part(part).length());
            }
        }
        None
    }
}

/// Follows a bullet from `from` for so many `ticks` at `velocity`, with so many `bounces` left.
pub fn trace(walls: &Walls, mut from: Vec2, mut velocity: Vec2, ticks: i32, bounces: u8) -> Path {
    let bounces = usize::from(bounces.min(limits::BOUNCES));
    let mut legs = ArrayVec::new();
    let mut rest = velocity * ticks;
    loop {
        let Some(impact) = Impact::first(walls, from, rest) else {
            legs.push(Leg { from, to: from + rest, contact: Contact::Nothing });
            return Path { legs, velocity };
        };
        let contact = match impact.crate_hit(walls) {
            Some(wall) => Contact::Crate(wall),
            None if legs.len() == bounces => Contact::Spent,
            None => Contact::Bounce,
        };
        let to = impact.at();
        legs.push(Leg { from, to, contact });
        if contact != Contact::Bounce {
            return Path { legs, velocity };
        }
        let flip = impact.flip(walls);
        (from, rest, velocity) = (to, (from + rest - to).times(flip), velocity.times(flip));
    }
}
