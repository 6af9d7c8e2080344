//! An [`Import`] takes in a whole folder of another program's files, or a backup or a folder of ours.
//!
//! None of those is ever changed. A pack's receipt and a player's file remember where they came
//! from, so a second import doubles nothing and undoes no later progress.

mod garbled;
mod gathering;
mod ledger;
mod origin;
mod packs;
mod players;
mod restored_pack;
mod restored_player;
mod restoring;
mod scan;
mod scores;
mod steps;
mod summary;

pub use gathering::read_folder;
pub use steps::{Import, Progress};
pub use summary::{Item, Summary};
