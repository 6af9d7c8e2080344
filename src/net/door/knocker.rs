//! The joiner's side of the door.

use super::proof::{Asked, FromDoor, KeyExchange, Proof, Secret, Side, Ticket, ToDoor};
use crate::net::message::decode;
use crate::net::{Binding, RoomCode, Trouble};

/// What a joiner has to get in with. A room that knows the ticket asks for no code.
#[derive(Clone, Default)]
pub struct Credentials {
    /// The room's code.
    pub code: Option<RoomCode>,
    /// The ticket of an earlier visit.
    pub ticket: Option<Ticket>,
}

/// What follows a message from the door.
pub enum Progress {
    /// This is to be sent.
    Reply(ToDoor),
    /// The room has shown that it knows the secret too. It waits for a hello from this ticket.
    Welcomed(Ticket),
}

/// One try at the door, on one connection.
pub struct Knocker {
    credentials: Credentials,
    binding: Binding,
    answered: Option<Answered>,
}

struct Answered {
    asked: Asked,
    /// What the right room will send.
    welcome: Proof,
    ticket: Ticket,
}

impl Knocker {
    /// Also gives the first message to send.
    pub fn new(credentials: Credentials, binding: Binding) -> (Self, ToDoor) {
        let knock = ToDoor::Knock(credentials.ticket.map(|ticket| ticket.stub(binding)));
        (Self { credentials, binding, answered: None }, knock)
    }

    /// Whether the other end, which may be a false room, has had its one guess at the code.
    pub fn has_allowed_a_guess(&self) -> bool {
        matches!(self.answered, Some(Answered { asked: Asked::Code, .. }))
    }

    /// Takes in a message from the door.
    pub fn hear(&mut self, bytes: &[u8]) -> Result<Progress, Trouble> {
        match (decode(bytes), &self.answered) {
            (Some(FromDoor::Challenge(asked, half)), None) => self.answer(asked, &half),
            (Some(FromDoor::Welcome(proof)), Some(answered)) if proof == answered.welcome => {
                Ok(Progress::Welcomed(answered.ticket))
            }
            _ => Err(Trouble::FalseRoom),
        }
    }

    fn answer(&mut self, asked: Asked, hosts_half: &[u8]) -> Result<Progress, Trouble> {
        let Credentials { code, ticket } = self.credentials.clone();
        let secret = match asked {
            Asked::Code => Secret::Code(code.ok_or(Trouble::NeedsCode)?),
            Asked::Ticket => Secret::Ticket(ticket.ok_or(Trouble::FalseRoom)?),
        };
        let (exchange, half) = KeyExchange::start(Side::Joiner, &secret, self.binding);
        let key = exchange.finish(hosts_half)?;
        self.answered =
            Some(Answered { asked, welcome: key.proof(Side::Host), ticket: key.ticket(&secret) });
        Ok(Progress::Reply(ToDoor::Answer(half, key.proof(Side::Joiner))))
    }
}
