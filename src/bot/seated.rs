//! A bot that plays a seat beside people: an opponent in Versus, or a partner in co-op.

use super::ricochet::{self, Pilot, Viewpoint};
use super::versus::Duellist;
use crate::math::Rng;
use crate::run::{Command, Level, Setup, World};
use crate::seat::{Seat, Strength};

#[derive(Clone)]
enum Mind {
    Partner(Box<Pilot>),
    Opponent(Box<Duellist>),
}

/// It sees the same world as a person, and answers with the same commands. The same seat of the
/// same setup always plays the same way.
#[derive(Clone)]
pub struct Bot {
    seat: Seat,
    mind: Mind,
    rng: Rng,
}

impl Bot {
    /// One for `seat`; `None` in a stage. Its `strength` counts only in a match.
    pub fn new(setup: &Setup, seat: Seat, strength: Strength) -> Option<Self> {
        let (mind, seed) = match setup {
            Setup::Match(data) => (Mind::Opponent(Box::new(Duellist::new(strength))), data.seed),
            Setup::Level(Level::Ricochet(level)) => {
                (Mind::Partner(Box::new(Pilot::new(level, ricochet::Skill::PARTNER))), 0)
            }
            Setup::Level(Level::Classic(_)) | Setup::Arcade(..) | Setup::Qt(..) => return None,
        };
        Some(Self {
            seat,
            mind,
            rng: Rng::new(seed.wrapping_mul(5).wrapping_add(1 + seat.index() as u32)),
        })
    }

    /// Its command for the next tick of `world`.
    pub fn command(&mut self, world: &World) -> Command {
        let seat = self.seat;
        match (&mut self.mind, world) {
            _ if world.outcome().is_some() => Command::idle(world.mode()),
            (Mind::Partner(_), _) if world.tank(seat).is_none() => Command::idle(world.mode()),
            (Mind::Partner(pilot), World::Ricochet(game)) => {
                Command::Ricochet(pilot.play(Viewpoint { game, seat }, &mut self.rng))
            }
            (Mind::Opponent(duellist), World::Versus(fight)) => {
                Command::Ricochet(duellist.play(fight, seat, &mut self.rng))
            }
            _ => panic!("the bot is for another setup than the world"),
        }
    }
}
