//! The enemies that the original did not have. Each file is one [`Spec`]: the patrol's, with a few
//! numbers and habits changed.
//!
//! To the rules, a new kind is a variant of [`EnemyKind`], a file here and a line of
//! [`EnemyKind::phases`].

mod armour;
mod bosses;
mod dodger;
mod heavy;
mod hunter;
mod intent;
mod miner;
mod mortar;
mod rocket;
mod sentry;
mod shield;
mod sniper;
mod surroundings;
mod unarmed;
mod weapon;

pub use armour::Armour;
pub use mortar::Shell;

pub(super) use armour::{is_leaving_armour, other_enemy_is_hit};
pub(super) use hunter::routes_to_players;

use super::enemy_kind::Stats;
use super::optank::{Gun, PATROL};
use super::{EnemyKind, Event, Game, Obstacles, OpTank};
use crate::math::{Angle, Rect, Vec2};
use surroundings::Surroundings;
use weapon::Weapon;

/// All that sets one kind of enemy apart, or one phase of a boss.
struct Spec {
    stats: Stats,
    /// What its gun fires, and what it is proof against.
    weapon: Weapon,
    armour: Armour,
    /// Drives for one tick.
    drive: fn(&mut OpTank, Surroundings, Obstacles),
    route: Route,
    /// Called every tick while the gun is loaded, until it sets the gun turning.
    aim: fn(&mut OpTank, Surroundings),
}

/// How much can be told beforehand of where an enemy will drive.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// Nothing.
    Unknown,
    /// To and fro between two walls.
    Lane,
    /// Round the walls to the nearest player.
    Hunt,
}

/// The patrol, for the others to start from.
const LIKE_A_PATROL: Spec = Spec {
    stats: PATROL,
    weapon: Weapon::Bullet,
    armour: Armour::None,
    drive: |enemy, _, obstacles| enemy.drive_to_and_fro(obstacles),
    route: Route::Lane,
    aim: |enemy, around| enemy.aim_roughly_at(around.player(enemy.tank.at).at),
};

/// What the kinds that never drive have in common.
const EMPLACED: Spec = Spec {
    stats: Stats { speed: 0, ..PATROL },
    drive: |_, _, _| (),
    route: Route::Unknown,
    ..LIKE_A_PATROL
};

/// Step 2 for the enemy at `index`, among the hulls of these other `tanks`.
pub(super) fn other_enemy_drives(game: &mut Game, index: usize, tanks: &[Rect]) {
    let (enemy, around) = game.enemy_in_surroundings(index);
    enemy.tank.velocity = Vec2::ZERO;
    (enemy.spec().drive)(enemy, around, Obstacles { walls: around.walls, tanks });
}

/// Step 4 for the enemy at `index`.
pub(super) fn other_enemy_fires(game: &mut Game, index: usize, events: &mut Vec<Event>) {
    let (enemy, around) = game.enemy_in_surroundings(index);
    if enemy.gun == Gun::Loaded {
        (enemy.spec().aim)(enemy, around);
    } else if let Some(shot) = enemy.work_gun_in_bursts() {
        game.launch(index, shot, events);
    }
}

impl EnemyKind {
    /// Its specs, each for an equal share of its health. Only a boss has more than one.
    const fn phases(self) -> &'static [Spec] {
        match self {
            Self::Patrol => &[LIKE_A_PATROL],
            Self::Sentry => &[sentry::SENTRY],
            Self::Hunter => &[hunter::HUNTER],
            Self::Sniper => &[sniper::SNIPER],
            Self::Dodger => &[dodger::DODGER],
            Self::Heavy => &[heavy::HEAVY],
            Self::Shield => &[shield::SHIELD],
            Self::Miner => &[miner::MINER],
            Self::Mortar => &[mortar::MORTAR],
            Self::Rocket => &[rocket::ROCKET],
            Self::Juggernaut => &bosses::JUGGERNAUT,
            Self::Prism => &bosses::PRISM,
            Self::Warden => &bosses::WARDEN,
            Self::Phantom => &bosses::PHANTOM,
            Self::Target => &[unarmed::TARGET],
            Self::Runner => &[unarmed::RUNNER],
        }
    }

    /// Its numbers as it begins.
    pub(super) const fn stats(self) -> &'static Stats {
        &self.phases()[0].stats
    }

    /// The hits that destroy an enemy of this kind.
    pub const fn health(self) -> u8 {
        self.stats().health
    }

    /// The side of its hull, in pixels.
    pub const fn side(self) -> i32 {
        self.stats().side
    }

    /// Whether an enemy of this kind ever leaves its place.
    pub const fn drives(self) -> bool {
        self.stats().speed > 0
    }

    /// Whether it can hurt a player.
    pub const fn is_armed(self) -> bool {
        !matches!(self, Self::Target | Self::Runner)
    }

    /// Whether it is a boss.
    pub const fn is_boss(self) -> bool {
        self.phases().len() > 1
    }

    /// What an enemy of this kind is proof against as it begins.
    pub const fn armour(self) -> Armour {
        self.phases()[0].armour
    }

    /// What it is proof against in each of its phases; in the only one, if it is no boss.
    pub fn armours(self) -> impl Iterator<Item = Armour> {
        self.phases().iter().map(|spec| spec.armour)
    }

    /// Whether it ever lays a mine or lobs a shell.
    pub(super) fn makes_blasts(self) -> bool {
        self.phases().iter().any(|spec| matches!(spec.weapon, Weapon::Mine | Weapon::Shell))
    }
}

impl OpTank {
    /// The spec of the phase that it is in.
    fn spec(&self) -> &'static Spec {
        match self.kind.phases() {
            [only] => only,
            phases => &phases[self.phase()],
        }
    }
}

/// Turns the turret after the player for one tick, and gives the angle at which the player is.
fn track_player(enemy: &mut OpTank, around: Surroundings) -> Angle {
    enemy.target = around.player(enemy.tank.at).at;
    let aim = Angle::of(enemy.target - enemy.tank.at);
    enemy.turn_turret(aim);
    aim
}

/// Follows the player with the turret, and takes aim once that has caught up.
fn aim_at_player(enemy: &mut OpTank, around: Surroundings) {
    let aim = track_player(enemy, around);
    if enemy.tank.turret == aim {
        enemy.gun = Gun::Turning(aim);
    }
}

/// Like [`aim_at_player`], but waits while the player is out of sight.
fn aim_on_sight(enemy: &mut OpTank, around: Surroundings) {
    if around.player_in_sight(enemy.tank.at) {
        aim_at_player(enemy, around);
    }
}
