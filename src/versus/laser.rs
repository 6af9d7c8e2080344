//! The laser: a bullet's whole path at once, which is shown for a moment first.

use super::event::wrap_events;
use super::{Event, Round};
use crate::game::{Bullet, Path, Shot, TankId, Walls, strike_objects};
use crate::math::Ticks;

/// A laser that is about to strike.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Laser {
    /// It follows the path of this shot.
    pub shot: Shot,
    /// The time until it strikes.
    pub wait: Ticks,
}

impl Laser {
    /// How long its line is shown.
    pub const WARNING: Ticks = Ticks::from_millis(500);
    /// It reaches as far as a bullet flies in so many ticks, and bounces so often.
    const REACH: i32 = 240;
    const BOUNCES: u8 = 4;

    pub(super) fn aim(shot: Shot, events: &mut Vec<Event>) -> Self {
        events.push(Event::LaserAimed(shot.from));
        Self { shot, wait: Self::WARNING }
    }

    /// The line of a laser that is fired like `shot`.
    pub fn path(shot: Shot, walls: &Walls) -> Path {
        Shot { bounces: Self::BOUNCES, ..shot }.path(walls, Self::REACH)
    }
}

impl Round {
    /// A laser hits every tank on its line, and those of its own side after the first bounce.
    pub(super) fn strike_lasers(&mut self, events: &mut Vec<Event>) {
        // All that are due strike, though one may destroy the tank of another.
        let mut due = Vec::new();
        for fighter in &mut self.fighters {
            let Some(laser) = &mut fighter.laser else { continue };
            laser.wait.count_down();
            if laser.wait.is_zero() {
                due.push((fighter.seat, fighter.team, laser.shot));
                fighter.laser = None;
            }
        }
        for (seat, team, shot) in due {
            let path = Laser::path(shot, &self.walls);
            events.push(Event::LaserStruck(seat, shot));
            self.walls.strike_mirrors(&path);
            for fighter in self.fighters.iter_mut().filter(|it| it.is_alive()) {
                let first_leg = usize::from(fighter.team == team);
                if let Some(distance) = path.distance_from_leg(first_leg, fighter.tank.hull()) {
                    fighter.take_hit(seat, path.bounces_within(distance + 1), events);
                }
            }
            // Its end does to a wall what a bullet would. It passes over mines.
            let mut end = Bullet::fire(TankId::Player(seat), shot, &mut Vec::new());
            end.at = path.last();
            end.path = Some(path);
            wrap_events(events, |events| {
                strike_objects(&mut end, &mut self.walls, &mut [], events);
                end.vanish_if_spent(events);
            });
        }
    }
}
