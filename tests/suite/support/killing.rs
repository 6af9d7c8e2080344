//! Kills a process while it saves. That process is a second run of the test that asks for it.

use super::Sandbox;
use std::io::{BufRead, BufReader, read_to_string};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};
use tank_battle::file_manager::FileManager;

/// Names the `datas` folder of the process that is to be killed.
const VICTIM: &str = "TANK_BATTLE_TEST_VICTIM";

/// In the process that is to be killed, calls `save` over and over, and reports each number that it
/// returns. In the test itself, does nothing.
pub fn if_to_be_killed(mut save: impl FnMut(&mut FileManager) -> u32) {
    if let Some(datas) = env::var_os(VICTIM) {
        let mut files = FileManager::open(datas.into());
        let first = files.players.all().next().map(|player| player.id());
        first.into_iter().for_each(|id| files.log_in(id, "").unwrap());
        for _ in 0..100_000 {
            eprintln!("{}", save(&mut files));
        }
        panic!("nobody killed this process");
    }
}

/// Starts that process, and kills it so many `microseconds` after its first save. Returns the last
/// number that it reported.
pub fn kill_after(microseconds: u64, sandbox: &Sandbox) -> u32 {
    let mut victim = Command::new(env::current_exe().unwrap());
    victim.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    victim.env(VICTIM, sandbox.datas()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut victim = victim.spawn().unwrap();
    let mut reports = BufReader::new(victim.stderr.take().unwrap());
    let mut said = String::new();
    reports.read_line(&mut said).unwrap();
    thread::sleep(Duration::from_micros(microseconds));
    victim.kill().unwrap();
    victim.wait().unwrap();
    said += &read_to_string(reports).unwrap();
    said.lines().last().unwrap().parse().expect(&said)
}
