//! A joiner's way to the host: dialling, getting through the door, and dialling again when the
//! connection breaks.

use super::awake::AwakeClock;
use super::door::{Credentials, Hello, Knocker, Progress, Ticket, ToDoor};
use super::message::{ToHost, encode};
use super::{Delivery, Link, LinkEvent, Peer, Trouble};
use std::time::Duration;

/// It tries for this long to get in.
const PATIENCE_AT_FIRST: Duration = Duration::from_secs(20);
/// Once it has been in, it tries to get back until the host has been silent for this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// A silence of this length is shown.
const SILENCE: Duration = Duration::from_millis(1500);
/// It dials no more often than this.
const DIALLING_GAP: Duration = Duration::from_millis(500);
/// A sleep of this length may be why a call was not answered.
const NAP: Duration = Duration::from_secs(2);
/// One update reads at most so many events, so that a flood cannot freeze the window.
const MOST_ARRIVALS: usize = 256;

/// Makes a new link, with one connection to the host on its way.
pub(super) type Dial = Box<dyn FnMut() -> Result<Box<dyn Link>, Trouble>>;

enum Stage {
    Dialling,
    AtTheDoor(Knocker),
    /// It has said hello, and waits for its seats. A quick message might overtake that hello.
    Welcomed,
    Inside(Peer),
}

pub(super) struct Uplink {
    dial: Dial,
    link: Option<Box<dyn Link>>,
    stage: Stage,
    credentials: Credentials,
    /// Whether the room has ever let it in.
    was_in: bool,
    clock: AwakeClock,
    heard_at: Duration,
    next_call: Duration,
    /// How long it had slept in all when it last dialled.
    asleep_before_call: Duration,
    /// Why the last call failed.
    last_failure: Trouble,
}

impl Uplink {
    pub fn new(dial: Dial, credentials: Credentials) -> Self {
        Self {
            dial,
            link: None,
            stage: Stage::Dialling,
            credentials,
            was_in: false,
            clock: AwakeClock::default(),
            heard_at: Duration::ZERO,
            next_call: Duration::ZERO,
            asleep_before_call: Duration::ZERO,
            last_failure: Trouble::NoAnswer,
        }
    }

    /// The ticket, once the room has let it in.
    pub fn ticket(&self) -> Option<Ticket> {
        self.credentials.ticket.filter(|_| self.was_in)
    }

    pub fn ping(&self) -> Option<Duration> {
        Some(self.link.as_ref()?.ping(self.host()?))
    }

    pub fn is_cut_off(&self) -> bool {
        self.clock.now() > self.heard_at + SILENCE
    }

    pub fn is_inside(&self) -> bool {
        self.host().is_some()
    }

    /// The host, while this is in its room.
    fn host(&self) -> Option<Peer> {
        if let Stage::Inside(host) = self.stage { Some(host) } else { None }
    }

    /// Sends `message`, if it is in the room.
    pub fn send(&mut self, message: &ToHost, delivery: Delivery) {
        if let (Some(host), Some(link)) = (self.host(), &mut self.link) {
            link.send(host, encode(message), delivery);
        }
    }

    pub fn close(&mut self, why: Trouble) {
        if let (Some(host), Some(link)) = (self.host(), &mut self.link) {
            link.close(host, why);
        }
    }

    /// Adds what the room has said to `messages`. It says `hello` whenever it comes through the door.
    pub fn receive(
        &mut self,
        now: Duration,
        hello: &Hello,
        messages: &mut Vec<Vec<u8>>,
    ) -> Result<(), Trouble> {
        self.clock.advance_to(now);
        if self.link.is_none() && self.clock.now() >= self.next_call {
            self.call()?;
        }
        for _ in 0..MOST_ARRIVALS {
            let Some(event) = self.link.as_mut().and_then(|link| link.receive()) else { break };
            match event {
                LinkEvent::Connected(host, channel) => {
                    let (knocker, knock) = Knocker::new(self.credentials.clone(), channel.binding);
                    self.stage = Stage::AtTheDoor(knocker);
                    self.tell_the_door(host, &knock);
                }
                LinkEvent::Message(host, bytes) => messages.extend(self.hear(host, bytes, hello)?),
                LinkEvent::Closed(_, why) => self.hang_up(why)?,
            }
        }
        match (self.was_in, self.clock.now() - self.heard_at) {
            (true, silence) if silence > PATIENCE => Err(Trouble::Lost),
            (false, waited) if waited > PATIENCE_AT_FIRST => Err(self.last_failure),
            _ => Ok(()),
        }
    }

    fn call(&mut self) -> Result<(), Trouble> {
        self.next_call = self.clock.now() + DIALLING_GAP;
        self.asleep_before_call = self.clock.asleep();
        match (self.dial)() {
            Ok(link) => self.link = Some(link),
            Err(why) => self.hang_up(why)?,
        }
        Ok(())
    }

    /// Gives the message back if it is the room's, and not the door's.
    fn hear(
        &mut self,
        host: Peer,
        bytes: Vec<u8>,
        hello: &Hello,
    ) -> Result<Option<Vec<u8>>, Trouble> {
        let knocker = match &mut self.stage {
            Stage::Dialling => return Err(Trouble::FalseRoom),
            Stage::AtTheDoor(knocker) => knocker,
            Stage::Welcomed | Stage::Inside(_) => {
                (self.stage, self.heard_at) = (Stage::Inside(host), self.clock.now());
                // From now on only the ticket is used, so no false room gets a guess at the code.
                (self.credentials.code, self.was_in) = (None, true);
                return Ok(Some(bytes));
            }
        };
        match knocker.hear(&bytes)? {
            Progress::Reply(reply) => self.tell_the_door(host, &reply),
            Progress::Welcomed(ticket) => {
                (self.credentials.ticket, self.stage) = (Some(ticket), Stage::Welcomed);
                self.tell_the_door(host, &ToDoor::Hello(hello.clone()));
            }
        }
        Ok(None)
    }

    fn tell_the_door(&mut self, host: Peer, message: &ToDoor) {
        if let Some(link) = &mut self.link {
            link.send(host, encode(message), Delivery::Sure);
        }
    }

    /// Ends this call. That is an error unless another is worth trying.
    fn hang_up(&mut self, why: Trouble) -> Result<(), Trouble> {
        self.link = None;
        let why = match (std::mem::replace(&mut self.stage, Stage::Dialling), why) {
            // A false room could otherwise hang up again and again, and have a guess each time.
            (Stage::AtTheDoor(knocker), _) if knocker.has_allowed_a_guess() => return Err(why),
            (Stage::Welcomed | Stage::Inside(_), _) => why,
            // Only the room itself is believed when it says that there is no way back.
            (_, Trouble::Left | Trouble::Removed) => Trouble::Lost,
            _ => why,
        };
        self.last_failure = why;
        let has_slept = self.clock.asleep() > self.asleep_before_call + NAP;
        let may_pass = match why {
            Trouble::Lost | Trouble::Crowded => true,
            Trouble::NoAnswer | Trouble::UnknownName | Trouble::Socket(_) => {
                self.was_in || has_slept
            }
            _ => false,
        };
        if may_pass { Ok(()) } else { Err(why) }
    }
}
