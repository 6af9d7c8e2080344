//! A program's own time: what its processes compute, and what they sleep through.
//!
//! The time in which it is ready to run and gets no processor is left out, so a busy computer
//! slows a game down and changes no verdict. Systems count processor time, but not sleep.
//! For that the stopwatch looks at the program every few milliseconds until it has answered.

use super::meter::Meter;
use super::reading::Activity;
use std::time::{Duration, Instant};

/// The time between two looks. Looking at each tick would take longer than a quick program does.
pub(super) const BETWEEN_LOOKS: Duration = Duration::from_millis(5);
/// After a longer gap it is the game that was held up or suspended, and the rest is not counted.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// However busy it is, Windows gives a thread that is ready a turn after about four seconds. So a
/// program that is still for longer sleeps.
const LONGEST_STILL: Duration = Duration::from_secs(5);

/// The time of one answer.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lap {
    /// The processor time of all the program's processes and threads.
    pub computing: Duration,
    /// The time in which none of them wanted a processor.
    pub asleep: Duration,
    /// The time since it last ran, in which it may or may not have wanted one.
    pub still: Duration,
    /// The time that has passed.
    pub awaited: Duration,
}

impl Lap {
    /// Counts a `gap` without an answer, at the end of which the program was seen in this `activity`.
    fn count(&mut self, gap: Duration, activity: Activity) {
        match activity {
            Activity::Ready => self.still = Duration::ZERO,
            Activity::Still if self.still < LONGEST_STILL => self.still += gap,
            Activity::Still | Activity::Asleep => self.asleep += gap,
        }
    }

    /// What the program is charged. A look can be wrong, but no moment counts twice.
    pub fn own(self) -> Duration {
        self.computing + self.asleep.min(self.awaited.saturating_sub(self.computing))
    }
}

pub(super) struct Stopwatch {
    meter: Meter,
    /// The processor time that has been accounted for, and when that was.
    computed: Duration,
    looked_at: Instant,
    lap: Lap,
    /// The moment that the lap has reached.
    reached: Instant,
    /// The moment up to which the lap's sleep has been counted.
    sleep_counted_to: Instant,
}

impl Stopwatch {
    pub fn new(meter: Meter) -> Self {
        let now = Instant::now();
        Self {
            meter,
            computed: Duration::ZERO,
            looked_at: now,
            lap: Lap::default(),
            reached: now,
            sleep_counted_to: now,
        }
    }

    /// Begins a lap. What the program has computed while an opponent thought, or while the window
    /// was paused, is not charged: it has no say in how long that took.
    pub fn start(&mut self) {
        if self.reached.elapsed() > BETWEEN_LOOKS {
            self.look();
        }
        (self.lap, self.reached) = (Lap::default(), Instant::now());
        self.sleep_counted_to = self.reached;
    }

    /// When to stop waiting, and look. What the program writes meanwhile does not put that off, or
    /// it could sleep for nothing between its lines.
    pub fn next_look(&self) -> Instant {
        self.sleep_counted_to + BETWEEN_LOOKS
    }

    /// The lap so far, when the program has just been heard from.
    pub fn heard(&mut self) -> Lap {
        self.advance();
        if self.looked_at.elapsed() > BETWEEN_LOOKS {
            self.look();
        }
        self.lap
    }

    /// The lap so far, when the program has just been waited for in vain.
    pub fn not_heard(&mut self) -> Lap {
        self.advance();
        let gap = (self.reached - self.sleep_counted_to).min(LONGEST_GAP);
        self.sleep_counted_to = self.reached;
        let activity = self.look();
        self.lap.count(gap, activity);
        self.lap
    }

    fn advance(&mut self) {
        let now = Instant::now();
        self.lap.awaited += (now - self.reached).min(LONGEST_GAP);
        self.reached = now;
    }

    /// A reading that fails is no fault of the program's, and the next makes up for it.
    fn look(&mut self) -> Activity {
        self.looked_at = Instant::now();
        let Ok(reading) = self.meter.read() else { return Activity::Ready };
        self.lap.computing += reading.computed.saturating_sub(self.computed);
        self.computed = reading.computed.max(self.computed);
        reading.activity
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds that are charged to a program that is seen in these `activities`, a second each.
    fn charged(activities: &[Activity]) -> u64 {
        let mut lap = Lap { awaited: Duration::MAX, ..Lap::default() };
        activities.iter().for_each(|&activity| lap.count(Duration::from_secs(1), activity));
        lap.own().as_secs()
    }

    #[test]
    fn on_a_busy_windows_only_a_program_that_never_runs_is_taken_to_sleep() {
        let now_and_then = [Activity::Still, Activity::Still, Activity::Still, Activity::Ready];
        assert_eq!(charged(&now_and_then.repeat(10)), 0);
        assert_eq!(charged(&[Activity::Still; 7]), 2);
        assert_eq!(charged(&[Activity::Asleep, Activity::Ready, Activity::Asleep]), 2);
    }
}
