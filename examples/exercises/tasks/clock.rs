//! Exercise 3: the same speed on every display.

use std::time::Duration;

/// What has to be remembered from one frame to the next.
#[derive(Default)]
pub struct Clock {}

impl Clock {
    /// The ticks of 20 ms to play in a frame that comes this `gap` after the one before. No gap
    /// counts as more than 250 ms.
    ///
    /// This one is right only on a display of 50 Hz.
    pub fn ticks_due(&mut self, _gap: Duration) -> u32 {
        1
    }
}
