//! Playing puzzles, which take a plan and not quick aim.
//!
//! | File | Does |
//! |---|---|
//! | `moves.rs` | Plays a plan of [`Move`]s, such as "go there, fire, wait" |
//! | `checks.rs` | Asks whether a puzzle takes insight, and whether its solution forgives a slip |
//! | `search.rs` | Looks for solutions, meant or not |

mod checks;
mod moves;
mod search;

pub use checks::{Slip, clears_at_random, fatal_slips, needs_acting_in_flight, needs_an_order};
pub use moves::{Move, Rehearsal};
pub use search::Search;
