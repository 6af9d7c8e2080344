//! The door: what a false room, someone in between and a crowd can and cannot do.

use super::guards::{fate, say};
use super::processes::loopback;
use super::rooms::long_match;
use crate::support::simulated_net::{End, Network, Weather};
use crate::support::simulated_room::{CODE, FRAME, SimulatedRoom, by_code};
use crate::support::window_driver::until;
use std::collections::BTreeSet;
use std::net::{IpAddr, UdpSocket};
use std::time::{Duration, Instant};
use tank_battle::net::door::{Asked, FromDoor, Hello, Knocker, Progress, ToDoor};
use tank_battle::net::message::{ToJoiner, decode, encode};
use tank_battle::net::{
    Binding, Credentials, Delivery, Hosting, Joiner, Link, LinkEvent, Order, Peer, Quic, RoomCode,
    Ticket, Trouble, VERSION, WrongCodes,
};
use tank_battle::seat::{Players, Who};

const EVE: [u8; 4] = [192, 0, 2, 66];

/// Someone at the door, who takes only the steps that a test lets them.
pub struct Caller<L> {
    pub link: L,
    credentials: Credentials,
    knocker: Option<Knocker>,
    /// The host, once it has welcomed them, and their ticket.
    pub welcome: Option<(Peer, Ticket)>,
    pub has_a_seat: bool,
    pub fate: Option<Trouble>,
}

impl<L: Link> Caller<L> {
    pub fn new(link: L, credentials: Credentials) -> Self {
        Self { link, credentials, knocker: None, welcome: None, has_a_seat: false, fate: None }
    }

    /// Answers what has come, as far as the welcome.
    pub fn answer(&mut self) {
        while let Some(event) = self.link.receive() {
            match event {
                LinkEvent::Connected(host, channel) => {
                    let (knocker, knock) = Knocker::new(self.credentials.clone(), channel.binding);
                    self.knocker = Some(knocker);
                    self.link.send(host, encode(&knock), Delivery::Sure);
                }
                LinkEvent::Message(..) if self.welcome.is_some() => self.has_a_seat = true,
                LinkEvent::Message(host, bytes) => {
                    match self.knocker.as_mut().unwrap().hear(&bytes) {
                        Ok(Progress::Reply(reply)) => {
                            self.link.send(host, encode(&reply), Delivery::Sure)
                        }
                        Ok(Progress::Welcomed(ticket)) => self.welcome = Some((host, ticket)),
                        Err(why) => self.fate = Some(why),
                    }
                }
                LinkEvent::Closed(_, why) => self.fate = Some(why),
            }
        }
    }
}

pub fn hello() -> Vec<u8> {
    encode(&ToDoor::Hello(Hello {
        people: vec![Who::Person("Eve".into())],
        is_in_a_game: false,
        is_watching: false,
        only_watches: false,
    }))
}

/// Someone whom the room has welcomed, and who has not said hello yet.
pub fn welcomed(room: &mut SimulatedRoom, credentials: Credentials) -> (End, Ticket) {
    let mut caller = Caller::new(room.network.dial(Weather::default(), EVE.into()), credentials);
    room.until("the welcome", |_| {
        caller.answer();
        caller.welcome.is_some()
    });
    (caller.link, caller.welcome.unwrap().1)
}

/// A joiner that dials a network on which the test is the host.
struct Victim {
    joiner: Joiner,
    network: Network,
    false_room: End,
    /// Every message that the false room has been sent, and how often it was dialled.
    told: Vec<Vec<u8>>,
    calls: u32,
    frames: u32,
}

impl Victim {
    fn with(credentials: Credentials) -> Self {
        let network = Network::new(2);
        let (false_room, dialler) = (network.hosts_end(), network.clone());
        let dial = move || Ok(Box::new(dialler.dial(Weather::default(), EVE.into())) as _);
        let joiner = Joiner::new(dial, credentials, vec![Who::Person("Bea".into())]);
        Self { joiner, network, false_room, told: Vec::new(), calls: 0, frames: 0 }
    }

    /// One frame, in which the false room gives its `reply` to each message.
    fn frame(&mut self, mut reply: impl FnMut(&mut End, Peer, &[u8])) -> Result<(), Trouble> {
        self.frames += 1;
        self.network.set_clock(FRAME * self.frames);
        while let Some(event) = self.false_room.receive() {
            match event {
                LinkEvent::Connected(..) => self.calls += 1,
                LinkEvent::Message(peer, bytes) => {
                    reply(&mut self.false_room, peer, &bytes);
                    self.told.push(bytes);
                }
                LinkEvent::Closed(..) => {}
            }
        }
        self.joiner.update(FRAME * self.frames)
    }
}

/// A half of the exchange that is well formed: the host's mark, and the curve's base point.
fn challenge(asked: Asked) -> Vec<u8> {
    encode(&FromDoor::Challenge(asked, [&b"BX"[..], &[0x66; 31]].concat()))
}

#[test]
fn a_false_room_is_not_believed_and_is_told_no_code_ticket_or_name() {
    let room = SimulatedRoom::of(1, &[Weather::default()]);
    let ticket = room.computers[1].joiner.ticket();
    type Trick = fn(&mut End, Peer, [u8; 32]);
    let tricks: [(Trick, Trouble); 4] = [
        (
            |end, to, proof| end.send(to, encode(&FromDoor::Welcome(proof)), Delivery::Sure),
            Trouble::FalseRoom,
        ),
        (
            |end, to, _| end.send(to, encode(&ToJoiner::WrongCodes(None)), Delivery::Sure),
            Trouble::FalseRoom,
        ),
        (|end, to, _| end.send(to, challenge(Asked::Code), Delivery::Sure), Trouble::FalseRoom),
        (|end, to, _| end.close(to, Trouble::WrongCode), Trouble::WrongCode),
    ];
    for (asked, (trick, trouble)) in
        [Asked::Code, Asked::Ticket].into_iter().flat_map(|asked| tricks.map(|it| (asked, it)))
    {
        let mut victim = Victim::with(Credentials { ticket, ..by_code(CODE) });
        let mut reply = |end: &mut End, peer, bytes: &[u8]| match decode(bytes).unwrap() {
            ToDoor::Knock(_) => end.send(peer, challenge(asked), Delivery::Sure),
            ToDoor::Answer(_, proof) => trick(end, peer, proof),
            ToDoor::Hello(_) => panic!("it was believed"),
        };
        assert_eq!((0..60).find_map(|_| victim.frame(&mut reply).err()), Some(trouble));
        let told = victim.told.concat();
        for secret in [CODE.into(), encode(&ticket.unwrap()), encode(&Who::Person("Bea".into()))] {
            assert!(!told.windows(secret.len()).any(|bytes| bytes == secret));
        }
    }
}

#[test]
fn a_false_room_that_hangs_up_gets_no_second_guess_at_the_code() {
    for why in [Trouble::Lost, Trouble::Crowded] {
        let mut victim = Victim::with(by_code(CODE));
        let mut reply = |end: &mut End, peer, bytes: &[u8]| match decode(bytes).unwrap() {
            ToDoor::Knock(_) => end.send(peer, challenge(Asked::Code), Delivery::Sure),
            _ => end.close(peer, why),
        };
        let trouble = (0..2000).find_map(|_| victim.frame(&mut reply).err());
        assert_eq!((trouble, victim.calls), (Some(why), 1));
    }
}

#[test]
fn a_call_that_was_not_answered_is_made_again_only_by_a_joiner_that_slept_through_it() {
    for (frames_asleep, trouble, calls) in [(0, Some(Trouble::NoAnswer), 1), (1800, None, 2)] {
        let mut victim = Victim::with(by_code(CODE));
        victim.frame(|_, _, _| {}).unwrap();
        victim.frames += frames_asleep;
        victim.false_room.close(Peer(0), Trouble::NoAnswer);
        let heard = (0..60).find_map(|_| victim.frame(|_, _, _| {}).err());
        assert_eq!((heard, victim.calls), (trouble, calls));
    }
}

#[test]
fn someone_in_between_who_passes_everything_on_gets_in_neither_by_the_code_nor_by_a_ticket() {
    for has_ticket in [false, true] {
        let mut room = SimulatedRoom::of(1, &[Weather::default()]);
        let ticket = room.computers[1].joiner.ticket().filter(|_| has_ticket);
        let mut victim = Victim::with(Credentials { ticket, ..by_code(CODE) });
        let mut to_the_room = room.network.dial(Weather::default(), EVE.into());
        let trouble = (0..60).find_map(|_| {
            room.frame();
            match to_the_room.receive() {
                Some(LinkEvent::Message(_, bytes)) => {
                    victim.false_room.send(Peer(0), bytes, Delivery::Sure)
                }
                Some(LinkEvent::Closed(_, why)) => victim.false_room.close(Peer(0), why),
                _ => {}
            }
            victim.frame(|_, _, bytes| say(&mut to_the_room, bytes.to_vec())).err()
        });
        assert_eq!((trouble, victim.told.len()), (Some(Trouble::WrongCode), 2));
        assert_eq!((room.host.people().count(), room.computers[1].trouble), (2, None));
    }
}

#[test]
fn a_knock_that_was_overheard_is_not_taken_for_a_ticket() {
    let mut room = SimulatedRoom::of(1, &[Weather::default()]);
    let credentials = Credentials { code: None, ticket: room.computers[1].joiner.ticket() };
    let mut eve = room.network.dial(Weather::default(), EVE.into());
    say(&mut eve, encode(&Knocker::new(credentials, Binding([9; 32])).1));
    room.frame();
    let Some(LinkEvent::Message(_, bytes)) = std::iter::from_fn(|| eve.receive()).last() else {
        panic!("no challenge");
    };
    assert!(matches!(decode(&bytes), Some(FromDoor::Challenge(Asked::Code, _))));
}

#[test]
fn nobody_skips_a_step_or_slips_in_behind_a_removal() {
    let mut room = SimulatedRoom::of(1, &[Weather::default()]);
    let mut hasty = room.network.dial(Weather::default(), EVE.into());
    say(&mut hasty, hello());
    let ticket = room.computers[1].joiner.ticket();
    let mut waiting =
        [by_code(CODE), Credentials { code: None, ticket }].map(|it| welcomed(&mut room, it).0);
    room.host.obey(Order::Remove(room.id_of(1)));
    room.host.obey(Order::Code(RoomCode::random()));
    waiting.iter_mut().for_each(|end| say(end, hello()));
    room.wait(0.1);
    assert_eq!(fate(&mut hasty), Some(Trouble::BrokeRules));
    assert_eq!(waiting.each_mut().map(fate), [Some(Trouble::WrongCode); 2]);
    assert_eq!(room.host.people().count(), 1);
}

/// So many callers from `from`, who come again as soon as they are sent away. Half of them guess at
/// the code, and the others say nothing.
struct Crowd {
    from: IpAddr,
    callers: Vec<Caller<End>>,
    wrong_codes: u32,
}

impl Crowd {
    fn of(size: usize, from: IpAddr, room: &SimulatedRoom) -> Self {
        let callers = (0..size).map(|_| Self::caller(from, room)).collect();
        Self { from, callers, wrong_codes: 0 }
    }

    fn caller(from: IpAddr, room: &SimulatedRoom) -> Caller<End> {
        Caller::new(room.network.dial(Weather::default(), from), by_code("guess"))
    }

    fn press(&mut self, room: &mut SimulatedRoom, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()) as u32 {
            for (index, caller) in self.callers.iter_mut().enumerate() {
                if index % 2 == 0 {
                    caller.answer();
                } else {
                    caller.fate = fate(&mut caller.link);
                }
                if let Some(why) = caller.fate {
                    self.wrong_codes += u32::from(why == Trouble::WrongCode);
                    *caller = Self::caller(self.from, room);
                }
            }
            room.frame();
        }
    }
}

#[test]
fn wrong_codes_are_looked_at_twice_a_second_and_told_to_the_host_alone() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    let told = |room: &SimulatedRoom| [0, 1].map(|it| room.computers[it].joiner.wrong_codes());
    let mut crowd = Crowd::of(20, EVE.into(), &room);
    crowd.press(&mut room, 0.8);
    assert_eq!((crowd.wrong_codes, told(&room)), (2, [None; 2]));
    crowd.press(&mut room, 1.5);
    assert_eq!(told(&room), [Some(WrongCodes { count: 5, from: EVE.into() }), None]);
    drop(crowd);
    room.host.obey(Order::Code(RoomCode::random()));
    room.wait(1.0);
    assert_eq!(told(&room), [None; 2]);
}

#[test]
fn who_says_nothing_is_sent_away_and_a_full_line_loses_its_first() {
    let mut room = SimulatedRoom::of(1, &[]);
    let mut silent =
        Vec::from_iter((0..40).map(|_| room.network.dial(Weather::default(), EVE.into())));
    room.wait(8.2);
    let fates = Vec::from_iter(silent.iter_mut().filter_map(fate));
    assert_eq!(fates, [&[Trouble::Crowded; 8][..], &[Trouble::Lost; 32]].concat());
}

#[test]
fn a_crowd_at_the_door_holds_up_neither_a_newcomer_nor_the_match_nor_a_return() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    let mut crowd = Crowd::of(40, EVE.into(), &room);
    crowd.press(&mut room, 0.5);
    room.add("Newcomer", CODE, Weather::POOR);
    crowd.press(&mut room, 2.0);
    assert_eq!(room.host.people().count(), 3);

    room.start(long_match());
    crowd.press(&mut room, 3.0);
    let back = room.restart(1, Weather::POOR);
    crowd.press(&mut room, 1.5);
    assert!(room.computers[back].game.is_some());
    drop(crowd);
    room.finish(1);
    assert_eq!(room.computers[2].session().guesswork().unwrap().stalls, 0);
}

#[test]
fn a_ticket_goes_ahead_of_a_crowd_at_its_own_address() {
    let mut room = SimulatedRoom::of(1, &[Weather::default()]);
    let mut crowd = Crowd::of(40, SimulatedRoom::address_of(2), &room);
    crowd.press(&mut room, 1.0);
    let back = room.restart(1, Weather::default());
    crowd.press(&mut room, 0.3);
    assert_eq!((back, room.computers[back].joiner.roster().seats.len()), (2, 2));
}

#[test]
fn over_real_sockets_neither_unfinished_handshakes_nor_silent_callers_keep_a_ticket_out() {
    const CROWD: usize = 40;
    let hosting = Hosting::open(loopback(), RoomCode::random(), Players::Two).unwrap();
    let dial = |address: std::net::SocketAddr| Quic::dial(&[address.into()], VERSION).unwrap();
    let (mut crowd, mut bindings) = (Vec::new(), BTreeSet::new());
    for _ in 0..CROWD {
        let mut silent = dial(hosting.address());
        if let LinkEvent::Connected(_, channel) = until("the connection", || silent.receive()) {
            bindings.insert(channel.binding.0);
        }
        // This one's relay stops at the first packet of the host's that is more than a short Retry.
        let (relay, mut packet, mut caller) =
            (UdpSocket::bind(loopback()).unwrap(), [0; 2000], None);
        relay.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let stuck = dial(relay.local_addr().unwrap());
        for _ in 0..100 {
            let (length, from) = relay.recv_from(&mut packet).unwrap();
            let to = match from == hosting.address() {
                true if length > 1000 => break,
                true => caller.unwrap(),
                false => hosting.address(),
            };
            caller.get_or_insert(from);
            relay.send_to(&packet[..length], to).unwrap();
        }
        crowd.push((silent, stuck, relay));
    }
    assert_eq!(bindings.len(), CROWD, "each connection has a binding of its own");
    let (mut owner, start) = (hosting.joiner(vec![Who::Person("Ann".into())]), Instant::now());
    until("the seat", || owner.update(start.elapsed()).map(|()| owner.ticket()).unwrap());
    assert!(matches!(fate(&mut crowd[0].0), Some(Trouble::Crowded | Trouble::Lost)));
}
