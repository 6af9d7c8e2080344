//! The rocket tank is a slow patrol whose shot follows the player. That turns widely, dies on a
//! wall, and can be shot down.

use super::{LIKE_A_PATROL, PATROL, Spec, Stats, Weapon, aim_on_sight};
use crate::game::Game;
use crate::math::{Angle, Ticks, per_tick};

/// How far a rocket turns in a tick.
const TURN: i32 = Angle::steps_in(3) / 2;
/// It has lost a player who is further off its nose than this, and flies straight on.
const SIGHT: i32 = Angle::steps_in(100);

pub(super) const ROCKET: Spec = Spec {
    stats: Stats {
        speed: per_tick(50),
        reload: Ticks::from_millis(2600),
        warning: Ticks::from_millis(700),
        bullet_speed: per_tick(150),
        ..PATROL
    },
    weapon: Weapon::Rocket,
    aim: aim_on_sight,
    ..LIKE_A_PATROL
};

impl Game {
    pub(in crate::game) fn steer_rockets(&mut self) {
        for rocket in self.enemy_bullets.iter_mut().filter(|bullet| bullet.is_rocket) {
            let lines =
                self.players.iter().filter(|it| it.is_alive()).map(|it| it.tank.at - rocket.at);
            let heading = Angle::of(rocket.velocity);
            let wanted = lines.min_by_key(|line| line.length()).map(Angle::of);
            if let Some(wanted) = wanted.filter(|&wanted| heading.steps_to(wanted).abs() < SIGHT) {
                rocket.velocity = heading.turned_towards(wanted, TURN).step(rocket.shot.speed);
            }
        }
    }
}
