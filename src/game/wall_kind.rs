//! What a wall does to bullets. The original has only the solid one.

use super::Gate;

/// Every kind of wall stops tanks; they differ in what they do to bullets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WallKind {
    /// Reflects bullets: the original's wall.
    #[default]
    Solid,
    /// One bullet breaks it and is spent.
    Crate,
    /// Bullets fly over.
    Water,
    /// Swallows bullets.
    Soft,
    /// Solid while it is shut.
    Gate(Gate),
}

impl WallKind {
    /// One of every kind.
    pub const ALL: [Self; 5] =
        [Self::Solid, Self::Crate, Self::Water, Self::Soft, Self::Gate(Gate::FIRST)];

    /// Its number in fingerprints and share codes.
    pub const fn number(self) -> u32 {
        match self {
            Self::Solid => 0,
            Self::Crate => 1,
            Self::Water => 2,
            Self::Soft => 3,
            Self::Gate(gate) => 4 + gate.channel.index() as u32 + 4 * gate.starts_open as u32,
        }
    }

    /// Whether it is a gate that is open as the level begins.
    pub(super) const fn starts_open(self) -> bool {
        matches!(self, Self::Gate(Gate { starts_open: true, .. }))
    }

    /// Whether a bullet bounces off it.
    pub const fn reflects(self) -> bool {
        matches!(self, Self::Solid | Self::Gate(_))
    }

    /// Whether a bullet is spent on it.
    pub const fn absorbs(self) -> bool {
        matches!(self, Self::Crate | Self::Soft)
    }
}
