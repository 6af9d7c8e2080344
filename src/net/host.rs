//! A room: who is let in, what they are told, and the game that they play.

use super::door::{Door, Hello};
use super::message::{LARGEST_TO_HOST, Spans, ToHost, ToJoiner, decode, encode};
use super::referee::Referee;
use super::seating::{ComputerId, Place, Seating};
use super::{Arrival, Delivery, Link, Occupant, Peer, RoomCode, Ticket, Trouble, Whereabouts, Who};
use crate::file_manager::format::write_setup;
use crate::run::{Run, Setup};
use crate::seat::{Players, Seat, Strength};
use std::time::Duration;

/// The seats are told this often, for their pings, and whenever they change.
const ROSTER_GAP: Duration = Duration::from_millis(500);
/// No flood of messages keeps the game from its ticks.
const MOST_ARRIVALS: usize = 256;

/// What the person who opened the room wants. No order can come over the network.
pub enum Order {
    /// Show everyone what is to be played.
    Offer(Setup),
    /// Play this, if those in the seats can. A game that is under way is given up.
    Start(Setup),
    /// Give up the game.
    Stop,
    /// Put a bot into the next free seat, or change the one in this seat.
    Bot(Seat, Strength),
    /// Send away whoever has this seat. A game that is under way goes on without them.
    Remove(Seat),
    /// Ask this code from now on.
    Code(RoomCode),
}

/// A room that is open.
pub struct Host<L> {
    link: L,
    door: Door,
    seating: Seating,
    offer: Option<String>,
    /// The game that is under way, or was played last.
    referee: Option<Referee>,
    /// The seats as they were last told, and when.
    told: (Vec<Place>, Duration),
    now: Duration,
}

impl<L: Link> Host<L> {
    /// A room of so many `seats`, of which the first is for the joiner with the ticket `owner`.
    pub fn new(link: L, code: RoomCode, seats: Players, owner: Ticket) -> Self {
        Self {
            link,
            door: Door::new(code),
            seating: Seating::new(seats, owner),
            offer: None,
            referee: None,
            told: (Vec::new(), Duration::ZERO),
            now: Duration::ZERO,
        }
    }

    /// The run that is under way, or was played last.
    pub fn run(&self) -> Option<&Run> {
        self.referee.as_ref().map(|referee| &referee.run)
    }

    /// Whether a game is under way.
    pub fn is_playing(&self) -> bool {
        self.referee.as_ref().is_some_and(|referee| !referee.is_over())
    }

    /// Who has the seats.
    pub fn people(&self) -> impl Iterator<Item = &Who> {
        self.seating.places.iter().map(|place| &place.who)
    }

    /// Answers what has come, and plays the ticks that are due `now`.
    pub fn update(&mut self, now: Duration) {
        self.now = now;
        if let Some(referee) = &mut self.referee {
            referee.let_time_pass(now);
        }
        for _ in 0..MOST_ARRIVALS {
            let (peer, result) = match self.link.receive() {
                None => break,
                Some(Arrival::Connected(peer)) => (peer, self.door.connect(peer, now)),
                Some(Arrival::Message(peer, bytes)) => (peer, self.hear(peer, &bytes)),
                Some(Arrival::Closed(peer, why)) => (peer, Err(why)),
            };
            if let Err(why) = result {
                self.send_away(peer, why);
            }
        }
        while let Some((peer, hello)) =
            self.door.next(now, |ticket| self.seating.holder_of(ticket).is_some())
        {
            if let Err(why) = hello.and_then(|hello| self.admit(peer, hello)) {
                self.send_away(peer, why);
            }
        }
        while self.referee.as_mut().is_some_and(Referee::beat) {
            self.tell_everyone_the_tick();
        }
        self.seating.sweep(self.is_playing(), now);
        if self.told.0 != self.seating.places || now >= self.told.1 + ROSTER_GAP {
            self.told = (self.seating.places.clone(), now);
            self.tell_each(Self::seats_now);
        }
    }

    /// Carries out `order`.
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Offer(setup) => {
                let offer = write_setup(&setup);
                self.tell_each(|_, _| ToJoiner::Offer(offer.clone()));
                self.offer = Some(offer);
            }
            Order::Start(setup) => self.start(setup),
            Order::Stop => self.stop(),
            Order::Bot(seat, strength) if !self.is_playing() => {
                self.seating.seat_bot(seat, strength)
            }
            Order::Bot(..) => {}
            Order::Remove(seat) => {
                let places = self.seating.places.clone();
                if let Some(peer) = self.seating.remove(seat) {
                    self.link.close(peer, Trouble::Removed);
                }
                if self.is_playing() {
                    self.seating.places = places;
                }
            }
            Order::Code(code) => self.door.code = code,
        }
    }

    fn hear(&mut self, peer: Peer, bytes: &[u8]) -> Result<(), Trouble> {
        let computer = self.seating.id_of(peer);
        if computer.is_none() && !self.door.is_waiting(peer) {
            return Ok(());
        }
        if let Some(computer) = computer.and_then(|id| self.seating.computers.get_mut(&id)) {
            computer.hear(self.now)?;
        }
        let message = Some(bytes).filter(|bytes| bytes.len() <= LARGEST_TO_HOST).and_then(decode);
        match (message.ok_or(Trouble::BrokeRules)?, computer) {
            (ToHost::Hello(code, ticket, people), None) => self.door.take_hello(
                peer,
                Hello { code: RoomCode::parse(&code), ticket, people: tidied(people)? },
            ),
            (ToHost::People(people), Some(id)) => {
                let people = tidied(people)?;
                if !self.is_playing() {
                    self.seating.reseat(id, people);
                }
                Ok(())
            }
            (ToHost::Report(report), Some(id)) => {
                self.referee.as_mut().map_or(Ok(()), |it| it.receive(id, &report))
            }
            _ => Err(Trouble::BrokeRules),
        }
    }

    fn send_away(&mut self, peer: Peer, why: Trouble) {
        self.link.close(peer, why);
        self.door.forget(peer);
        self.seating.disconnect(peer, why, self.now);
    }

    fn admit(&mut self, peer: Peer, hello: Hello) -> Result<(), Trouble> {
        let was_started_anew = self.seating.holder_of(hello.ticket).is_none();
        let (id, replaced) = self.seating.admit(peer, hello, self.is_playing(), self.now)?;
        if let Some(replaced) = replaced {
            self.link.close(replaced, Trouble::Removed);
        }
        self.tell(peer, &self.seats_now(id));
        if let Some(offer) = self.offer.clone() {
            self.tell(peer, &ToJoiner::Offer(offer));
        }
        match &mut self.referee {
            // It may have counted that game before, and would count it again.
            Some(referee) if referee.is_over() && was_started_anew => referee.forget(id),
            _ => self.bring_into_the_game(id, peer),
        }
        Ok(())
    }

    fn start(&mut self, setup: Setup) {
        self.stop();
        self.seating.sweep(false, self.now);
        let number = self.referee.as_ref().map_or(1, |referee| referee.number + 1);
        if let Some(referee) = Referee::new(number, setup, self.seating.places.clone(), self.now) {
            self.referee = Some(referee);
            for (id, peer) in Vec::from_iter(self.seating.connected()) {
                self.bring_into_the_game(id, peer);
            }
        }
    }

    fn stop(&mut self) {
        if let Some(referee) = self.referee.as_mut().filter(|referee| !referee.is_over()) {
            referee.run.give_up();
            self.tell_everyone_the_tick();
        }
    }

    /// Tells a computer that has a part in the game its start, and all of it so far.
    fn bring_into_the_game(&mut self, id: ComputerId, peer: Peer) {
        let Some(referee) = self.referee.as_ref().filter(|referee| referee.has(id)) else { return };
        let start = ToJoiner::Start(
            referee.number,
            write_setup(referee.run.setup()),
            self.roster(&referee.places, id),
        );
        let mut messages = vec![start];
        if let Some(referee) = &mut self.referee {
            referee.start_afresh_with(id);
            messages.extend(referee.ruling(id, usize::MAX).into_iter().chain(referee.check()));
        }
        messages.iter().for_each(|message| self.tell(peer, message));
    }

    /// A tick that is lost comes again with the next. The last has no next, so it goes surely.
    fn tell_everyone_the_tick(&mut self) {
        let Some(referee) = &mut self.referee else { return };
        let (spans, delivery) = if referee.is_over() {
            (usize::MAX, Delivery::Sure)
        } else {
            (Spans::QUICK, Delivery::Quick)
        };
        let check = referee.check();
        for (id, peer) in self.seating.connected() {
            if let Some(ruling) = referee.ruling(id, spans) {
                self.link.send(peer, encode(&ruling), delivery);
                check.iter().for_each(|check| self.link.send(peer, encode(check), Delivery::Sure));
            }
        }
    }

    fn seats_now(&self, reader: ComputerId) -> ToJoiner {
        let capacity = self.seating.capacity.count() as u8;
        ToJoiner::Roster(self.roster(&self.seating.places, reader), capacity)
    }

    /// `places` as the computer `reader` is told them.
    fn roster(&self, places: &[Place], reader: ComputerId) -> Vec<Occupant> {
        let whereabouts = |id: ComputerId| match self.seating.computers.get(&id) {
            _ if id == reader => Whereabouts::Here,
            None => Whereabouts::Left,
            Some(computer) if computer.has_left => Whereabouts::Left,
            Some(computer) if computer.is_away(self.now) => Whereabouts::Away,
            Some(_) if id == ComputerId::OWNER => Whereabouts::AtTheHost,
            Some(computer) => {
                let ping = computer.peer.map(|peer| self.link.ping(peer)).unwrap_or_default();
                Whereabouts::Elsewhere(ping.as_millis().try_into().unwrap_or(u16::MAX))
            }
        };
        let occupant = |place: &Place| Occupant {
            who: place.who.clone(),
            whereabouts: place.computer.map_or(Whereabouts::AtTheHost, whereabouts),
        };
        places.iter().map(occupant).collect()
    }

    fn tell_each(&mut self, message: impl Fn(&Self, ComputerId) -> ToJoiner) {
        for (id, peer) in Vec::from_iter(self.seating.connected()) {
            self.tell(peer, &message(self, id));
        }
    }

    fn tell(&mut self, peer: Peer, message: &ToJoiner) {
        self.link.send(peer, encode(message), Delivery::Sure);
    }
}

fn tidied(people: Vec<Who>) -> Result<Vec<Who>, Trouble> {
    if !(1..=Players::MOST).contains(&people.len()) {
        return Err(Trouble::BrokeRules);
    }
    Ok(people.into_iter().map(Who::tidied).collect())
}
