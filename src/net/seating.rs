//! The computers in a room: who comes, who goes, and who leads.

use super::computer::Computer;
use super::door::Hello;
use super::places::{Place, Places};
use super::{ComputerId, Link, Occupant, Peer, Roster, Ticket, Trouble, Whereabouts};
use crate::seat::{Players, Seat, Who};
use std::collections::BTreeMap;
use std::time::Duration;

/// The room remembers the tickets of so many computers that no longer have a place.
const MOST_PLACELESS: usize = 64;
/// The computer of the person who opened the room. A dedicated room has none.
pub(super) const OWNER: ComputerId = ComputerId(0);

pub(super) struct Seating {
    pub places: Places,
    pub computers: BTreeMap<ComputerId, Computer>,
    pub leader: Option<ComputerId>,
    last_id: ComputerId,
}

impl Seating {
    /// The first seat and the lead wait for the `owner`, if there is one.
    pub fn new(capacity: Players, owner: Option<Ticket>) -> Self {
        let mut seating = Self {
            places: Places::new(capacity),
            computers: BTreeMap::new(),
            leader: None,
            last_id: OWNER,
        };
        if let Some(ticket) = owner {
            seating.computers.insert(OWNER, Computer::new(ticket));
            seating.places.arrive(OWNER, Who::GUEST, true);
            seating.places.fill_free_seats();
            seating.leader = Some(OWNER);
        }
        seating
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

    /// Lets in someone who got past the door, and gives the connection that they replace, if any.
    /// A place that is taken goes only to the holder of its `ticket`.
    pub fn admit(
        &mut self,
        peer: Peer,
        ticket: Ticket,
        hello: Hello,
        is_playing: bool,
        now: Duration,
    ) -> Result<(ComputerId, Option<Peer>), Trouble> {
        let id = self.holder_of(ticket).unwrap_or(ComputerId(self.last_id.0 + 1));
        if !self.places.has(id) {
            if self.places.room_left() == 0 {
                return Err(Trouble::Full);
            }
            self.places.arrive(id, Who::GUEST, !hello.only_watches);
        }
        if !is_playing {
            self.places.fill_free_seats();
        }
        self.set_people(id, hello.people, is_playing);
        self.last_id = self.last_id.max(id);
        let computer = self.computers.entry(id).or_insert_with(|| Computer::new(ticket));
        let before = computer.connect(peer, hello.only_watches, now);
        self.pass_the_lead_on(now);
        Ok((id, before))
    }

    /// The seats stay as they are during a game.
    pub fn set_people(&mut self, id: ComputerId, people: Vec<Who>, is_playing: bool) {
        if !(is_playing && self.places.is_seated(id)) {
            self.places.set_people(id, people);
        }
    }

    pub fn move_over(&mut self, id: ComputerId) {
        if self.computers.get(&id).is_some_and(|it| !it.only_watches) {
            self.places.move_over(id);
        }
    }

    /// Counts a game that these seats have won, and changes the seats as the leader has chosen.
    pub fn rotate(&mut self, winners: &[Seat], now: Duration) {
        let can_play =
            |id| self.computers.get(&id).is_some_and(|it| !it.only_watches && !it.is_away(now));
        self.places.rotate(winners, can_play);
    }

    /// Voids a computer's ticket, and gives its connection. The leader stays.
    pub fn remove(&mut self, id: ComputerId) -> Option<Peer> {
        if self.leader == Some(id) {
            return None;
        }
        let removed = self.computers.remove(&id)?;
        // Any ticket without a place may be theirs, from an earlier visit.
        self.forget_the_placeless(0);
        removed.peer
    }

    pub fn disconnect(&mut self, peer: Peer, why: Trouble, now: Duration) {
        for computer in self.computers.values_mut().filter(|it| it.peer == Some(peer)) {
            computer.disconnect(why, now);
        }
    }

    /// Whether a computer is out of the room, or has been away for too long to wait for.
    pub fn has_left(&self, id: ComputerId, now: Duration) -> bool {
        self.computers.get(&id).is_none_or(|it| !it.keeps_its_place(now))
    }

    /// Whether a computer is in the room and is heard.
    pub fn is_present(&self, id: ComputerId, now: Duration) -> bool {
        self.computers.get(&id).is_some_and(|it| !it.is_away(now))
    }

    /// Frees the places of the computers that will not come back. During a game only the bench changes.
    pub fn sweep(&mut self, is_playing: bool, now: Duration) {
        let stays = |place: &Place| match place.computer {
            // The bots go with the last of those who have played against them.
            None => self.computers.iter().any(|(&id, it)| id == OWNER || it.keeps_its_place(now)),
            Some(id) => {
                id == OWNER || self.computers.get(&id).is_some_and(|it| it.keeps_its_place(now))
            }
        };
        self.places.bench.retain(stays);
        if !is_playing {
            self.places.seats.retain(stays);
        }
        self.pass_the_lead_on(now);
        self.forget_the_placeless(MOST_PLACELESS);
    }

    /// Forgets the computers that have no place, and so their tickets, but for the `spared` newest.
    fn forget_the_placeless(&mut self, spared: usize) {
        let placeless = self.computers.keys().rev().filter(|&&id| !self.places.has(id));
        for id in Vec::from_iter(placeless.skip(spared).copied()) {
            self.computers.remove(&id);
        }
    }

    /// An owner always leads. Anyone else does for as long as they can, and then whoever came first.
    fn pass_the_lead_on(&mut self, now: Duration) {
        let can_lead = |id: &ComputerId| {
            *id == OWNER || self.computers.get(id).is_some_and(|it| it.can_lead(now))
        };
        self.leader = self.leader.into_iter().chain(self.computers.keys().copied()).find(can_lead);
    }

    /// The room as the computer `reader` is told it.
    pub fn roster(&self, reader: ComputerId, link: &dyn Link, now: Duration) -> Roster {
        let told = |places: &[Place]| self.occupants(places, reader, link, now);
        Roster {
            seats: told(&self.places.seats),
            bench: told(&self.places.bench),
            seat_count: self.places.capacity.count() as u8,
            leader: self.leader,
            rotation: self.places.rotation,
        }
    }

    /// Who is in `places`, as the computer `reader` is told it.
    pub fn occupants(
        &self,
        places: &[Place],
        reader: ComputerId,
        link: &dyn Link,
        now: Duration,
    ) -> Vec<Occupant> {
        let whereabouts = |id: ComputerId| match self.computers.get(&id).and_then(|it| it.peer) {
            _ if id == reader => Whereabouts::Here,
            _ if self.has_left(id, now) => Whereabouts::Left,
            Some(_) if self.is_present(id, now) && id == OWNER => Whereabouts::AtTheHost,
            Some(peer) if self.is_present(id, now) => {
                Whereabouts::Elsewhere(link.ping(peer).as_millis().try_into().unwrap_or(u16::MAX))
            }
            _ => Whereabouts::Away,
        };
        let is_ready = |id| self.is_present(id, now) && self.computers[&id].is_ready;
        let occupant = |place: &Place| Occupant {
            who: place.who.clone(),
            whereabouts: place.computer.map_or(Whereabouts::AtTheHost, whereabouts),
            computer: place.computer,
            is_ready: place.computer.is_none_or(is_ready),
            number: place.number,
            wins: place.wins,
        };
        places.iter().map(occupant).collect()
    }
}
