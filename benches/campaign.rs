//! How the bots fare in a campaign, as the rows of a Markdown table:
//! `cargo bench --bench campaign` for Ricochet, and with `-- stages` for Classic.
//!
//! The win rates are the same on every computer; only the solver's time is not.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use tank_battle::bot;
use tank_battle::file_manager::shipped_campaign;
use tank_battle::run::LevelKind;
use tank_battle::work::finish;

const RUNS: u32 = 200;
const TIME_LIMIT: Duration = Duration::from_secs(60);

fn main() {
    let stages = std::env::args().any(|argument| argument == "stages");
    let kind = if stages { LevelKind::Classic } else { LevelKind::Ricochet };
    println!("| Number | Name | Won | Perfect | Solved in |\n|---|---|---|---|---|");
    for (number, level) in (1..).zip(shipped_campaign(kind)) {
        let started = Instant::now();
        let solved = bot::solve(level, TIME_LIMIT, |_| ControlFlow::Continue(())).is_solved();
        let time = if solved { format!("{:.2?}", started.elapsed()) } else { "not solved".into() };
        let estimate = finish(bot::estimate(level, RUNS));
        let (won, perfect) = (estimate.win_percent(), estimate.perfect * 100 / RUNS);
        println!("| {number} | {} | {won}% | {perfect}% | {time} |", level.names().0);
    }
}
