//! A bullet in flight: the original's `Bullet`.

use super::trace::trace_on;
use super::{Contact, Event, Mine, Path, TankId, Walls, trace};
use crate::math::{Angle, Rect, SUBPIXELS, Vec2};

/// How far a bullet flies on its first tick. It starts at the tank's centre and not at the
/// muzzle, so a barrel that pokes through a wall or an enemy cannot fire on the far side.
const BARREL: i32 = 28 * SUBPIXELS;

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
    /// The path of this shot's first so many `ticks`, if no tank is in the way.
    pub fn path(self, walls: &Walls, ticks: i32) -> Path {
        trace(walls, self.from, self.aim.step(self.speed), ticks, self.bounces)
    }

    /// Its path until its bounces are used up.
    pub fn whole_path(self, walls: &Walls) -> Path {
        const LONG_ENOUGH: i32 = 8000;
        self.path(walls, LONG_ENOUGH)
    }

    /// The ticks of flight that the bullet makes at once as it leaves the barrel.
    pub const fn head_start(self) -> i32 {
        BARREL / self.speed
    }
}

/// A bullet. It keeps this tick's path, for the hit steps to test.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bullet {
    /// The tank that fired it.
    pub owner: TankId,
    /// How it was fired.
    pub shot: Shot,
    /// Its centre.
    pub at: Vec2,
    /// In subpixels a tick.
    pub velocity: Vec2,
    /// It vanishes at the hit after the last of these.
    pub bounces_left: u8,
    /// How often it has come out of a portal.
    pub portals_passed: u8,
    /// Whether it has come off a mirror.
    pub is_mirrored: bool,
    /// Whether it follows a player.
    pub is_rocket: bool,
    /// Where it flew this tick; `None` until it has left the barrel.
    pub path: Option<Path>,
}

impl Bullet {
    /// The radius, in subpixels.
    pub const RADIUS: i32 = 6 * SUBPIXELS;

    /// It passes so many portals, and is spent by the next.
    pub const PORTALS: u8 = 8;

    pub(crate) fn fire(owner: TankId, shot: Shot, events: &mut Vec<Event>) -> Self {
        events.push(Event::Fired { by: owner, at: shot.from, aim: shot.aim });
        let velocity = shot.aim.step(shot.speed);
        Self {
            owner,
            shot,
            at: shot.from,
            velocity,
            bounces_left: shot.bounces,
            portals_passed: 0,
            is_mirrored: false,
            is_rocket: false,
            path: None,
        }
    }

    /// How often it has bounced.
    pub const fn bounces_made(&self) -> u8 {
        self.shot.bounces - self.bounces_left
    }

    /// Where it will fly in the next so many `ticks`, if no tank is in the way.
    pub fn path_ahead(&self, walls: &Walls, ticks: i32) -> Path {
        trace_on(
            walls,
            self.at,
            self.velocity,
            ticks,
            self.bounces_left,
            Self::PORTALS - self.portals_passed,
        )
    }

    /// Flies for one tick.
    pub(crate) fn fly(&mut self, walls: &Walls, events: &mut Vec<Event>) {
        let ticks = if self.path.is_none() { self.shot.head_start() } else { 1 };
        let path = self.path_ahead(walls, ticks);
        (self.at, self.velocity) = (path.last(), path.velocity);
        for legs in path.legs().windows(2) {
            let (by, at) = (self.owner, legs[0].to);
            if legs[0].contact == Contact::Portal {
                self.portals_passed += 1;
                events.push(Event::Teleported { by, from: at, to: legs[1].from });
            } else {
                self.bounces_left -= 1;
                self.is_mirrored |= legs[0].contact == Contact::Mirror;
                events.push(Event::Bounced { by, at });
            }
        }
        self.path = Some(path);
    }

    /// Says whether a wall or a mine ended this tick's flight, and breaks a crate. This comes after
    /// the test for tanks, so that one bullet never hits both.
    pub(crate) fn land(
        &self,
        walls: &mut Walls,
        mines: &mut [Mine],
        events: &mut Vec<Event>,
    ) -> bool {
        if Mine::is_struck(mines, self) {
            return true;
        }
        let by = self.owner;
        match self.path.as_ref().map_or(Contact::Nothing, Path::end) {
            Contact::Nothing | Contact::Bounce | Contact::Mirror | Contact::Portal => return false,
            // Another bullet may have broken it in this very tick.
            Contact::Crate(id) if walls.is_standing(id) => {
                walls.knock_down(id);
                events.push(Event::CrateBroken { by, rect: walls.get(id).rect });
            }
            // A barrel or a switch reports the hit itself.
            Contact::Soft(id) if walls.strike(id, by, events) => {}
            Contact::Crate(_) | Contact::Soft(_) | Contact::Spent => {
                events.push(Event::BulletSpent { by, at: self.at })
            }
        }
        true
    }

    /// How far it flew this tick before it touched `hull`, if it did.
    pub(crate) fn hit_on(&self, hull: Rect) -> Option<i32> {
        self.path.as_ref()?.distance_to(hull)
    }

    /// The square that it covers.
    pub const fn hit_box(&self) -> Rect {
        Rect::around(self.at, Self::RADIUS)
    }
}
