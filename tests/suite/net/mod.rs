//! Playing over a network: on a simulated one, on loopback, and in network namespaces, outside
//! which nothing here broadcasts.

pub mod as_a_browser;
mod bench;
mod browsers;
mod cable;
mod door;
mod evening;
mod guards;
mod inviting;
pub mod pages;
pub mod processes;
mod returning;
mod rollback;
mod rooms;
mod routers;
