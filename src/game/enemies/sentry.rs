//! The sentry stands still and fires bursts of three at what it sees. Its turret is so slow that a
//! tank close by can outrun it.

use super::{EMPLACED, Spec, Stats, aim_on_sight};
use crate::math::{Angle, Ticks};

pub(super) const SENTRY: Spec = Spec {
    stats: Stats {
        turret_speed: Angle::steps_in(1),
        reload: Ticks::from_millis(1200),
        warning: Ticks::from_millis(500),
        burst: 3,
        ..EMPLACED.stats
    },
    aim: aim_on_sight,
    ..EMPLACED
};
