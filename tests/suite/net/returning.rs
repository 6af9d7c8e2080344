//! Dropping out of a room, and every way of getting back.

use super::rollback::brawl;
use super::rooms::{knock, long_match, whereabouts};
use crate::support::simulated_net::Weather;
use crate::support::simulated_room::{CODE, SimulatedRoom};
use std::time::Duration;
use tank_battle::net::{Order, Peer, RoomCode, Trouble, Whereabouts};
use tank_battle::seat::{Seat, Strength};

/// Every seat is taken, the last by a bot, and a match is under way.
fn full_room_in_a_match() -> SimulatedRoom {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR; 2]);
    room.host.obey(Order::Bot(Seat::ALL[3], Strength::Easy));
    room.start(long_match());
    room.wait(5.0);
    room
}

fn seat_of(room: &SimulatedRoom, computer: usize) -> Option<usize> {
    whereabouts(room, computer).iter().position(|&it| it == Whereabouts::Here)
}

fn troubles(room: &SimulatedRoom) -> Vec<Trouble> {
    room.computers.iter().filter_map(|computer| computer.trouble).collect()
}

#[test]
fn a_computer_whose_connection_breaks_returns_by_itself_and_catches_up() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR; 2]);
    room.start(long_match());
    room.wait(5.0);
    room.computers[1].is_frozen = true;
    room.network.cut(Peer(1));
    room.wait(12.0);
    assert_eq!(whereabouts(&room, 2).iter().filter(|&&it| it == Whereabouts::Away).count(), 1);
    room.computers[1].is_frozen = false;
    room.wait(3.0);
    assert!(!whereabouts(&room, 2).contains(&Whereabouts::Away));
    assert!(room.computers[1].session().shown().ticks() > room.host.run().unwrap().world().ticks());
    room.finish(3);
    assert_eq!(room.computers[1].trouble, None);
}

#[test]
fn a_game_that_crashes_has_its_seat_back_at_once_or_minutes_later_without_a_code() {
    for pause in [0.0, 100.0] {
        let mut room = full_room_in_a_match();
        let seat = seat_of(&room, 1);
        room.computers[1].is_frozen = true;
        room.wait(pause);
        let back = room.restart(1, Weather::POOR);
        room.wait(1.5);
        assert_eq!((seat_of(&room, back), room.computers[back].trouble), (seat, None));
        room.finish(2);
    }
}

#[test]
fn a_new_code_keeps_out_the_one_who_was_removed_and_nobody_else() {
    let mut room = full_room_in_a_match();
    room.host.obey(Order::Remove(room.id_of(2)));
    room.host.obey(Order::Code(RoomCode::random()));
    let [back, removed] = [1, 2].map(|computer| room.restart(computer, Weather::POOR));
    room.wait(2.0);
    assert!(room.computers[back].game.is_some());
    assert_eq!(room.computers[removed].trouble, Some(Trouble::NeedsCode));
    room.finish(1);
}

#[test]
fn one_who_is_removed_cannot_use_the_ticket_of_an_earlier_visit() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    room.computers[1].is_frozen = true;
    room.network.cut(Peer(1));
    room.wait(61.0);
    assert_eq!(knock(&mut room, "Player 1", CODE), None);
    room.host.obey(Order::Remove(room.id_of(2)));
    room.computers[1].is_frozen = false;
    room.wait(2.0);
    assert_eq!(troubles(&room), [Trouble::NeedsCode, Trouble::Removed]);
}

#[test]
fn nobody_takes_a_seat_by_having_its_name() {
    let mut room = SimulatedRoom::of(1, &[]);
    let first = room.add("", CODE, Weather::POOR);
    room.wait(2.0);
    room.computers[first].is_frozen = true;
    room.wait(3.0);
    assert_eq!((knock(&mut room, "", CODE), seat_of(&room, first + 1)), (None, Some(2)));
    room.start(long_match());
    assert_eq!((knock(&mut room, "", CODE), seat_of(&room, first + 2)), (None, None));
    room.computers[first].is_frozen = false;
    room.finish(2);
    assert_eq!((seat_of(&room, first), room.computers[first].trouble), (Some(1), None));
}

#[test]
fn a_joiner_that_has_slept_carries_on() {
    for seconds in [30.0, 100.0] {
        let mut room = full_room_in_a_match();
        room.computers[1].is_frozen = true;
        room.network.cut(Peer(1));
        room.wait(seconds);
        room.computers[1].is_frozen = false;
        // It wakes to nothing but the end of its connection.
        room.network.drop_all_but_the_end_of(Peer(1));
        room.finish(3);
        assert_eq!(troubles(&room), []);
    }
}

#[test]
fn a_joiner_that_has_slept_between_games_gets_a_seat_again_if_one_is_free() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    room.computers[1].is_frozen = true;
    room.network.cut(Peer(1));
    for (seconds, people) in [(58.0, 2), (300.0, 1)] {
        room.wait(seconds);
        assert_eq!(room.host.people().count(), people);
    }
    room.computers[1].is_frozen = false;
    room.wait(2.0);
    assert_eq!((room.host.people().count(), troubles(&room)), (2, vec![]));
}

#[test]
fn a_host_that_has_slept_keeps_its_room_and_its_match_goes_on_where_it_stood() {
    let mut room = full_room_in_a_match();
    let ticks = room.host.run().unwrap().world().ticks().0;
    (room.host_is_frozen, room.computers[0].is_frozen) = (true, true);
    (0..3).map(Peer).for_each(|peer| room.network.cut(peer));
    room.wait(30.0);
    (room.host_is_frozen, room.computers[0].is_frozen) = (false, false);
    room.network.drop_all_but_the_end_of(Peer(0));
    room.finish(5);
    assert_eq!(troubles(&room), []);
    assert!((250..270).contains(&(room.host.run().unwrap().world().ticks().0 - ticks)));
}

#[test]
fn a_night_in_which_everyone_slept_costs_nobody_a_seat() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    room.network.cut(Peer(1));
    room.wait(0.2);
    room.now += Duration::from_secs(8 * 60 * 60);
    for _ in 0..120 {
        room.frame();
        assert_eq!((room.host.people().count(), troubles(&room)), (2, vec![]));
    }
    assert_eq!(whereabouts(&room, 0), [Whereabouts::Here, Whereabouts::Elsewhere(150)]);
}

#[test]
fn a_joiner_gives_up_on_a_host_that_stays_silent_for_a_minute() {
    let mut room = SimulatedRoom::of(1, &[Weather { outage: (3000, 90_000), ..Weather::POOR }]);
    room.start(long_match());
    room.wait(6.0);
    assert!(room.computers[1].joiner.is_cut_off());
    for (seconds, trouble) in [(54.0, None), (4.0, Some(Trouble::Lost))] {
        room.wait(seconds);
        assert_eq!(room.computers[1].trouble, trouble);
    }
}

#[test]
fn a_game_that_has_ended_is_told_to_one_who_missed_its_end_but_not_after_a_restart() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    room.start(long_match());
    room.wait(5.0);
    room.computers[1].is_frozen = true;
    room.network.cut(Peer(1));
    room.wait(70.0);
    room.host.obey(Order::Stop);
    room.wait(1.0);
    room.computers[1].is_frozen = false;
    room.finish(0);

    let back = room.restart(1, Weather::POOR);
    room.wait(3.0);
    // Nor when it returns once more.
    room.network.cut(Peer(3));
    room.wait(15.0);
    assert_eq!((room.host.people().count(), seat_of(&room, back)), (2, Some(1)));
    assert!(room.computers[back].game.is_none() && room.computers[back].trouble.is_none());
}

#[test]
fn one_who_wakes_in_a_game_that_the_room_no_longer_has_is_told_so() {
    let mut room = full_room_in_a_match();
    room.computers[1].is_frozen = true;
    room.network.cut(Peer(1));
    room.wait(70.0);
    room.start(brawl(1));
    room.host.obey(Order::Stop);
    room.computers[1].is_frozen = false;
    room.wait(2.0);
    assert_eq!(troubles(&room), [Trouble::TooLate]);
}
