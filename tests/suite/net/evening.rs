//! An evening in a room: being ready, the pause that all agree to, the chat and the tally.

use super::bench::room_of;
use super::pages::{in_a_room, until, until_seen, win_together};
use super::processes::loopback;
use super::rooms::long_match;
use crate::support::Sandbox;
use crate::support::pages_driver::{Driver, with_start};
use crate::support::simulated_room::SimulatedRoom;
use std::time::{Duration, Instant};
use tank_battle::file_manager::FileManager;
use tank_battle::lang::Lang;
use tank_battle::net::{Hosting, Phrase, RoomCode, Saying};
use tank_battle::seat::{Players, Who};
use tank_battle::widget::{Start, WayIn};

/// Sets who wants a pause, and gives the ticks that are played in the second after that has settled.
fn ticks_in_a_second(room: &mut SimulatedRoom, wishes: [bool; 3]) -> u32 {
    for (computer, wish) in room.computers.iter().zip(wishes) {
        computer.game.as_ref().unwrap().0.borrow_mut().wants_a_pause = wish;
    }
    room.wait(3.0);
    let before = room.host.run().unwrap().world().ticks().0;
    room.wait(1.0);
    room.host.run().unwrap().world().ticks().0 - before
}

#[test]
fn a_game_pauses_once_all_who_play_agree_and_goes_on_without_a_stall_once_none_does() {
    let mut room = room_of(1, Players::Two, 3);
    room.start(long_match());
    room.wait(3.0);
    for (wishes, runs) in [
        ([true, false, true], true),
        ([true, true, false], false),
        ([false, true, false], false),
        ([false, false, true], true),
    ] {
        let ticks = ticks_in_a_second(&mut room, wishes);
        assert!(if runs { ticks >= 48 } else { ticks == 0 }, "{wishes:?}: {ticks}");
    }
    assert!((0..2).all(|player| room.computers[player].session().guesswork().unwrap().stalls == 0));
    room.finish(3);
}

#[test]
fn nobody_keeps_a_pause_up_alone_for_more_than_a_minute() {
    let mut room = room_of(1, Players::Two, 2);
    room.start(long_match());
    room.wait(3.0);
    for (wishes, runs) in [([true, true, false], false), ([true, false, false], true)] {
        assert_eq!(ticks_in_a_second(&mut room, wishes), 0);
        room.wait(60.0);
        assert_eq!(ticks_in_a_second(&mut room, wishes) > 0, runs);
    }
}

#[test]
fn one_who_is_away_neither_prevents_a_pause_nor_prolongs_it() {
    let mut room = room_of(1, Players::Three, 3);
    room.start(long_match());
    room.wait(3.0);
    assert!(ticks_in_a_second(&mut room, [true, false, true]) > 0);
    room.computers[1].is_frozen = true;
    assert_eq!(ticks_in_a_second(&mut room, [true, false, true]), 0);
    room.computers[2].is_frozen = true;
    room.wait(3.0);
    assert!(ticks_in_a_second(&mut room, [false, false, true]) > 0);
}

#[test]
fn what_is_said_is_one_short_line_and_the_host_limits_its_rate() {
    let mut room = room_of(1, Players::Two, 3);
    let line = Saying::Line(format!("<b>two\nlines\u{1b}{}", "x".repeat(100)));
    // A joiner with a clock of its own gets past its own limit.
    for (hours, saying) in
        (0..).zip([line].into_iter().chain(vec![Saying::Phrase(Phrase::Oops); 9]))
    {
        assert!(room.computers[2].joiner.say(saying, Duration::from_secs(3600 * hours)));
    }
    room.wait(1.0);
    let said = room.computers[0].joiner.take_said();
    let short = Saying::Line(format!("<b>two lines {}", "x".repeat(47)));
    assert_eq!((said.len(), &said[0].0.who, &said[0].1), (3, &Who::Person("C".into()), &short));
}

/// Lets half a second pass in both games.
fn linger(game: &mut Driver, other: &mut Driver) {
    let start = Instant::now();
    until(game, other, |_| start.elapsed() > Duration::from_millis(500));
}

#[test]
fn a_retry_waits_for_one_who_watches_the_replay_even_if_they_were_ready() {
    in_a_room(Lang::En, ["Ann", "Bea"], |host, joiner| {
        win_together(host, joiner);
        host.wait(1.0);
        joiner.wait(1.0);
        joiner.click_all(&["I am ready", "Watch"]);
        linger(host, joiner);
        host.click("Retry");
        host.expect("Waiting for Bea");
        linger(host, joiner);
        assert!(host.sees("Victory!") && !joiner.sees("Get ready"));
        joiner.key("Escape");
        joiner.wait(1.0);
        joiner.click("I am ready");
        until_seen(joiner, host, "Get ready");
    });
}

#[test]
fn the_menu_asks_for_a_pause_and_a_second_menu_agrees() {
    for lang in [Lang::En, Lang::Zh] {
        let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
        in_a_room(lang, ["Ann", "Bea"], |host, joiner| {
            host.click(pick("Start|开始"));
            until_seen(joiner, host, pick("Round 1|第 1 局"));
            joiner.key("Escape");
            until_seen(host, joiner, pick("Bea asks for a pause|Bea想暂停"));
            host.key("Escape");
            until_seen(joiner, host, pick("Paused until|已暂停，"));
            joiner.key("Escape");
            host.key("Escape");
            until_seen(joiner, host, pick("goes on in a moment|马上继续"));
        });
    }
}

#[test]
fn the_chat_shows_phrases_and_lines_until_it_is_muted() {
    for lang in [Lang::En, Lang::Zh] {
        let pick = |labels: &'static str| lang.pick(labels.split_once('|').unwrap());
        in_a_room(lang, ["Ann", "Bea"], |host, joiner| {
            joiner.click_all(&[pick("Chat|聊天"), pick("Nice shot!|好枪法！")]);
            until_seen(host, joiner, pick("Bea: Nice shot!|Bea：好枪法！"));
            joiner.enter("晚饭 {name}");
            until_seen(host, joiner, "晚饭 {name}");
            host.click_all(&[pick("Chat|聊天"), pick("Mute the chat|屏蔽聊天")]);
            joiner.enter("unheard");
            linger(host, joiner);
            assert!(joiner.sees("unheard") && host.sees("晚饭") && !host.sees("unheard"));
        });
    }
}

#[test]
fn the_first_window_leads_a_dedicated_room_and_one_on_the_bench_watches_and_earns_nothing() {
    let (sandboxes, code) = ([Sandbox::new(), Sandbox::new()], RoomCode::long());
    let hosting = Hosting::dedicated(loopback(), code.clone(), Players::Two).unwrap();
    let way_in = || {
        let (addresses, code) = (vec![hosting.address().into()], Some(code.clone()));
        Start::Room(WayIn::Join { addresses, code, tickets: None })
    };
    with_start(&sandboxes[0].datas(), Lang::En, way_in(), |leader| {
        let idle = &mut leader.another(&sandboxes[0].path("idle"), Lang::En, Start::Splash);
        until_seen(leader, idle, "Nobody else is here");
        leader.click("Add a bot");
        until_seen(leader, idle, "Normal bot");
        let watcher = &mut leader.another(&sandboxes[1].datas(), Lang::En, way_in());
        until_seen(watcher, leader, "You are on the bench");
        until_seen(leader, watcher, "Bench: 1");
        leader.click_all(&["Co-op", "Start"]);
        until_seen(watcher, leader, "You are watching");
        until_seen(watcher, leader, "Rescues");
        until_seen(leader, watcher, "Rescues");
        leader.key("Escape");
        leader.click_all(&["Bench: 1", "Player 3"]);
        until(leader, watcher, |leader| !leader.sees("Normal bot"));
        leader.click("Close");
        leader.key("Escape");
        until_seen(watcher, leader, "Retry");
    });
    let played = sandboxes.map(|it| FileManager::open(it.datas()).player().played_levels().len());
    assert_eq!(played, [1, 0]);
}
