//! Getting into a room, dropping out of it and coming back.

use super::rollback::brawl;
use crate::support::simulated_net::Weather;
use crate::support::simulated_room::{CODE, SimulatedRoom};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::net::{Order, Peer, RoomCode, Trouble, Whereabouts, Who};
use tank_battle::run::{LevelKind, Setup};
use tank_battle::seat::{Players, Seat, Strength};
use tank_battle::versus::MatchData;

pub fn long_match() -> MatchData {
    MatchData { rounds: 999, ..brawl(1) }
}

fn whereabouts(room: &SimulatedRoom, computer: usize) -> Vec<Whereabouts> {
    room.computers[computer].joiner.roster().iter().map(|seat| seat.whereabouts).collect()
}

/// Why a further computer of this `name` is turned away, if it is.
fn knock(room: &mut SimulatedRoom, name: &str, code: &str) -> Option<Trouble> {
    let index = room.add(name, code, Weather::POOR);
    room.wait(3.0);
    room.computers[index].trouble
}

#[test]
fn people_at_one_computer_bots_and_remote_players_mix_and_stay_together_from_game_to_game() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    room.computers[1]
        .joiner
        .seat(vec![Who::Person("小明".into()), Who::Person("two\nlines".into())]);
    room.wait(1.0);
    room.host.obey(Order::Bot(Seat::ALL[3], Strength::Hard));
    let level = Setup::from(shipped_campaign(LevelKind::Ricochet)[16].clone());
    room.host.obey(Order::Offer(level.clone()));
    room.wait(1.0);
    use Whereabouts::{AtTheHost, Elsewhere, Here};
    assert_eq!(whereabouts(&room, 0), [Here, Elsewhere(150), Elsewhere(150), AtTheHost]);
    assert_eq!(whereabouts(&room, 1), [AtTheHost, Here, Here, AtTheHost]);
    assert_eq!(room.computers[0].joiner.roster()[2].who, Who::Person("two lines".into()));
    assert_eq!(room.computers[1].joiner.offer(), Some(&level));

    for setup in [level, brawl(1).into(), brawl(2).into()] {
        room.start(setup.clone());
        room.finish(30);
        let run = room.computers[1].session().run();
        assert_eq!((run.setup(), run.players()), (&setup, Players::Four));
    }
    room.host.obey(Order::Start(shipped_campaign(LevelKind::Classic)[0].clone().into()));
    assert!(!room.host.is_playing(), "four cannot play a stage");
}

#[test]
fn whoever_is_turned_away_is_told_why() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    assert_eq!(knock(&mut room, "Eve", "654321"), Some(Trouble::WrongCode));
    room.start(long_match());
    assert_eq!(knock(&mut room, "Late", CODE), Some(Trouble::Playing));
    room.finish(0);
    assert_eq!([knock(&mut room, "Third", "123 456"), knock(&mut room, "Fourth", CODE)], [None; 2]);
    assert_eq!(knock(&mut room, "Fifth", CODE), Some(Trouble::Full));

    room.host.obey(Order::Remove(Seat::ALL[1]));
    room.host.obey(Order::Code(RoomCode::parse("new").unwrap()));
    assert_eq!(knock(&mut room, "Player 1", CODE), Some(Trouble::WrongCode));
    assert_eq!(
        (room.computers[1].trouble, room.host.people().count()),
        (Some(Trouble::Removed), 3)
    );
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
fn a_game_that_is_started_anew_gets_its_seat_back_by_name_for_a_minute() {
    for (pause, trouble) in [(55.0, None), (61.0, Some(Trouble::Playing))] {
        let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
        room.start(long_match());
        room.wait(5.0);
        room.computers[1].trouble = Some(Trouble::Lost);
        room.network.cut(Peer(1));
        room.wait(pause - 3.0);
        assert_eq!(knock(&mut room, "Someone else", CODE), Some(Trouble::Playing));
        assert_eq!(knock(&mut room, "Player 1", CODE), trouble);
        room.finish(2);
        room.wait(1.0);
        assert_eq!(room.host.people().count(), if trouble.is_none() { 2 } else { 1 });
    }
}

#[test]
fn a_joiner_gives_up_on_a_host_that_stays_silent() {
    let mut room = SimulatedRoom::of(1, &[Weather { outage: (3000, 60_000), ..Weather::POOR }]);
    room.start(long_match());
    room.wait(6.0);
    assert!(room.computers[1].joiner.is_cut_off(room.now) && room.computers[1].trouble.is_none());
    room.wait(18.0);
    assert_eq!(room.computers[1].trouble, Some(Trouble::Lost));
}

#[test]
fn a_game_that_has_ended_is_told_to_one_who_missed_its_end_but_not_to_one_started_anew() {
    let mut room = SimulatedRoom::of(1, &[Weather::POOR]);
    room.start(long_match());
    room.wait(5.0);
    room.network.cut(Peer(1));
    room.finish(0);

    room.computers[1].trouble = Some(Trouble::Lost);
    room.wait(3.0);
    assert_eq!(knock(&mut room, "Player 1", CODE), None);
    assert_eq!(room.host.people().count(), 2);
    // Nor when it returns once more, by its new ticket.
    room.network.cut(Peer(3));
    room.wait(15.0);
    assert!(room.computers[2].game.is_none() && room.computers[2].trouble.is_none());
}

#[test]
fn a_room_starts_no_game_for_one() {
    let mut room = SimulatedRoom::of(1, &[]);
    room.host.obey(Order::Start(shipped_campaign(LevelKind::Ricochet)[0].clone().into()));
    assert!(!room.host.is_playing());
}
