//! The rules of Classic, the port of the Qt game: a map of tiles and a base to defend.

mod command;
mod stage;

pub use command::{Command, Direction, Players};
pub use stage::{EnemyKind, Fault, Mix, Stage, Tile, Tiles};
