//! The arithmetic that every mode's rules stand on. All of it is integers, so that a recorded run
//! plays out the same on every computer.

mod angle;
mod geometry;
mod ray;
mod rng;
mod search;
mod ticks;
mod way;

pub use angle::Angle;
pub use geometry::{Fraction, Rect, SUBPIXELS, Vec2};
pub use ray::Ray;
pub use rng::Rng;
pub use search::DistanceMap;
pub use ticks::{TICK_MILLIS, Ticks, per_tick};
pub use way::has_way;
