//! What a wall does to bullets. The original has only the solid one.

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

    /// Whether a bullet bounces off it.
    pub const fn reflects(self) -> bool {
        matches!(self, Self::Solid | Self::Gate(_))
    }

    /// Whether a bullet is spent on it.
    pub const fn absorbs(self) -> bool {
        matches!(self, Self::Crate | Self::Soft)
    }
}

/// What ties switches and plates to gates. Each has its own colour and sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Channel(u8);

impl Channel {
    /// All four. Files count them from 1.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its place in that list.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A wall that is solid while it is shut, and nothing while it is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gate {
    /// Whose switches and plates flip it.
    pub channel: Channel,
    /// How it starts.
    pub starts_open: bool,
}

impl Gate {
    /// A shut one of the first channel.
    pub const FIRST: Self = Self { channel: Channel(0), starts_open: false };
}
