//! The door of a room, which works over any [`Link`]. This file is the host's side: the line of
//! those who have connected and are not in the room yet.
//!
//! 1. The joiner knocks, with the stub of its ticket if it has one.
//! 2. The host challenges it for that ticket if it knows it, and else for the room's code.
//! 3. The joiner answers with a proof.
//! 4. The host welcomes it with a proof of its own, or sends it away.
//! 5. Only now does the joiner say who it is.

mod knocker;
mod proof;

pub use knocker::{Credentials, Knocker, Progress};
pub use proof::{Asked, FromDoor, Hello, Proof, Ticket, ToDoor};

use super::crowd::{crowd_at, first_of_the_largest_crowd};
use super::message::{WrongCodes, encode};
use super::{Channel, Delivery, Link, Peer, RoomCode, Trouble};
use proof::{Key, KeyExchange, Secret, Side};
use std::time::Duration;

const LONGEST_LINE: usize = 32;
/// A caller who takes longer than this over its next message is sent away.
const PATIENCE: Duration = Duration::from_secs(8);
/// After a wrong code no other is looked at for this long, whoever gives it.
const PENALTY: Duration = Duration::from_millis(500);

struct Caller {
    peer: Peer,
    channel: Channel,
    /// When it came to its `step`.
    since: Duration,
    /// What it was challenged for, once it has knocked.
    secret: Option<Secret>,
    step: Step,
}

enum Step {
    Connected,
    Challenged(KeyExchange),
    /// It waits to be told whether its proof fits the key.
    Answered(Key, Proof),
    Welcomed(Ticket),
}

impl Caller {
    fn has_a_ticket(&self) -> bool {
        matches!(self.secret, Some(Secret::Ticket(_)))
    }

    fn has_answered(&self) -> bool {
        matches!(self.step, Step::Answered(..))
    }
}

pub(super) struct Door {
    code: RoomCode,
    /// In the order in which they came.
    line: Vec<Caller>,
    shut_until: Duration,
    wrong_codes: Option<WrongCodes>,
}

impl Door {
    pub fn new(code: RoomCode) -> Self {
        Self { code, line: Vec::new(), shut_until: Duration::ZERO, wrong_codes: None }
    }

    pub fn change_code(&mut self, code: RoomCode) {
        (self.code, self.wrong_codes) = (code, None);
    }

    /// Those that were tried since the room has had its code.
    pub fn wrong_codes(&self) -> Option<WrongCodes> {
        self.wrong_codes
    }

    /// A line that is full makes room, since the newcomer may be a player who returns.
    pub fn connect(&mut self, link: &mut dyn Link, peer: Peer, channel: Channel, now: Duration) {
        if self.line.len() == LONGEST_LINE {
            let has_strangers = !self.line.iter().all(Caller::has_a_ticket);
            let candidates = self.line.iter().filter(|it| !(has_strangers && it.has_a_ticket()));
            let candidates = Vec::from_iter(candidates.map(|it| (it.channel.from, it.peer)));
            if let Some(index) = first_of_the_largest_crowd(&candidates) {
                self.turn_away(link, candidates[index].1, Trouble::Crowded);
            }
        }
        self.line.push(Caller { peer, channel, since: now, secret: None, step: Step::Connected });
    }

    pub fn forget(&mut self, peer: Peer) {
        self.line.retain(|caller| caller.peer != peer);
    }

    /// Takes in a `message` of someone who is not in the room, which knows these `tickets`. Gives
    /// the ticket and the hello of one who has come through.
    pub fn hear(
        &mut self,
        link: &mut dyn Link,
        peer: Peer,
        message: ToDoor,
        tickets: &[Ticket],
        now: Duration,
    ) -> Result<Option<(Ticket, Hello)>, Trouble> {
        let Some(caller) = self.line.iter_mut().find(|it| it.peer == peer) else { return Ok(None) };
        let binding = caller.channel.binding;
        caller.since = now;
        match (message, std::mem::replace(&mut caller.step, Step::Connected)) {
            (ToDoor::Knock(stub), Step::Connected) => {
                let known = tickets.iter().find(|ticket| stub == Some(ticket.stub(binding)));
                let (asked, secret) = match known {
                    Some(&ticket) => (Asked::Ticket, Secret::Ticket(ticket)),
                    None => (Asked::Code, Secret::Code(self.code.clone())),
                };
                let (exchange, half) = KeyExchange::start(Side::Host, &secret, binding);
                link.send(peer, encode(&FromDoor::Challenge(asked, half)), Delivery::Sure);
                (caller.secret, caller.step) = (Some(secret), Step::Challenged(exchange));
            }
            (ToDoor::Answer(half, proof), Step::Challenged(exchange)) => {
                caller.step = Step::Answered(exchange.finish(&half)?, proof);
            }
            (ToDoor::Hello(hello), Step::Welcomed(ticket)) => {
                // The host may have removed someone while they stood at the door.
                let still_holds = match &caller.secret {
                    Some(Secret::Code(code)) => *code == self.code,
                    _ => tickets.contains(&ticket),
                };
                self.forget(peer);
                return if still_holds {
                    Ok(Some((ticket, hello)))
                } else {
                    Err(Trouble::WrongCode)
                };
            }
            _ => return Err(Trouble::BrokeRules),
        }
        Ok(None)
    }

    /// Sends away those who dawdle, and tells those whose turn it is whether they may come in.
    pub fn update(&mut self, link: &mut dyn Link, now: Duration) {
        for caller in self.line.extract_if(.., |it| !it.has_answered() && now > it.since + PATIENCE)
        {
            link.close(caller.peer, Trouble::Lost);
        }
        while let Some(index) = self.next_to_judge(now) {
            self.judge(link, index, now);
        }
    }

    /// A ticket cannot be guessed, and need not wait. Of the others, one who comes alone goes first.
    fn next_to_judge(&self, now: Duration) -> Option<usize> {
        let is_due =
            |it: &Caller| it.has_answered() && (it.has_a_ticket() || now >= self.shut_until);
        let addresses = || self.line.iter().map(|it| it.channel.from);
        let due = self.line.iter().enumerate().filter(|(_, caller)| is_due(caller));
        due.min_by_key(|(_, it)| crowd_at(it.channel.from, addresses())).map(|(index, _)| index)
    }

    fn judge(&mut self, link: &mut dyn Link, index: usize, now: Duration) {
        let caller = &mut self.line[index];
        let (peer, from) = (caller.peer, caller.channel.from);
        if let (Step::Answered(key, proof), Some(secret)) = (&caller.step, &caller.secret)
            && *proof == key.proof(Side::Joiner)
        {
            link.send(peer, encode(&FromDoor::Welcome(key.proof(Side::Host))), Delivery::Sure);
            (caller.step, caller.since) = (Step::Welcomed(key.ticket(secret)), now);
            return;
        }
        if !caller.has_a_ticket() {
            let count = self.wrong_codes.map_or(0, |wrong| wrong.count) + 1;
            (self.wrong_codes, self.shut_until) = (Some(WrongCodes { count, from }), now + PENALTY);
        }
        self.turn_away(link, peer, Trouble::WrongCode);
    }

    fn turn_away(&mut self, link: &mut dyn Link, peer: Peer, why: Trouble) {
        link.close(peer, why);
        self.forget(peer);
    }
}
