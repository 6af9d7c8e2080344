//! The files that you change. Each works after a fashion, and fails its check.

pub mod bank_shot;
pub mod bot;
pub mod clock;
pub mod enemy;
pub mod erasing;
pub mod reflection;
pub mod save;
pub mod search;

use super::checks::save::Save;
