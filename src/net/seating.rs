//! The computers in a room, and who has which seat.

use super::{Peer, Ticket, Trouble};
use crate::seat::{Players, Seat, Strength, Who};
use std::collections::BTreeMap;
use std::time::Duration;

/// A computer that drops out keeps its seats for this long, and in a game until its end.
const GRACE: Duration = Duration::from_secs(60);
/// One that has been silent for this long is shown as away.
const SILENCE: Duration = Duration::from_secs(2);
/// The room remembers the tickets of so many computers that no longer have a seat.
const MOST_SEATLESS: usize = 64;
/// A computer may send so many messages a second, and save up so many.
const RATE: f32 = 120.0;
const BURST: f32 = 600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ComputerId(u32);

impl ComputerId {
    /// That of the person who opened the room.
    pub const OWNER: Self = Self(0);
}

pub(super) struct Computer {
    ticket: Ticket,
    /// `None` while it is not connected.
    pub peer: Option<Peer>,
    /// Whether its connection was closed, and not just lost.
    pub has_left: bool,
    heard_at: Duration,
    allowance: f32,
}

impl Computer {
    fn new(ticket: Ticket, peer: Option<Peer>, now: Duration) -> Self {
        Self { ticket, peer, has_left: false, heard_at: now, allowance: BURST }
    }

    /// Counts one of its messages.
    pub fn hear(&mut self, now: Duration) -> Result<(), Trouble> {
        let earned = now.saturating_sub(self.heard_at).as_secs_f32() * RATE;
        (self.allowance, self.heard_at) = ((self.allowance + earned).min(BURST) - 1.0, now);
        if self.allowance < 0.0 { Err(Trouble::BrokeRules) } else { Ok(()) }
    }

    pub fn is_away(&self, now: Duration) -> bool {
        self.peer.is_none() || now > self.heard_at + SILENCE
    }

    fn is_expected_back(&self, now: Duration) -> bool {
        !self.has_left && now < self.heard_at + GRACE
    }
}

/// One seat that is taken. A bot of the host's has no computer.
#[derive(Clone, PartialEq)]
pub(super) struct TakenSeat {
    pub who: Who,
    pub computer: Option<ComputerId>,
}

pub(super) struct Seating {
    pub capacity: Players,
    /// In the order of the seats.
    pub places: Vec<TakenSeat>,
    pub computers: BTreeMap<ComputerId, Computer>,
    next_id: u32,
}

impl Seating {
    /// The first seat waits for the `owner`.
    pub fn new(capacity: Players, owner: Ticket) -> Self {
        Self {
            capacity,
            places: vec![TakenSeat {
                who: Who::Person(String::new()),
                computer: Some(ComputerId::OWNER),
            }],
            computers: [(ComputerId::OWNER, Computer::new(owner, None, Duration::ZERO))].into(),
            next_id: 1,
        }
    }

    pub fn players(&self) -> Players {
        Players::ALL[self.places.len() - 1]
    }

    pub fn id_of(&self, peer: Peer) -> Option<ComputerId> {
        self.computers.iter().find(|(_, it)| it.peer == Some(peer)).map(|(&id, _)| id)
    }

    pub fn connected(&self) -> Vec<(ComputerId, Peer)> {
        self.computers.iter().filter_map(|(&id, it)| Some((id, it.peer?))).collect()
    }

    /// The tickets that open the door.
    pub fn tickets(&self) -> Vec<Ticket> {
        self.computers.values().map(|computer| computer.ticket).collect()
    }

    pub fn holder_of(&self, ticket: Ticket) -> Option<ComputerId> {
        self.computers.iter().find(|(_, it)| it.ticket == ticket).map(|(&id, _)| id)
    }

    fn has_a_seat(&self, id: ComputerId) -> bool {
        self.places.iter().any(|place| place.computer == Some(id))
    }

    /// Lets in someone who got past the door, and gives the connection that they replace, if any.
    /// A seat that is taken goes only to the holder of its `ticket`.
    pub fn admit(
        &mut self,
        peer: Peer,
        ticket: Ticket,
        people: Vec<Who>,
        is_playing: bool,
        now: Duration,
    ) -> Result<(ComputerId, Option<Peer>), Trouble> {
        let id = match self.holder_of(ticket) {
            Some(id) if self.has_a_seat(id) => id,
            _ if self.players() == self.capacity => return Err(Trouble::Full),
            _ if is_playing => return Err(Trouble::Playing),
            Some(id) => id,
            None => {
                self.next_id += 1;
                ComputerId(self.next_id)
            }
        };
        let before = self.computers.insert(id, Computer::new(ticket, Some(peer), now));
        if !is_playing {
            self.reseat(id, people);
        }
        Ok((id, before.and_then(|it| it.peer)))
    }

    /// Gives the seats of a computer to these `people`, and further seats as far as there are any.
    pub fn reseat(&mut self, id: ComputerId, people: Vec<Who>) {
        let mut people = people.into_iter();
        self.places.retain_mut(|place| {
            if place.computer != Some(id) {
                return true;
            }
            let Some(who) = people.next() else { return false };
            place.who = who;
            true
        });
        self.places.extend(people.map(|who| TakenSeat { who, computer: Some(id) }));
        self.places.truncate(self.capacity.count());
    }

    /// Puts a bot of the host's into `seat` if that has one, or is the next that is free.
    pub fn seat_bot(&mut self, seat: Seat, strength: Strength) {
        let bot = TakenSeat { who: Who::Bot(strength), computer: None };
        let has_room = self.players() < self.capacity;
        match self.places.get_mut(seat.index()) {
            Some(place) if place.computer.is_none() => *place = bot,
            None if has_room => self.places.push(bot),
            _ => {}
        }
    }

    /// Frees `seat` and the others of its computer, and gives that computer's connection.
    pub fn remove(&mut self, seat: Seat) -> Option<Peer> {
        match self.places.get(seat.index())?.computer {
            None => _ = self.places.remove(seat.index()),
            Some(ComputerId::OWNER) => {}
            Some(id) => {
                self.places.retain(|place| place.computer != Some(id));
                let removed = self.computers.remove(&id);
                // Any ticket without a seat may be theirs, from an earlier visit.
                self.forget_the_seatless(0);
                return removed?.peer;
            }
        }
        None
    }

    pub fn disconnect(&mut self, peer: Peer, why: Trouble, now: Duration) {
        for computer in self.computers.values_mut().filter(|it| it.peer == Some(peer)) {
            computer.peer = None;
            computer.has_left = !matches!(why, Trouble::Lost | Trouble::Crashed);
            computer.heard_at = now;
        }
    }

    /// Frees the seats of the computers that will not come back. It is for between games.
    pub fn sweep(&mut self, now: Duration) {
        self.places.retain(|place| match place.computer {
            None | Some(ComputerId::OWNER) => true,
            Some(id) => {
                let computer = self.computers.get(&id);
                computer.is_some_and(|it| it.peer.is_some() || it.is_expected_back(now))
            }
        });
        self.forget_the_seatless(MOST_SEATLESS);
    }

    /// All but so many of those that came last.
    fn forget_the_seatless(&mut self, spared: usize) {
        let seatless = self.computers.keys().rev().filter(|&&id| !self.has_a_seat(id));
        for id in Vec::from_iter(seatless.skip(spared).copied()) {
            self.computers.remove(&id);
        }
    }
}
