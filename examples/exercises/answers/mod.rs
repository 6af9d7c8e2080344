//! One answer to each exercise. Others pass too, so write yours before you read these.

pub mod bank_shot;
pub mod bot;
pub mod clock;
pub mod enemy;
pub mod erasing;
pub mod reflection;
pub mod save;
pub mod search;

use super::checks::save::Save;
