//! Bots, which play through the same commands as a person.
//!
//! The [`Solver`] looks for the best run and may rewind. [`estimate()`] lets a bot with human limits
//! play many times. Neither knows a mode: each mode brings its own tactics.

mod classic;
mod estimate;
mod ricochet;
mod solution;
mod solver;
mod tactics;

pub use estimate::{Difficulty, Estimate, estimate};
pub use solution::{Progress, Solution, solve};
pub use solver::Solver;
