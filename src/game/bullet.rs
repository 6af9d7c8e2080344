//! The original's `Bullet`: how it is fired, flies, bounces and hits.
//!
//! A bullet does not jump from one place to the next. Each tick gives it a [`Path`], made of
//! straight *legs* from bounce to bounce, and hits are tested along all of that.
//!
//! Read `Bullet::fly` first. It has the path worked out by `Flight::follow`, and then moves the bullet
//! to its end. The bounce is `Flight::fly_to_wall`, and the hit is `Path::distance_to`.

use super::wall::Impact;
use super::{Event, TankId, WallId, Walls, additions, limits};
use crate::math::{Angle, Rect, SUBPIXELS, Vec2};
use arrayvec::ArrayVec;

/// How far a bullet flies on its first tick. It starts at the tank's centre and not at the
/// muzzle, so a barrel that pokes through a wall or an enemy cannot fire on the far side.
const BARREL: i32 = 28 * SUBPIXELS;
/// The longest path has a leg to each bounce and each portal, and one after the last.
const MOST_LEGS: usize = (limits::BOUNCES + limits::PORTALS) as usize + 1;

/// All that decides a bullet's flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    /// The centre of the tank that fires.
    pub from: Vec2,
    /// The way that it leaves.
    pub aim: Angle,
    /// In subpixels a tick.
    pub speed: i32,
    /// How often it may bounce.
    pub bounces: u8,
}

impl Shot {
    /// The ticks of flight that the bullet makes at once as it leaves the barrel.
    pub const fn head_start(self) -> i32 {
        BARREL / self.speed
    }
}

/// A bullet, in subpixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bullet {
    /// The tank that fired it.
    pub owner: TankId,
    /// How it was fired.
    pub shot: Shot,
    /// Its centre.
    pub at: Vec2,
    /// How far it flies in a tick.
    pub velocity: Vec2,
    /// With none left, it vanishes at the next wall.
    pub bounces_left: u8,
    /// Where it flew in this tick; `None` until it has left the barrel.
    pub path: Option<Path>,
    pub(crate) state: BulletState,
    /// An addition: how often it has come out of a portal.
    pub portals_passed: u8,
    /// An addition: whether it has come off a mirror.
    pub is_mirrored: bool,
    /// An addition: whether it follows a player.
    pub is_rocket: bool,
    /// An addition: whether it has flown on through a tank, and so is no miss.
    pub has_pierced: bool,
}

/// Steps 6 and 7 first mark the bullets that are done, and then erase those from their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BulletState {
    Flying,
    Hit,
    Missed,
}

impl Bullet {
    /// The radius. To the rules a bullet is a square, and this is half of its side.
    pub const RADIUS: i32 = 6 * SUBPIXELS;

    pub(crate) fn fire(owner: TankId, shot: Shot, events: &mut Vec<Event>) -> Self {
        events.push(Event::Fired { by: owner, at: shot.from, aim: shot.aim });
        Self {
            owner,
            shot,
            at: shot.from,
            velocity: shot.aim.step(shot.speed),
            bounces_left: shot.bounces,
            path: None,
            state: BulletState::Flying,
            portals_passed: 0,
            is_mirrored: false,
            is_rocket: false,
            has_pierced: false,
        }
    }

    /// Flies for one tick, or out of the barrel if it has only just been fired.
    pub(crate) fn fly(&mut self, walls: &Walls, events: &mut Vec<Event>) {
        let ticks = if self.path.is_none() { self.shot.head_start() } else { 1 };
        let path = self.path_ahead(walls, ticks);
        self.at = path.last();
        self.velocity = path.velocity;
        for at in path.bounces() {
            self.bounces_left -= 1;
            events.push(Event::Bounced(at));
        }
        additions::note_objects_passed(self, &path, events);
        self.path = Some(path);
    }

    /// Where it will fly in the next `ticks` ticks, if no tank is in the way.
    pub fn path_ahead(&self, walls: &Walls, ticks: i32) -> Path {
        let flight = Flight {
            at: self.at,
            velocity: self.velocity,
            rest: self.velocity * ticks,
            bounces_left: self.bounces_left,
            portals_left: limits::PORTALS - self.portals_passed,
        };
        flight.follow(walls)
    }

    /// How far it flew in this tick before it touched `hull`; `None` if it did not.
    pub(crate) fn distance_to(&self, hull: Rect) -> Option<i32> {
        self.path.as_ref()?.distance_to(hull)
    }

    /// Ends a bullet that has hit no tank, and has come to a wall with no bounce left.
    pub(crate) fn vanish_if_spent(&mut self, events: &mut Vec<Event>) {
        let is_stopped = self.path.as_ref().is_some_and(|path| path.end() != Contact::Nothing);
        if self.is_flying() && is_stopped {
            self.state = BulletState::Missed;
            events.push(Event::BulletSpent(self.at));
        }
    }

    pub(crate) fn is_flying(&self) -> bool {
        self.state == BulletState::Flying
    }

    /// How often it has bounced.
    pub const fn bounces_made(&self) -> u8 {
        self.shot.bounces - self.bounces_left
    }
}

/// A copy of a bullet, which is sent ahead to work out the bullet's path leg by leg.
pub(super) struct Flight {
    pub at: Vec2,
    pub velocity: Vec2,
    /// How far it has still to fly.
    pub rest: Vec2,
    pub bounces_left: u8,
    /// An addition: the portals that it may yet pass.
    pub portals_left: u8,
}

impl Flight {
    pub fn follow(mut self, walls: &Walls) -> Path {
        let mut legs = ArrayVec::new();
        loop {
            let impact = walls.first_impact(self.at, self.rest);
            let leg = if let Some(object) = additions::object_ahead(&self, impact, walls) {
                object.meet(&mut self)
            } else if let Some(impact) = impact {
                self.fly_to_wall(impact, walls)
            } else {
                self.fly_to(self.at + self.rest, Contact::Nothing)
            };
            legs.push(leg);
            let goes_on = leg.contact.is_bounce() || leg.contact == Contact::Portal;
            if !goes_on {
                return Path { legs, velocity: self.velocity };
            }
        }
    }

    /// The bounce. What is left of the flight turns with the bullet, so it loses no distance.
    fn fly_to_wall(&mut self, impact: Impact, walls: &Walls) -> Leg {
        if self.bounces_left == 0 {
            return self.fly_to(impact.at(), Contact::Spent);
        }
        let leg = self.fly_to(impact.at(), Contact::Bounce);
        let flip = walls.reflection(impact);
        self.velocity = self.velocity.times(flip);
        self.rest = self.rest.times(flip);
        self.bounces_left -= 1;
        leg
    }

    pub fn fly_to(&mut self, to: Vec2, contact: Contact) -> Leg {
        let leg = Leg { from: self.at, to, contact };
        self.rest = self.rest - leg.step();
        self.at = to;
        leg
    }
}

/// A stretch of a bullet's flight.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    /// At least one. An `ArrayVec` is a `Vec` with a fixed capacity.
    pub(super) legs: ArrayVec<Leg, MOST_LEGS>,
    /// The bullet's velocity on the last leg.
    pub velocity: Vec2,
}

impl Path {
    /// The hit test: how far the bullet flies before it touches `hull`, if it does. Its square
    /// touches the hull just when its centre enters a hull that is larger by its radius.
    pub fn distance_to(&self, hull: Rect) -> Option<i32> {
        let target = hull.grown(Bullet::RADIUS);
        for (index, leg) in self.legs.iter().enumerate() {
            if let Some(part) = target.entry(leg.from, leg.step()) {
                let before: i32 = self.legs[..index].iter().map(|leg| leg.step().length()).sum();
                return Some(before + leg.step().part(part).length());
            }
        }
        None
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

impl Leg {
    /// From its start to its end.
    pub fn step(self) -> Vec2 {
        self.to - self.from
    }
}

/// What ends a leg. All but the first three are additions.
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
    /// This mirror, which counts as a bounce.
    Mirror(WallId),
    /// A portal. The next leg starts at its twin.
    Portal,
}

impl Contact {
    /// Whether it takes one of a bullet's bounces.
    pub(super) const fn is_bounce(self) -> bool {
        matches!(self, Self::Bounce | Self::Mirror(_))
    }
}
