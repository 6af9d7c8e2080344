//! One computer's side of a room: getting in, staying in, and hearing what the host says.

use super::message::{ToHost, ToJoiner, decode, encode};
use super::{
    Arrival, Delivery, Exchange, Link, Occupant, Peer, Quic, RoomCode, SharedExchange, Ticket,
    Trouble, VERSION, Who,
};
use crate::file_manager::format::parse_setup;
use crate::run::Setup;
use crate::seat::Players;
use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

/// It tries to get back in until the host has been silent for this long.
const PATIENCE: Duration = Duration::from_secs(20);
/// A silence of this length is shown.
const SILENCE: Duration = Duration::from_millis(1500);
/// Outside a game it says this often who is here, which shows that it is.
const PEOPLE_GAP: Duration = Duration::from_millis(500);
const MOST_ARRIVALS: usize = 256;

/// Makes a new link, with one connection to the host on its way.
type Dial = Box<dyn FnMut() -> Result<Box<dyn Link>, Trouble>>;

/// This computer in a room. Dropping it leaves the room.
pub struct Joiner {
    dial: Dial,
    link: Option<Box<dyn Link>>,
    /// The host, once it has let this connection in.
    host: Option<Peer>,
    code: RoomCode,
    ticket: Ticket,
    people: Vec<Who>,
    /// When the host was last told `people`, unless they have changed since.
    people_told: Option<Duration>,
    heard_at: Option<Duration>,
    roster: Vec<Occupant>,
    capacity: Players,
    offer: Option<Setup>,
    game: Option<SharedExchange>,
    has_new_game: bool,
}

impl Joiner {
    /// Asks the room at `address` for seats for one to four `people`.
    pub fn to(address: SocketAddr, code: RoomCode, ticket: Ticket, people: Vec<Who>) -> Self {
        Self::new(move || Ok(Box::new(Quic::dial(address, VERSION)?)), code, ticket, people)
    }

    /// The same over any links that `dial` makes.
    pub fn new(
        dial: impl FnMut() -> Result<Box<dyn Link>, Trouble> + 'static,
        code: RoomCode,
        ticket: Ticket,
        people: Vec<Who>,
    ) -> Self {
        Self {
            dial: Box::new(dial),
            link: None,
            host: None,
            code,
            ticket,
            people,
            people_told: None,
            heard_at: None,
            roster: Vec::new(),
            capacity: Players::Four,
            offer: None,
            game: None,
            has_new_game: false,
        }
    }

    /// The seats that are taken; none until it has been let in.
    pub fn roster(&self) -> &[Occupant] {
        &self.roster
    }

    /// How many seats the room has.
    pub fn capacity(&self) -> Players {
        self.capacity
    }

    /// What the host has in mind. Its level has no faults.
    pub fn offer(&self) -> Option<&Setup> {
        self.offer.as_ref()
    }

    /// The time to the host and back.
    pub fn ping(&self) -> Option<Duration> {
        Some(self.link.as_ref()?.ping(self.host?))
    }

    /// Whether the host has said nothing for a while.
    pub fn is_cut_off(&self, now: Duration) -> bool {
        self.heard_at.is_some_and(|heard_at| now > heard_at + SILENCE)
    }

    /// A game that has begun since this was last asked.
    pub fn take_new_game(&mut self) -> Option<SharedExchange> {
        if std::mem::take(&mut self.has_new_game) { self.game.clone() } else { None }
    }

    /// Asks for seats for these one to four `people` from now on.
    pub fn seat(&mut self, people: Vec<Who>) {
        if people != self.people {
            (self.people, self.people_told) = (people, None);
        }
    }

    /// Takes in what has come, and sends what is due `now`. After an error it is out of the room.
    pub fn update(&mut self, now: Duration) -> Result<(), Trouble> {
        let result = self.listen(now).map(|()| self.speak(now));
        if let (Err(why), Some(link), Some(host)) = (result, &mut self.link, self.host) {
            link.close(host, why);
        }
        result
    }

    fn listen(&mut self, now: Duration) -> Result<(), Trouble> {
        let was_in = !self.roster.is_empty();
        if self.link.is_none() {
            self.link = Some((self.dial)()?);
        }
        for _ in 0..MOST_ARRIVALS {
            let Some(link) = &mut self.link else { break };
            match link.receive() {
                None => break,
                Some(Arrival::Connected(host)) => {
                    let hello =
                        ToHost::Hello(self.code.to_string(), self.ticket, self.people.clone());
                    link.send(host, encode(&hello), Delivery::Sure);
                }
                Some(Arrival::Message(host, bytes)) => {
                    (self.host, self.heard_at) = (Some(host), Some(now));
                    self.hear(decode(&bytes).ok_or(Trouble::BrokeRules)?, now)?;
                }
                Some(Arrival::Closed(_, Trouble::Lost | Trouble::NoAnswer)) if was_in => {
                    (self.link, self.host) = (None, None)
                }
                Some(Arrival::Closed(_, why)) => return Err(why),
            }
        }
        if self.game.as_ref().is_some_and(|game| game.borrow().has_mismatch) {
            Err(Trouble::Mismatch)
        } else if now > *self.heard_at.get_or_insert(now) + PATIENCE {
            Err(if was_in { Trouble::Lost } else { Trouble::NoAnswer })
        } else {
            Ok(())
        }
    }

    fn hear(&mut self, message: ToJoiner, now: Duration) -> Result<(), Trouble> {
        match message {
            ToJoiner::Roster(seats, capacity) => {
                self.capacity = checked_capacity(capacity, &seats)?;
                self.roster = checked_seats(seats)?;
            }
            ToJoiner::Offer(text) => self.offer = Some(checked_setup(&text)?),
            // It has returned to the game that it has.
            ToJoiner::Start(number, ..) if self.game_of(number).is_some() => {}
            ToJoiner::Start(number, text, seats) => {
                let exchange =
                    Exchange::new(number, checked_setup(&text)?, checked_seats(seats)?, now)?;
                (self.game, self.has_new_game) = (Some(Rc::new(RefCell::new(exchange))), true);
            }
            ToJoiner::Ruling(ruling) => {
                if let Some(game) = self.game_of(ruling.game) {
                    game.borrow_mut().receive(&ruling)?;
                }
            }
            ToJoiner::Check(number, ticks, hash) => {
                if let Some(game) = self.game_of(number) {
                    game.borrow_mut().compare(ticks, hash);
                }
            }
        }
        Ok(())
    }

    fn game_of(&self, number: u32) -> Option<&SharedExchange> {
        self.game.as_ref().filter(|game| game.borrow().number == number)
    }

    fn speak(&mut self, now: Duration) {
        let (Some(link), Some(host)) = (&mut self.link, self.host) else { return };
        if let Some(game) = self.game.as_ref().filter(|game| game.borrow().is_running()) {
            if let Some(report) = game.borrow_mut().report(now) {
                link.send(host, encode(&ToHost::Report(report)), Delivery::Quick);
            }
        } else if self.people_told.is_none_or(|told| now >= told + PEOPLE_GAP) {
            link.send(host, encode(&ToHost::People(self.people.clone())), Delivery::Sure);
            self.people_told = Some(now);
        }
    }
}

fn checked_seats(seats: Vec<Occupant>) -> Result<Vec<Occupant>, Trouble> {
    if !(1..=Players::MOST).contains(&seats.len()) {
        return Err(Trouble::BrokeRules);
    }
    Ok(seats.into_iter().map(|seat| Occupant { who: seat.who.tidied(), ..seat }).collect())
}

fn checked_capacity(capacity: u8, taken: &[Occupant]) -> Result<Players, Trouble> {
    let players = Players::with_count(capacity.into());
    players.filter(|players| players.count() >= taken.len()).ok_or(Trouble::BrokeRules)
}

/// A level from the host is checked like one that is pasted.
fn checked_setup(text: &str) -> Result<Setup, Trouble> {
    let is_valid = |setup: &Setup| {
        !matches!(setup, Setup::Arcade(..) | Setup::Qt(..))
            && setup.level().is_none_or(|level| level.faults().is_empty())
    };
    parse_setup(text).ok().filter(is_valid).ok_or(Trouble::BrokeRules)
}
