//! Playing over a network. These pages own every socket, so none is open without them.

mod browser;
mod game;
mod offer;
mod room;
mod seat_cards;

pub use browser::Browser;
pub use game::{Role, RoomGame};
pub use room::{ChatPage, Room, WayIn, ready_button};
