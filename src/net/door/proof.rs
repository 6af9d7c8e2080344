//! How both sides of the door show that they know a secret, without telling it.
//!
//! They run SPAKE2, by the library `spake2`. It gives both one key only if they began with the same
//! secret on the same connection. Whoever began with another learns that it was wrong, and no more.

use crate::net::{Binding, RoomCode, Trouble, secret_number};
use crate::seat::Who;
use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};
use spake2::{Ed25519Group, Identity, Password, Spake2};

/// What only the holder of a key or a ticket can work out. It gives neither away.
pub type Proof = [u8; 32];

/// A joiner's message at the door. They come in this order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ToDoor {
    /// With the stub of its ticket, if it has one.
    Knock(Option<Proof>),
    /// Its half of the exchange, and its proof of the key.
    Answer(Vec<u8>, Proof),
    /// After the welcome.
    Hello(Hello),
}

/// What a joiner says once it knows that the room is the right one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    /// Who would like a seat.
    pub people: Vec<Who>,
    /// Whether it is in the middle of one of this room's games.
    pub is_in_a_game: bool,
    /// Whether it has no seat in that game.
    pub is_watching: bool,
    /// Whether it stays on the bench.
    pub only_watches: bool,
}

/// The host's message at the door. They come in this order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FromDoor {
    /// Which secret it asks for, and its half of the exchange.
    Challenge(Asked, Vec<u8>),
    /// Its own proof of the key.
    Welcome(Proof),
}

/// The secret that a host asks for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Asked {
    /// The room's code.
    Code,
    /// The ticket whose stub it has recognised.
    Ticket,
}

/// The secret of one joiner and the host, by which the joiner gets back in. Each of the two works
/// it out at the door, so it is never sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket([u8; 32]);

impl Ticket {
    /// A new one, for the computer that opens a room.
    pub fn random() -> Self {
        Self(digest("ticket", &[secret_number(), secret_number()].map(u64::to_le_bytes).concat()))
    }

    /// What the host recognises it by. It is of no use on another connection.
    pub(super) fn stub(self, binding: Binding) -> Proof {
        digest("stub", &[self.0, binding.0].concat())
    }
}

#[derive(Clone, PartialEq)]
pub(super) enum Secret {
    Code(RoomCode),
    Ticket(Ticket),
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Joiner,
    Host,
}

/// One side of the exchange, until the other's half comes.
pub(super) struct KeyExchange(Box<Spake2<Ed25519Group>>);

impl KeyExchange {
    /// Also gives the half to send.
    pub fn start(side: Side, secret: &Secret, binding: Binding) -> (Self, Vec<u8>) {
        let password = match secret {
            Secret::Code(code) => Password::new(code.to_string()),
            Secret::Ticket(ticket) => Password::new(ticket.0),
        };
        // Someone in between has a connection to each side, and so the two keys differ.
        let connection = Identity::new(&binding.0);
        let (state, half) = match side {
            Side::Joiner => Spake2::start_a(&password, &connection, &connection),
            Side::Host => Spake2::start_b(&password, &connection, &connection),
        };
        (Self(Box::new(state)), half)
    }

    pub fn finish(self, other_half: &[u8]) -> Result<Key, Trouble> {
        self.0.finish(other_half).map(Key).map_err(|_| Trouble::BrokeRules)
    }
}

/// What an exchange has given one side.
pub(super) struct Key(Vec<u8>);

impl Key {
    /// The two sides' proofs differ, so that neither can send the other's back.
    pub fn proof(&self, side: Side) -> Proof {
        match side {
            Side::Joiner => digest("joiner", &self.0),
            Side::Host => digest("host", &self.0),
        }
    }

    /// The ticket of a joiner that has proved `secret` by this key.
    pub fn ticket(&self, secret: &Secret) -> Ticket {
        match secret {
            Secret::Code(_) => Ticket(digest("ticket", &self.0)),
            Secret::Ticket(ticket) => *ticket,
        }
    }
}

fn digest(purpose: &str, secret: &[u8]) -> [u8; 32] {
    Blake2s256::new().chain_update(purpose).chain_update(secret).finalize().into()
}
