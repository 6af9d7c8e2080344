//! Check 3: frame after frame, the ticks played keep up with the time and never run ahead of it.

use super::{Failure, Verdict};
use std::time::Duration;

const TICK_MICROS: u64 = 20_000;
const LONGEST_GAP_MICROS: u64 = 250_000;
const FRAMES: usize = 5000;

/// Each display, and its gaps between frames in microseconds, which repeat.
const DISPLAYS: [(&str, &[u64]); 6] = [
    ("at 50 Hz", &[20_000]),
    ("at 60 Hz", &[16_667]),
    ("at 30 Hz", &[33_333]),
    ("at 144 Hz", &[6944]),
    ("with uneven frames", &[900, 41_000, 0, 17_500, 8250]),
    ("with stalls of 5 s", &[16_667, 16_667, 5_000_000]),
];

pub fn check<Clock: Default>(ticks_due: fn(&mut Clock, Duration) -> u32) -> Verdict {
    for (display, gaps) in DISPLAYS {
        let (mut clock, mut micros, mut played) = (Clock::default(), 0, 0);
        for (frame, &gap) in (1..=FRAMES).zip(gaps.iter().cycle()) {
            micros += gap.min(LONGEST_GAP_MICROS);
            played += u64::from(ticks_due(&mut clock, Duration::from_micros(gap)));
            let due = micros / TICK_MICROS;
            if played != due {
                return Err(Failure::new(format!(
                    "{display}, the ticks up to frame {frame} should be {due}, not {played}"
                )));
            }
        }
    }
    Ok(())
}
