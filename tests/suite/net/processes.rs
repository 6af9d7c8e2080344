//! `host` and `join` as real processes on loopback, with windows and without.

use super::guards::fate;
use super::rooms::long_match;
use crate::files::samples::snapshot;
use crate::support::Sandbox;
use crate::support::window_driver::{Display, Process, Window, until};
use serde_json::Value;
use std::io::{BufRead, BufReader, read_to_string};
use std::net::{SocketAddr, UdpSocket};
use std::process::{Command, Stdio};
use std::time::Instant;
use tank_battle::net::{
    Hosting, Invitation, Link, Order, Quic, RoomCode, Trouble, VERSION, Whereabouts,
};
use tank_battle::seat::{Players, Who};

/// Any free port of this computer alone.
pub fn loopback() -> SocketAddr {
    ([127, 0, 0, 1], 0).into()
}

/// The first address with a port that any of `texts` names.
pub fn address_among(texts: &[String]) -> Option<SocketAddr> {
    texts.iter().flat_map(|text| text.split([' ', ','])).find_map(|word| word.parse().ok())
}

pub fn piped(command: &mut Command) -> Process {
    Process(
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap(),
    )
}

/// Lets `command` host one round for bots, and gives the address that it names.
pub fn host_a_round(command: &mut Command, bind: &str, seats: usize) -> (Process, String) {
    let arguments = format!(
        "host --bind {bind} --room Dorm-7 --seats {seats} --seed 3 --rounds 1 --bot hard --json"
    );
    let (mut host, mut line) = (piped(command.args(arguments.split(' '))), String::new());
    BufReader::new(host.0.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    let address = address_among(std::slice::from_ref(&line));
    (host, address.unwrap_or_else(|| panic!("no address in {line:?}")).to_string())
}

/// The few lines that a process prints, once it has ended without an error.
#[track_caller]
pub fn printed_by(mut process: Process) -> String {
    let status = until("the process to end", || process.0.try_wait().unwrap());
    let printed = read_to_string(process.0.stdout.take().unwrap()).unwrap();
    assert!(status.success(), "{printed}");
    printed
}

/// What a process that must succeed prints, but for its own counts of rollbacks and stalls.
#[track_caller]
pub fn result_of(process: Process) -> Value {
    let mut result: Value = serde_json::from_str(&printed_by(process)).unwrap();
    assert!(["rollbacks", "stalls"].iter().all(|&key| result[key].take().is_u64()));
    result
}

#[test]
fn three_processes_play_a_match_and_print_the_same_result() {
    let sandbox = Sandbox::new();
    let (mut host, address) = host_a_round(&mut sandbox.command(), "localhost:0", 3);
    let named = address.replace("127.0.0.1", "localhost");
    let join = |code: &'static str| ["join", &named, "--room", code, "--bot", "easy", "--json"];
    for _ in 0..3 {
        assert!(sandbox.run(join("Dorm-8")).failure().contains("not the room's code"));
    }
    let mut warning = String::new();
    BufReader::new(host.0.stderr.as_mut().unwrap()).read_line(&mut warning).unwrap();
    assert!(
        warning.starts_with("3 wrong codes have been tried, the last from 127.0.0.1"),
        "{warning}"
    );
    let second_room = ["host", "--bind", &address, "--room", "1", "--seats", "2", "--bot", "easy"];
    assert!(sandbox.run(second_room).failure().contains("port is in use"));

    let joiners = ["dorm 7", "DORM7"].map(|code| piped(sandbox.command().args(join(code))));
    let [one, other] = joiners.map(result_of);
    assert_eq!((&result_of(host), &other), (&one, &one));
    assert_eq!(one["wins"][one["winner"].as_u64().unwrap() as usize - 1], 1);
    assert!(!sandbox.datas().exists());
}

#[test]
fn a_joiner_that_is_killed_gets_back_into_a_full_room_whose_code_has_changed() {
    let (sandbox, start) = (Sandbox::new(), Instant::now());
    let mut hosting =
        Hosting::open(loopback(), RoomCode::parse("1").unwrap(), Players::Two).unwrap();
    let mut owner = hosting.joiner(vec![Who::Person("Ann".into())]);
    let arguments = format!("join {} --room 1 --bot easy --json", hosting.address());
    let join = || piped(sandbox.command().args(arguments.split(' ')));
    let mut wait_for = |what: &str, is_done: &dyn Fn(Whereabouts) -> bool| {
        until(what, || {
            owner.update(start.elapsed()).unwrap();
            owner.roster().seats.get(1).filter(|seat| is_done(seat.whereabouts)).map(|_| ())
        })
    };
    let is_there = |whereabouts| matches!(whereabouts, Whereabouts::Elsewhere(_));
    let first = join();
    wait_for("the joiner", &is_there);
    until("its ticket", || {
        let files = std::fs::read_dir(sandbox.path(".cache/tank-battle/tickets")).ok()?;
        files.flatten().find(|file| file.metadata().is_ok_and(|about| about.len() > 0))
    });

    hosting.order(Order::Start(long_match().into()));
    hosting.order(Order::Code(RoomCode::random()));
    drop(first);
    wait_for("the silence", &|whereabouts| whereabouts == Whereabouts::Away);
    let second = join();
    wait_for("the return", &is_there);
    hosting.order(Order::Stop);
    assert!(result_of(second)["ticks"].as_u64().unwrap() > 0);
}

#[test]
fn a_dedicated_room_is_led_by_the_first_bot_stays_open_and_writes_nothing() {
    let (server, friends) = (Sandbox::new(), Sandbox::new());
    let before = snapshot(&server.path(""));
    let arguments = "host --bind 127.0.0.1:0 --dedicated --seats 2 --rounds 1 --arenas 5";
    let (mut room, mut line) = (piped(server.command().args(arguments.split(' '))), String::new());
    BufReader::new(room.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let Invitation { addresses, code } = Invitation::find(&line).unwrap();
    assert_eq!(code.to_string().len(), 20);
    let join = |how: &str| {
        let arguments = format!("join {} --room {code} {how} --json", addresses[0]);
        piped(friends.command().args(arguments.split(' ')))
    };
    for _ in 0..2 {
        let [watcher, one, other] =
            ["--bench", "--bot hard", "--bot easy"].map(join).map(result_of);
        assert_eq!((&watcher, &other), (&one, &one));
        assert_eq!(one["wins"].as_array().unwrap().len(), 2);
    }
    assert!(room.0.try_wait().unwrap().is_none());
    assert_eq!(snapshot(&server.path("")), before);
}

#[test]
fn a_room_whose_thread_panics_says_so() {
    let (mut link, address) = Quic::listen(loopback(), VERSION).unwrap();
    let mut caller = Quic::dial(&[address.into()], VERSION).unwrap();
    until("both ends", || link.receive());
    until("both ends", || caller.receive());
    let room = std::thread::spawn(move || {
        let _held = link;
        std::panic::resume_unwind(Box::new("a fault"));
    });
    assert!(room.join().is_err());
    assert_eq!(until("the end", || fate(&mut caller)), Trouble::Crashed);
}

#[test]
fn join_says_what_to_try_when_nobody_answers() {
    let (sandbox, silent) = (Sandbox::new(), UdpSocket::bind(loopback()).unwrap());
    let address = silent.local_addr().unwrap().to_string();
    let help = sandbox.run(["join", &address, "--room", "1", "--bot", "easy"]).failure();
    for advice in ["UDP 47820", "chose Cancel", "Allow an app through Windows Firewall"] {
        assert!(help.contains(advice), "{help}");
    }
    for wrong in [
        "join 192.168.1 --room 1",
        "join ::1",
        "host --bind ::1 --room 1 --seats 5",
        "join ::1 --room 1 --json",
    ] {
        assert_eq!(sandbox.run(wrong.split(' ')).status, Some(2), "{wrong}");
    }
}

#[test]
fn two_real_windows_play_a_match_and_the_joiner_is_told_when_the_host_goes() {
    let (sandbox, displays) = (Sandbox::new(), [Display::new(), Display::new()]);
    let start = |display: usize, arguments: &str| {
        displays[display]
            .open(sandbox.command().env("SDL_AUDIODRIVER", "absent").args(arguments.split(' ')))
    };
    let host = start(0, "host --bind 127.0.0.1:0 --room 1 --seats 2 --rounds 1");
    let address = until("the room's address", || address_among(&host.texts()));
    let joiner = start(1, &format!("join {address} --room 1"));
    joiner.click_on("I am ready");
    host.wait_to_see(" ms");
    host.click_on("Start");
    // The joiner fires all round until it hits itself, where the podium will have no button.
    let mut aims = [(640.0, 62.0), (2.0, 126.0), (2.0, 654.0), (1278.0, 126.0), (1278.0, 654.0)]
        .into_iter()
        .cycle();
    joiner.wait_to_see("Round 1");
    until("the host's podium", || {
        let (x, y) = aims.next()?;
        joiner.click(x, y);
        host.sees("Rematch").then_some(())
    });
    joiner.wait_to_see("Own goals");
    let table = |window: &Window| {
        let from_the_heading = window.texts().into_iter().skip_while(|text| text != "Own goals");
        Vec::from_iter(from_the_heading.filter(|text| text.parse::<u32>().is_ok()))
    };
    assert!(!table(&host).is_empty() && table(&host) == table(&joiner));

    host.run("key Escape Escape");
    host.wait_to_see("Everyone in it goes back");
    host.click_on("Close the room");
    host.wait_for_exit();
    assert!(joiner.sees("Own goals"), "the podium stays");
    joiner.run("key Escape");
    joiner.wait_to_see("The host has closed the room");
    joiner.click_on("OK");
    joiner.wait_for_exit();
}
