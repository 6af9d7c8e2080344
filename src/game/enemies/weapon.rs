//! What leaves an enemy's gun. The original's is a bullet.

use crate::game::{Bullet, Event, Game, Mine, Shot, TankId};
use crate::math::Angle;

/// The angle between the bullets of a fan.
const FAN_GAP: i32 = Angle::steps_in(24);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Weapon {
    Bullet,
    /// A bullet, and so many more on each side of it.
    Fan(i32),
    Rocket,
    Shell,
    Mine,
}

impl Game {
    /// Lets the enemy at `index` fire `shot` with its own weapon.
    pub(super) fn launch(&mut self, index: usize, shot: Shot, events: &mut Vec<Event>) {
        let (enemy, by) = (&self.enemies[index], TankId::Enemy(index));
        match enemy.spec().weapon {
            Weapon::Bullet => self.enemy_bullets.push(Bullet::fire(by, shot, events)),
            Weapon::Fan(aside) => {
                let aims = (-aside..=aside).map(|place| shot.aim.turned(place * FAN_GAP));
                self.enemy_bullets
                    .extend(aims.map(|aim| Bullet::fire(by, Shot { aim, ..shot }, events)));
            }
            Weapon::Rocket => {
                let shot = Shot { bounces: 0, ..shot };
                self.enemy_bullets
                    .push(Bullet { is_rocket: true, ..Bullet::fire(by, shot, events) });
            }
            Weapon::Shell => self.lob(index, shot, events),
            Weapon::Mine => self.added.mines.push(Mine::lay(by, shot.from, events)),
        }
    }
}
