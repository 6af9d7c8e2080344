//! `host` and `join` as real processes on loopback, with windows and without.

use super::guards::fate;
use super::rooms::long_match;
use crate::support::Sandbox;
use crate::support::window_driver::{Display, Process, until};
use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, UdpSocket};
use std::process::{Command, Stdio};
use std::time::Instant;
use tank_battle::net::{Hosting, Link, Order, Quic, RoomCode, Trouble, VERSION, Whereabouts};
use tank_battle::seat::{Players, Who};
use tank_battle::view::theme::{GREEN, PANEL, SEAT_PAINTS};

/// Any free port of this computer alone.
pub fn loopback() -> SocketAddr {
    ([127, 0, 0, 1], 0).into()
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
    let address = line.split([' ', ',']).find(|word| word.parse::<SocketAddr>().is_ok());
    (host, address.unwrap_or_else(|| panic!("no address in {line:?}")).to_owned())
}

/// What a process that must succeed prints, but for its own counts of rollbacks and stalls.
#[track_caller]
pub fn result_of(mut process: Process) -> Value {
    let mut printed = String::new();
    process.0.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
    assert!(process.0.wait().unwrap().success(), "{printed}");
    let mut result: Value = serde_json::from_str(&printed).unwrap();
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
            owner.roster().get(1).filter(|seat| is_done(seat.whereabouts)).map(|_| ())
        })
    };
    let is_there = |whereabouts| matches!(whereabouts, Whereabouts::Elsewhere(_));
    let first = join();
    wait_for("the joiner", &is_there);
    until("its ticket", || {
        let files = std::fs::read_dir(sandbox.path(".cache/tank-battle/tickets")).ok()?;
        files.flatten().find(|file| file.metadata().is_ok_and(|about| about.len() > 0))
    });
    assert!(sandbox.run(arguments.split(' ')).failure().contains("The room is full"));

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
    let address = UdpSocket::bind(loopback()).unwrap().local_addr().unwrap();
    let start = |display: usize, arguments: String| {
        displays[display]
            .open(sandbox.command().env("SDL_AUDIODRIVER", "absent").args(arguments.split(' ')))
    };
    let host = start(0, format!("host --bind {address} --room 1 --seats 2 --rounds 1"));
    let joiner = start(1, format!("join {address} --room 1"));
    host.wait_for("the second seat", 664, 180, PANEL.mixed(SEAT_PAINTS[1], 0.14));
    host.run("key Return");
    // The joiner fires all round until it hits itself.
    let mut aims = [(640.0, 62.0), (2.0, 126.0), (2.0, 654.0), (1278.0, 126.0), (1278.0, 654.0)]
        .into_iter()
        .cycle();
    until("the host's podium", || {
        aims.next().into_iter().for_each(|(x, y)| joiner.click(x, y));
        joiner.run("sleep 0.3");
        (displays[0].pixels(590..591, 1220..1221) == GREEN.0[..3]).then_some(())
    });
    joiner.wait_for("the joiner's podium", 820, 590, GREEN);
    let table = |display: &Display| display.pixels(520..600, 300..750);
    until("the same table on both", || (table(&displays[0]) == table(&displays[1])).then_some(()));

    host.run("key Escape sleep 0.3 key Escape sleep 0.3 key Right Return");
    host.wait_for_exit();
    joiner.run("sleep 0.5");
    joiner.wait_for("the podium that stays", 820, 590, GREEN);
    joiner.run("key Escape");
    joiner.wait_for("the message", 300, 360, PANEL);
    joiner.run("sleep 0.5 key Return");
    joiner.wait_for_exit();
}
