//! What a tick reports, for sounds and effects to follow.

use super::Direction;
use crate::math::Vec2;
use crate::seat::Seat;

/// Who fired a bullet. It passes through tanks and bullets of its own side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// Player 0 or 1.
    Player(usize),
    /// The enemy with this [`number`](super::Enemy::number).
    Enemy(u8),
}

impl Owner {
    /// Whether it is either player.
    pub const fn is_player(self) -> bool {
        matches!(self, Self::Player(_))
    }

    /// Its seat, if it is a player.
    pub const fn seat(self) -> Option<Seat> {
        if let Self::Player(index) = self { Some(Seat::ALL[index]) } else { None }
    }
}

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
