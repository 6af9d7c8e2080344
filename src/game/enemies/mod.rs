//! The enemies that the original did not have. Each file is one [`Spec`]: the patrol's, with a few
//! numbers and habits changed.
//!
//! To the rules, a new kind is a variant of [`EnemyKind`], a file here and a line of
//! [`EnemyKind::spec`].

mod dodger;
mod heavy;
mod hunter;
mod sentry;
mod sniper;

pub(super) use hunter::routes_to_players;

use super::optank::{PATROL, Spec};
use super::surroundings::Surroundings;
use super::{EnemyKind, OpTank};
use crate::math::Angle;

/// What the kinds that never drive have in common.
const EMPLACED: Spec = Spec { speed: 0, drive: |_, _, _| (), route: |_, _| Vec::new(), ..PATROL };

impl EnemyKind {
    pub(super) const fn spec(self) -> &'static Spec {
        match self {
            Self::Patrol => &PATROL,
            Self::Sentry => &sentry::SENTRY,
            Self::Hunter => &hunter::HUNTER,
            Self::Sniper => &sniper::SNIPER,
            Self::Dodger => &dodger::DODGER,
            Self::Heavy => &heavy::HEAVY,
        }
    }

    /// The hits that destroy an enemy of this kind.
    pub const fn health(self) -> u8 {
        self.spec().health
    }

    /// The side of its hull, in pixels.
    pub const fn side(self) -> i32 {
        self.spec().side
    }

    /// Whether an enemy of this kind ever leaves its place.
    pub const fn drives(self) -> bool {
        self.spec().speed > 0
    }
}

/// Follows the player with the turret, and gives its angle once it has caught up.
fn track_player(enemy: &mut OpTank, around: Surroundings) -> Option<Angle> {
    enemy.target = around.player(enemy.tank.at).at;
    let aim = Angle::of(enemy.target - enemy.tank.at);
    enemy.turn_turret(aim).then_some(aim)
}

/// Like [`track_player`], but waits while the player is out of sight.
fn aim_on_sight(enemy: &mut OpTank, around: Surroundings) -> Option<Angle> {
    if around.player_in_sight(enemy.tank.at) { track_player(enemy, around) } else { None }
}
