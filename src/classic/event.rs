//! What a tick reports, for sounds and effects to follow.

use super::{Direction, Owner};
use crate::math::Vec2;

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What it was.
    pub kind: EventKind,
    /// The centre of the tank, bullet, tile or other thing that it happened to, in subpixels.
    pub at: Vec2,
}

/// What can happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A tank has finished twinkling and is on the field.
    Entered,
    /// A bullet of this owner left a barrel this way.
    Fired(Owner, Direction),
    /// A bullet removed a brick; it may remove two.
    BrickBroken,
    /// Steel stopped a bullet.
    SteelHit,
    /// The bullet of a player with three stars removed steel.
    SteelBroken,
    /// A bullet reached the edge of the map.
    EdgeHit,
    /// A player's bullet and an enemy's met.
    BulletsCancelled,
    /// A bullet hit an enemy, who drives on.
    ArmourHit,
    /// A player's shield stopped a bullet.
    ShieldHit,
    /// An enemy is gone.
    EnemyDestroyed {
        /// The points that it gave.
        score: u32,
    },
    /// Player 0 or 1 lost a life.
    PlayerDestroyed(usize),
    /// A bullet hit the base.
    BaseDestroyed,
    /// A power-up appeared.
    PowerUpDropped,
    /// A player drove over a power-up.
    PowerUpTaken {
        /// The points that it gave.
        score: u32,
    },
}

impl EventKind {
    pub(super) const fn at(self, at: Vec2) -> Event {
        Event { kind: self, at }
    }
}
