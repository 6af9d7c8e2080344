//! Playing over a network. This is the only folder that names a socket.
//!
//! A [`Host`] keeps the room, and puts each tick's commands in order. It waits for nobody, and shows
//! nothing. Every computer that plays is a [`Joiner`], the host's own too: it sends its commands a
//! little ahead of time, and `session` guesses the others' until the host has confirmed them.
//!
//! Neither knows a socket or a clock. They are handed the time and a [`Link`], which is [`Quic`] in
//! the game and a simulation in the tests.

mod discovery;
mod door;
mod exchange;
mod host;
mod hosting;
mod inbox;
mod joiner;
mod link;
pub mod message;
mod quic;
mod referee;
mod seating;
mod trouble;
mod typed;

pub use discovery::{NearbyRoom, Seeker, own_addresses};
pub use exchange::{Exchange, SharedExchange};
pub use host::{Host, Order};
pub use hosting::Hosting;
pub use joiner::Joiner;
pub use link::{Arrival, Delivery, Link, Peer};
pub use message::{Occupant, Ticket, Whereabouts, Who};
pub use quic::Quic;
pub use trouble::Trouble;
pub use typed::{RoomCode, address_text, parse_address};

/// The UDP port of a room, unless another is given.
pub const PORT: u16 = 47820;

/// Only games that agree on this play together. The last number counts changes to the messages.
pub const VERSION: &str = concat!("tank-battle/", env!("CARGO_PKG_VERSION"), "/2");

/// A number that nobody can guess.
fn secret_number() -> u64 {
    getrandom::u64().expect("every system that the game runs on has random numbers")
}
