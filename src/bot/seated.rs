//! A bot that plays a seat: an opponent in Versus, a partner in co-op, or the only player.

use super::ricochet::{self, RicochetBot, Viewpoint};
use super::tactics::Tactics;
use super::versus::VersusBot;
use crate::math::Rng;
use crate::run::{Command, Level, Setup, World};
use crate::seat::{Seat, Strength};
use crate::work::finish;

#[derive(Clone)]
enum Role {
    Alone(Tactics),
    Partner(Box<RicochetBot>),
    Opponent(Box<VersusBot>),
}

/// It sees the same world as a person, and answers with the same commands. The same seat of the
/// same setup always plays the same way.
#[derive(Clone)]
pub struct Bot {
    seat: Seat,
    role: Role,
    rng: Rng,
}

impl Bot {
    /// One for `seat`; `None` in a stage. Its `strength` counts only in a match.
    pub fn new(setup: &Setup, seat: Seat, strength: Strength) -> Option<Self> {
        let (role, seed) = match setup {
            Setup::Match(data) => (Role::Opponent(Box::new(VersusBot::new(strength))), data.seed),
            Setup::Level(Level::Ricochet(level)) => {
                (Role::Partner(Box::new(RicochetBot::new(level, ricochet::Skill::PARTNER))), 0)
            }
            Setup::Level(Level::Classic(_)) | Setup::Arcade(..) | Setup::Qt(..) => return None,
        };
        Some(Self {
            seat,
            role,
            rng: Rng::new(seed.wrapping_mul(5).wrapping_add(1 + seat.index() as u32)),
        })
    }

    /// The human-like bot as the only player of `level`, for a program to be measured against.
    pub fn alone(level: &Level) -> Self {
        Self { seat: Seat::FIRST, role: Role::Alone(Tactics::human_like(level)), rng: Rng::new(0) }
    }

    /// Its command for the next tick of `world`.
    pub fn command(&mut self, world: &World) -> Command {
        let seat = self.seat;
        match (&mut self.role, world) {
            _ if world.outcome().is_some() => Command::idle(world.mode()),
            (Role::Alone(tactics), _) => finish(tactics.command(world, &mut self.rng)),
            (Role::Partner(_), _) if world.tank(seat).is_none() => Command::idle(world.mode()),
            (Role::Partner(bot), World::Ricochet(game)) => {
                Command::Ricochet(finish(bot.play(Viewpoint { game, seat }, &mut self.rng)))
            }
            (Role::Opponent(bot), World::Versus(fight)) => {
                Command::Ricochet(bot.play(fight.round(), fight.ticks(), seat, &mut self.rng))
            }
            _ => panic!("the bot is for another setup than the world"),
        }
    }
}
