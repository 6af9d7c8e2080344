//! What play over a bad network is like: on the simulated one, and then between real processes whose
//! packets pass through a relay on loopback that treats them as badly.

// The tests' helpers can do more than is needed here.
#![allow(dead_code)]
#[path = "../tests/suite/support/sandbox.rs"]
mod sandbox;
#[path = "../tests/suite/support/simulated_net.rs"]
mod simulated_net;
#[path = "../tests/suite/support/simulated_room.rs"]
mod simulated_room;

use serde_json::Value;
use simulated_net::Weather;
use simulated_room::{SimulatedRoom, restless};
use std::net::{SocketAddr, UdpSocket};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::math::Rng;
use tank_battle::run::{LevelKind, Setup, World};
use tank_battle::versus::MatchData;

const LINKS: [(&str, Weather); 2] = [("poor", Weather::POOR), ("awful", Weather::AWFUL)];
/// The bytes of the IPv4 and UDP headers.
const HEADERS: usize = 28;

fn simulated(name: &str, weather: Weather) {
    let (mut ticks, mut stalls, mut rollbacks) = (0, 0, 0);
    for seed in 0..20 {
        let mut room = SimulatedRoom::of(seed, &[weather; 3]);
        room.start(MatchData { seed, rounds: 99, ..MatchData::default() });
        room.finish(60);
        for computer in &mut room.computers[1..] {
            let guesswork = computer.session().guesswork().unwrap();
            ticks += computer.session().world().ticks().0;
            (stalls, rollbacks) = (stalls + guesswork.stalls, rollbacks + guesswork.rollbacks);
        }
    }
    let percent = |count: u32| f64::from(count) * 100.0 / f64::from(ticks);
    println!(
        "Simulated, {name}: {:.2}% of {ticks} ticks stalled, {:.0}% rolled back",
        percent(stalls),
        percent(rollbacks)
    );
}

/// The mean time to go back and play ten ticks again, over the first 20 s of `setup`.
fn rollback_time(setup: &Setup) -> Duration {
    let players = setup.mode().most_players();
    let commands = restless(setup.mode(), players, 1000, &mut Rng::new(1)).commands;
    let (mut world, mut times) = (World::of(setup, players), Vec::new());
    for next in commands.windows(10) {
        let (start, mut ahead) = (Instant::now(), world.clone());
        next.iter().for_each(|&it| _ = (!ahead.is_between_rounds()).then(|| ahead.tick(it)));
        times.extend(world.outcome().is_none().then(|| start.elapsed()));
        world.tick(next[0]);
    }
    times.iter().sum::<Duration>() / times.len() as u32
}

/// Passes packets between one joiner and the `host` until it `is_done`. Gives the bytes a second
/// that the joiner sent, and that were sent to it.
fn relay(socket: &UdpSocket, host: SocketAddr, weather: Weather, is_done: &AtomicBool) -> [f64; 2] {
    let (start, mut rng) = (Instant::now(), Rng::new(socket.local_addr().unwrap().port().into()));
    let (mut joiner, mut bytes, mut under_way) = (None, [0, 0], Vec::new());
    socket.set_nonblocking(true).unwrap();
    while !is_done.load(Relaxed) {
        let mut packet = [0; 2000];
        while let Ok((length, from)) = socket.recv_from(&mut packet) {
            bytes[usize::from(from == host)] += length + HEADERS;
            joiner = Some(from).filter(|&from| from != host).or(joiner);
            for _ in 0..1 + u32::from(rng.chance(weather.doubled)) {
                let to = if from == host { joiner } else { Some(host) };
                let due = weather
                    .passage(start.elapsed(), &mut rng)
                    .map(|passage| start.elapsed() + passage);
                under_way.extend(due.zip(to).map(|(due, to)| (due, to, packet[..length].to_vec())));
            }
        }
        for (_, to, packet) in under_way.extract_if(.., |(due, ..)| *due <= start.elapsed()) {
            socket.send_to(&packet, to).ok();
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    bytes.map(|bytes| bytes as f64 / start.elapsed().as_secs_f64())
}

fn real_processes(name: &str, weather: Weather) {
    let (sandbox, is_done) = (sandbox::Sandbox::new(), AtomicBool::new(false));
    let open = || UdpSocket::bind("127.0.0.1:0").unwrap();
    let (host, relays) = (open().local_addr().unwrap(), [open(), open(), open()]);
    let start = |words: String| {
        let words = format!("{words} --room 1 --bot hard --json");
        sandbox
            .command()
            .args(words.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let mut processes = vec![start(format!("host --bind {host} --seats 4 --rounds 2"))];
    processes
        .extend(relays.iter().map(|relay| start(format!("join {}", relay.local_addr().unwrap()))));
    // The outage falls into the match.
    let weather = Weather {
        outage: (weather.outage.0 * 4, weather.outage.0 * 3 + weather.outage.1),
        ..weather
    };
    std::thread::scope(|scope| {
        let rates =
            relays.each_ref().map(|socket| scope.spawn(|| relay(socket, host, weather, &is_done)));
        let printed =
            processes.into_iter().rev().map(|process| process.wait_with_output().unwrap().stdout);
        let results: Vec<Value> =
            printed.map(|bytes| serde_json::from_slice(&bytes).unwrap_or_default()).collect();
        is_done.store(true, Relaxed);
        println!("Real processes, {name}:");
        for (result, rate) in results.iter().zip(rates) {
            let [up, down] = rate.join().unwrap().map(|rate| rate / 1000.0);
            println!("  joiner, {up:.1} kB/s up and {down:.1} down: {result}");
        }
        println!("  host: {}", results[3]);
    });
}

fn main() {
    LINKS.into_iter().for_each(|(name, weather)| simulated(name, weather));
    let levels = LevelKind::ALL.into_iter().flat_map(shipped_campaign);
    let (time, name) =
        levels.map(|level| (rollback_time(&level.clone().into()), level.names().0)).max().unwrap();
    println!(
        "A rollback of 10 ticks: {time:.0?} in the slowest level, {name}; {:.0?} in a maze",
        rollback_time(&MatchData::default().into())
    );
    LINKS.into_iter().for_each(|(name, weather)| real_processes(name, weather));
}
