//! The time that a process has been awake for. What it did not hear while it was stopped, or its
//! computer slept, is not the other side's silence.

use std::time::Duration;

/// Of a longer gap between two looks at the network, only this much counts.
const LONGEST_GAP: Duration = Duration::from_millis(250);

/// A clock that stands still while nobody looks at it.
#[derive(Default)]
pub(super) struct AwakeClock {
    last_look: Option<Duration>,
    awake: Duration,
    asleep: Duration,
}

impl AwakeClock {
    /// Sets it by the real clock.
    pub fn advance_to(&mut self, now: Duration) {
        let gap = now.saturating_sub(self.last_look.replace(now).unwrap_or(now));
        self.awake += gap.min(LONGEST_GAP);
        self.asleep += gap.saturating_sub(LONGEST_GAP);
    }

    /// The time awake since the first look.
    pub fn now(&self) -> Duration {
        self.awake
    }

    /// The time that it has not counted.
    pub fn asleep(&self) -> Duration {
        self.asleep
    }
}
