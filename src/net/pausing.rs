//! The pause that all who play agree to.

use super::ComputerId;
use std::collections::BTreeSet;

#[derive(Default)]
pub(super) struct Pausing {
    asking: BTreeSet<ComputerId>,
    is_agreed: bool,
}

impl Pausing {
    pub fn hear(&mut self, id: ComputerId, wants_a_pause: bool) {
        if wants_a_pause {
            self.asking.insert(id);
        } else {
            self.asking.remove(&id);
        }
    }

    /// It begins when all `voters` want it, and lasts while any does.
    pub fn count(&mut self, voters: &[ComputerId]) {
        self.asking.retain(|id| voters.contains(id));
        let is_unanimous = voters.iter().all(|id| self.asking.contains(id));
        self.is_agreed = !self.asking.is_empty() && (self.is_agreed || is_unanimous);
    }

    pub fn is_agreed(&self) -> bool {
        self.is_agreed
    }

    pub fn is_asking(&self, id: ComputerId) -> bool {
        self.asking.contains(&id)
    }
}
