//! `tank-battle.com`, which runs `tank-battle.exe` in a terminal.
//!
//! A Windows program either always has a console, even on a double-click, or is never waited for by
//! cmd and PowerShell. The game is of the second kind and this is of the first. Both shells try
//! `.com` before `.exe`, so typing `tank-battle` starts this one.

use std::process::{self, Command};
use std::{env, io};

fn main() {
    process::exit(run_game().unwrap_or_else(|error| {
        eprintln!("Cannot start tank-battle.exe, which must lie beside this file: {error}");
        1
    }));
}

fn run_game() -> io::Result<i32> {
    // Ctrl+C reaches the game too. The shell must go on waiting while that prints its last words.
    ctrlc::set_handler(|| ()).ok();
    let game = env::current_exe()?.with_file_name("tank-battle.exe");
    let status = Command::new(game).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}
