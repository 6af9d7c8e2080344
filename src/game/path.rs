//! A bullet's flight as [`trace`](super::trace()) gives it: straight legs, and what ends each.

use super::{Bullet, WallId, limits};
use crate::math::{Rect, Vec2};
use arrayvec::ArrayVec;

/// One to each bounce and each portal, and one after the last.
const MOST_LEGS: usize = (limits::BOUNCES + Bullet::PORTALS) as usize + 1;

/// A stretch of a bullet's flight.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    /// At least one.
    pub(super) legs: ArrayVec<Leg, MOST_LEGS>,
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
    /// A wall, the edge or a mirror with no bounce left, or one portal too many.
    Spent,
    /// This crate.
    Crate(WallId),
    /// This soft wall, barrel or switch.
    Soft(WallId),
    /// A mirror, which counts as a bounce.
    Mirror,
    /// A portal. The next leg starts at its twin.
    Portal,
}

impl Contact {
    /// Whether it takes one of a bullet's bounces.
    const fn is_bounce(self) -> bool {
        matches!(self, Self::Bounce | Self::Mirror)
    }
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
        self.legs.iter().filter(|leg| leg.contact.is_bounce()).map(|leg| leg.to)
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
        let (mut flown, mut bounces) = (0, 0);
        for leg in &self.legs {
            flown += leg.step().length();
            if flown < distance && leg.contact.is_bounce() {
                bounces += 1;
            }
        }
        bounces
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
