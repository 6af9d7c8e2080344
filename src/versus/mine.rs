//! A mine, and its blast.

use super::{Event, Round};
use crate::game::{self, Bullet, TankId, Wall, WallKind};
use crate::math::{Rect, SUBPIXELS, Ticks, Vec2};
use crate::seat::Seat;

/// It goes off by itself after this long.
const LIFE: Ticks = Ticks::from_millis(10_000);
/// For this long it ignores tanks and bullets, so that its owner can get away.
const ARMING: Ticks = Ticks::from_millis(1000);
/// It goes off this long after an opponent comes near, or after a bullet or a blast strikes it.
const TRIPPED: Ticks = Ticks::from_millis(500);
const STRUCK: Ticks = Ticks::from_millis(150);

/// A mine on the ground.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Mine {
    /// The seat of the tank that laid it.
    pub owner: Seat,
    /// Its centre.
    pub at: Vec2,
    /// The time until it goes off.
    pub fuse: Ticks,
}

impl Mine {
    /// How far its blast reaches, to a tank's centre.
    pub const BLAST: i32 = 90 * SUBPIXELS;
    /// How near an opponent's centre must come to trip it. Driving on is too slow; backing off is not.
    pub const TRIP: i32 = 60 * SUBPIXELS;
    const RADIUS: i32 = 11 * SUBPIXELS;

    pub(super) fn lay(owner: Seat, at: Vec2, events: &mut Vec<Event>) -> Self {
        events.push(Event::MineLaid(at));
        Self { owner, at, fuse: LIFE }
    }

    /// Whether it is about to go off.
    pub fn is_tripped(&self) -> bool {
        self.fuse <= TRIPPED
    }

    pub(super) fn is_hit_by(&self, bullet: &Bullet) -> bool {
        self.is_armed() && bullet.hit_on(Rect::around(self.at, Self::RADIUS)).is_some()
    }

    pub(super) fn set_off(&mut self) {
        self.fuse = self.fuse.min(STRUCK);
    }

    fn is_armed(&self) -> bool {
        self.fuse + ARMING <= LIFE
    }
}

impl Round {
    pub(super) fn burn_fuses(&mut self, events: &mut Vec<Event>) {
        for mine in self.mines.iter_mut().filter(|mine| mine.is_armed()) {
            let own_team = self.fighters[mine.owner.index()].team;
            let mut opponents =
                self.fighters.iter().filter(|it| it.is_alive() && it.team != own_team);
            if opponents.any(|it| {
                (it.tank.at - mine.at).length() < Mine::TRIP
                    && self.walls.is_exposed(mine.at, it.tank.at)
            }) {
                mine.fuse = mine.fuse.min(TRIPPED);
            }
        }
        let due: Vec<Mine> = self.mines.extract_if(.., |mine| mine.fuse.count_down()).collect();
        due.into_iter().for_each(|mine| self.blast(mine, events));
    }

    /// A blast is a hit on every tank, sets off other mines and breaks crates. Solid walls stop it.
    fn blast(&mut self, Mine { owner, at, .. }: Mine, events: &mut Vec<Event>) {
        events.push(Event::Blast(at));
        let reaches =
            |point: Vec2| (point - at).length() <= Mine::BLAST && self.walls.is_exposed(at, point);
        for fighter in self.fighters.iter_mut().filter(|it| it.is_alive() && reaches(it.tank.at)) {
            fighter.take_hit(owner, 0, events);
        }
        self.mines.iter_mut().filter(|mine| reaches(mine.at)).for_each(Mine::set_off);
        let crates = self
            .walls
            .standing()
            .filter(|wall| wall.kind == WallKind::Crate && reaches(wall.rect.nearest(at)));
        for Wall { id, rect, .. } in crates.collect::<Vec<_>>() {
            self.walls.break_crate(id);
            events
                .push(Event::Bullet(game::Event::CrateBroken { by: TankId::Player(owner), rect }));
        }
    }
}
