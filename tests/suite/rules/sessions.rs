//! A run in progress: seats, going back, and which ticks are news.

use std::rc::Rc;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::game;
use tank_battle::input::{Bindings, Input, Key, KeyPress};
use tank_battle::math::{Angle, Ticks};
use tank_battle::run::{Author, LevelKind, Replay};
use tank_battle::seat::{Players, Seat};
use tank_battle::session::{Advance, Session};
use tank_battle::work::step;

fn hold(session: &mut Session, name: &str) {
    let key = Key::from_name(name).unwrap();
    let press = KeyPress { key, letter: None, modifiers: Default::default(), repeat: false };
    session.local.handle(&Input::KeyDown(press), &Bindings::default());
}

/// Plays so many `ticks`, and counts those that are news.
fn play(session: &mut Session, ticks: usize) -> usize {
    (0..ticks).filter(|_| session.advance(Advance::Tick).is_news).count()
}

/// Both players drive and fire for 60 ticks.
fn recorded(kind: LevelKind) -> (Replay, Session) {
    let mut session = Session::new(shipped_campaign(kind)[3].clone(), Players::Two, |_| None);
    ["A", "Space", "Up"].into_iter().for_each(|key| hold(&mut session, key));
    play(&mut session, 60);
    assert_eq!(session.world().ticks(), Ticks(60));
    session.give_up();
    (session.run().replay(Author::Bot).unwrap(), session)
}

#[test]
fn a_recording_in_one_seat_and_keys_in_the_other_play_as_two_at_the_keys_did() {
    for kind in LevelKind::ALL {
        let (replay, original) = recorded(kind);
        let recording = Rc::new(replay.recording.clone());
        let mut mixed = Session::new(replay.setup, Players::Two, |seat| match seat {
            Seat::FIRST => Some(Box::new(Rc::clone(&recording))),
            _ => None,
        });
        hold(&mut mixed, "Up");
        play(&mut mixed, recording.commands.len());
        assert_eq!(mixed.world().state_hash(), original.world().state_hash());
    }
}

#[test]
fn ticks_that_are_played_again_after_a_rollback_or_skipped_by_a_seek_are_not_news() {
    for kind in LevelKind::ALL {
        let mut session = Session::replaying(&recorded(kind).0);
        assert_eq!(play(&mut session, 10), 10);
        let snapshot = session.snapshot();
        play(&mut session, 20);
        let before = session.world().state_hash();
        session.restore(&snapshot);
        assert_eq!((session.is_catching_up(), session.confirmed()), (true, Ticks(30)));
        assert_eq!(play(&mut session, 20), 0);
        assert_eq!((session.is_catching_up(), session.world().state_hash()), (false, before));

        session.restart();
        session.skip_to(Ticks(30));
        assert_eq!((play(&mut session, 30), session.world().state_hash()), (0, before));
        assert_eq!(play(&mut session, 5), 5);
    }
}

#[test]
fn the_check_of_a_run_plays_one_tick_a_step() {
    let (replay, played) = recorded(LevelKind::Ricochet);
    let mut check = std::pin::pin!(replay.verify_in_steps());
    assert!((0..=replay.recording.commands.len()).all(|_| step(check.as_mut()).is_none()));
    assert_eq!(step(check).unwrap().ok().map(|(outcome, _)| outcome), played.world().outcome());
}

#[test]
fn without_a_mouse_a_tap_fires_ahead_and_a_held_key_stands_and_turns_the_turret() {
    let level = shipped_campaign(LevelKind::Ricochet)[0].clone();
    let mut session = Session::new(level, Players::Two, |_| None);
    let release = |session: &mut Session, name| {
        session.local.handle(&Input::KeyUp(Key::from_name(name).unwrap()), &Bindings::default());
    };
    // The second seat's commands of the next so many ticks.
    let commands = |session: &mut Session, ticks: usize| -> Vec<game::Command> {
        play(session, ticks);
        let latest = session.run().recording().commands.iter().rev().take(ticks).rev();
        latest.map(|all| all.of(Seat::ALL[1]).unwrap().ricochet().unwrap()).collect()
    };
    ["Up", "Slash"].into_iter().for_each(|key| hold(&mut session, key));
    assert!(commands(&mut session, 3).iter().all(|it| it.drive.is_some() && it.shot.is_none()));
    ["Up", "Slash"].into_iter().for_each(|key| release(&mut session, key));
    assert_eq!(commands(&mut session, 1)[0].shot, Some(game::Direction::Up.angle()));

    hold(&mut session, "Slash");
    commands(&mut session, 20);
    hold(&mut session, "Right");
    assert_eq!(commands(&mut session, 3), [game::Command::default(); 3]);
    ["Right", "Slash"].into_iter().for_each(|key| release(&mut session, key));
    let turned = game::Direction::Up.angle().steps_to(commands(&mut session, 1)[0].shot.unwrap());
    assert!((1..=Angle::steps_in(2)).contains(&turned), "{turned}");
}
