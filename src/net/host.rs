//! A room: who is let in, what they are told, and the game that they play.

use super::awake::AwakeClock;
use super::door::{Door, Hello};
use super::message::{self, LARGEST_TO_HOST, Spans, ToHost, ToJoiner, WrongCodes, decode, encode};
use super::referee::Referee;
use super::seating::{ComputerId, Seating, TakenSeat};
use super::{Delivery, Link, LinkEvent, Occupant, Peer, RoomCode, Ticket, Trouble, Whereabouts};
use crate::file_manager::format::write_setup;
use crate::run::{Run, Setup};
use crate::seat::{Players, Seat, Strength, Who};
use serde::de::DeserializeOwned;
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
pub struct Host {
    link: Box<dyn Link>,
    door: Door,
    seating: Seating,
    offer: Option<ToJoiner>,
    /// The game that is under way, or was played last.
    referee: Option<Referee>,
    /// The seats as they were last told, and when.
    told: (Vec<TakenSeat>, Duration),
    /// The wrong codes that the owner was last told of.
    told_wrong_codes: Option<WrongCodes>,
    clock: AwakeClock,
}

impl Host {
    /// A room of so many `seats`, of which the first is for the joiner with the ticket `owner`.
    pub fn new(link: Box<dyn Link>, code: RoomCode, seats: Players, owner: Ticket) -> Self {
        Self {
            link,
            door: Door::new(code),
            seating: Seating::new(seats, owner),
            offer: None,
            referee: None,
            told: (Vec::new(), Duration::ZERO),
            told_wrong_codes: None,
            clock: AwakeClock::default(),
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
        self.clock.advance_to(now);
        let now = self.clock.now();
        for _ in 0..MOST_ARRIVALS {
            let (peer, result) = match self.link.receive() {
                None => break,
                Some(LinkEvent::Connected(peer, channel)) => {
                    self.door.connect(&mut *self.link, peer, channel, now);
                    continue;
                }
                Some(LinkEvent::Message(peer, bytes)) => (peer, self.hear(peer, &bytes)),
                Some(LinkEvent::Closed(peer, why)) => (peer, Err(why)),
            };
            if let Err(why) = result {
                self.send_away(peer, why);
            }
        }
        self.door.update(&mut *self.link, now);
        self.tell_of_wrong_codes();
        while self.referee.as_mut().is_some_and(|referee| referee.beat(now)) {
            self.tell_everyone_the_tick();
        }
        if !self.is_playing() {
            self.seating.sweep(now);
        }
        if self.told.0 != self.seating.places || now >= self.told.1 + ROSTER_GAP {
            self.told = (self.seating.places.clone(), now);
            for (id, peer) in self.seating.connected() {
                self.tell(peer, &self.seats_now(id));
            }
        }
    }

    /// Carries out `order`.
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Offer(setup) => {
                let offer = ToJoiner::Offer(write_setup(&setup));
                for (_, peer) in self.seating.connected() {
                    self.tell(peer, &offer);
                }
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
            Order::Code(code) => self.door.change_code(code),
        }
    }

    fn hear(&mut self, peer: Peer, bytes: &[u8]) -> Result<(), Trouble> {
        let now = self.clock.now();
        let Some(id) = self.seating.id_of(peer) else {
            let tickets = self.seating.tickets();
            return match self.door.hear(&mut *self.link, peer, read(bytes)?, &tickets, now)? {
                Some((ticket, hello)) => self.admit(peer, ticket, hello),
                None => Ok(()),
            };
        };
        if let Some(computer) = self.seating.computers.get_mut(&id) {
            computer.hear(now)?;
        }
        match read(bytes)? {
            ToHost::People(people) => {
                let people = tidied(people)?;
                if !self.is_playing() {
                    self.seating.reseat(id, people);
                }
                Ok(())
            }
            ToHost::Report(report) => {
                self.referee.as_mut().map_or(Ok(()), |it| it.receive(id, &report, now))
            }
        }
    }

    fn send_away(&mut self, peer: Peer, why: Trouble) {
        self.link.close(peer, why);
        self.door.forget(peer);
        self.seating.disconnect(peer, why, self.clock.now());
    }

    fn admit(&mut self, peer: Peer, ticket: Ticket, hello: Hello) -> Result<(), Trouble> {
        let has_a_part = |id| self.referee.as_ref().is_some_and(|referee| referee.has(id));
        if hello.is_in_a_game && !self.seating.holder_of(ticket).is_some_and(has_a_part) {
            return Err(Trouble::TooLate);
        }
        let (people, is_playing) = (tidied(hello.people)?, self.is_playing());
        let (id, replaced) =
            self.seating.admit(peer, ticket, people, is_playing, self.clock.now())?;
        if let Some(replaced) = replaced {
            self.link.close(replaced, Trouble::Removed);
        }
        self.tell(peer, &self.seats_now(id));
        if let Some(offer) = self.offer.clone() {
            self.tell(peer, &offer);
        }
        // After a restart it is not told of a game that has ended, which it would count twice.
        if is_playing || hello.is_in_a_game {
            self.bring_into_the_game(id, peer);
        }
        Ok(())
    }

    fn start(&mut self, setup: Setup) {
        self.stop();
        self.seating.sweep(self.clock.now());
        let number = self.referee.as_ref().map_or(1, |referee| referee.number + 1);
        if let Some(referee) =
            Referee::new(number, setup, self.seating.places.clone(), self.clock.now())
        {
            self.referee = Some(referee);
            for (id, peer) in self.seating.connected() {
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
        let (setup, seats) = (write_setup(referee.run.setup()), self.roster(&referee.places, id));
        let mut messages = vec![ToJoiner::Start(referee.number, setup, seats)];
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

    fn tell_of_wrong_codes(&mut self) {
        let wrong = self.door.wrong_codes().filter(|it| it.count >= WrongCodes::WORTH_TELLING);
        let owner = self.seating.computers.get(&ComputerId::OWNER).and_then(|owner| owner.peer);
        if let Some(peer) = owner.filter(|_| wrong != self.told_wrong_codes) {
            self.told_wrong_codes = wrong;
            self.tell(peer, &ToJoiner::WrongCodes(wrong));
        }
    }

    fn seats_now(&self, reader: ComputerId) -> ToJoiner {
        let capacity = self.seating.capacity.count() as u8;
        ToJoiner::Roster(self.roster(&self.seating.places, reader), capacity)
    }

    /// `places` as the computer `reader` is told them.
    fn roster(&self, places: &[TakenSeat], reader: ComputerId) -> Vec<Occupant> {
        let whereabouts = |id: ComputerId| match self.seating.computers.get(&id) {
            _ if id == reader => Whereabouts::Here,
            None => Whereabouts::Left,
            Some(computer) if computer.has_left => Whereabouts::Left,
            Some(computer) if computer.is_away(self.clock.now()) => Whereabouts::Away,
            Some(_) if id == ComputerId::OWNER => Whereabouts::AtTheHost,
            Some(computer) => {
                let ping = computer.peer.map(|peer| self.link.ping(peer)).unwrap_or_default();
                Whereabouts::Elsewhere(ping.as_millis().try_into().unwrap_or(u16::MAX))
            }
        };
        let occupant = |place: &TakenSeat| Occupant {
            who: place.who.clone(),
            whereabouts: place.computer.map_or(Whereabouts::AtTheHost, whereabouts),
        };
        places.iter().map(occupant).collect()
    }

    fn tell(&mut self, peer: Peer, message: &ToJoiner) {
        self.link.send(peer, encode(message), Delivery::Sure);
    }
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Trouble> {
    let fits = Some(bytes).filter(|bytes| bytes.len() <= LARGEST_TO_HOST);
    fits.and_then(decode).ok_or(Trouble::BrokeRules)
}

fn tidied(people: Vec<Who>) -> Result<Vec<Who>, Trouble> {
    if !(1..=Players::MOST).contains(&people.len()) {
        return Err(Trouble::BrokeRules);
    }
    Ok(people.into_iter().map(message::tidied).collect())
}
