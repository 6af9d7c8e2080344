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

pub(super) use hunter::routes_to_player;

use super::optank::PATROL;
use super::{Bullet, EnemyKind, Obstacles, OpTank, PathEnd, RouteMap, Tank, Walls, trace};
use crate::math::{Angle, Ticks, Vec2};

/// All that sets one kind of enemy apart.
pub(super) struct Spec {
    /// The hits that destroy it.
    pub health: u8,
    /// In subpixels a tick.
    pub speed: i32,
    /// In steps of an [`Angle`] a tick.
    pub turret_speed: i32,
    /// The pause after firing, from this to twice this.
    pub reload: Ticks,
    /// The time from taking aim to firing.
    pub warning: Ticks,
    /// The shots after one warning.
    pub burst: u8,
    /// In subpixels a tick.
    pub bullet_speed: i32,
    /// Its bullets bounce no more than this, whatever the level allows.
    pub most_bounces: u8,
    /// Drives for one tick.
    pub drive: fn(&mut OpTank, Scene, Obstacles),
    /// The line that it means to drive. Only pictures ask.
    pub route: fn(&OpTank, Scene) -> Vec<Vec2>,
    /// Asked every tick once the gun is loaded, until it gives the angle to fire at.
    pub aim: fn(&mut OpTank, Scene) -> Option<Angle>,
}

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

    /// Whether an enemy of this kind ever leaves its place.
    pub const fn drives(self) -> bool {
        self.spec().speed > 0
    }
}

/// What an enemy knows of the game.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub walls: &'a Walls,
    pub player: &'a Tank,
    pub player_bullets: &'a [Bullet],
    /// The ways to the player, while a hunter lives.
    pub routes: Option<&'a RouteMap>,
}

impl Scene<'_> {
    /// What a bullet would meet on the straight line from `from` to the player.
    fn line_to_player(self, from: Vec2) -> PathEnd {
        trace(self.walls, from, self.player.at - from, 1, 0).end
    }

    fn player_in_sight(self, from: Vec2) -> bool {
        matches!(self.line_to_player(from), PathEnd::Flying(_))
    }
}

/// Follows the player with the turret, and gives its angle once it has caught up.
fn track_player(enemy: &mut OpTank, scene: Scene) -> Option<Angle> {
    enemy.target = scene.player.at;
    let aim = Angle::of(enemy.target - enemy.tank.at);
    enemy.turn_turret(aim).then_some(aim)
}

/// Like [`track_player`], but waits while the player is out of sight.
fn aim_on_sight(enemy: &mut OpTank, scene: Scene) -> Option<Angle> {
    scene.player_in_sight(enemy.tank.at).then(|| track_player(enemy, scene))?
}
