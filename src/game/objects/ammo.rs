//! A box of bullets, for whoever drives over it.

use crate::game::{Event, Game, Prop, PropKind};

impl Game {
    /// The boxes that have not been taken.
    pub fn ammo(&self) -> &[Prop] {
        &self.added.ammo
    }

    pub(super) fn take_ammo(&mut self, events: &mut Vec<Event>) {
        let is_touched = |prop: &mut Prop| {
            let rect = prop.rect().to_subpixels();
            self.players.iter().any(|it| it.is_alive() && it.tank.hull().overlaps(rect))
        };
        for prop in self.added.ammo.extract_if(.., is_touched) {
            if let PropKind::Ammo(count) = prop.kind {
                self.bullets_left += count;
                events.push(Event::AmmoTaken(prop.at.to_subpixels()));
            }
        }
    }
}
