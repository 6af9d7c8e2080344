//! What a tick of a match reports. Places are in subpixels.

use super::{PickUp, Team};
use crate::game::{self, Shot};
use crate::math::Vec2;
use crate::seat::Seat;

/// How one tank was destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kill {
    /// Which.
    pub victim: Seat,
    /// Its centre.
    pub at: Vec2,
    /// Whose shot or mine it was; `None` for the closing arena.
    pub by: Option<Seat>,
    /// How often that shot had bounced.
    pub bounces: u8,
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// What a bullet, a mine or any other object did, as in Ricochet.
    Object(game::Event),
    /// The tanks may move.
    Began,
    /// The tank in this seat used its gun, whatever that held.
    Fired(Seat),
    /// A laser shows its line from here.
    LaserAimed(Vec2),
    /// The laser of the tank in this seat struck along the path of this shot.
    LaserStruck(Seat, Shot),
    /// A shield took a hit here, and is gone.
    ShieldBroken(Vec2),
    /// A tank is gone.
    Destroyed(Kill),
    /// A pick-up appeared.
    PickUpDropped(PickUp),
    /// A tank drove over it.
    PickUpTaken(PickUp),
    /// The arena begins to close in.
    Closing,
    /// No more than one team is left.
    Decided,
    /// The round went to this team, or to none.
    Scored(Option<Team>),
}

/// Runs `work`, which makes Ricochet's events, and adds each to `events` as an [`Event::Object`].
pub(super) fn wrap_events<T>(
    events: &mut Vec<Event>,
    work: impl FnOnce(&mut Vec<game::Event>) -> T,
) -> T {
    let mut reported = Vec::new();
    let result = work(&mut reported);
    events.extend(reported.into_iter().map(Event::Object));
    result
}
