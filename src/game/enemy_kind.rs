//! The kinds of enemy, and the numbers that each has. The original has only the first kind.

use crate::math::Ticks;

/// How an enemy fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum EnemyKind {
    /// Drives to and fro and fires roughly at the player: the original's enemy.
    #[default]
    Patrol,
    /// Stands still; slow turret, bursts of three.
    Sentry,
    /// Finds a path to the player and closes in.
    Hunter,
    /// Stands still; finds bank shots, and shows its line before it fires.
    Sniper,
    /// Sidesteps bullets that it can see coming.
    Dodger,
    /// Slow; takes three hits; fires a fast bullet that does not bounce.
    Heavy,
    /// Turns slowly to face the player; its front plate reflects bullets.
    Shield,
    /// Roams, and lays mines.
    Miner,
    /// Stands still, and lobs shells over walls.
    Mortar,
    /// Fires a slow rocket that follows the player.
    Rocket,
    /// A boss that only blasts hurt.
    Juggernaut,
    /// A boss that only a bullet off a mirror hurts.
    Prism,
    /// A boss that is safe until the switch of its colour is flipped.
    Warden,
    /// A boss that only a bullet out of a portal hurts.
    Phantom,
    /// Unarmed, and stands still.
    Target,
    /// Unarmed, and drives to and fro.
    Runner,
}

impl EnemyKind {
    /// Every kind. Fingerprints count by this order, so a new kind goes last.
    pub const ALL: [Self; 16] = [
        Self::Patrol,
        Self::Sentry,
        Self::Hunter,
        Self::Sniper,
        Self::Dodger,
        Self::Heavy,
        Self::Shield,
        Self::Miner,
        Self::Mortar,
        Self::Rocket,
        Self::Juggernaut,
        Self::Prism,
        Self::Warden,
        Self::Phantom,
        Self::Target,
        Self::Runner,
    ];
}

/// The numbers of one kind of enemy.
#[derive(Debug, Hash)]
pub(super) struct Stats {
    /// The side of its hull, in pixels.
    pub side: i32,
    /// The hits that destroy it.
    pub health: u8,
    /// In subpixels a tick.
    pub speed: i32,
    /// In steps of an [`Angle`](crate::math::Angle) a tick.
    pub turret_speed: i32,
    /// The pause after firing, from this to twice this.
    pub reload: Ticks,
    /// How long its muzzle glows before it fires.
    pub warning: Ticks,
    /// The shots after one warning.
    pub burst: u8,
    /// In subpixels a tick.
    pub bullet_speed: i32,
    /// Its bullets bounce no more than this, whatever the level allows.
    pub most_bounces: u8,
}
