//! All that a session needs to know of a game that a host referees.

use super::Controller;
use crate::math::{Angle, Ticks};
use crate::run::{Command, Commands, Setup, World};
use crate::seat::{Players, Seat};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

/// What has come from the host, and the way to it.
pub trait HostLink {
    /// What is played.
    fn setup(&self) -> &Setup;

    /// How many play.
    fn players(&self) -> Players;

    /// Whether `seat` is at this computer.
    fn is_own(&self, seat: Seat) -> bool;

    /// The commands of the ticks that the host has confirmed.
    fn log(&self) -> &[Commands];

    /// Where the turret of another computer's `seat` last pointed.
    fn aim(&self, seat: Seat) -> Option<Angle>;

    /// How many ticks' commands should have left by `now`, to be at the host in time. It is below
    /// zero during the countdown, and `None` until the host has answered.
    fn ticks_due(&self, now: Duration) -> Option<f64>;

    /// Hands in this computer's part of the `commands` for `tick`, and of the `aims`.
    fn put(&mut self, tick: Ticks, commands: Commands, aims: [Option<Angle>; Players::MOST]);

    /// Hands in the state after a confirmed tick.
    fn confirm(&mut self, world: &World);

    /// Whether no seat is at this computer.
    fn is_only_watched(&self) -> bool {
        !self.players().seats().any(|seat| self.is_own(seat))
    }

    /// What `seat` is likely to do next: what it did last, without firing again.
    fn guess(&self, seat: Seat) -> Command {
        let last = self.log().last().and_then(|last| last.of(seat));
        last.map_or(Command::idle(self.setup().mode()), Command::without_shot)
    }
}

/// A link that both the session and the network hold.
pub(super) type SharedLink = Rc<RefCell<dyn HostLink>>;

/// A seat at another computer. What it does is a guess until the host has confirmed it.
pub(super) struct Remote(pub SharedLink);

impl Controller for Remote {
    fn command(&mut self, seat: Seat, _: &World) -> Command {
        self.0.borrow().guess(seat)
    }
}
