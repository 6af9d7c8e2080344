//! Where and when pick-ups appear, and who takes them.

use super::arena::ways_to;
use super::{Event, Fighter, PickUp, PickUpKind, Round};
use crate::math::{Rng, SUBPIXELS, Ticks, Vec2};

/// No more than so many lie about at once.
const MOST: usize = 3;
/// One appears at least so many steps of a route from every tank, where there is room for that.
const LEAST_STEPS: u16 = 8;

/// The time from one pick-up to the next.
pub(super) fn wait(rng: &mut Rng) -> Ticks {
    Ticks::from_millis(rng.between(8000, 12_000).unsigned_abs())
}

impl Round {
    /// Lays one of these `kinds` where a tank can drive to.
    pub(super) fn drop_pick_up(
        &mut self,
        kinds: &[PickUpKind],
        rng: &mut Rng,
        events: &mut Vec<Event>,
    ) {
        let ways = ways_to(&self.walls, &self.living().map(|it| it.tank.at).collect::<Vec<_>>());
        let least = ways.places().map(|(_, steps)| steps).max().unwrap_or(0).min(LEAST_STEPS);
        let is_free = |at: Vec2| {
            self.safe_ground().contains(at)
                && self.pick_ups.iter().all(|it| (it.at - at).length() > 60 * SUBPIXELS)
        };
        let places: Vec<Vec2> = ways
            .places()
            .filter(|&(at, steps)| steps >= least && is_free(at))
            .map(|(at, _)| at)
            .collect();
        if self.pick_ups.len() < MOST && !kinds.is_empty() && !places.is_empty() {
            let kind = rng.pick(kinds);
            let pick_up = PickUp { kind, at: rng.pick(&places) };
            self.pick_ups.push(pick_up);
            events.push(Event::PickUpDropped(pick_up));
        }
    }

    /// Of two tanks that touch one in the same tick, the nearer takes it.
    pub(super) fn take_pick_ups(&mut self, events: &mut Vec<Event>) {
        for pick_up in std::mem::take(&mut self.pick_ups) {
            let touches =
                |it: &&mut Fighter| it.is_alive() && it.tank.hull().overlaps(pick_up.rect());
            let touching = self.fighters.iter_mut().filter(touches);
            match touching.min_by_key(|it| (it.tank.at - pick_up.at).length()) {
                Some(fighter) => {
                    fighter.take(pick_up.kind);
                    events.push(Event::PickUpTaken(pick_up));
                }
                None => self.pick_ups.push(pick_up),
            }
        }
    }
}
