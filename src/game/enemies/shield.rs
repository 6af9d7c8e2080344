//! The shield stands still, and turns slowly to face the player. Its front plate reflects bullets,
//! so it falls to a bank shot, or to someone who is quick enough round its flank.

use super::{Armour, EMPLACED, Gun, Spec, Stats, Surroundings, aim_on_sight, track_player};
use crate::game::{Obstacles, OpTank};
use crate::math::Ticks;

pub(super) const SHIELD: Spec = Spec {
    stats: Stats {
        // About 22° a second.
        turret_speed: 5,
        reload: Ticks::from_millis(1800),
        warning: Ticks::from_millis(500),
        ..EMPLACED.stats
    },
    armour: Armour::Plate,
    drive,
    aim: aim_on_sight,
    ..EMPLACED
};

/// It turns whether or not it sees the player, and while it reloads.
fn drive(shield: &mut OpTank, around: Surroundings, _: Obstacles) {
    if matches!(shield.gun, Gun::Reloading(_))
        || (shield.target().is_none() && !around.player_in_sight(shield.tank.at))
    {
        track_player(shield, around);
    }
}
