//! Who plays. A seat is one tank's source of commands; the rules never learn what sits in it.

/// One player's place in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The only player's, or the first's.
    pub const FIRST: Self = Self(0);

    /// Every seat, in order.
    pub const ALL: [Self; Players::MOST] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its place in a list of players or of their commands.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// How many play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Players {
    /// One alone, as in both originals.
    #[default]
    One = 1,
    /// Two.
    Two,
    /// Three.
    Three,
    /// Four.
    Four,
}

impl Players {
    /// Every number, from the least.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// The most that any run has.
    pub const MOST: usize = Self::Four.count();

    /// From 1 to 4.
    pub const fn count(self) -> usize {
        self as usize
    }

    /// Their seats, in order.
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self as u8).map(Seat)
    }
}
