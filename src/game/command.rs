//! What the player asks of one tick. Keys, pads, replays and bots all come down to this.

use crate::math::{Angle, Vec2};

/// One of the eight ways to drive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// →
    Right,
    /// ↘
    DownRight,
    /// ↓
    Down,
    /// ↙
    DownLeft,
    /// ←
    Left,
    /// ↖
    UpLeft,
    /// ↑
    Up,
    /// ↗
    UpRight,
}

impl Direction {
    /// All eight, clockwise.
    pub const ALL: [Self; 8] = [
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
    ];
    const APART: i32 = Angle::FULL_TURN / 8;

    /// The direction nearest to `step`; `None` for no step.
    pub fn nearest(step: Vec2) -> Option<Self> {
        let index = Angle::of(step).turned(Self::APART / 2).steps() / Self::APART;
        (step != Vec2::ZERO).then_some(Self::ALL[index as usize])
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() / 2) % Self::ALL.len()]
    }

    /// The same direction as an angle.
    pub const fn angle(self) -> Angle {
        Angle::new(self as i32 * Self::APART)
    }
}

/// The player's input for one tick. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    /// The way to drive, if any.
    pub drive: Option<Direction>,
    /// A shot and its aim; ignored during the reload. Between shots the rules know no aim.
    pub shot: Option<Angle>,
    /// Lays a mine, in a level that has some.
    pub mine: bool,
    /// Ends the run with the score so far.
    pub give_up: bool,
}
