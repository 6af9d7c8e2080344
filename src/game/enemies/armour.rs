//! What keeps a bullet from hurting an enemy. The original's has nothing.

use crate::game::{Bullet, Channel, Contact, Event, Leg, OpTank, Walls};
use crate::math::{Angle, Vec2};

/// A plate covers so much to either side of where the turret points.
const PLATE: i32 = Angle::steps_in(60);

/// What an enemy is proof against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Armour {
    /// Nothing.
    None,
    /// Bullets from the front, which it reflects.
    Plate,
    /// Every bullet. Blasts hurt it.
    AllButBlasts,
    /// All but a bullet that has come off a mirror.
    AllButMirrored,
    /// All but a bullet that has come out of a portal.
    AllButTeleported,
    /// Everything, unless this channel is flipped.
    Field(Channel),
}

impl Armour {
    /// Whether it stops a bullet that comes along `legs`, and strikes a tank that is `facing` so at
    /// this `offset` from its centre. This is for bots, which plan whole flights.
    pub fn would_stop(self, walls: &Walls, legs: &[Leg], facing: Angle, offset: Vec2) -> bool {
        let has_met = |contact| legs.iter().rev().skip(1).any(|leg| leg.contact == contact);
        self.stops(
            walls,
            has_met(Contact::Mirror),
            has_met(Contact::Portal),
            facing.steps_to(Angle::of(offset)),
        )
    }

    fn stops(
        self,
        walls: &Walls,
        is_mirrored: bool,
        is_teleported: bool,
        off_the_front: i32,
    ) -> bool {
        match self {
            Self::None => false,
            Self::Plate => off_the_front.abs() <= PLATE,
            Self::AllButBlasts => true,
            Self::AllButMirrored => !is_mirrored,
            Self::AllButTeleported => !is_teleported,
            Self::Field(channel) => !walls.is_flipped(channel),
        }
    }
}

impl OpTank {
    /// What it is proof against at the moment.
    pub const fn armour(&self) -> Armour {
        self.spec.armour
    }

    /// Whether a blast is a hit on it.
    pub const fn feels_blasts(&self) -> bool {
        matches!(self.armour(), Armour::None | Armour::Plate | Armour::AllButBlasts)
    }

    /// How far `bullet` flew in this tick before it met this tank. One that is leaving a plate meets nothing.
    pub(in crate::game) fn met_by(&self, bullet: &Bullet) -> Option<i32> {
        let distance = bullet.hit_on(self.tank.hull())?;
        let is_leaving = || self.side_struck(bullet).dot(bullet.velocity) >= 0;
        (self.armour() != Armour::Plate || !is_leaving()).then_some(distance)
    }

    pub(in crate::game) fn wards_off(&self, bullet: &Bullet, walls: &Walls) -> bool {
        let off_the_front = || self.tank.turret.steps_to(Angle::of(self.side_struck(bullet)));
        self.armour() != Armour::None
            && self.armour().stops(
                walls,
                bullet.is_mirrored,
                bullet.portals_passed > 0,
                off_the_front(),
            )
    }

    /// A plate reflects a bullet that has a bounce left. Says whether it flies on.
    pub(in crate::game) fn turn_away(&self, bullet: &mut Bullet, events: &mut Vec<Event>) -> bool {
        let side = self.side_struck(bullet);
        let at = self.tank.at + side;
        events.push(Event::Warded { at });
        if self.armour() != Armour::Plate || bullet.bounces_left == 0 {
            events.push(Event::BulletSpent { by: bullet.owner, at });
            return false;
        }
        // The plate is round, so the bullet leaves as far to one side of the radius as it came from the other.
        let (outwards, came_from) = (Angle::of(side), Angle::of(-bullet.velocity));
        bullet.velocity = outwards.turned(came_from.steps_to(outwards)).step(bullet.shot.speed);
        (bullet.at, bullet.bounces_left) = (at, bullet.bounces_left - 1);
        true
    }

    /// From its centre to where `bullet` met it.
    fn side_struck(&self, bullet: &Bullet) -> Vec2 {
        let target = self.tank.hull().grown(Bullet::RADIUS);
        let entry = |leg: &Leg| {
            target.entry(leg.from, leg.step()).map(|part| leg.from + leg.step().part(part))
        };
        bullet.path.iter().flat_map(|path| path.legs()).find_map(entry).unwrap_or(bullet.at)
            - self.tank.at
    }
}
