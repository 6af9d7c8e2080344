//! The bench: watching, changing places, and the lead of a dedicated room.

use super::rollback::brawl;
use super::rooms::long_match;
use crate::support::simulated_net::Weather;
use crate::support::simulated_room::{CODE, SimulatedRoom, by_code};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game::{LevelData, WallData, WallKind};
use tank_battle::math::{Rect, Rng, Ticks};
use tank_battle::net::{Joiner, Occupant, Order, Peer, Rotation, Trouble};
use tank_battle::run::{Command, Level, LevelKind, Mode, Setup};
use tank_battle::seat::{Players, Seat, Strength, Who};

/// A dedicated room of so many `seats`, into which A, B, C and so on have come in turn.
pub fn room_of(seed: u32, seats: Players, count: u8) -> SimulatedRoom {
    let mut room = SimulatedRoom::empty(seed, seats, None);
    (b'A'..b'A' + count).for_each(|letter| _ = come(&mut room, letter.into()));
    room.wait(1.0);
    room
}

fn come(room: &mut SimulatedRoom, letter: char) -> usize {
    let index = room.add(&letter.to_string(), CODE, Weather::POOR);
    room.until("it is in", |room| room.computers[index].joiner.is_in());
    index
}

/// The names in the seats and on the bench, such as `AB|C`, as the last computer has them. A bot is `*`.
fn places(room: &mut SimulatedRoom) -> String {
    room.wait(1.5);
    let roster = room.computers.last().unwrap().joiner.roster();
    let name =
        |it: &Occupant| if let Who::Person(name) = &it.who { name.clone() } else { "*".into() };
    [&roster.seats, &roster.bench].map(|all| String::from_iter(all.iter().map(name))).join("|")
}

/// Lets the `leader` start a match of one round, plays it, and gives the name of who has won.
fn play_a_match(room: &mut SimulatedRoom, leader: usize, seed: u32) -> Option<char> {
    let before = places(room);
    room.computers[leader].joiner.order(&Order::Start(brawl(seed).into()));
    room.until("it starts", |room| room.host.is_playing());
    room.finish(100);
    let winner = room.host.run().unwrap().world().versus().unwrap().winners().next()?;
    before.chars().nth(winner.index())
}

/// Drops the joiner of `computer`, as closing its window does.
fn leave(room: &mut SimulatedRoom, computer: usize) {
    let other = Joiner::new(|| Err(Trouble::Left), by_code(CODE), vec![Who::GUEST]);
    (room.computers[computer].joiner, room.computers[computer].trouble) =
        (other, Some(Trouble::Left));
}

#[test]
fn eight_watchers_and_four_players_end_with_one_state_in_any_weather() {
    for seed in 0..3 {
        let mut room = SimulatedRoom::of(
            seed,
            &[[Weather::POOR; 9].as_slice(), &[Weather::AWFUL; 2]].concat(),
        );
        room.start(brawl(seed));
        room.finish(40);
        assert!(room.computers.iter().all(|it| it.trouble.is_none() && it.is_settled()));
        assert_eq!(room.computers[0].joiner.roster().bench.len(), 8);
    }
}

#[test]
fn a_latecomer_sees_the_game_within_two_seconds_a_moment_behind_and_has_a_seat_after_it() {
    let mut room = room_of(1, Players::Four, 2);
    room.start(long_match());
    room.wait(100.0);
    let late = room.add("C", CODE, Weather::POOR);
    room.wait(2.0);
    for _ in 0..300 {
        let shown = room.computers[late].session().shown().ticks();
        let behind = room.host.run().unwrap().world().ticks().0 - shown.0;
        assert!((1..=Ticks::from_millis(700).0).contains(&behind), "{behind}");
        room.frame();
    }
    assert_eq!(places(&mut room), "AB|C");
    room.finish(0);
    assert_eq!(places(&mut room), "ABC|");
}

#[test]
fn a_watcher_who_stands_still_delays_nobody_and_catches_up() {
    let mut room = room_of(1, Players::Two, 3);
    room.start(long_match());
    room.wait(3.0);
    room.computers[2].is_frozen = true;
    let before = room.host.run().unwrap().world().ticks().0;
    room.wait(30.0);
    assert!((1498..=1502).contains(&(room.host.run().unwrap().world().ticks().0 - before)));
    assert!((0..2).all(|player| room.computers[player].session().guesswork().unwrap().stalls == 0));
    room.computers[2].is_frozen = false;
    room.finish(3);
    assert_eq!(room.computers[2].trouble, None);
}

#[test]
fn the_leader_moves_people_and_those_at_one_computer_stay_together() {
    let mut room = room_of(1, Players::Three, 2);
    room.computers[0].joiner.order(&Order::Bot(Seat::ALL[2], Strength::Easy));
    assert_eq!(places(&mut room), "AB*|");
    let pair = come(&mut room, 'C');
    room.computers[pair].joiner.seat(["C", "c"].map(|name| Who::Person(name.into())).to_vec());
    assert_eq!(places(&mut room), "AB*|Cc");
    for (moved, expected) in [(pair, "BCc|A"), (1, "Cc|AB"), (0, "CcA|B"), (1, "AB|Cc")] {
        let order = Order::Move(room.id_of(moved));
        room.computers[0].joiner.order(&order);
        assert_eq!(places(&mut room), expected);
    }
}

#[test]
fn everyone_takes_turns_or_the_winner_stays_and_the_tally_goes_with_each() {
    let mut room = room_of(1, Players::Two, 5);
    room.computers[0].joiner.order(&Order::Rotate(Rotation::TakeTurns));
    let mut winners = String::new();
    for (seed, expected) in (0..).zip(["CD|EAB", "EA|BCD", "BC|DEA"]) {
        winners.extend(play_a_match(&mut room, 0, seed));
        assert_eq!(places(&mut room), expected);
    }
    room.computers[0].joiner.order(&Order::Rotate(Rotation::WinnerStays));
    for (seed, next) in (3..).zip("DEA".chars()) {
        let winner = play_a_match(&mut room, 0, seed).unwrap();
        winners.push(winner);
        assert!(places(&mut room).starts_with(&format!("{winner}{next}|")));
    }
    for Occupant { who, wins, .. } in room.computers[4].joiner.roster().everyone() {
        let Who::Person(name) = who else { panic!() };
        assert_eq!(*wins as usize, winners.matches(name).count(), "{winners}");
    }
}

#[test]
fn one_who_has_come_to_watch_never_sits_or_leads() {
    let mut room = SimulatedRoom::empty(1, Players::Two, None);
    let watcher = room.add("W", CODE, Weather::POOR);
    room.computers[watcher].joiner.only_watch();
    assert_eq!(places(&mut room), "|W");
    let leader = come(&mut room, 'A');
    come(&mut room, 'B');
    for order in [Order::Rotate(Rotation::TakeTurns), Order::Move(room.id_of(watcher))] {
        room.computers[leader].joiner.order(&order);
    }
    play_a_match(&mut room, leader, 1);
    assert_eq!(places(&mut room), "AB|W");
}

#[test]
fn only_the_leaders_orders_count_and_the_lead_passes_on_even_in_a_game() {
    let mut room = room_of(1, Players::Three, 4);
    let leaders = |room: &SimulatedRoom| {
        Vec::from_iter((1..4).filter(|&it| room.computers[it].joiner.roster().is_led_from_here()))
    };
    for order in [Order::Start(long_match().into()), Order::Remove(room.id_of(2))] {
        room.computers[1].joiner.order(&order);
    }
    assert_eq!(
        (places(&mut room), room.host.is_playing(), leaders(&room)),
        ("ABC|D".into(), false, vec![])
    );
    room.computers[0].joiner.order(&Order::Start(long_match().into()));
    room.wait(4.0);
    room.computers[0].is_frozen = true;
    room.network.cut(Peer(0));
    room.wait(1.5);
    room.computers[0].is_frozen = false;
    room.wait(3.0);
    assert_eq!((leaders(&room), room.host.is_playing()), (vec![1], true));
    room.computers[1].joiner.order(&Order::Stop);
    room.until("it stops", |room| !room.host.is_playing());
    room.finish(0);
    leave(&mut room, 1);
    assert_eq!(places(&mut room), "ACD|");
    assert!(room.computers[0].joiner.roster().is_led_from_here());
}

#[test]
fn a_leader_sends_the_largest_level() {
    let (mut room, mut rng) = (room_of(1, Players::Two, 2), Rng::new(1));
    let mut level = LevelData::clone(&shipped_campaign(LevelKind::Ricochet)[0].arena().unwrap());
    level.size.y *= 2;
    while level.walls.len() < 1000 {
        let (x, y) = (rng.between(0, 1200), rng.between(700, 1200));
        let rect = Rect::new(x, y, x + rng.between(10, 80), y + rng.between(10, 80));
        level.walls.push(WallData { rect, kind: WallKind::Solid });
    }
    let setup = Setup::from(Level::from(level));
    room.computers[0].joiner.order(&Order::Offer(setup.clone()));
    room.wait(3.0);
    assert_eq!(room.computers[1].joiner.offer(), Some(&setup));
}

#[test]
fn a_bot_takes_over_the_tank_of_one_who_has_left_and_goes_with_the_game() {
    let coop = Setup::from(shipped_campaign(LevelKind::Ricochet)[6].clone());
    for setup in [long_match().into(), coop] {
        let mut room = room_of(1, Players::Two, 2);
        room.start(setup);
        leave(&mut room, 0);
        room.finish(15);
        let commands = &room.host.run().unwrap().recording().commands;
        let idle = Some(Command::idle(Mode::Ricochet));
        assert!(commands.iter().filter(|all| all.of(Seat::FIRST) != idle).count() > 20);
        assert_eq!(places(&mut room), "B|");
    }
}

#[test]
fn a_dedicated_room_that_everyone_has_left_ends_its_game_and_is_as_new() {
    let mut room = room_of(1, Players::Four, 1);
    room.computers[0].joiner.order(&Order::Bot(Seat::ALL[1], Strength::Easy));
    room.computers[0].joiner.order(&Order::Start(long_match().into()));
    room.until("it starts", |room| room.host.is_playing());
    leave(&mut room, 0);
    room.wait(2.0);
    assert!(!room.host.is_playing());
    let next = come(&mut room, 'B');
    assert_eq!(places(&mut room), "B|");
    assert!(room.computers[next].joiner.roster().is_led_from_here());
}

#[test]
fn two_at_one_computer_get_their_turn_and_nobody_is_left_to_sit_alone() {
    for (seats, first, second, expected) in [
        (Players::Four, "Aa", "B", "BAa|"),
        (Players::Four, "Aa", "Bb", "Bb|Aa"),
        (Players::Three, "Aa", "Bbb", "Bbb|Aa"),
        (Players::Two, "Aa", "B", "Aa|B"),
    ] {
        let people = |names: &str| names.chars().map(|it| Who::Person(it.into())).collect();
        let mut room = room_of(1, seats, 1);
        room.computers[0].joiner.seat(people(first));
        room.wait(1.0);
        come(&mut room, 'B');
        if !room.computers[1].joiner.roster().is_on_the_bench() {
            room.host.obey(Order::Move(room.id_of(1)));
        }
        room.computers[1].joiner.seat(people(second));
        room.host.obey(Order::Rotate(Rotation::TakeTurns));
        play_a_match(&mut room, 0, 1);
        assert_eq!(places(&mut room), expected);
    }
}

#[test]
fn a_watcher_who_has_slept_through_any_games_is_back_on_the_bench() {
    for more_games in [0, 1] {
        let mut room = room_of(1, Players::Two, 3);
        room.start(long_match());
        room.wait(4.0);
        room.computers[2].is_frozen = true;
        room.network.cut(Peer(2));
        room.wait(70.0);
        (0..more_games).for_each(|_| room.start(brawl(1)));
        room.host.obey(Order::Stop);
        room.computers[2].is_frozen = false;
        room.wait(3.0);
        room.finish(0);
        assert_eq!((room.computers[2].trouble, places(&mut room)), (None, "AB|C".into()));
    }
}

#[test]
fn a_leader_who_only_falls_silent_gives_way() {
    let mut room = room_of(1, Players::Two, 2);
    room.computers[0].is_frozen = true;
    for (seconds, has_passed) in [(10.0, false), (7.0, true)] {
        room.wait(seconds);
        assert_eq!(room.computers[1].joiner.roster().is_led_from_here(), has_passed);
    }
}

#[test]
fn a_restart_seats_no_latecomer_and_no_bot_starts_a_stage() {
    let stage = Setup::from(shipped_campaign(LevelKind::Classic)[0].clone());
    let mut room = room_of(1, Players::Four, 2);
    room.start(stage.clone());
    come(&mut room, 'C');
    room.start(stage.clone());
    assert_eq!(places(&mut room), "AB|C");

    let mut room = room_of(1, Players::Two, 2);
    room.computers[1].joiner.seat(vec![Who::Bot(Strength::Easy)]);
    room.wait(1.0);
    room.host.obey(Order::Start(stage));
    assert!(!room.host.is_playing());
}
