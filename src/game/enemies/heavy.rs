//! The heavy crawls to and fro and takes three hits. It halts to fire a fast bullet that does not
//! bounce, and shoots its way through crates.

use super::{LIKE_A_PATROL, PATROL, Spec, Stats, Surroundings, aim_at_player};
use crate::game::{Contact, Obstacles, OpTank};
use crate::math::{Angle, Ticks, per_tick};

pub(super) const HEAVY: Spec = Spec {
    stats: Stats {
        health: 3,
        speed: per_tick(40),
        turret_speed: Angle::steps_in(2),
        warning: Ticks::from_millis(700),
        bullet_speed: per_tick(460),
        most_bounces: 0,
        ..PATROL
    },
    drive,
    aim,
    ..LIKE_A_PATROL
};

fn drive(heavy: &mut OpTank, _: Surroundings, obstacles: Obstacles) {
    if heavy.warning().is_none() {
        heavy.drive_to_and_fro(obstacles);
    }
}

fn aim(heavy: &mut OpTank, around: Surroundings) {
    if matches!(around.line_to_player(heavy.tank.at), Contact::Nothing | Contact::Crate(_)) {
        aim_at_player(heavy, around);
    }
}
