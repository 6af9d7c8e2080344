//! What a tick reports, for sounds and effects to follow.

use super::{Direction, EnemyKind, Owner, PowerUpKind};
use crate::math::Vec2;

/// Something that happened in a tick. Every `at` is in subpixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tank has finished twinkling and is on the field.
    Entered {
        /// Its centre.
        at: Vec2,
    },
    /// A bullet left a barrel.
    Fired {
        /// The muzzle.
        at: Vec2,
        /// Who fired.
        by: Owner,
        /// The way that it flies.
        direction: Direction,
    },
    /// A bullet removed a brick; it may remove two.
    BrickBroken {
        /// The middle of the tile.
        at: Vec2,
    },
    /// Steel stopped a bullet.
    SteelHit {
        /// The bullet.
        at: Vec2,
    },
    /// The bullet of a player with three stars removed steel.
    SteelBroken {
        /// The middle of the tile.
        at: Vec2,
    },
    /// A bullet reached the edge of the map.
    EdgeHit {
        /// The bullet.
        at: Vec2,
    },
    /// A player's bullet and an enemy's met.
    BulletsCancelled {
        /// Between the two.
        at: Vec2,
    },
    /// An enemy took a hit and drives on.
    ArmourHit {
        /// The bullet.
        at: Vec2,
    },
    /// A player's shield stopped a bullet.
    ShieldHit {
        /// The bullet.
        at: Vec2,
    },
    /// An enemy is gone.
    EnemyDestroyed {
        /// Its centre.
        at: Vec2,
        /// What it was.
        kind: EnemyKind,
        /// The points that it gave.
        score: u32,
    },
    /// A player lost a life.
    PlayerDestroyed {
        /// The tank's centre.
        at: Vec2,
        /// Player 0 or 1.
        player: usize,
    },
    /// A bullet hit the base.
    BaseDestroyed {
        /// Its centre.
        at: Vec2,
    },
    /// A power-up appeared.
    PowerUpDropped {
        /// Its centre.
        at: Vec2,
        /// What it is.
        kind: PowerUpKind,
    },
    /// A player drove over a power-up.
    PowerUpTaken {
        /// Its centre.
        at: Vec2,
        /// What it was.
        kind: PowerUpKind,
        /// The points that it gave.
        score: u32,
    },
}

impl Event {
    /// Where it happened, in subpixels.
    pub const fn at(self) -> Vec2 {
        match self {
            Self::Entered { at }
            | Self::Fired { at, .. }
            | Self::BrickBroken { at }
            | Self::SteelHit { at }
            | Self::SteelBroken { at }
            | Self::EdgeHit { at }
            | Self::BulletsCancelled { at }
            | Self::ArmourHit { at }
            | Self::ShieldHit { at }
            | Self::EnemyDestroyed { at, .. }
            | Self::PlayerDestroyed { at, .. }
            | Self::BaseDestroyed { at }
            | Self::PowerUpDropped { at, .. }
            | Self::PowerUpTaken { at, .. } => at,
        }
    }
}
