//! The rules of Classic, the port of the Qt game: a map of tiles and a base to defend.
//!
//! A [`Stage`] is what a file holds, and a [`Battle`] is that stage being played. Start reading at
//! [`Battle::tick`]. The Qt game's own [`Rules`] are apart, in `qt/`.

mod battle;
mod bullet;
mod command;
mod enemy;
mod event;
mod field;
mod player;
mod power_up;
mod qt;
mod routes;
mod rules;
#[cfg(test)]
mod scenarios;
mod spawn;
mod stage;
mod tank;
mod tick;
mod unconfirmed;

pub use crate::seat::Players;
pub use battle::{Battle, Ending};
pub use bullet::Bullet;
pub use command::{Command, Direction};
pub use enemy::Enemy;
pub use event::{Event, EventKind, Owner};
pub use field::{BASE, ENEMY_SPAWNS, FORT, PLAYER_SPAWNS, TILE, block, cells_under};
pub use player::{Kit, Player};
pub use power_up::{PowerUp, PowerUpKind};
pub use routes::Target;
pub use rules::{Rules, Turning};
pub use spawn::{Spawn, SpawnKind};
pub use stage::{EnemyKind, Fault, Mix, Stage, Tile, Tiles};
pub use tank::Tank;
pub use tick::Step;
