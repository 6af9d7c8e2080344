//! What leaves an enemy's gun. The original's is one bullet at a time.

use super::Gun;
use crate::game::{Bullet, Event, Game, Mine, OpTank, Shot, TankId};
use crate::math::{Angle, Ticks};

/// The angle between the bullets of a fan.
const FAN_GAP: i32 = Angle::steps_in(24);
/// The time between the shots of a burst.
const BURST_GAP: Ticks = Ticks::from_millis(180);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Weapon {
    Bullet,
    /// A bullet, and so many more on each side of it.
    Fan(i32),
    Rocket,
    Shell,
    Mine,
}

impl Weapon {
    /// What flies along the ground when it fires `shot`.
    pub(super) fn bullets(self, shot: Shot) -> Vec<Shot> {
        match self {
            Self::Bullet => vec![shot],
            Self::Fan(aside) => {
                let aims = (-aside..=aside).map(|place| shot.aim.turned(place * FAN_GAP));
                aims.map(|aim| Shot { aim, ..shot }).collect()
            }
            Self::Rocket => vec![Shot { bounces: 0, ..shot }],
            Self::Shell | Self::Mine => Vec::new(),
        }
    }
}

impl OpTank {
    /// Like [`OpTank::work_gun`], but it reloads only after the last shot of a burst.
    pub(super) fn work_gun_in_bursts(&mut self) -> Option<Shot> {
        match self.gun {
            Gun::Warning { left, shots } if left <= Ticks(1) && shots > 1 => {
                self.gun = Gun::Warning { left: BURST_GAP, shots: shots - 1 };
                Some(self.shot(self.tank.turret))
            }
            _ => self.work_gun(),
        }
    }
}

impl Game {
    /// Lets the enemy at `index` fire `shot` with its own weapon.
    pub(super) fn launch(&mut self, index: usize, shot: Shot, events: &mut Vec<Event>) {
        let (enemy, by) = (&self.enemies[index], TankId::Enemy(index));
        match enemy.spec().weapon {
            Weapon::Shell => self.lob(index, shot, events),
            Weapon::Mine => self.added.mines.push(Mine::lay(by, shot.from, events)),
            gun => {
                let is_rocket = gun == Weapon::Rocket;
                let fire = |shot| Bullet { is_rocket, ..Bullet::fire(by, shot, events) };
                self.enemy_bullets.extend(gun.bullets(shot).into_iter().map(fire));
            }
        }
    }
}
