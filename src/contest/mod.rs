//! Bots and programs playing by themselves: one game, a tournament, or a class over a set of levels.
//!
//! An [`Entrant`] is what a `SEAT` argument names, and a [`Bout`] is one game of some entrants. A
//! [`Tournament`] is a list of bouts, and its [`Table`] is how they came out.

mod bout;
mod contestant;
mod entrant;
mod seeds;
mod sheet;
mod table;
mod tournament;

pub use bout::{Bout, Finished, Terms};
pub use contestant::Contestant;
pub use entrant::Entrant;
pub use seeds::{FIRST_SEED, reseeded};
pub use table::{Cell, Row, Table};
pub use tournament::{FULL_MARKS, Fixture, Score, Scores, Tournament, Trial};
