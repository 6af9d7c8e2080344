//! Where a seat's commands come from, unless that is someone at this computer's keys.

use crate::bot::Bot;
use crate::math::{Angle, Ticks};
use crate::run::{Command, Commands, Recording, Setup, World};
use crate::seat::{Seat, Strength};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A recorded turret starts to swing at most this long before a shot.
const SWING: Ticks = Ticks::from_millis(500);

/// A source of commands for one seat. A new kind of seat is a type that implements this.
pub trait Controller {
    /// The command of `seat` for the next tick of `world`.
    fn command(&mut self, seat: Seat, world: &World) -> Command;

    /// Where the seat's barrel points, `_blend` of the way to the next tick, if that is not where
    /// it last fired.
    fn aim(&self, _seat: Seat, _world: &World, _blend: f32) -> Option<Angle> {
        None
    }
}

/// A bot of this `strength` for `seat`; `None` in a stage, where none plays.
pub fn bot(setup: &Setup, seat: Seat, strength: Strength) -> Option<Box<dyn Controller>> {
    Some(Box::new(Bot::new(setup, seat, strength)?))
}

impl Controller for Bot {
    fn command(&mut self, _: Seat, world: &World) -> Command {
        Bot::command(self, world)
    }
}

/// A controller that its owner shares with the session, to ask it something after the run.
impl<T: Controller> Controller for Rc<RefCell<T>> {
    fn command(&mut self, seat: Seat, world: &World) -> Command {
        self.borrow_mut().command(seat, world)
    }
}

/// A seat of a game that another thread plays, whose commands are put here before each tick.
impl Controller for Rc<Cell<Commands>> {
    fn command(&mut self, seat: Seat, world: &World) -> Command {
        self.get().of(seat).unwrap_or(Command::idle(world.mode()))
    }
}

/// What the same seat did in an earlier run. Past its end, the seat gives up.
impl Controller for Rc<Recording> {
    fn command(&mut self, seat: Seat, world: &World) -> Command {
        let commands = self.commands.get(world.ticks().0 as usize);
        commands.and_then(|all| all.of(seat)).unwrap_or(Command::give_up(world.mode()))
    }

    fn aim(&self, seat: Seat, world: &World, blend: f32) -> Option<Angle> {
        swing(self, seat, world, blend)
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
