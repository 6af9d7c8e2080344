//! Turns real time into ticks, so that the rules run at one rate on every display.

use crate::math::TICK_MILLIS;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(TICK_MILLIS as u64);
/// After a longer gap between frames the game slows down instead of leaping ahead unseen.
const LONGEST_GAP: Duration = Duration::from_millis(250);

/// Counts the ticks that are due.
#[derive(Default)]
pub struct Clock {
    last: Option<Duration>,
    /// Game time that has passed and is too short for a tick.
    spare: Duration,
}

impl Clock {
    /// The ticks to play `now`, with game time running at `speed` times real time.
    pub fn ticks_due(&mut self, now: Duration, speed: f64) -> u32 {
        let gap = now.saturating_sub(self.last.replace(now).unwrap_or(now));
        self.spare += gap.min(LONGEST_GAP).mul_f64(speed);
        let ticks = (self.spare.as_nanos() / TICK.as_nanos()) as u32;
        self.spare -= TICK * ticks;
        ticks
    }

    /// Lets no time count until the next [`Clock::ticks_due`].
    pub fn stop(&mut self) {
        self.last = None;
    }

    /// How far it is from one tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.spare.div_duration_f32(TICK)
    }
}
