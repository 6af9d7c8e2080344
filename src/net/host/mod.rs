//! A room: who is let in, what their messages do, and the game that they play.

mod telling;

use super::awake::AwakeClock;
use super::door::{Door, Hello};
use super::message::{LARGEST_TO_HOST, ToHost, ToJoiner, WrongCodes, decode};
use super::places::Places;
use super::referee::Referee;
use super::seating::{OWNER, Seating};
use super::{ComputerId, Link, LinkEvent, Order, Peer, RoomCode, Ticket, Trouble, roster};
use crate::run::{Run, Setup};
use crate::seat::{Players, Who};
use serde::de::DeserializeOwned;
use std::time::Duration;
use telling::Told;

/// One update reads at most so many events, so that a flood of messages cannot hold up the ticks.
const MOST_ARRIVALS: usize = 256;

/// A room that is open.
pub struct Host {
    link: Box<dyn Link>,
    door: Door,
    seating: Seating,
    offer: Option<ToJoiner>,
    /// The game that is under way, or was played last.
    referee: Option<Referee>,
    told: Told,
    /// The wrong codes that the owner was last told of.
    told_wrong_codes: Option<WrongCodes>,
    clock: AwakeClock,
}

impl Host {
    /// A room of so many `seats`, of which the first is for the joiner with the ticket `owner`.
    /// Without one it is a dedicated room, which whoever comes first leads.
    pub fn new(
        link: Box<dyn Link>,
        code: RoomCode,
        seats: Players,
        owner: impl Into<Option<Ticket>>,
    ) -> Self {
        Self {
            link,
            door: Door::new(code),
            seating: Seating::new(seats, owner.into()),
            offer: None,
            referee: None,
            told: Told { places: Places::new(seats), ready: 0, at: Duration::ZERO },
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

    /// Who has the seats, and then who is on the bench.
    pub fn people(&self) -> impl Iterator<Item = &Who> {
        self.seating.places.everyone().map(|place| &place.who)
    }

    /// Whoever has opened the room.
    pub fn owner(&self) -> Option<&Who> {
        self.seating.places.first_at(OWNER).map(|place| &place.who)
    }

    /// Answers what has come, and plays the ticks that are due `now`.
    pub fn update(&mut self, now: Duration) {
        self.clock.advance_to(now);
        let now = self.clock.now();
        self.read_the_link(now);
        self.door.update(&mut *self.link, now);
        self.tell_of_wrong_codes();
        self.play_due_ticks(now);
        self.clear_up_after_leavers(now);
        self.tell_the_roster();
    }

    fn read_the_link(&mut self, now: Duration) {
        for _ in 0..MOST_ARRIVALS {
            match self.link.receive() {
                None => break,
                Some(LinkEvent::Connected(peer, channel)) => {
                    self.door.connect(&mut *self.link, peer, channel, now);
                }
                Some(LinkEvent::Message(peer, bytes)) => {
                    if let Err(why) = self.hear(peer, &bytes) {
                        self.send_away(peer, why);
                    }
                }
                Some(LinkEvent::Closed(peer, why)) => self.send_away(peer, why),
            }
        }
    }

    fn play_due_ticks(&mut self, now: Duration) {
        while self.referee.as_mut().is_some_and(|referee| referee.beat(&self.seating, now)) {
            self.tell_everyone_the_tick();
            if let Some(referee) = self.referee.as_ref().filter(|referee| referee.is_over()) {
                self.seating.rotate(&referee.winners(), now);
            }
        }
    }

    fn clear_up_after_leavers(&mut self, now: Duration) {
        // With nobody connected, a game goes on only while somebody may still come back.
        if !self.seating.computers.values().any(|computer| computer.keeps_its_place(now)) {
            self.stop();
        }
        self.seating.sweep(self.is_playing(), now);
        if !self.is_playing() {
            self.seating.places.fill_free_seats();
        }
    }

    /// Carries out `order`. The seats do not change during a game.
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Offer(setup) => {
                let offer = ToJoiner::Offer(setup);
                self.tell_everyone(&offer);
                self.offer = Some(offer);
            }
            Order::Start(setup) => self.start(setup),
            Order::Stop => self.stop(),
            Order::Bot(..) | Order::RemoveBot(_) | Order::Move(_) if self.is_playing() => {}
            Order::Bot(seat, strength) => self.seating.places.seat_bot(seat, strength),
            Order::RemoveBot(seat) => self.seating.places.remove_bot(seat),
            Order::Move(id) => self.seating.move_over(id),
            Order::Rotate(rotation) => self.seating.places.rotation = rotation,
            Order::Remove(id) => {
                if let Some(peer) = self.seating.remove(id) {
                    self.link.close(peer, Trouble::Removed);
                }
            }
            Order::Code(code) => self.door.change_code(code),
        }
    }

    fn hear(&mut self, peer: Peer, bytes: &[u8]) -> Result<(), Trouble> {
        if let Some(id) = self.seating.id_of(peer) {
            return self.hear_from_inside(id, read(bytes)?);
        }
        let (tickets, now) = (self.seating.tickets(), self.clock.now());
        match self.door.hear(&mut *self.link, peer, read(bytes)?, &tickets, now)? {
            Some((ticket, hello)) => self.admit(peer, ticket, hello),
            None => Ok(()),
        }
    }

    fn hear_from_inside(&mut self, id: ComputerId, message: ToHost) -> Result<(), Trouble> {
        let (now, is_playing) = (self.clock.now(), self.is_playing());
        let Some(computer) = self.seating.computers.get_mut(&id) else { return Ok(()) };
        computer.hear(now)?;
        match message {
            ToHost::People(people) => self.seating.set_people(id, tidied(people)?, is_playing),
            ToHost::Report(report) => {
                return self.referee.as_mut().map_or(Ok(()), |it| it.receive(id, &report, now));
            }
            ToHost::Ready(is_ready) => computer.is_ready = is_ready && !is_playing,
            ToHost::Say(saying) => {
                if computer.chat.take(now) {
                    self.pass_on(id, saying);
                }
            }
            ToHost::OrderPart(part) => computer.add_to_order(&part)?,
            ToHost::OrderEnd => {
                if let Some(order) = computer.take_order(self.seating.leader == Some(id))? {
                    self.obey(order);
                }
            }
        }
        Ok(())
    }

    fn send_away(&mut self, peer: Peer, why: Trouble) {
        self.link.close(peer, why);
        self.door.forget(peer);
        self.seating.disconnect(peer, why, self.clock.now());
    }

    fn admit(&mut self, peer: Peer, ticket: Ticket, hello: Hello) -> Result<(), Trouble> {
        let has_a_part = |id| self.referee.as_ref().is_some_and(|referee| referee.has(id));
        let (is_in_a_game, is_playing) = (hello.is_in_a_game, self.is_playing());
        // A player who returns to a game that another has replaced since is too late. A watcher had no
        // part in it, and is shown how the latest game ended.
        if is_in_a_game
            && !hello.is_watching
            && !is_playing
            && !self.seating.holder_of(ticket).is_some_and(has_a_part)
        {
            return Err(Trouble::TooLate);
        }
        let hello = Hello { people: tidied(hello.people)?, ..hello };
        let (id, replaced) =
            self.seating.admit(peer, ticket, hello, is_playing, self.clock.now())?;
        if let Some(replaced) = replaced {
            self.link.close(replaced, Trouble::Removed);
        }
        self.tell_the_roster_to(id, peer);
        if let Some(offer) = self.offer.clone() {
            self.tell(peer, &offer);
        }
        // A joiner whose program was restarted is not told of a finished game: it would count it twice.
        if is_playing || is_in_a_game {
            self.bring_into_the_game(id, peer);
        }
        Ok(())
    }

    fn start(&mut self, setup: Setup) {
        self.stop();
        self.seating.sweep(false, self.clock.now());
        let number = self.referee.as_ref().map_or(1, |referee| referee.number + 1);
        if let Some(referee) =
            Referee::new(number, setup, self.seating.places.seats.clone(), self.clock.now())
        {
            self.referee = Some(referee);
            self.seating.computers.values_mut().for_each(|computer| computer.is_ready = false);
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
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Trouble> {
    let fits = Some(bytes).filter(|bytes| bytes.len() <= LARGEST_TO_HOST);
    fits.and_then(decode).ok_or(Trouble::BrokeRules)
}

fn tidied(people: Vec<Who>) -> Result<Vec<Who>, Trouble> {
    if !(1..=Players::MOST).contains(&people.len()) {
        return Err(Trouble::BrokeRules);
    }
    Ok(people.into_iter().map(roster::tidied).collect())
}
