//! The seeded generator behind every chance in the rules.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use std::hash::{Hash, Hasher};

/// The stream of PCG's reference program, so that its published output can pin ours.
const STREAM: u64 = 54;

/// Gives the same numbers for the same seed, in every version: recorded runs rest on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(u64::from(seed), STREAM))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high.abs_diff(low) + 1) as i32
    }

    /// One of `items`, of which there must be at least one.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// Puts `items` in any order, each as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }
}

impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Hash for Rng {
    /// The generator hides its state, but its next numbers tell it from any other.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.clone().next_u64());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raw_output_is_that_of_the_pcg_reference_program() {
        let mut rng = Rng::new(42);
        let output = [(); 4].map(|()| rng.0.next_u32());
        assert_eq!(output, [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330, 0x83d2_f293]);
    }
}
