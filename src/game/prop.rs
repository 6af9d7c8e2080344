//! What a level can have beside walls and tanks. What each does is in `objects/`.

use super::{Channel, WallKind};
use crate::math::{Rect, Vec2};

/// A thing that stands in a level, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Prop {
    /// Its centre.
    pub at: Vec2,
    /// What it is.
    pub kind: PropKind,
}

/// What a prop does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PropKind {
    /// Any bullet or blast sets it off.
    #[default]
    Barrel,
    /// A pane that reflects from either side.
    Mirror(Slant),
    /// A pit, and the centre of its twin. A bullet that falls into one leaves the other.
    Portal(Vec2),
    /// A bullet flips the gates of this channel.
    Switch(Channel),
    /// Driven over, it gives so many bullets.
    Ammo(u32),
    /// A mirror that turns to its other slant after each bullet.
    TurningMirror(Slant),
    /// It stops nothing. The gates of this channel are flipped while a tank is on it.
    Plate(Channel),
}

/// The way that a mirror's pane lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slant {
    /// Like `/`.
    #[default]
    Rising,
    /// Like `\`.
    Falling,
}

impl Slant {
    /// Both. Fingerprints count by this order.
    pub const ALL: [Self; 2] = [Self::Rising, Self::Falling];

    /// The one at a right angle to it.
    pub const fn other(self) -> Self {
        match self {
            Self::Rising => Self::Falling,
            Self::Falling => Self::Rising,
        }
    }
}

/// A [`PropKind`] without its slant, twin, channel or count. It keeps a fault small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PropName(u8);

impl PropName {
    /// A prop of that kind.
    pub const fn example(self) -> PropKind {
        PropKind::ALL[self.0 as usize]
    }
}

impl PropKind {
    /// One of every kind, in the order of their [numbers](PropKind::numbers).
    pub const ALL: [Self; 7] = [
        Self::Barrel,
        Self::Mirror(Slant::Rising),
        Self::Portal(Vec2::ZERO),
        Self::Switch(Channel::ALL[0]),
        Self::Ammo(3),
        Self::TurningMirror(Slant::Rising),
        Self::Plate(Channel::ALL[0]),
    ];

    /// The side of its square, in pixels.
    pub const fn side(self) -> i32 {
        match self {
            Self::Barrel | Self::Switch(_) | Self::Ammo(_) | Self::Plate(_) => 40,
            Self::Mirror(_) | Self::TurningMirror(_) => 60,
            Self::Portal(_) => 48,
        }
    }

    /// What stands for it in fingerprints and share codes: its kind, and then its settings.
    pub const fn numbers(self) -> [i32; 3] {
        match self {
            Self::Barrel => [0, 0, 0],
            Self::Mirror(slant) => [1, slant as i32, 0],
            Self::Portal(twin) => [2, twin.x, twin.y],
            Self::Switch(channel) => [3, channel.index() as i32, 0],
            Self::Ammo(count) => [4, count.cast_signed(), 0],
            Self::TurningMirror(slant) => [5, slant as i32, 0],
            Self::Plate(channel) => [6, channel.index() as i32, 0],
        }
    }

    /// The channel that it flips, if it is a switch or a plate.
    pub const fn channel(self) -> Option<Channel> {
        if let Self::Switch(channel) | Self::Plate(channel) = self { Some(channel) } else { None }
    }

    pub(super) const fn name(self) -> PropName {
        PropName(self.numbers()[0] as u8)
    }

    /// The wall that it is otherwise like, if it stops tanks.
    pub(super) const fn body(self) -> Option<WallKind> {
        match self {
            Self::Barrel | Self::Switch(_) => Some(WallKind::Soft),
            Self::Mirror(_) | Self::TurningMirror(_) | Self::Portal(_) => Some(WallKind::Water),
            Self::Ammo(_) | Self::Plate(_) => None,
        }
    }
}

impl Prop {
    /// The square that it covers.
    pub const fn rect(self) -> Rect {
        Rect::around(self.at, self.kind.side() / 2)
    }

    /// A portal's other pit.
    pub const fn twin(self) -> Option<Self> {
        if let PropKind::Portal(at) = self.kind {
            Some(Self { at, kind: PropKind::Portal(self.at) })
        } else {
            None
        }
    }
}
