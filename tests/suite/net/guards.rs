//! What a host does with a joiner that breaks the rules, and a joiner with such a host.

use super::door::{Caller, hello, welcomed};
use super::processes::loopback;
use super::rooms::long_match;
use crate::support::simulated_net::{End, Weather};
use crate::support::simulated_room::{CODE, SimulatedRoom, by_code};
use crate::support::window_driver::until;
use std::time::Instant;
use tank_battle::file_manager::format::command_number;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::math::Rng;
use tank_battle::net::message::{Report, Ruling, Spans, ToHost, ToJoiner, encode};
use tank_battle::net::{
    Credentials, Delivery, Hosting, Link, LinkEvent, Occupant, Peer, Quic, RoomCode, Roster,
    Trouble, VERSION, Whereabouts,
};
use tank_battle::run::{Command, LevelKind, Mode, Setup, World};
use tank_battle::seat::{Players, Seat, Who};
use tank_battle::session::Session;

fn report(first: u32, numbers: Vec<u32>) -> Vec<u8> {
    encode(&ToHost::Report(Report {
        game: 1,
        commands: Spans { first, numbers },
        ..Report::default()
    }))
}

pub fn say(end: &mut End, message: Vec<u8>) {
    end.send(end.joiner.unwrap(), message, Delivery::Sure);
}

/// Why its connection has been closed, if it has.
pub fn fate(end: &mut impl Link) -> Option<Trouble> {
    std::iter::from_fn(|| end.receive())
        .find_map(|event| if let LinkEvent::Closed(_, why) = event { Some(why) } else { None })
}

/// A match that is under way, with a third seat that says what it is told to.
fn with_an_intruder() -> (SimulatedRoom, End) {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    let (mut intruder, _) = welcomed(&mut room, by_code(CODE));
    say(&mut intruder, hello());
    room.wait(0.1);
    room.start(long_match());
    room.wait(4.0);
    (room, intruder)
}

#[test]
fn a_joiner_that_breaks_a_rule_is_sent_away_and_the_match_goes_on() {
    let give_up = command_number(Command::give_up(Mode::Ricochet));
    let long_name = ToHost::People(vec![Who::Person("x".repeat(2000))]);
    for (what, messages) in [
        ("malformed", vec![vec![0xff; 9]]),
        ("with bytes to spare", vec![[report(0, vec![]), vec![0]].concat()]),
        ("oversized", vec![encode(&long_name)]),
        ("too frequent", vec![report(0, vec![]); 2000]),
        ("for a second seat", vec![report(100, vec![1, 3, 3])]),
        ("no command", vec![report(100, vec![1, 15])]),
        ("too many ticks", vec![report(100, vec![u32::MAX, 3])]),
        ("ends the game", vec![report(100, vec![50, give_up])]),
        ("a second hello", vec![hello()]),
        ("an endless order", vec![encode(&ToHost::OrderPart(vec![0; 1000])); 200]),
        ("five people", vec![encode(&ToHost::People(vec![Who::Person(String::new()); 5]))]),
    ] {
        let (mut room, mut intruder) = with_an_intruder();
        let before = room.host.run().unwrap().recording().commands.len();
        messages.into_iter().for_each(|message| say(&mut intruder, message));
        room.wait(2.0);
        assert_eq!(fate(&mut intruder), Some(Trouble::BrokeRules), "{what}");
        assert!(room.host.is_playing(), "{what}");
        room.finish(1);
        room.wait(1.0);
        let commands = &room.host.run().unwrap().recording().commands;
        let idle = Some(Command::idle(Mode::Ricochet));
        assert!(commands[..before].iter().all(|all| all.of(Seat::ALL[2]) == idle), "{what}");
        assert_eq!(room.computers[0].joiner.roster().seats.len(), 2, "{what}");
        assert!(room.computers.iter().all(|computer| computer.trouble.is_none()), "{what}");
    }
}

#[test]
fn commands_drive_only_the_senders_own_tank_and_none_far_ahead_is_kept() {
    let (mut room, mut intruder) = with_an_intruder();
    let now = room.host.run().unwrap().world().ticks().0;
    for first in [u32::MAX - 5, now + 101, now + 10] {
        say(&mut intruder, report(first, vec![10, 3]));
    }
    room.finish(4);
    let commands = &room.host.run().unwrap().recording().commands;
    let driven = Vec::from_iter(
        (0..)
            .zip(commands)
            .filter(|(_, all)| command_number(all.of(Seat::ALL[2]).unwrap()) == 3)
            .map(|it| it.0),
    );
    // It coasts for 0.3 s after its last command.
    assert_eq!((driven, fate(&mut intruder)), (Vec::from_iter(now + 10..now + 35), None));
}

#[test]
fn no_message_that_is_nearly_right_troubles_the_host() {
    let mut rng = Rng::new(1);
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    let (mut intruder, ticket) = welcomed(&mut room, by_code(CODE));
    say(&mut intruder, hello());
    room.wait(0.1);
    room.start(long_match());
    room.wait(2.0);
    for _ in 0..1500 {
        let now = room.host.run().unwrap().world().ticks().0;
        let mut message = report(now, vec![3, 33, 1, 1000, 2, 0]);
        let index = rng.below(message.len() as u32) as usize;
        message[index] = rng.below(256) as u8;
        say(&mut intruder, message);
        room.frame();
        if fate(&mut intruder).is_some() {
            (intruder, _) = welcomed(&mut room, Credentials { code: None, ticket: Some(ticket) });
            say(&mut intruder, hello());
        }
    }
    assert!(room.host.is_playing());
    room.finish(0);
}

/// What becomes of a joiner whose host says these `messages`.
fn joiner_that_hears(messages: &[ToJoiner]) -> Result<(), Trouble> {
    let mut room = SimulatedRoom::of(1, &[]);
    let (mut host, joiner) = (room.network.hosts_end(), &mut room.computers[0].joiner);
    messages.iter().for_each(|message| host.send(Peer(0), encode(message), Delivery::Sure));
    joiner.update(room.now)?;
    if let Some(exchange) = joiner.take_new_game() {
        Session::over_network(&exchange, |_| None).catch_up_with_the_host();
    }
    joiner.update(room.now)
}

#[test]
fn a_joiner_checks_the_hosts_level_its_commands_and_its_state() {
    let level = &shipped_campaign(LevelKind::Ricochet)[0];
    let seats = |count| {
        let (who, whereabouts) = (Who::Person("Ann".into()), Whereabouts::Here);
        vec![
            Occupant { who, whereabouts, computer: None, number: 1, is_ready: false, wins: 0 };
            count
        ]
    };
    let start = |setup: &Setup, count| ToJoiner::Start(1, setup.clone(), seats(count));
    let roster = |seated, benched, seat_count| {
        ToJoiner::Roster(Roster {
            seats: seats(seated),
            bench: seats(benched),
            seat_count,
            ..Roster::default()
        })
    };
    let ruling = |numbers| {
        ToJoiner::Ruling(Ruling {
            game: 1,
            commands: Spans { first: 0, numbers },
            ..Ruling::default()
        })
    };
    let (valid, mut world) = (Setup::from(level.clone()), World::new(level, Players::One));
    let other_hash = world.state_hash();
    (0..50).for_each(|_| _ = world.tick(Command::idle(Mode::Ricochet)));
    let second = |hash| [start(&valid, 1), ruling(vec![50, 0]), ToJoiner::Check(1, 50, hash)];
    assert_eq!(joiner_that_hears(&second(world.state_hash())), Ok(()));
    assert_eq!(joiner_that_hears(&second(other_hash)), Err(Trouble::Mismatch));

    let without_enemies = Setup::from(tank_battle::editor::blank(LevelKind::Ricochet));
    for messages in [
        vec![ToJoiner::Offer(without_enemies.clone())],
        vec![start(&without_enemies, 2)],
        vec![start(&valid, 5)],
        vec![start(&shipped_campaign(LevelKind::Classic)[0].clone().into(), 3)],
        vec![roster(0, 0, 4)],
        vec![roster(3, 0, 2)],
        vec![roster(1, 0, 5)],
        vec![roster(1, 12, 4)],
        vec![start(&valid, 1), ruling(vec![u32::MAX, 0])],
        vec![start(&valid, 2), ruling(vec![5, 0])],
    ] {
        assert_eq!(joiner_that_hears(&messages), Err(Trouble::BrokeRules), "{messages:?}");
    }
}

#[test]
fn over_real_sockets_another_version_a_huge_message_and_a_flood_are_turned_away() {
    let hosting = Hosting::open(loopback(), RoomCode::parse(CODE).unwrap(), Players::Four).unwrap();
    let (mut owner, start) = (hosting.joiner(vec![Who::Person("Ann".into())]), Instant::now());
    let mut fate_of = |version: &str, message: Vec<u8>, delivery: Delivery| {
        let link = Quic::dial(&[hosting.address().into()], version).unwrap();
        let (mut caller, mut has_said_hello) = (Caller::new(link, by_code(CODE)), false);
        until("the host's answer", || {
            owner.update(start.elapsed()).unwrap();
            caller.answer();
            let (None, Some((host, _))) = (caller.fate, caller.welcome) else { return caller.fate };
            if !std::mem::replace(&mut has_said_hello, true) {
                caller.link.send(host, hello(), Delivery::Sure);
            }
            // The flood is a seat's, so it waits for one.
            caller.has_a_seat.then_some(())?;
            // A link drops the datagrams that it cannot send at once, so a flood must keep coming.
            let count = if delivery == Delivery::Quick { 1000 } else { 1 };
            (0..count).for_each(|_| caller.link.send(host, message.clone(), delivery));
            None
        })
    };
    assert_eq!(fate_of("tank-battle/0.2.0/2", Vec::new(), Delivery::Sure), Trouble::OtherVersion);
    assert_eq!(fate_of(VERSION, vec![0; 1 << 20], Delivery::Sure), Trouble::BrokeRules);
    assert_eq!(fate_of(VERSION, report(0, vec![]), Delivery::Quick), Trouble::BrokeRules);
    assert_eq!(owner.roster().seats[0].who, Who::Person("Ann".into()));
}
