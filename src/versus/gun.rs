//! When a tank may fire, and what leaves its gun.

use super::event::wrap_events;
use super::{Event, Fighter, Laser, Missile, PickUpKind, Round};
use crate::game::{Command, Mine, PLAYER_RELOAD, TankId};
use crate::math::Angle;
use crate::seat::Seat;

/// The angle between the bullets of a spread shot.
const SPREAD: i32 = Angle::steps_in(11);

impl Round {
    /// How many more bullets the tank in `seat` may have in flight.
    pub fn bullets_left(&self, seat: Seat) -> usize {
        let flying = self.missiles.iter().filter(|missile| missile.owner == seat).count();
        Fighter::MOST_IN_FLIGHT.saturating_sub(flying)
    }

    /// Whether the tank in `seat` has something to fire, now or once it has reloaded.
    pub fn is_loaded(&self, seat: Seat) -> bool {
        let fighter = &self.fighters[seat.index()];
        let has_shot = fighter.weapon.is_some() || self.bullets_left(seat) > 0;
        self.is_live() && fighter.is_alive() && fighter.laser.is_none() && has_shot
    }

    /// Whether a shot in the next command of `seat` would fire.
    pub fn can_fire(&self, seat: Seat) -> bool {
        self.is_loaded(seat) && self.fighters[seat.index()].reload.is_zero()
    }

    pub(super) fn fire(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        for (seat, command) in Seat::ALL.into_iter().zip(commands) {
            if let Some(aim) = command.shot.filter(|_| self.can_fire(seat)) {
                self.fire_gun(seat, aim, events);
            }
            self.fighters[seat.index()].reload.count_down();
        }
    }

    fn fire_gun(&mut self, seat: Seat, aim: Angle, events: &mut Vec<Event>) {
        let fighter = &mut self.fighters[seat.index()];
        (fighter.tank.turret, fighter.reload) = (aim, PLAYER_RELOAD);
        events.push(Event::Fired(seat));
        let shot = fighter.shot(aim);
        let weapon = fighter.use_weapon();
        match weapon {
            None | Some(PickUpKind::Shield) => {
                self.missiles.push(Missile::bullet(seat, shot, events))
            }
            Some(PickUpKind::Spread) => {
                let shots = [-SPREAD, 0, SPREAD].map(|aside| fighter.shot(aim.turned(aside)));
                self.missiles.extend(shots.map(|shot| Missile::bullet(seat, shot, events)));
            }
            Some(PickUpKind::Laser) => fighter.laser = Some(Laser::aim(shot, events)),
            Some(PickUpKind::Rocket) => self.missiles.push(Missile::rocket(seat, shot, events)),
            Some(PickUpKind::Mines) => self.mines.push(wrap_events(events, |events| {
                Mine::lay(TankId::Player(seat), shot.from, events)
            })),
        }
    }
}
