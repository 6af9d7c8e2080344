//! What may be shown and heard of ticks that were played on guesses, and may yet be taken back.

use super::{Event, World};
use crate::classic::{EventKind, Owner};
use crate::game::{self, Tank, TankId};
use crate::math::Vec2;
use crate::seat::Seat;
use crate::versus;

impl Event {
    /// Whether it follows from no other computer's shot, and settles nothing. Such an event is shown
    /// as soon as it is foreseen; any other waits until it is confirmed.
    pub fn is_foreseeable(self, is_own: impl Fn(Seat) -> bool) -> bool {
        use game::Event::{Bounced, BulletSpent, Fired, Teleported};
        match self {
            Self::Ricochet(event) | Self::Versus(versus::Event::Object(event)) => match event {
                Fired { by, .. } => by.seat().is_none_or(is_own),
                Bounced(_) | Teleported { .. } | BulletSpent(_) => true,
                _ => false,
            },
            Self::Classic(event) => match event.kind {
                EventKind::Fired(by, _) => by.seat().is_none_or(is_own),
                EventKind::BrickBroken | EventKind::SteelHit | EventKind::EdgeHit => true,
                _ => false,
            },
            Self::Versus(_) => false,
        }
    }
}

impl World {
    /// Whether its next tick builds a new arena, which is too much work to do on a guess.
    pub fn is_between_rounds(&self) -> bool {
        self.versus().is_some_and(|fight| fight.round().is_over())
    }

    /// Takes back all that is final and that the `confirmed` state does not have. What is left is
    /// fit to be drawn after the state that was last `shown`, but not to be played on.
    pub fn hold_back(&mut self, confirmed: &Self, shown: &Self) {
        match (self, confirmed, shown) {
            (Self::Ricochet(game), Self::Ricochet(sure), _) => game.hold_back(sure),
            (Self::Versus(fight), Self::Versus(sure), _) => fight.hold_back(sure),
            (Self::Classic(battle), Self::Classic(sure), Self::Classic(shown)) => {
                battle.hold_back(sure, shown)
            }
            _ => panic!("the states are of two runs"),
        }
    }

    /// Shifts each tank by what `shift` makes of its place and its latest step, for drawing.
    pub fn shift_tanks(&mut self, mut shift: impl FnMut(TankId, Vec2, Vec2) -> Vec2) {
        let shift_one =
            |(id, tank): (TankId, &mut Tank)| tank.at += shift(id, tank.at, tank.velocity);
        match self {
            Self::Ricochet(game) => game.tanks_mut().for_each(shift_one),
            Self::Versus(fight) => fight.tanks_mut().for_each(shift_one),
            Self::Classic(battle) => {
                for (owner, tank) in battle.tanks_mut() {
                    let id = match owner {
                        Owner::Player(index) => TankId::Player(Seat::ALL[index]),
                        Owner::Enemy(number) => TankId::Enemy(number.into()),
                    };
                    let by = shift(id, tank.position, tank.position - tank.previous);
                    (tank.position, tank.previous) = (tank.position + by, tank.previous + by);
                }
            }
        }
    }
}
