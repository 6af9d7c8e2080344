//! Playing over a network: on a simulated one, and on loopback. Nothing here broadcasts.

mod guards;
mod pages;
pub mod processes;
mod rollback;
mod rooms;
