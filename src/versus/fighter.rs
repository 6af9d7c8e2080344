//! One tank in a round.

use super::{Event, Kill, Laser, PickUpKind, Round, Team};
use crate::game::{
    Axis, Command, Direction, Obstacles, PLAYER_BULLET_SPEED, PLAYER_SPEED, Shot, Tank,
};
use crate::math::{Angle, Rect, Ticks, Vec2};
use crate::seat::Seat;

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
    pub(super) reload: Ticks,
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

    /// A new weapon takes the place of the old one.
    pub(super) fn take(&mut self, kind: PickUpKind) {
        match kind {
            PickUpKind::Spread | PickUpKind::Mines => self.weapon = Some((kind, 3)),
            PickUpKind::Laser | PickUpKind::Rocket => self.weapon = Some((kind, 1)),
            PickUpKind::Shield => self.has_shield = true,
        }
    }

    /// Uses up one shot of its picked-up weapon, and gives that; `None` if it has only bullets.
    pub(super) fn use_weapon(&mut self) -> Option<PickUpKind> {
        let (kind, left) = self.weapon?;
        self.weapon = (left > 1).then(|| (kind, left - 1));
        Some(kind)
    }
}

impl Round {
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
}
