//! For the picture of a match over a network, which runs ahead on guesses.

use super::{Match, Phase};
use crate::game::{Tank, TankId};

impl Match {
    /// Takes back the kills, the score and the ending that the `confirmed` match does not have. Both
    /// are in the same round.
    pub fn hold_back(&mut self, confirmed: &Self) {
        for (fighter, sure) in self.round.fighters.iter_mut().zip(&confirmed.round.fighters) {
            fighter.fate = sure.fate;
        }
        if matches!(self.round.phase, Phase::Aftermath | Phase::Scored(_)) {
            self.round.phase = confirmed.round.phase;
        }
        self.wins = confirmed.wins;
        self.tallies = confirmed.tallies;
        self.ending = confirmed.ending;
    }

    /// Every tank, to be drawn elsewhere.
    pub fn tanks_mut(&mut self) -> impl Iterator<Item = (TankId, &mut Tank)> {
        self.round.fighters.iter_mut().map(|it| (TankId::Player(it.seat), &mut it.tank))
    }
}
