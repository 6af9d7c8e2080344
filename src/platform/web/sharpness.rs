//! How many real pixels are painted for each CSS pixel. After each run, a phone that could not keep
//! up gets fewer, and one that had time to spare gets more.

use super::events::Size;
use std::time::Duration;

/// Each has half the pixels of the one before. More than the first would not be worth their time.
const DENSITIES: [f32; 3] = [2.0, 1.4, 1.0];
/// A frame that takes longer leaves the browser too little of its 16 ms.
const SLOW: Duration = Duration::from_millis(12);
/// One that takes less would not be slow with twice the pixels.
const QUICK: Duration = Duration::from_millis(5);
/// A shorter run says too little.
const LEAST_FRAMES: usize = 100;

pub struct Sharpness {
    /// An index of [`DENSITIES`].
    step: usize,
    /// Of the run that is being played.
    frame_times: Vec<Duration>,
}

impl Sharpness {
    /// A phone starts in the middle.
    pub fn new(size: Size) -> Self {
        Self { step: usize::from(size.is_touched), frame_times: Vec::new() }
    }

    /// The width in real pixels for a canvas of this `size`.
    pub fn width(&self, size: Size) -> f32 {
        size.width * size.density.min(DENSITIES[self.step])
    }

    /// Takes note of a frame, and says whether the density has changed. That waits until play stops,
    /// since every picture must then be drawn again.
    pub fn note(&mut self, frame_time: Duration, is_playing: bool) -> bool {
        if is_playing {
            self.frame_times.push(frame_time);
            return false;
        }
        let (mut times, before) = (std::mem::take(&mut self.frame_times), self.step);
        if times.len() >= LEAST_FRAMES {
            times.sort();
            // One frame in twenty may take longer than this.
            let longest = times[times.len() * 19 / 20];
            if longest > SLOW {
                self.step = (before + 1).min(DENSITIES.len() - 1);
            } else if longest < QUICK {
                self.step = before.saturating_sub(1);
            }
        }
        self.step != before
    }
}
