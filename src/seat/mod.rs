//! Who plays. A seat is one tank's source of commands; the rules never learn what sits in it.

/// One player's place in a run.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "u8")]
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

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("no such seat")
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

    /// So many, if that is from 1 to 4.
    pub fn with_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|players| players.count() == count)
    }

    /// From 1 to 4.
    pub const fn count(self) -> usize {
        self as usize
    }

    /// Their seats, in order.
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self as u8).map(Seat)
    }
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Who {
    /// The player of this name; a guest's is empty.
    Person(String),
    /// A bot.
    Bot(Strength),
}

impl Who {
    /// A person who is no saved player.
    pub const GUEST: Self = Self::Person(String::new());
}

/// How well a bot in a seat plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Strength {
    /// Slow to see, and wide of the mark.
    Easy,
    /// Like someone who has played a few matches.
    #[default]
    Normal,
    /// As quick as a person can be, and good at bank shots.
    Hard,
    /// Quicker than a person, and tries its moves in copies of the round first.
    Expert,
}

impl Strength {
    /// All four, from the weakest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// What files and the command line call it.
    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard", "expert"][self as usize]
    }

    /// The one of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.name().eq_ignore_ascii_case(name))
    }
}
