//! A game that the leader of a room has begun.

use crate::net::SharedExchange;
use crate::run::Setup;
use crate::series::{LineUp, Playlist, Series, Versus};

/// This computer's part in a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It is the only one.
    Alone,
    /// It decides what a room plays.
    Leader,
    /// It plays or watches what another decides.
    Joiner,
}

pub struct RoomGame {
    pub exchange: SharedExchange,
    pub line_up: LineUp,
    pub role: Role,
}

impl RoomGame {
    pub fn setup(&self) -> Setup {
        self.exchange.borrow().setup.clone()
    }

    /// A series of this game alone. Only the leader knows which list a level is from.
    pub fn series_by_itself(&self) -> Box<dyn Series> {
        match self.setup() {
            Setup::Match(data) => Box::new(Versus((*data).clone())),
            setup => Box::new(Playlist::single(setup.level().expect("only a match has no level"))),
        }
    }
}
