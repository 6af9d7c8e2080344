//! Playing over a network. This is the only folder that names a socket.
//!
//! A [`Host`] keeps the room, and puts each tick's commands in order. It waits for nobody, and shows
//! nothing. Every computer that plays is a [`Joiner`], the host's own too: it sends its commands a
//! little ahead of time, and `session` guesses the others' until the host has confirmed them.
//!
//! Neither knows a socket or a clock. They are handed the time and a [`Link`], which is [`Quic`]
//! between desktops, a WebSocket for a browser, and a simulation in the tests. A joiner comes in by
//! the [`door`].

mod address;
mod allowance;
mod awake;
mod chat;
mod computer;
mod crowd;
mod discovery;
pub mod door;
#[cfg(feature = "network")]
mod dual_stack;
mod exchange;
mod host;
mod hosting;
mod in_a_page;
mod inbox;
mod interfaces;
mod invitation;
mod joiner;
mod link;
mod merged;
pub mod message;
mod order;
mod pausing;
mod places;
#[cfg(feature = "network")]
mod quic;
mod referee;
mod room_code;
mod roster;
mod seating;
#[cfg(feature = "network")]
mod switchboard;
mod transport;
mod trouble;
mod uplink;
mod wallet;
pub mod web;

pub use address::Address;
pub use chat::{Phrase, Saying};
pub use discovery::{NearbyRoom, Seeker};
pub use door::{Credentials, Ticket};
pub use exchange::{Exchange, SharedExchange};
pub use host::Host;
pub use hosting::Hosting;
pub use in_a_page::{PageServices, run_in_a_page};
pub use interfaces::{OwnAddress, addresses_of_a_room, addresses_to_invite_to};
pub use invitation::Invitation;
pub use joiner::Joiner;
pub use link::{Binding, Channel, Delivery, Link, LinkEvent, Peer};
pub use message::{Pause, WrongCodes};
pub use order::Order;
#[cfg(feature = "network")]
pub use quic::Quic;
pub use room_code::RoomCode;
pub use roster::{ComputerId, Occupant, Roster, Rotation, Whereabouts};
pub use trouble::Trouble;
pub use wallet::Wallet;

/// The port of a room, unless another is given: UDP for desktops, and TCP for browsers.
pub const PORT: u16 = 47820;

/// Only games that agree on this play together. The last number counts changes to the messages.
pub const VERSION: &str = concat!("tank-battle/", env!("CARGO_PKG_VERSION"), "/4");

/// A number that nobody can guess.
fn secret_number() -> u64 {
    getrandom::u64().expect("every system that the game runs on has random numbers")
}
