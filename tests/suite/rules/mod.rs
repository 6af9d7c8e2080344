//! The rules of both modes, their campaigns and their bots.

mod angles;
mod campaign;
mod classic_bot;
mod classic_campaign;
mod classic_properties;
mod deaths;
mod generator;
mod joints;
mod last_bullet;
mod later_enemies;
mod objects;
mod original;
mod puzzle_generator;
mod qt;
mod ricochet_enemies;
mod ricochet_properties;
mod ricochet_rules;
pub mod ricochet_setup;
mod scores;
mod seats;
mod sessions;
mod solutions;
mod solver;
mod versions;
pub mod versus;
