//! Where a bullet goes. Bullets, the aim line, enemies and the bot all ask [`trace`].

use super::impact::Impact;
use super::objects::Deflection;
use super::{Bullet, Wall, WallId, WallKind, Walls, limits};
use crate::math::{Rect, Vec2};
use arrayvec::ArrayVec;

/// One to each bounce and each portal, and one after the last.
const MOST_LEGS: usize = (limits::BOUNCES + Bullet::PORTALS) as usize + 1;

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
    pub const fn is_bounce(self) -> bool {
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

    /// The leg that it is on when it has flown this `distance`, after all those before it.
    pub fn legs_within(&self, distance: i32) -> &[Leg] {
        let mut flown = 0;
        let is_passed = |leg: &&Leg| {
            flown += leg.step().length();
            flown < distance
        };
        &self.legs[..=self.legs[..self.legs.len() - 1].iter().take_while(is_passed).count()]
    }

    /// How often it has bounced by then.
    pub fn bounces_within(&self, distance: i32) -> u8 {
        self.legs_within(distance)
            .iter()
            .rev()
            .skip(1)
            .filter(|leg| leg.contact.is_bounce())
            .count() as u8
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
pub fn trace(walls: &Walls, from: Vec2, velocity: Vec2, ticks: i32, bounces: u8) -> Path {
    trace_on(walls, from, velocity, ticks, bounces, Bullet::PORTALS)
}

/// The same for one that can pass only so many more `portals`.
pub(super) fn trace_on(
    walls: &Walls,
    mut from: Vec2,
    mut velocity: Vec2,
    ticks: i32,
    bounces: u8,
    mut portals: u8,
) -> Path {
    let (mut legs, mut bounces) = (ArrayVec::new(), bounces.min(limits::BOUNCES));
    let mut rest = velocity * ticks;
    loop {
        let impact = Impact::first(walls, from, rest);
        let deflection = walls
            .deflection(from, rest, velocity)
            .filter(|it| impact.is_none_or(|impact| it.part < impact.part));
        let (to, contact) = match (deflection, impact) {
            (Some(deflection), _) => (deflection.at, deflection.contact),
            (None, Some(impact)) => {
                (impact.at(), impact.absorber(walls).map_or(Contact::Bounce, absorbed_by))
            }
            (None, None) => (from + rest, Contact::Nothing),
        };
        let left = if contact == Contact::Portal { &mut portals } else { &mut bounces };
        let goes_on = contact.is_bounce() || contact == Contact::Portal;
        legs.push(Leg {
            from,
            to,
            contact: if goes_on && *left == 0 { Contact::Spent } else { contact },
        });
        if !goes_on || *left == 0 {
            return Path { legs, velocity };
        }
        (*left, rest) = (*left - 1, from + rest - to);
        if let Some(Deflection { onward_from, turn, .. }) = deflection {
            (from, rest, velocity) = (onward_from, turn(rest), turn(velocity));
        } else if let Some(flip) = impact.map(|impact| impact.flip(walls)) {
            (from, rest, velocity) = (to, rest.times(flip), velocity.times(flip));
        }
    }
}

fn absorbed_by(wall: Wall) -> Contact {
    if wall.kind == WallKind::Crate { Contact::Crate(wall.id) } else { Contact::Soft(wall.id) }
}
