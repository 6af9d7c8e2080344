//! Giving each seat of a run its bot, its devices, or its place at another computer.

use crate::input::Device;
use crate::run::Setup;
use crate::seat::{Seat, Who};
use crate::series::LineUp;
use crate::session::{self, Controller, Session};
use crate::widget::pages::network::RoomGame;

/// What drives the tank in `seat`, unless that is one of the `people` themselves.
pub fn controller(setup: &Setup, seat: Seat, people: &[Who]) -> Option<Box<dyn Controller>> {
    match people[seat.index()] {
        Who::Bot(strength) => session::bot(setup, seat, strength),
        Who::Person(_) => None,
    }
}

/// A run of `setup`, or of a room's `game`, with everyone in their seat.
pub fn seat_everyone(setup: Setup, line_up: &LineUp, game: Option<&RoomGame>) -> Session {
    let people = line_up.people();
    let controller = |seat| controller(&setup, seat, &people);
    let mut session = match game {
        Some(game) => Session::over_network(&game.exchange, controller),
        None => Session::new(setup.clone(), line_up.players(), controller),
    };
    let devices = line_up.devices();
    let has_touch = Device::TOUCH.map(|end| devices.contains(&Some(end))).contains(&true);
    for (seat, device) in Seat::ALL.into_iter().zip(devices) {
        // A touch screen that has no seat of its own goes with the mouse.
        let touch = (device == Some(Device::Mouse) && !has_touch).then_some(Device::TOUCH[0]);
        session.local.assign(seat, device.into_iter().chain(touch).collect());
    }
    session
}
