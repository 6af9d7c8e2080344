//! What a tick reports. Sounds and effects follow from these; the rules never make either.

use super::Channel;
use crate::math::{Angle, Rect, Vec2};
use crate::seat::Seat;

/// One tank of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TankId {
    /// The player's in this seat.
    Player(Seat),
    /// The enemy at this index of the level.
    Enemy(usize),
}

/// The players or the enemies. A bullet hurts only the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The green tanks.
    Player,
    /// The grey tanks.
    Enemy,
}

impl TankId {
    /// Its seat, if it is a player's.
    pub const fn seat(self) -> Option<Seat> {
        if let Self::Player(seat) = self { Some(seat) } else { None }
    }

    /// The side that it is on.
    pub const fn side(self) -> Side {
        match self {
            Self::Player(_) => Side::Player,
            Self::Enemy(_) => Side::Enemy,
        }
    }
}

/// How a run ended. The score alone decides whether it is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// No enemy is left.
    Cleared,
    /// Every player is destroyed, the last in this way.
    Destroyed(Death),
    /// The last bullet is spent and gone.
    OutOfBullets,
    /// A player left or restarted.
    GaveUp,
}

/// What destroyed a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Death {
    /// The original's only one.
    Bullet,
    /// A rocket.
    Rocket,
    /// The blast of this.
    Blast(Explosive),
}

/// What can go off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Explosive {
    /// A barrel.
    Barrel,
    /// Anyone's mine.
    Mine,
    /// The shell of a mortar or a boss.
    Shell,
}

/// A blast is a hit on every tank of either side, breaks crates, and sets off barrels and mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Blast {
    /// What went off.
    pub of: Explosive,
    /// Who set it off.
    pub by: TankId,
    /// Its centre.
    pub at: Vec2,
    /// How far it reaches.
    pub reach: i32,
}

/// Something that happened in a tick. Places are in subpixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tank fired.
    Fired {
        /// Which.
        by: TankId,
        /// Its centre.
        at: Vec2,
        /// Where the barrel points.
        aim: Angle,
    },
    /// A bullet bounced here.
    Bounced(Vec2),
    /// A bullet met a wall here with no bounce left.
    BulletSpent(Vec2),
    /// A bullet or a blast broke the crate that covered this box.
    CrateBroken(Rect),
    /// An enemy took a hit and lives.
    EnemyHit {
        /// Whose bullet it was.
        by: TankId,
        /// The enemy's index.
        enemy: usize,
        /// Its centre.
        at: Vec2,
    },
    /// An enemy was destroyed.
    EnemyDestroyed {
        /// Whose bullet it was.
        by: TankId,
        /// The enemy's index.
        enemy: usize,
        /// Its centre.
        at: Vec2,
        /// What it was worth.
        score: u32,
        /// How often the bullet had bounced.
        bounces: u8,
    },
    /// A player was destroyed.
    PlayerDestroyed {
        /// Whose bullet it was.
        by: TankId,
        /// The player's seat.
        seat: Seat,
        /// The player's centre.
        at: Vec2,
    },
    /// A partner brought a destroyed player back.
    PlayerRescued {
        /// The partner's seat.
        by: Seat,
        /// The player's seat.
        seat: Seat,
        /// The player's centre.
        at: Vec2,
    },
    /// A bullet went through a portal.
    Teleported {
        /// Where it fell in.
        from: Vec2,
        /// Where it came out.
        to: Vec2,
    },
    /// A bullet or a blast struck the barrel here.
    BarrelLit(Vec2),
    /// A barrel, a mine or a shell went off.
    Blast(Blast),
    /// A bullet struck a switch of this channel here.
    Switched(Channel, Vec2),
    /// A tank drove onto a plate, or the last one left it.
    PlateMoved {
        /// Its centre.
        at: Vec2,
        /// Whether a tank is on it now.
        is_pressed: bool,
    },
    /// The mirror here turned to its other slant.
    MirrorTurned(Vec2),
    /// The gate here opened or shut.
    GateMoved(Vec2),
    /// A player took the box of bullets here.
    AmmoTaken(Vec2),
    /// A mine was laid.
    MineLaid {
        /// The tank that laid it.
        by: TankId,
        /// Where.
        at: Vec2,
    },
    /// Two bullets destroyed each other here.
    Intercepted(Vec2),
    /// An enemy's armour turned a bullet away here.
    BulletBlocked(Vec2),
}
