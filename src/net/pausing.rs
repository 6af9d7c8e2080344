//! The pause that all who play agree to.

use super::ComputerId;
use crate::math::Ticks;
use std::collections::BTreeSet;

/// Nobody holds the others up for longer than this.
const PATIENCE: Ticks = Ticks::from_seconds(60);

#[derive(Default)]
pub(super) struct Pausing {
    asking: BTreeSet<ComputerId>,
    /// How much longer it lasts if not everyone wants it any more.
    left: Ticks,
}

impl Pausing {
    pub fn hear(&mut self, id: ComputerId, wants_a_pause: bool) {
        if wants_a_pause {
            self.asking.insert(id);
        } else {
            self.asking.remove(&id);
        }
    }

    /// Lets one tick pass. A pause begins when all `voters` want it, and lasts while any does, but no
    /// longer than the others' patience.
    pub fn count(&mut self, voters: &[ComputerId]) {
        self.asking.retain(|id| voters.contains(id));
        if self.asking.is_empty() {
            self.left = Ticks::ZERO;
        } else if voters.iter().all(|id| self.asking.contains(id)) {
            self.left = PATIENCE;
        } else {
            self.left.count_down();
        }
    }

    pub fn is_agreed(&self) -> bool {
        !self.left.is_zero()
    }

    pub fn is_asking(&self, id: ComputerId) -> bool {
        self.asking.contains(&id)
    }
}
