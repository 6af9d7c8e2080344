//! The seven kinds of generated level.

use crate::lang::Lang;
use crate::run::Level;
use chrono::{Datelike, NaiveDate};

/// The rule that a generated level is built round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeKind {
    /// An ordinary fight.
    Skirmish,
    /// The player is kept in by water, and bullets bounce nine times.
    NineBounces,
    /// One piercing bullet must hit every target.
    OneBullet,
    /// The player starts in the middle, and enemies close in.
    Siege,
    /// No bullet reaches an enemy.
    MinesOnly,
    /// A few bullets, and an idea.
    Puzzle,
    /// A boss and its guards.
    Boss,
}

impl RecipeKind {
    /// From Monday to Sunday, which is also their order in Endless.
    pub const ALL: [Self; 7] = [
        Self::Skirmish,
        Self::NineBounces,
        Self::OneBullet,
        Self::Siege,
        Self::MinesOnly,
        Self::Puzzle,
        Self::Boss,
    ];

    /// That of the Daily level of `date`.
    pub fn of_day(date: NaiveDate) -> Self {
        Self::ALL[date.weekday().num_days_from_monday() as usize]
    }

    /// The one whose rule `level` gives as its hint. A level that an earlier release made has none,
    /// whatever its weekday.
    pub fn of_level(level: &Level) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| level.texts().hint.starts_with(&kind.rule(Lang::En)))
    }

    /// What it is called.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Skirmish => lang.kind_skirmish(),
            Self::NineBounces => lang.kind_nine_bounces(),
            Self::OneBullet => lang.kind_one_bullet(),
            Self::Siege => lang.kind_siege(),
            Self::MinesOnly => lang.kind_mines_only(),
            Self::Puzzle => lang.puzzle(),
            Self::Boss => lang.kind_boss(),
        }
    }

    /// Its rule in a sentence, which holds for every level of the kind.
    pub fn rule(self, lang: Lang) -> String {
        match self {
            Self::Skirmish => lang.rule_of_a_skirmish(),
            Self::NineBounces => lang.rule_of_nine_bounces(),
            Self::OneBullet => lang.rule_of_one_bullet(),
            Self::Siege => lang.rule_of_a_siege(),
            Self::MinesOnly => lang.rule_of_mines_only(),
            Self::Puzzle => lang.rule_of_a_puzzle(),
            Self::Boss => lang.rule_of_a_boss(),
        }
    }
}
