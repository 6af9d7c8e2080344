//! A bullet in flight: the original's `Bullet`.

use super::{Event, Path, PathEnd, Walls, trace};
use crate::math::{Angle, Rect, SUBPIXELS, Vec2};

/// How far a bullet flies on its first tick. It starts at the tank's centre and not at the
/// muzzle, so a barrel that pokes through a wall or an enemy cannot fire on the far side.
const BARREL: i32 = 28 * SUBPIXELS;

/// All that decides a bullet's flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The ticks of flight that the bullet makes at once as it leaves the barrel.
    pub const fn head_start(self) -> i32 {
        BARREL / self.speed
    }
}

/// A bullet. It keeps this tick's path, for the hit steps to test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bullet {
    /// How it was fired.
    pub shot: Shot,
    /// Its centre.
    pub at: Vec2,
    /// In subpixels a tick.
    pub velocity: Vec2,
    /// It vanishes at the hit after the last of these.
    pub bounces_left: u8,
    /// Where it flew this tick; `None` until it has left the barrel.
    pub path: Option<Path>,
}

impl Bullet {
    /// The radius, in subpixels.
    pub const RADIUS: i32 = 6 * SUBPIXELS;

    pub(super) fn new(shot: Shot) -> Self {
        let velocity = shot.aim.step(shot.speed);
        Self { shot, at: shot.from, velocity, bounces_left: shot.bounces, path: None }
    }

    /// Where it will fly in the next so many `ticks`, if no tank is in the way.
    pub fn path_ahead(&self, walls: &Walls, ticks: i32) -> Path {
        trace(walls, self.at, self.velocity, ticks, self.bounces_left)
    }

    /// Flies for one tick.
    pub(super) fn fly(&mut self, walls: &Walls, events: &mut Vec<Event>) {
        let ticks = if self.path.is_none() { self.shot.head_start() } else { 1 };
        let path = self.path_ahead(walls, ticks);
        self.at = path.last();
        self.bounces_left -= path.bounces().len() as u8;
        events.extend(path.bounces().iter().map(|&at| Event::Bounced { at }));
        if let PathEnd::Flying(velocity) = path.end {
            self.velocity = velocity;
        }
        self.path = Some(path);
    }

    /// Says whether a wall ended this tick's flight, and breaks it if it is a crate. This comes
    /// after the test for tanks, so that one bullet never hits both.
    pub(super) fn land(&self, walls: &mut Walls, events: &mut Vec<Event>) -> bool {
        events.push(match self.path.as_ref().map(|path| path.end) {
            None | Some(PathEnd::Flying(_)) => return false,
            Some(PathEnd::Crate(wall)) if walls.break_crate(wall) => {
                Event::CrateBroken { rect: wall.rect }
            }
            Some(_) => Event::BulletSpent { at: self.at },
        });
        true
    }

    /// How far it flew this tick before it touched `hull`, if it did.
    pub(super) fn hit_on(&self, hull: Rect) -> Option<i32> {
        self.path.as_ref()?.distance_to(hull)
    }
}
