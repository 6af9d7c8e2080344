//! What the host knows of one computer that has come through the door.

use super::allowance::Allowance;
use super::message::{LARGEST_ORDER, decode};
use super::{Order, Peer, Ticket, Trouble, chat};
use std::time::Duration;

/// A computer that drops out keeps its place for this long, and a seat in a game until its end.
const GRACE: Duration = Duration::from_secs(60);
/// One that has been silent for this long is shown as away.
const SILENCE: Duration = Duration::from_secs(2);
/// A leader who has been silent for this long, as a browser in another tab is, gives way.
const SILENCE_OF_A_LEADER: Duration = Duration::from_secs(15);
/// It may send so many messages a second, and save up so many.
const MESSAGES: Allowance = Allowance::new(120.0, 600.0);

pub(super) struct Computer {
    pub ticket: Ticket,
    /// `None` while it is not connected.
    pub peer: Option<Peer>,
    /// Whether its connection was closed, and not just lost.
    has_left: bool,
    /// Whether it has come only to watch, and so never plays or leads.
    pub only_watches: bool,
    pub is_ready: bool,
    pub chat: Allowance,
    messages: Allowance,
    heard_at: Duration,
    /// The parts of an order that have come so far.
    order: Vec<u8>,
}

impl Computer {
    pub fn new(ticket: Ticket) -> Self {
        Self {
            ticket,
            peer: None,
            has_left: false,
            only_watches: false,
            is_ready: false,
            chat: chat::ALLOWANCE,
            messages: MESSAGES,
            heard_at: Duration::ZERO,
            order: Vec::new(),
        }
    }

    /// Counts one of its messages.
    pub fn hear(&mut self, now: Duration) -> Result<(), Trouble> {
        self.heard_at = now;
        if self.messages.take(now) { Ok(()) } else { Err(Trouble::BrokeRules) }
    }

    pub fn add_to_order(&mut self, part: &[u8]) -> Result<(), Trouble> {
        self.order.extend(part);
        if self.order.len() > LARGEST_ORDER { Err(Trouble::BrokeRules) } else { Ok(()) }
    }

    /// The order that those parts make, if it `leads`. One who has just lost the lead does no wrong.
    pub fn take_order(&mut self, leads: bool) -> Result<Option<Order>, Trouble> {
        let bytes = std::mem::take(&mut self.order);
        if leads { decode(&bytes).map(Some).ok_or(Trouble::BrokeRules) } else { Ok(None) }
    }

    /// Takes it in on a new connection, and gives the one before. Its allowances stay as they are.
    pub fn connect(&mut self, peer: Peer, only_watches: bool, now: Duration) -> Option<Peer> {
        (self.has_left, self.is_ready, self.only_watches) = (false, false, only_watches);
        (self.heard_at, self.order) = (now, Vec::new());
        self.peer.replace(peer)
    }

    pub fn disconnect(&mut self, why: Trouble, now: Duration) {
        let has_left = !matches!(why, Trouble::Lost | Trouble::Crashed);
        (self.peer, self.has_left, self.heard_at) = (None, has_left, now);
    }

    pub fn is_away(&self, now: Duration) -> bool {
        self.peer.is_none() || now > self.heard_at + SILENCE
    }

    pub fn can_lead(&self, now: Duration) -> bool {
        self.peer.is_some() && !self.only_watches && now < self.heard_at + SILENCE_OF_A_LEADER
    }

    /// Whether it is connected, or is expected back.
    pub fn keeps_its_place(&self, now: Duration) -> bool {
        self.peer.is_some() || (!self.has_left && now < self.heard_at + GRACE)
    }
}
