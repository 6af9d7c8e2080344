//! The rules that a stage can be played under.

/// Which rules a battle follows. Each has records of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    /// This game's, with what it adds from the arcade game.
    #[default]
    Usual,
    /// The Qt game's own.
    Qt(Turning),
}

/// How an enemy chooses its way under the Qt game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turning {
    /// By chance, as in that game.
    Random,
    /// Towards the base by breadth-first search, as its author proposed.
    Search,
}

impl Rules {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Usual, Self::Qt(Turning::Random), Self::Qt(Turning::Search)];

    /// Whether there are power-ups and several kinds of enemy, and grass hides a tank.
    pub const fn has_additions(self) -> bool {
        matches!(self, Self::Usual)
    }
}

impl Turning {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Random, Self::Search];

    /// The word for it in files.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Search => "search",
        }
    }
}
