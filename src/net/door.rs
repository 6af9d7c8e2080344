//! Those who have connected and are not in the room yet. They wait in line to give its code.

use super::{Peer, RoomCode, Ticket, Trouble, Who};
use std::time::Duration;

const LONGEST_LINE: usize = 16;
/// A connection that has not said hello after this long is closed.
const PATIENCE: Duration = Duration::from_secs(8);
/// After a wrong code no other is looked at for this long, whoever gives it.
const PENALTY: Duration = Duration::from_millis(500);

/// A joiner's first message.
pub(super) struct Hello {
    pub code: Option<RoomCode>,
    pub ticket: Ticket,
    pub people: Vec<Who>,
}

struct Caller {
    peer: Peer,
    since: Duration,
    hello: Option<Hello>,
}

pub(super) struct Door {
    pub code: RoomCode,
    line: Vec<Caller>,
    shut_until: Duration,
}

impl Door {
    pub fn new(code: RoomCode) -> Self {
        Self { code, line: Vec::new(), shut_until: Duration::ZERO }
    }

    pub fn connect(&mut self, peer: Peer, now: Duration) -> Result<(), Trouble> {
        if self.line.len() == LONGEST_LINE {
            return Err(Trouble::Full);
        }
        self.line.push(Caller { peer, since: now, hello: None });
        Ok(())
    }

    pub fn is_waiting(&self, peer: Peer) -> bool {
        self.line.iter().any(|caller| caller.peer == peer)
    }

    pub fn forget(&mut self, peer: Peer) {
        self.line.retain(|caller| caller.peer != peer);
    }

    /// Each may say it once.
    pub fn take_hello(&mut self, peer: Peer, hello: Hello) -> Result<(), Trouble> {
        let caller =
            self.line.iter_mut().find(|caller| caller.peer == peer && caller.hello.is_none());
        caller.ok_or(Trouble::BrokeRules)?.hello = Some(hello);
        Ok(())
    }

    /// The next who leaves the line, to be let in or sent away. A ticket that `is_known` needs no code.
    pub fn next(
        &mut self,
        now: Duration,
        is_known: impl Fn(Ticket) -> bool,
    ) -> Option<(Peer, Result<Hello, Trouble>)> {
        let is_due = |caller: &Caller| match &caller.hello {
            Some(hello) => is_known(hello.ticket) || now >= self.shut_until,
            None => now > caller.since + PATIENCE,
        };
        let Caller { peer, hello, .. } = self.line.remove(self.line.iter().position(is_due)?);
        let verdict = match hello {
            None => Err(Trouble::Lost),
            Some(hello) if is_known(hello.ticket) || hello.code.as_ref() == Some(&self.code) => {
                Ok(hello)
            }
            Some(_) => {
                self.shut_until = now + PENALTY;
                Err(Trouble::WrongCode)
            }
        };
        Some((peer, verdict))
    }
}
