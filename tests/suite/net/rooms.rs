//! Getting into a room, and being kept out of it.

use super::rollback::brawl;
use crate::support::simulated_net::Weather;
use crate::support::simulated_room::{CODE, SimulatedRoom};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::net::{Order, RoomCode, Roster, Trouble, Whereabouts};
use tank_battle::run::{LevelKind, Setup};
use tank_battle::seat::{Players, Seat, Strength, Who};
use tank_battle::versus::MatchData;

pub fn long_match() -> MatchData {
    MatchData { rounds: 999, ..brawl(1) }
}

pub fn whereabouts(room: &SimulatedRoom, computer: usize) -> Vec<Whereabouts> {
    room.computers[computer].joiner.roster().seats.iter().map(|seat| seat.whereabouts).collect()
}

/// Why a further computer of this `name` is turned away, if it is.
pub fn knock(room: &mut SimulatedRoom, name: &str, code: &str) -> Option<Trouble> {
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
    room.host.obey(Order::Bot(Seat::ALL[3], Strength::Expert));
    let level = Setup::from(shipped_campaign(LevelKind::Ricochet)[16].clone());
    room.host.obey(Order::Offer(level.clone()));
    room.wait(1.0);
    use Whereabouts::{AtTheHost, Elsewhere, Here};
    assert_eq!(whereabouts(&room, 0), [Here, Elsewhere(150), Elsewhere(150), AtTheHost]);
    assert_eq!(whereabouts(&room, 1), [AtTheHost, Here, Here, AtTheHost]);
    assert_eq!(room.computers[0].joiner.roster().seats[2].who, Who::Person("two lines".into()));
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
    for _ in 2..Roster::MOST {
        assert_eq!(knock(&mut room, "Friend", "123 456"), None);
    }
    assert_eq!(knock(&mut room, "Thirteenth", CODE), Some(Trouble::Full));

    room.host.obey(Order::Remove(room.id_of(1)));
    room.host.obey(Order::Code(RoomCode::parse("new").unwrap()));
    assert_eq!(knock(&mut room, "Player 1", CODE), Some(Trouble::WrongCode));
    assert_eq!(
        (room.computers[1].trouble, room.host.people().count()),
        (Some(Trouble::Removed), 11)
    );
}

#[test]
fn a_room_starts_no_game_for_one() {
    let mut room = SimulatedRoom::of(1, &[]);
    room.host.obey(Order::Start(shipped_campaign(LevelKind::Ricochet)[0].clone().into()));
    assert!(!room.host.is_playing());
}
