//! What a tick reports. Sounds and effects follow from these; the rules never make either.

use crate::math::{Angle, Rect, Vec2};

/// Whose bullet it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The green tank's.
    Player,
    /// A grey tank's.
    Enemy,
}

/// How a run ended. The score alone decides whether it is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// No enemy is left.
    Cleared,
    /// A bullet hit the player.
    Destroyed,
    /// The last bullet is spent and gone.
    OutOfBullets,
    /// The player left or restarted.
    GaveUp,
}

/// Something that happened in a tick. Places are in subpixels, and enemies are named by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tank fired.
    Fired {
        /// Whose bullet it is.
        side: Side,
        /// The tank's centre.
        at: Vec2,
        /// Where the barrel points.
        aim: Angle,
    },
    /// A bullet bounced.
    Bounced {
        /// Where.
        at: Vec2,
    },
    /// A bullet met a wall with no bounce left.
    BulletSpent {
        /// Where.
        at: Vec2,
    },
    /// A bullet broke a crate.
    CrateBroken {
        /// What the crate covered.
        rect: Rect,
    },
    /// An enemy took a hit and lives.
    EnemyHit {
        /// Which.
        enemy: usize,
        /// Its centre.
        at: Vec2,
    },
    /// An enemy was destroyed.
    EnemyDestroyed {
        /// Which.
        enemy: usize,
        /// Its centre.
        at: Vec2,
        /// What it was worth.
        score: u32,
    },
    /// The player was destroyed; [`Game::fatal_bullet`](super::Game::fatal_bullet) tells by what.
    PlayerDestroyed {
        /// The player's centre.
        at: Vec2,
    },
}
