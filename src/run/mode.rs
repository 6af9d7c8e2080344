//! What differs between the modes. Pages and saves ask these, and never match on the mode.

use crate::classic::Rules;
use crate::seat::Players;

/// The two games in this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Bouncing bullets and stars.
    #[default]
    Ricochet,
    /// Tiles and a base to defend.
    Classic,
}

impl Mode {
    /// Both, in the order in which a player's file counts them.
    pub const ALL: [Self; 2] = [Self::Ricochet, Self::Classic];

    /// The most players that its rules take.
    pub const fn most_players(self) -> Players {
        match self {
            Self::Ricochet => Players::Four,
            Self::Classic => Players::Two,
        }
    }

    /// The rules that its levels can be played under.
    pub const fn rules(self) -> &'static [Rules] {
        match self {
            Self::Ricochet => &[Rules::Usual],
            Self::Classic => &Rules::ALL,
        }
    }

    /// Whether a run earns stars and medals. Otherwise it is only won or lost.
    pub const fn has_stars(self) -> bool {
        matches!(self, Self::Ricochet)
    }

    /// Whether its levels are the stages of one long game: each is announced, the score is carried
    /// from one to the next, and a loss is the game's end.
    pub const fn is_one_long_game(self) -> bool {
        matches!(self, Self::Classic)
    }

    /// Whether its players take seats on a page of their own. Otherwise their number is all that is
    /// chosen.
    pub const fn has_coop(self) -> bool {
        matches!(self, Self::Ricochet)
    }

    /// Whether a turret turns apart from its hull, so that there is something to aim.
    pub const fn has_turrets(self) -> bool {
        matches!(self, Self::Ricochet)
    }

    /// Whether the best run can drive along as a ghost.
    pub const fn has_ghost(self) -> bool {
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
