//! What each player of co-op has done. It changes nothing in the run.

use super::{Event, Game, TankId};
use crate::seat::Seat;

/// One player's part in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Deeds {
    /// The bullets that they have fired, and the mines that they have laid.
    pub shots: u32,
    /// The enemies that they have destroyed.
    pub kills: u32,
    /// What those were worth.
    pub score: u32,
    /// The partners whom they have brought back.
    pub rescues: u32,
}

impl Game {
    /// What the player in `seat` has done.
    pub fn deeds(&self, seat: Seat) -> Deeds {
        self.added.deeds[seat.index()]
    }

    /// Credits the players with the `events` of one step.
    pub(super) fn count_deeds(&mut self, events: &[Event]) {
        let deeds = &mut self.added.deeds;
        for event in events {
            match *event {
                Event::Fired { by: TankId::Player(seat), .. }
                | Event::MineLaid { by: TankId::Player(seat), .. } => {
                    deeds[seat.index()].shots += 1
                }
                Event::EnemyDestroyed { by: TankId::Player(seat), score, .. } => {
                    let own = &mut deeds[seat.index()];
                    own.kills += 1;
                    own.score = own.score.saturating_add(score);
                }
                Event::PlayerRescued { by, .. } => deeds[by.index()].rescues += 1,
                _ => {}
            }
        }
    }
}
