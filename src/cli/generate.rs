//! `generate` and `estimate`: a level from a seed or a date, and how hard a level is.

use super::{Console, Destination, Failure, Source};
use crate::bot;
use crate::file_manager::{format, write_file};
use crate::series::{Grade, Recipe, make_puzzle};
use crate::work::finish;
use chrono::NaiveDate;
use serde_json::json;
use std::path::PathBuf;

/// What `generate` is asked to do.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
#[command(group = clap::ArgGroup::new("proved").args(["daily"]))]
pub struct Request {
    /// Any whole number up to 4294967295
    #[arg(long, value_name = "N", group = "source")]
    seed: Option<u32>,
    /// How hard it is
    #[arg(long, value_name = "1-10", default_value = "5", conflicts_with = "daily")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10))]
    difficulty: u32,
    /// The Daily level of this day, such as 2027-01-31
    #[arg(long, value_name = "DATE", group = "source", value_parser = date)]
    daily: Option<NaiveDate>,
    /// Make a puzzle
    #[arg(long, conflicts_with = "daily", group = "proved")]
    puzzle: bool,
    /// Write a run that solves it to this file
    #[arg(long, value_name = "REPLAY", requires = "proved")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    out: Destination,
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().map_err(|_| "it must be a year, a month and a day, such as 2027-01-31")
}

/// Prints the level as text, and writes its proof if that is asked for.
pub fn generate(request: &Request, console: Console) -> Result<(), Failure> {
    let seeded =
        Recipe::skirmish(request.seed.unwrap_or_default(), Grade::nearest(request.difficulty));
    let (level, proof) = if request.puzzle {
        finish(make_puzzle(seeded.seed, seeded.grade, seeded.seed))
    } else {
        finish(request.daily.map_or(seeded, Recipe::daily).make())
    };
    request.out.put(&format::write_level(&level), console)?;
    if let Some(file) = &request.proof {
        // Only now is the level's file there to be compared with.
        request.out.keep_from(file, console)?;
        write_file(file, format::write_replay(&proof).as_bytes())?;
    }
    Ok(())
}

/// Prints how the human-like bot fares in so many `runs`.
pub fn estimate(source: &Source, runs: u32, json: bool, console: Console) -> Result<(), Failure> {
    let bot::Estimate { runs, wins, perfect, never_hit } =
        finish(bot::estimate(&source.level(console)?, runs));
    never_hit
        .iter()
        .for_each(|enemy| console.tell(&console.lang.never_hit(&(enemy + 1).to_string())));
    console.print(&if json {
        json!({ "runs": runs, "won": wins, "perfect": perfect }).to_string()
    } else {
        console.lang.estimate_in_words(runs, wins, perfect)
    })
}
