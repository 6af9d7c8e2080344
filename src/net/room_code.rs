//! What a joiner must know to get into a room.

use super::address::plain;
use super::secret_number;
use crate::lang::is_control;
use std::fmt;

/// A room's code. Letter case, spaces and dashes make no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

impl RoomCode {
    /// The most characters in one.
    pub const LONGEST: usize = 32;

    /// Six digits, which any input method types.
    pub fn random() -> Self {
        Self(format!("{:06}", secret_number() % 1_000_000))
    }

    /// Twenty digits, for a room that stays open to the whole internet.
    pub fn long() -> Self {
        Self(format!("{:020}", secret_number()))
    }

    /// The code that `text` spells, if it spells one.
    pub fn parse(text: &str) -> Option<Self> {
        let code = plain(text).replace('-', "").to_uppercase();
        let fits =
            (1..=Self::LONGEST).contains(&code.chars().count()) && !code.contains(is_control);
        fits.then_some(Self(code))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_as_people_type_them() {
        assert_eq!(RoomCode::parse(" ａb-12 3"), RoomCode::parse("AB123"));
        assert_eq!([" - ", &"7".repeat(33)].map(RoomCode::parse), [None, None]);
    }
}
