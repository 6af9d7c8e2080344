//! What one person at this computer plays with.

use super::Arrow;
use crate::seat::Players;
use serde::{Deserialize, Serialize};

/// One gamepad, by the order in which they came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pad(u8);

impl Pad {
    /// As many as can play.
    pub const ALL: [Self; Players::MOST] = [Self(0), Self(1), Self(2), Self(3)];
    /// The first that was plugged in.
    pub const FIRST: Self = Self(0);

    /// From 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// From 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The way on the direction pad by which someone says that the gamepad in their hands is this
    /// one. A face button would be pressed without reading the question.
    pub const fn claimed_by(self) -> Arrow {
        [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down][self.index()]
    }
}

/// The keys of one of two players who share a keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyboardHalf {
    /// Those of the only player, or the first.
    First,
    /// Those of the second.
    Second,
}

/// One end of a touch screen that two people share. Someone who is alone has all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first player's.
    Left,
    /// The second's.
    Right,
}

/// What someone who is alone plays with, beside a gamepad or a touch screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Controls {
    /// The keys drive, and the mouse aims.
    #[default]
    Both,
    /// The right button drives towards the pointer.
    Mouse,
    /// The keys aim too, while fire is held.
    Keys,
}

/// What drives one tank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// The first player's keys, and the mouse to aim with.
    Mouse,
    /// One player's keys alone.
    Keys(KeyboardHalf),
    /// A gamepad.
    Pad(Pad),
    /// The touch screen.
    Touch(Side),
}

impl Device {
    /// Both ends of the touch screen.
    pub const TOUCH: [Self; 2] = [Self::Touch(Side::Left), Self::Touch(Side::Right)];

    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> {
        let keys = [Self::Mouse, Self::Keys(KeyboardHalf::First), Self::Keys(KeyboardHalf::Second)];
        keys.into_iter().chain(Pad::ALL.map(Self::Pad)).chain(Self::TOUCH)
    }

    /// The half of the keyboard that it has, if any.
    pub const fn keys(self) -> Option<KeyboardHalf> {
        match self {
            Self::Mouse => Some(KeyboardHalf::First),
            Self::Keys(half) => Some(half),
            Self::Pad(_) | Self::Touch(_) => None,
        }
    }

    /// Whether one person has both, or they are the same.
    pub fn clashes_with(self, other: Self) -> bool {
        self == other || (self.keys().is_some() && self.keys() == other.keys())
    }
}
