//! One computer's side of a room: hearing what the host says, and saying who is here and what they do.

use super::allowance::Allowance;
use super::door::Hello;
use super::message::{ORDER_PART, ToHost, ToJoiner, decode, encode};
use super::roster::with_tidy_names;
use super::uplink::Uplink;
use super::{
    Address, Credentials, Delivery, Exchange, Link, Occupant, Order, RoomCode, Roster, Saying,
    SharedExchange, Ticket, Trouble, Wallet, WrongCodes, chat, transport,
};
use crate::run::Setup;
use crate::seat::Who;
use crate::session::HostLink;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

/// Outside a game it repeats this often who is here and ready, so that the host knows that it is alive.
const PEOPLE_GAP: Duration = Duration::from_millis(500);
/// At most so many chat lines wait for [`Joiner::take_said`].
const MOST_SAID: usize = 32;

/// This computer in a room. Dropping it leaves the room.
pub struct Joiner {
    uplink: Uplink,
    /// Where its ticket outlasts a crash.
    wallet: Option<Wallet>,
    people: Vec<Who>,
    is_ready: bool,
    only_watches: bool,
    /// When the host was last told who is here and ready, unless that has changed since.
    people_told: Option<Duration>,
    roster: Roster,
    said: Vec<(Occupant, Saying)>,
    chat: Allowance,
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
            is_ready: false,
            only_watches: false,
            roster: Roster::default(),
            said: Vec::new(),
            chat: chat::ALLOWANCE,
            offer: None,
            game: None,
            has_new_game: false,
            wrong_codes: None,
        }
    }

    /// Makes it stay on the bench. This is for before its first update.
    pub fn only_watch(&mut self) {
        self.only_watches = true;
    }

    /// Who is in the room; nobody until it has been let in.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Whether it has been let in.
    pub fn is_in(&self) -> bool {
        self.roster.everyone().next().is_some()
    }

    /// Whether those here have said that the next game may start.
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// Says that the next game may start, or takes that back. A new game takes it back too.
    pub fn set_ready(&mut self, is_ready: bool) {
        if is_ready != self.is_ready {
            (self.is_ready, self.people_told) = (is_ready, None);
        }
    }

    /// Tells everyone `saying`, unless too much has been said just before `now`. Says whether it has.
    pub fn say(&mut self, saying: Saying, now: Duration) -> bool {
        let is_allowed = self.chat.take(now);
        if let Some(saying) = saying.tidied().filter(|_| is_allowed) {
            self.uplink.send(&ToHost::Say(saying), Delivery::Sure);
        }
        is_allowed
    }

    /// What has been said since this was last asked, and by whom.
    pub fn take_said(&mut self) -> Vec<(Occupant, Saying)> {
        std::mem::take(&mut self.said)
    }

    /// Sends `order`, which counts if this computer leads.
    ///
    /// # Panics
    ///
    /// If it is [`Order::Code`].
    pub fn order(&mut self, order: &Order) {
        for part in encode(order).chunks(ORDER_PART) {
            self.uplink.send(&ToHost::OrderPart(part.to_vec()), Delivery::Sure);
        }
        self.uplink.send(&ToHost::OrderEnd, Delivery::Sure);
    }

    /// What the leader has in mind. Its level has no faults.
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

    /// Whether such a game is one that this computer only watches.
    pub fn watches_the_new_game(&self) -> bool {
        self.has_new_game && self.is_watching()
    }

    fn is_watching(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.borrow().is_only_watched())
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
        let hello = Hello {
            people: self.people.clone(),
            is_in_a_game: self.is_in_a_game(),
            is_watching: self.is_watching(),
            only_watches: self.only_watches,
        };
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
            ToJoiner::Roster(roster) => self.roster = roster.checked()?,
            ToJoiner::Said(number, saying) => {
                let speaker = self.roster.everyone().find(|it| it.number == number).cloned();
                let saying = saying.tidied().filter(|_| self.said.len() < MOST_SAID);
                self.said.extend(speaker.zip(saying));
            }
            ToJoiner::WrongCodes(wrong) => self.wrong_codes = wrong,
            ToJoiner::Offer(setup) => self.offer = Some(setup),
            // After a reconnection the host announces the running game again.
            ToJoiner::Start(number, ..) if self.game_of(number).is_some() => {}
            ToJoiner::Start(number, setup, seats) => {
                let exchange = Exchange::new(number, setup, with_tidy_names(seats), now)?;
                self.set_ready(false);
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
            self.uplink.send(&ToHost::Ready(self.is_ready), Delivery::Sure);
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
