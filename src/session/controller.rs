//! The kinds of seat. A new one is a variant here, and an arm in [`Controller::command`].

use super::LocalInput;
use crate::run::{Command, Recording, World};
use crate::seat::Seat;
use std::rc::Rc;

/// Where one seat's commands come from.
pub enum Controller {
    /// Someone at this computer's keys, mouse or gamepads.
    Local,
    /// What the same seat did in an earlier run. Past its end, the seat gives up.
    Recorded(Rc<Recording>),
}

impl Controller {
    /// The command of `seat` for the next tick of `world`.
    pub(super) fn command(&mut self, seat: Seat, world: &World, local: &mut LocalInput) -> Command {
        match self {
            Self::Local => local.command(seat, world),
            Self::Recorded(recording) => {
                let commands = recording.commands.get(world.ticks().0 as usize);
                commands.and_then(|all| all.of(seat)).unwrap_or(Command::give_up(world.mode()))
            }
        }
    }
}
