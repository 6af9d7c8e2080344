//! The enemies that the original did not have. Each file is one [`Spec`]: the patrol's, with a few
//! numbers and habits changed.
//!
//! To the rules, a new kind is a variant of [`EnemyKind`], a file here and a line of
//! [`EnemyKind::spec`].

mod armour;
mod bosses;
mod dodger;
mod heavy;
mod hunter;
mod kind;
mod miner;
mod mortar;
mod rocket;
mod sentry;
mod shield;
mod sniper;
mod weapon;

pub use armour::Armour;
pub use kind::EnemyKind;
pub use mortar::Lob;

pub(super) use hunter::routes_to_players;
pub(super) use weapon::Weapon;

use super::OpTank;
use super::optank::{PATROL, Spec};
use super::surroundings::Surroundings;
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
            Self::Shield => &shield::SHIELD,
            Self::Miner => &miner::MINER,
            Self::Mortar => &mortar::MORTAR,
            Self::Rocket => &rocket::ROCKET,
            Self::Juggernaut => &bosses::JUGGERNAUT[0],
            Self::Prism => &bosses::PRISM[0],
            Self::Warden => &bosses::WARDEN[0],
            Self::Phantom => &bosses::PHANTOM[0],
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

    /// What an enemy of this kind is proof against as it begins.
    pub const fn armour(self) -> Armour {
        self.spec().armour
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
