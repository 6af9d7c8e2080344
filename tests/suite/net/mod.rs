//! Playing over a network: on a simulated one, and on loopback. Nothing here broadcasts.

mod door;
mod guards;
mod inviting;
mod pages;
pub mod processes;
mod returning;
mod rollback;
mod rooms;
