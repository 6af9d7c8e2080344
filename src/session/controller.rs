//! The kinds of seat. A new one is a variant here, and an arm in [`Controller::command`].

use super::LocalInput;
use crate::bot::Bot;
use crate::math::{Angle, Ticks};
use crate::net::SharedExchange;
use crate::program::Program;
use crate::run::{Command, Commands, Recording, Setup, World};
use crate::seat::{Seat, Strength};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A recorded turret starts to swing at most this long before a shot.
const SWING: Ticks = Ticks::from_millis(500);

/// Where one seat's commands come from.
pub enum Controller {
    /// Someone at this computer's keys, mouse or gamepads.
    Local,
    /// A bot.
    Bot(Box<Bot>),
    /// A program. Whoever started it keeps a share, to learn its verdict.
    Program(Rc<RefCell<Program>>),
    /// A seat of a game that another thread plays, whose commands are put here before each tick.
    Relayed(Rc<Cell<Commands>>),
    /// What the same seat did in an earlier run. Past its end, the seat gives up.
    Recorded(Rc<Recording>),
    /// Another computer. What it does is a guess until the host has confirmed it.
    Remote(SharedExchange),
}

impl Controller {
    /// A bot of this `strength` for `seat`. In a stage, where none plays, it is nobody.
    pub fn bot(setup: &Setup, seat: Seat, strength: Strength) -> Self {
        Bot::new(setup, seat, strength).map_or(Self::Local, |bot| Self::Bot(Box::new(bot)))
    }

    /// The command of `seat` for the next tick of `world`.
    pub(super) fn command(&mut self, seat: Seat, world: &World, local: &mut LocalInput) -> Command {
        match self {
            Self::Local => local.command(seat, world),
            Self::Bot(bot) => bot.command(world),
            Self::Program(program) => program.borrow_mut().command(seat, world),
            Self::Relayed(commands) => {
                commands.get().of(seat).unwrap_or(Command::idle(world.mode()))
            }
            Self::Remote(exchange) => exchange.borrow().guess(seat),
            Self::Recorded(recording) => {
                let commands = recording.commands.get(world.ticks().0 as usize);
                commands.and_then(|all| all.of(seat)).unwrap_or(Command::give_up(world.mode()))
            }
        }
    }

    /// Where the barrel of `seat` points, `blend` of the way to the next tick, if that is not where
    /// it last fired.
    pub(super) fn aim(
        &self,
        seat: Seat,
        world: &World,
        local: &LocalInput,
        blend: f32,
    ) -> Option<Angle> {
        match self {
            Self::Local => local.aim(world, seat),
            Self::Bot(_) | Self::Program(_) | Self::Relayed(_) | Self::Remote(_) => None,
            Self::Recorded(recording) => swing(recording, seat, world, blend),
        }
    }
}

/// A recording knows the aim only at each shot, so the turret swings from one to the next.
fn swing(recording: &Recording, seat: Seat, world: &World, blend: f32) -> Option<Angle> {
    let shot_at = |tick: u32| recording.commands.get(tick as usize)?.of(seat)?.ricochet()?.shot;
    let now = world.ticks().0;
    let (due, to) = (now..now + SWING.0).find_map(|tick| Some((tick, shot_at(tick)?)))?;
    let earliest = due.saturating_sub(SWING.0);
    let start = (earliest..now).rfind(|&tick| shot_at(tick).is_some()).unwrap_or(earliest);
    let part = 1.0 - ((due - now) as f32 + 1.0 - blend) / (due - start).max(1) as f32;
    let from = world.tank(seat)?.turret;
    Some(from.turned((from.steps_to(to) as f32 * part.clamp(0.0, 1.0).sqrt()) as i32))
}
