//! `solve`: lets the solver search a level, and reports the best run that it found.

use super::verify::{outcome_json, outcome_words};
use super::{Console, Failure, Source};
use crate::bot::{self, Solution};
use crate::file_manager::format::{self, Problem};
use crate::file_manager::write_file;
use crate::lang::Say;
use crate::run::Level;
use crate::series::stored_solution;
use serde_json::json;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

/// What `solve` is asked to do.
#[derive(clap::Args)]
pub struct Request {
    /// A level or stage file, a share code, or -
    level: Source,
    /// Write the best run to this file, even if it is no solution
    #[arg(long, value_name = "REPLAY")]
    out: Option<PathBuf>,
    /// Give up after this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = parse_seconds)]
    seconds: Duration,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Prints the best run, and fails unless it has three stars or wins its stage.
pub fn solve(request: &Request, console: Console) -> Result<(), Failure> {
    let (source, lang) = (&request.level, console.lang);
    let level = source.level(console)?;
    request.out.iter().try_for_each(|out| source.keep_from(out, console))?;
    let solution =
        stored_solution(&level).unwrap_or_else(|| search(&level, request.seconds, console));
    let Solution { replay, outcome, never_hit } = &solution;
    if let Some(out) = &request.out {
        write_file(out, format::write_replay(replay).as_bytes())?;
    }
    if request.json {
        let (_, end) = replay.verify().map_err(|error| source.error(Problem::Replay(error)))?;
        let mut report = outcome_json(replay, outcome);
        report["solved"] = json!(solution.is_solved());
        report["never_hit"] = never_hit.iter().map(|index| index + 1).collect();
        report["checksum"] = json!(end.checksum().to_string());
        console.print(&report.to_string())?;
    } else {
        console.print(&outcome_words(replay, outcome, &outcome.ending.say(lang), lang))?;
    }
    if solution.is_solved() {
        Ok(())
    } else {
        Err(Failure::Words(solution.shortfall(request.seconds, lang)))
    }
}

/// Searches, with a bar on standard error if that is a terminal.
fn search(level: &Level, time_limit: Duration, console: Console) -> Solution {
    let millis = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
    let bar = console.progress_bar();
    bar.set_length(millis(time_limit));
    bot::solve(level, time_limit, |progress| {
        bar.set_message(console.lang.solve_progress(progress.attempts, progress.best.score));
        bar.set_position(millis(progress.elapsed));
        ControlFlow::Continue(())
    })
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}
