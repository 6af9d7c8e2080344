//! Bots, which play through the same commands as a person.
//!
//! The [`Solver`] looks for the best run and may rewind. [`estimate()`] lets a bot with human limits
//! play many times. Neither knows a mode: each mode brings its own tactics. A [`Bot`] takes a
//! seat.

mod aiming;
mod blasts;
mod classic;
mod dodge;
mod estimate;
pub mod puzzle;
mod ricochet;
mod seated;
mod solution;
mod solver;
mod tactics;
mod versus;

pub use estimate::{Difficulty, Estimate, earns_a_star, estimate, human_like_run};
pub use seated::Bot;
pub use solution::{Progress, Solution, solve, solve_in_steps};
pub use solver::Solver;
