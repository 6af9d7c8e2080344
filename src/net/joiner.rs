//! One computer's side of a room: hearing what the host says, and saying who is here and what they do.

use super::door::Hello;
use super::message::{self, ToHost, ToJoiner, decode};
use super::uplink::Uplink;
use super::{
    Address, Credentials, Delivery, Exchange, Link, Occupant, RoomCode, SharedExchange, Ticket,
    Trouble, Wallet, WrongCodes, transport,
};
use crate::file_manager::format::parse_setup;
use crate::run::Setup;
use crate::seat::{Players, Who};
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

/// Outside a game it says this often who is here, which shows that it is.
const PEOPLE_GAP: Duration = Duration::from_millis(500);

/// This computer in a room. Dropping it leaves the room.
pub struct Joiner {
    uplink: Uplink,
    /// Where its ticket outlasts a crash.
    wallet: Option<Wallet>,
    people: Vec<Who>,
    /// When the host was last told `people`, unless they have changed since.
    people_told: Option<Duration>,
    roster: Vec<Occupant>,
    capacity: Players,
    offer: Option<Setup>,
    game: Option<SharedExchange>,
    has_new_game: bool,
    wrong_codes: Option<WrongCodes>,
}

impl Joiner {
    /// Asks the room at `addresses` for seats for one to four `people`. It needs no `code` if the
    /// first of them has a ticket for that room in the folder of `tickets`.
    pub fn to(
        addresses: Vec<Address>,
        code: Option<RoomCode>,
        tickets: Option<PathBuf>,
        people: Vec<Who>,
    ) -> Self {
        let wallet = Wallet::open(tickets, people[0].clone(), &addresses);
        let credentials = Credentials { code, ticket: wallet.ticket() };
        let mut joiner = Self::new(move || transport::dial(&addresses), credentials, people);
        joiner.wallet = Some(wallet);
        joiner
    }

    /// The same over any links that `dial` makes, and without the disk.
    pub fn new(
        dial: impl FnMut() -> Result<Box<dyn Link>, Trouble> + 'static,
        credentials: Credentials,
        people: Vec<Who>,
    ) -> Self {
        Self {
            uplink: Uplink::new(Box::new(dial), credentials),
            wallet: None,
            people,
            people_told: None,
            roster: Vec::new(),
            capacity: Players::Four,
            offer: None,
            game: None,
            has_new_game: false,
            wrong_codes: None,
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
        self.uplink.ping()
    }

    /// Whether the host has said nothing for a while.
    pub fn is_cut_off(&self) -> bool {
        self.uplink.is_cut_off()
    }

    /// What gets it back in, once it has been let in.
    pub fn ticket(&self) -> Option<Ticket> {
        self.uplink.ticket()
    }

    /// If it has opened the room: the wrong codes, when somebody keeps trying them.
    pub fn wrong_codes(&self) -> Option<WrongCodes> {
        self.wrong_codes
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
        if let Err(why) = result {
            self.uplink.close(why);
        }
        if let Some(wallet) = &mut self.wallet {
            match (result, self.uplink.ticket()) {
                (Err(Trouble::Left | Trouble::Removed | Trouble::NeedsCode), _) => wallet.discard(),
                (_, Some(ticket)) => wallet.keep(ticket),
                (_, None) => {}
            }
        }
        result
    }

    fn listen(&mut self, now: Duration) -> Result<(), Trouble> {
        let hello = Hello { people: self.people.clone(), is_in_a_game: self.is_in_a_game() };
        let mut messages = Vec::new();
        // What came before the end of the connection still counts.
        let connection = self.uplink.receive(now, &hello, &mut messages);
        for bytes in messages {
            self.hear(decode(&bytes).ok_or(Trouble::BrokeRules)?, now)?;
        }
        connection?;
        let has_mismatch = self.game.as_ref().is_some_and(|game| game.borrow().has_mismatch);
        if has_mismatch { Err(Trouble::Mismatch) } else { Ok(()) }
    }

    fn hear(&mut self, message: ToJoiner, now: Duration) -> Result<(), Trouble> {
        match message {
            ToJoiner::Roster(seats, capacity) => {
                self.capacity = checked_capacity(capacity, &seats)?;
                self.roster = checked_seats(seats)?;
            }
            ToJoiner::WrongCodes(wrong) => self.wrong_codes = wrong,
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

    fn is_in_a_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.borrow().is_settled())
    }

    fn game_of(&self, number: u32) -> Option<&SharedExchange> {
        self.game.as_ref().filter(|game| game.borrow().number == number)
    }

    fn speak(&mut self, now: Duration) {
        if !self.uplink.is_inside() {
            return;
        }
        if let Some(game) = self.game.as_ref().filter(|game| !game.borrow().has_ended) {
            if let Some(report) = game.borrow_mut().report(now) {
                self.uplink.send(&ToHost::Report(report), Delivery::Quick);
            }
        } else if self.people_told.is_none_or(|told| now >= told + PEOPLE_GAP) {
            self.uplink.send(&ToHost::People(self.people.clone()), Delivery::Sure);
            self.people_told = Some(now);
        }
    }
}

/// One who leaves between games has no seat to come back to, and so keeps no ticket.
impl Drop for Joiner {
    fn drop(&mut self) {
        let is_on_purpose = self.uplink.is_inside() && !self.is_cut_off() && !thread::panicking();
        if is_on_purpose
            && !self.is_in_a_game()
            && let Some(wallet) = &mut self.wallet
        {
            wallet.discard();
        }
    }
}

fn checked_seats(seats: Vec<Occupant>) -> Result<Vec<Occupant>, Trouble> {
    if !(1..=Players::MOST).contains(&seats.len()) {
        return Err(Trouble::BrokeRules);
    }
    Ok(seats.into_iter().map(|seat| Occupant { who: message::tidied(seat.who), ..seat }).collect())
}

fn checked_capacity(capacity: u8, taken: &[Occupant]) -> Result<Players, Trouble> {
    let players = Players::with_count(capacity.into());
    players.filter(|players| players.count() >= taken.len()).ok_or(Trouble::BrokeRules)
}

/// A level from the host is checked like one that is pasted.
fn checked_setup(text: &str) -> Result<Setup, Trouble> {
    let is_valid = |setup: &Setup| {
        !matches!(setup, Setup::Arcade(..) | Setup::Qt(..))
            && match setup {
                Setup::Match(data) => {
                    data.venue.levels().iter().all(|level| level.faults().is_empty())
                }
                _ => setup.level().is_none_or(|level| level.faults().is_empty()),
            }
    };
    parse_setup(text).ok().filter(is_valid).ok_or(Trouble::BrokeRules)
}
