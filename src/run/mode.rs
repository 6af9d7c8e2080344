//! The three modes, and the two kinds of level that they are played on.

use crate::classic::Rules;
use crate::seat::Players;

/// Whose rules a run follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Bouncing bullets and stars, alone or in co-op.
    Ricochet,
    /// Tiles and a base to defend.
    Classic,
    /// Ricochet's tanks against each other, in rounds.
    Versus,
}

impl Mode {
    /// Its name for programs.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Ricochet => "ricochet",
            Self::Classic => "classic",
            Self::Versus => "versus",
        }
    }

    /// The most players that its rules take.
    pub const fn most_players(self) -> Players {
        match self {
            Self::Ricochet | Self::Versus => Players::Four,
            Self::Classic => Players::Two,
        }
    }

    /// Whether a turret turns apart from its hull, so that there is something to aim.
    pub const fn has_turrets(self) -> bool {
        matches!(self, Self::Ricochet | Self::Versus)
    }
}

/// What a level is made of. Each kind has a file format, an editor and a campaign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LevelKind {
    /// A level of walls and enemies. It can also be the arena of a match.
    #[default]
    Ricochet,
    /// A stage of tiles.
    Classic,
}

impl LevelKind {
    /// Both, in the order in which a player's file counts them.
    pub const ALL: [Self; 2] = [Self::Ricochet, Self::Classic];

    /// The mode that such a level is made for.
    pub const fn mode(self) -> Mode {
        match self {
            Self::Ricochet => Mode::Ricochet,
            Self::Classic => Mode::Classic,
        }
    }

    /// The rules that it can be played under.
    pub const fn rules(self) -> &'static [Rules] {
        match self {
            Self::Ricochet => &[Rules::Usual],
            Self::Classic => &Rules::ALL,
        }
    }

    /// Whether a run of it earns stars and medals. Otherwise it is only won or lost.
    pub const fn has_stars(self) -> bool {
        matches!(self, Self::Ricochet)
    }

    /// How many of the levels after it a won one opens.
    pub const fn levels_opened_by_a_win(self) -> usize {
        match self {
            Self::Ricochet => 2,
            Self::Classic => 1,
        }
    }
}

/// The kind of level that a mode is played on.
impl From<Mode> for LevelKind {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Ricochet | Mode::Versus => Self::Ricochet,
            Mode::Classic => Self::Classic,
        }
    }
}
