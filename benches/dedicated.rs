//! What a dedicated room costs while four bots play match after match in it and eight computers watch.
//! It takes the number of matches as its argument.

// The tests' helpers can do more than is needed here.
#![allow(dead_code)]
#[path = "../tests/suite/support/sandbox.rs"]
mod sandbox;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use tank_battle::net::{Invitation, Joiner, Order, Roster, SharedExchange};
use tank_battle::seat::{Players, Strength, Who};
use tank_battle::session::{self, Advance, Session};
use tank_battle::versus::MatchData;

struct Computer {
    joiner: Joiner,
    game: Option<(SharedExchange, Session)>,
}

impl Computer {
    fn update(&mut self, now: Duration) {
        self.joiner.update(now).unwrap();
        if let Some(exchange) = self.joiner.take_new_game() {
            let setup = exchange.borrow().setup.clone();
            let session =
                Session::over_network(&exchange, |seat| session::bot(&setup, seat, Strength::Easy));
            self.game = Some((exchange, session));
        }
        if let Some((_, session)) = &mut self.game {
            (0..session.ticks_due(now, 1.0)).for_each(|_| _ = session.advance(Advance::Tick));
        }
    }

    fn has_finished(&self) -> bool {
        self.game.as_ref().is_some_and(|(exchange, _)| exchange.borrow().is_settled())
    }
}

/// Keeps `all` in the room until each `is_done`.
fn run_until(all: &mut [Computer], start: Instant, is_done: impl Fn(&Computer) -> bool) {
    while !all.iter().all(&is_done) {
        all.iter_mut().for_each(|computer| computer.update(start.elapsed()));
        std::thread::sleep(Duration::from_millis(4));
    }
}

/// The processor time of a process so far, and its resident megabytes.
fn cost_of(id: u32) -> (Duration, f64) {
    let process = Path::new("/proc").join(id.to_string());
    let first_number = |text: &str| text.split_whitespace().next()?.parse::<u64>().ok();
    let threads = std::fs::read_dir(process.join("task")).unwrap().flatten();
    let times = threads.flat_map(|it| std::fs::read_to_string(it.path().join("schedstat")));
    let busy = Duration::from_nanos(times.filter_map(|text| first_number(&text)).sum());
    let status = std::fs::read_to_string(process.join("status")).unwrap();
    let kilobytes = first_number(status.split_once("VmRSS:").unwrap().1).unwrap();
    (busy, kilobytes as f64 * 1024.0 / 1e6)
}

fn main() {
    let matches = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(100);
    let (sandbox, mut line) = (sandbox::Sandbox::new(), String::new());
    let mut command = sandbox.command();
    command.args(["host", "--bind", "127.0.0.1:0", "--dedicated"]);
    let mut room = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    BufReader::new(room.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let Invitation { addresses, code } = Invitation::find(&line).unwrap();
    let (mut all, start) = (Vec::new(), Instant::now());
    for _ in 0..Roster::MOST {
        let joiner = Joiner::to(addresses.clone(), Some(code.clone()), None, vec![Who::GUEST]);
        all.push(Computer { joiner, game: None });
        run_until(&mut all, start, |computer| computer.joiner.is_in());
    }
    assert_eq!(all[Roster::MOST - 1].joiner.roster().seats.len(), Players::MOST);
    let mut last = (Instant::now(), cost_of(room.id()).0);
    for seed in 1..=matches {
        all.iter_mut().for_each(|computer| computer.game = None);
        all[0]
            .joiner
            .order(&Order::Start(MatchData { seed, rounds: 1, ..MatchData::default() }.into()));
        run_until(&mut all, start, Computer::has_finished);
        if seed % 10 == 0 || seed == matches {
            let (busy, megabytes) = cost_of(room.id());
            let percent = 100.0 * (busy - last.1).div_duration_f64(last.0.elapsed());
            println!("Up to match {seed}: {percent:.1}% of a core, {megabytes:.1} MB");
            last = (Instant::now(), busy);
        }
    }
    room.kill().unwrap();
    room.wait().unwrap();
}
