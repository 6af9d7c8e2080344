//! The largest level that the game takes, and the longest flight.

use crate::math::Vec2;

/// Enemies in a level.
pub const ENEMIES: usize = 100;
/// Walls in a level.
pub const WALLS: usize = 1000;
/// Barrels, mirrors, portals, switches, plates and boxes of bullets in a level, all together.
pub const PROPS: usize = 60;
/// The player's mines, and the bullets in one box.
pub const SUPPLIES: u32 = 99;
/// Bosses in a level.
pub const BOSSES: usize = 4;
/// The player's bullets.
pub const BULLETS: u32 = 999;
/// Bounces of a bullet.
pub const BOUNCES: u8 = 9;
/// Portals that one bullet passes.
pub(super) const PORTALS: u8 = 8;
/// The arena, in pixels.
pub const ARENA: Vec2 = Vec2::new(2560, 1440);
/// One enemy's score.
pub const SCORE: u32 = 1_000_000;
/// A par time, in seconds.
pub const PAR: u32 = 1800;
/// Any coordinate, either side of zero. Even a draft keeps to it, so geometry never overflows.
pub const COORDINATE: i32 = 100_000;
/// The length that a level can give the aim line, in pixels.
pub const AIM_LINE: u32 = 9999;
