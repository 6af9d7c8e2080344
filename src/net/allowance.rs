//! A limit on how often something is done, which lets a few be saved up.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Allowance {
    per_second: f32,
    most: f32,
    left: f32,
    counted_at: Duration,
}

impl Allowance {
    /// So many a second, of which the `most` are saved up at first.
    pub const fn new(per_second: f32, most: f32) -> Self {
        Self { per_second, most, left: most, counted_at: Duration::ZERO }
    }

    /// Uses up one, and says whether there was one.
    pub fn take(&mut self, now: Duration) -> bool {
        let earned = now.saturating_sub(self.counted_at).as_secs_f32() * self.per_second;
        (self.left, self.counted_at) = ((self.left + earned).min(self.most), now);
        let has_one = self.left >= 1.0;
        self.left -= f32::from(has_one);
        has_one
    }
}
