//! What keeps a bullet from hurting an enemy. The original's has nothing.

use crate::game::{Bullet, BulletState, Channel, Contact, Event, Leg, OpTank, Walls};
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
    /// Whether a blast gets through it.
    pub const fn feels_blasts(self) -> bool {
        matches!(self, Self::None | Self::Plate | Self::AllButBlasts)
    }

    /// Whether it stops a bullet that comes along `legs`, and strikes a tank that is `facing` so at
    /// this `offset` from its centre. This is for bots, which plan whole flights.
    pub fn would_stop(self, walls: &Walls, legs: &[Leg], facing: Angle, offset: Vec2) -> bool {
        let mut met = legs.iter().rev().skip(1).map(|leg| leg.contact);
        self.stops(
            walls,
            met.clone().any(|contact| matches!(contact, Contact::Mirror(_))),
            met.any(|contact| contact == Contact::Portal),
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

/// Whether `bullet`, which touches `enemy`, has just come off its plate and so does not hit it.
pub(in crate::game) fn is_leaving_armour(bullet: &Bullet, enemy: &OpTank) -> bool {
    enemy.armour() == Armour::Plate && enemy.side_struck(bullet).dot(bullet.velocity) >= 0
}

/// Step 7 for a `bullet` that has met `enemy`.
pub(in crate::game) fn other_enemy_is_hit(
    enemy: &mut OpTank,
    bullet: &mut Bullet,
    walls: &mut Walls,
    events: &mut Vec<Event>,
) {
    if enemy.is_proof_against(bullet, walls) {
        enemy.turn_away(bullet, events);
        return;
    }
    // Each hit raises a field again.
    if let Armour::Field(channel) = enemy.armour() {
        walls.flip(channel);
    }
    bullet.state = BulletState::Hit;
    enemy.take_hit(bullet.owner, bullet.bounces_made(), events);
    enemy.follow_phases();
}

impl OpTank {
    /// What it is proof against at the moment.
    pub fn armour(&self) -> Armour {
        self.spec().armour
    }

    /// Whether a blast is a hit on it.
    pub fn feels_blasts(&self) -> bool {
        self.armour().feels_blasts()
    }

    pub(in crate::game) fn is_proof_against(&self, bullet: &Bullet, walls: &Walls) -> bool {
        let off_the_front = self.tank.turret.steps_to(Angle::of(self.side_struck(bullet)));
        self.armour().stops(walls, bullet.is_mirrored, bullet.portals_passed > 0, off_the_front)
    }

    /// A plate reflects a bullet that has a bounce left. Any other bullet is spent.
    fn turn_away(&self, bullet: &mut Bullet, events: &mut Vec<Event>) {
        let side = self.side_struck(bullet);
        let at = self.tank.at + side;
        events.push(Event::BulletBlocked(at));
        if self.armour() != Armour::Plate || bullet.bounces_left == 0 {
            bullet.state = BulletState::Missed;
            events.push(Event::BulletSpent(at));
            return;
        }
        // The plate is round, so the bullet leaves as far to one side of the radius as it came from the other.
        let (outwards, came_from) = (Angle::of(side), Angle::of(-bullet.velocity));
        bullet.velocity = outwards.turned(came_from.steps_to(outwards)).step(bullet.shot.speed);
        bullet.at = at;
        bullet.bounces_left -= 1;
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
