//! What one player asks of one tick.

use crate::math::Vec2;

/// One of the four ways that a tank can face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the base.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One unit this way.
    pub const fn step(self) -> Vec2 {
        match self {
            Self::Up => Vec2::new(0, -1),
            Self::Right => Vec2::new(1, 0),
            Self::Down => Vec2::new(0, 1),
            Self::Left => Vec2::new(-1, 0),
        }
    }
}

/// One player's input for one tick. The default does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Command {
    /// The way to drive, if any.
    pub drive: Option<Direction>,
    /// Fires, if the tank may.
    pub fire: bool,
    /// Ends the run as lost.
    pub give_up: bool,
}
