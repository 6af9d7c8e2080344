//! A barrel goes off a moment after any bullet or blast strikes it, so a row of them ripples.

use crate::game::{Blast, Event, Explosive, TankId, WallId, Walls};
use crate::math::Ticks;

const DELAY: Ticks = Ticks::from_millis(150);

/// A barrel that is about to go off.
#[derive(Clone, Copy, Debug, Hash)]
pub(in crate::game) struct Fuse {
    barrel: WallId,
    by: TankId,
    left: Ticks,
}

impl Walls {
    /// Whether the barrel of this `id` is about to go off.
    pub fn is_lit(&self, id: WallId) -> bool {
        self.objects.fuses.iter().any(|fuse| fuse.barrel == id)
    }

    /// Whether any is.
    pub fn has_lit_barrels(&self) -> bool {
        !self.objects.fuses.is_empty()
    }

    pub(super) fn light(&mut self, barrel: WallId, by: TankId, events: &mut Vec<Event>) {
        if !self.is_lit(barrel) {
            self.objects.fuses.push(Fuse { barrel, by, left: DELAY });
            events.push(Event::BarrelLit(self.get(barrel).rect.center()));
        }
    }

    /// Lets a tick pass, and takes away the barrels that go off in it.
    pub(crate) fn burn_barrels(&mut self) -> Vec<Blast> {
        for fuse in &mut self.objects.fuses {
            fuse.left.count_down();
        }
        let due: Vec<Fuse> =
            self.objects.fuses.extract_if(.., |fuse| fuse.left.is_zero()).collect();
        let mut blasts = Vec::new();
        for Fuse { barrel, by, .. } in due {
            self.knock_down(barrel);
            self.objects.changes += 1;
            let at = self.get(barrel).rect.center();
            blasts.push(Blast { of: Explosive::Barrel, by, at, reach: Blast::REACH });
        }
        blasts
    }
}
