//! Answer 3: time that is too short for a tick is kept for the next frame.

use std::time::Duration;

const TICK: Duration = Duration::from_millis(20);
const LONGEST_GAP: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Clock {
    spare: Duration,
}

impl Clock {
    pub fn ticks_due(&mut self, gap: Duration) -> u32 {
        self.spare += gap.min(LONGEST_GAP);
        let mut ticks = 0;
        while self.spare >= TICK {
            self.spare -= TICK;
            ticks += 1;
        }
        ticks
    }
}
