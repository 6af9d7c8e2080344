//! The ways in which tests start and drive the game.

pub mod killing;
pub mod pages_driver;
pub mod rounds;
mod sandbox;
pub mod window_driver;

pub use sandbox::Sandbox;
pub mod simulated_net;
pub mod simulated_room;

use tank_battle::file_manager::{FileManager, Pack};

/// Every pack of `files`.
pub fn packs(files: &FileManager) -> Vec<Pack> {
    files.library.packs().map(|(_, folder)| folder.pack.clone()).collect()
}
