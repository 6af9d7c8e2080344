//! One tank in a round, and its gun.

use super::missile::wrap_events;
use super::{Event, Kill, Laser, Missile, PickUpKind, Round, Team};
use crate::game::{
    Axis, Command, Direction, Mine, Obstacles, PLAYER_BULLET_SPEED, PLAYER_RELOAD, PLAYER_SPEED,
    Shot, Tank, TankId,
};
use crate::math::{Angle, Rect, Ticks, Vec2};
use crate::seat::Seat;

/// The angle between the bullets of a spread shot.
const SPREAD: i32 = Angle::steps_in(11);

/// A tank of Versus.
#[derive(Clone, Debug, Hash)]
pub struct Fighter {
    /// Whose commands it follows.
    pub seat: Seat,
    /// Whom it wins with.
    pub team: Team,
    /// Its body.
    pub tank: Tank,
    /// How it was destroyed, if it has been.
    pub fate: Option<Kill>,
    /// What its gun holds in the place of bullets, and how many more of them.
    pub weapon: Option<(PickUpKind, u8)>,
    /// Whether it will outlive one hit.
    pub has_shield: bool,
    /// A laser that is about to strike. The tank stands still until it has.
    pub laser: Option<Laser>,
    reload: Ticks,
}

impl Fighter {
    /// How often its bullets bounce.
    pub const BOUNCES: u8 = 6;
    /// It cannot fire while so many of its bullets are in flight.
    pub const MOST_IN_FLIGHT: usize = 5;

    /// One that stands `at` a place, and faces the middle of the `arena`.
    pub(super) fn new(seat: Seat, team: Team, at: Vec2, arena: Rect) -> Self {
        let heading = if at.x < arena.center().x { Direction::Right } else { Direction::Left };
        let tank = Tank {
            at,
            heading,
            turret: heading.angle(),
            ..Tank::new(Vec2::ZERO, Axis::Horizontal, Tank::SIDE)
        };
        Self {
            seat,
            team,
            tank,
            fate: None,
            weapon: None,
            has_shield: false,
            laser: None,
            reload: Ticks::ZERO,
        }
    }

    /// Whether it still fights.
    pub const fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    /// The plain shot that it would fire from where it stands, at `aim`.
    pub const fn shot(&self, aim: Angle) -> Shot {
        Shot { from: self.tank.at, aim, speed: PLAYER_BULLET_SPEED, bounces: Self::BOUNCES }
    }

    /// Takes a hit from the tank in seat `by`, with a shot that had so many `bounces` behind it.
    pub(super) fn take_hit(&mut self, by: Seat, bounces: u8, events: &mut Vec<Event>) {
        if self.has_shield {
            self.has_shield = false;
            events.push(Event::ShieldBroken(self.tank.at));
        } else {
            self.destroy(Some(by), bounces, events);
        }
    }

    pub(super) fn destroy(&mut self, by: Option<Seat>, bounces: u8, events: &mut Vec<Event>) {
        let kill = Kill { victim: self.seat, at: self.tank.at, by, bounces };
        (self.fate, self.laser) = (Some(kill), None);
        events.push(Event::Destroyed(kill));
    }

    /// Uses up one shot of its picked-up weapon, and gives that; `None` if it has only bullets.
    fn use_weapon(&mut self) -> Option<PickUpKind> {
        let (kind, left) = self.weapon?;
        self.weapon = (left > 1).then(|| (kind, left - 1));
        Some(kind)
    }
}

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

    pub(super) fn drive(&mut self, commands: &[Command]) {
        for (index, command) in commands.iter().enumerate() {
            let others = self.living().filter(|other| other.seat.index() != index);
            let tanks: Vec<Rect> = others.map(|other| other.tank.hull()).collect();
            let fighter = &mut self.fighters[index];
            if let Some(direction) =
                command.drive.filter(|_| fighter.is_alive() && fighter.laser.is_none())
            {
                let obstacles = Obstacles { walls: &self.walls, tanks: &tanks };
                fighter.tank.steer(direction, PLAYER_SPEED, obstacles);
            }
        }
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
