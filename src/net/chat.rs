//! What people in a room say to each other.

use super::allowance::Allowance;
use crate::file_manager::format::tidy;
use crate::lang::{Lang, Say};
use serde::{Deserialize, Serialize};

/// A computer may say three things at once, and then one every two seconds.
pub(super) const ALLOWANCE: Allowance = Allowance::new(0.5, 3.0);

/// Words that each computer shows in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// "Nice shot!"
    NiceShot,
    /// "Good game".
    GoodGame,
    /// "One more?"
    OneMore,
    /// "Wait for me".
    Wait,
    /// "Oops".
    Oops,
    /// "I have to go".
    Bye,
}

impl Phrase {
    /// Every one.
    pub const ALL: [Self; 6] =
        [Self::NiceShot, Self::GoodGame, Self::OneMore, Self::Wait, Self::Oops, Self::Bye];
}

/// One thing that is said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Saying {
    /// A set phrase.
    Phrase(Phrase),
    /// A line that was typed.
    Line(String),
}

impl Saying {
    /// The most characters in a line.
    pub const LONGEST: usize = 60;

    /// As one short line; `None` if nothing is left of it.
    pub(super) fn tidied(self) -> Option<Self> {
        let Self::Line(text) = self else { return Some(self) };
        Some(tidy(&text, Self::LONGEST)).filter(|text| !text.is_empty()).map(Self::Line)
    }
}

impl Say for Saying {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Phrase(Phrase::NiceShot) => lang.say_nice_shot(),
            Self::Phrase(Phrase::GoodGame) => lang.say_good_game(),
            Self::Phrase(Phrase::OneMore) => lang.say_one_more(),
            Self::Phrase(Phrase::Wait) => lang.say_wait(),
            Self::Phrase(Phrase::Oops) => lang.say_oops(),
            Self::Phrase(Phrase::Bye) => lang.say_bye(),
            Self::Line(text) => text.clone(),
        }
    }
}
