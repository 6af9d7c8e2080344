//! `tournament`: ranks bots and programs, against each other or over the same levels.

use super::jobs::Jobs;
use super::programs::{self, Length, Limits};
use super::standings::{row_json, table_words, tell_of_fouls};
use super::versus::Choices;
use super::{Console, Failure, Source};
use crate::contest::{Entrant, FIRST_SEED, Scores, Table, Terms, Tournament};
use crate::file_manager::{FileError, write_file};
use crate::program::{Conditions, Echo};
use crate::seat::Players;
use clap::error::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

/// The games of each pair, unless told.
pub const GAMES_A_PAIR: u32 = 10;
/// The seats come first, because `--levels` takes every argument that follows it.
const USAGE: &str = "tank-battle tournament <SEAT> <SEAT>... [OPTIONS]
       tank-battle tournament <SEAT>... --levels <LEVEL>... [OPTIONS]";

/// What `tournament` is asked to do.
#[derive(clap::Args)]
#[command(override_usage = USAGE)]
#[command(mut_arg("seed", |seed| seed.help("Decides the matches, or where the tanks of a level start [default: 1]")))]
#[command(mut_arg("seconds", |seconds| seconds.requires("levels")))]
pub struct Request {
    /// Each is easy, normal, hard, expert, or a program with its arguments, as one argument
    #[arg(value_name = "SEAT", required = true, value_parser = Entrant::parse)]
    seats: Vec<Entrant>,
    /// The games of each pair, or of each level [default: 10 a pair, 1 a level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    #[command(flatten)]
    choices: Choices,
    /// Instead of Versus, let each play these levels, stages or folders of them alone
    #[arg(long, value_name = "LEVEL", num_args = 1.., conflicts_with_all = Choices::OF_MATCHES)]
    levels: Vec<Source>,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    jobs: Jobs,
    /// Write the table to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Plays every game, and prints the table. If it is stopped, that is the table so far.
pub fn play(request: &Request, console: Console) -> Result<(), Failure> {
    if request.seats.len() < 2 && request.levels.is_empty() {
        let message = "it takes two seats to play each other, or --levels for one to play alone";
        clap::Error::raw(ErrorKind::TooFewValues, format!("{message}\n\nUsage: {USAGE}\n")).exit();
    }
    let tournament = Arc::new(schedule(request, console)?);
    request.csv.as_deref().map_or(Ok(()), programs::check_writable)?;
    request.seats.iter().try_for_each(Entrant::check)?;

    // The lines of many programs at once would be of no use to anyone.
    let conditions = Conditions { echo: Echo::Off, ..request.limits.conditions() };
    let terms =
        Terms { conditions, longest: tournament.has_levels().then(|| request.length.ticks()) };
    let mut scores = Scores::new();
    let ended = request.jobs.play(&tournament, terms, &mut scores, console, |_, _| Ok(()));
    if !scores.is_empty() {
        publish(&Table::of(&tournament, &scores), &tournament, request, console)?;
    }
    ended
}

/// Prints the `table` and writes its file. If one of them fails, the other is still done.
fn publish(
    table: &Table,
    tournament: &Tournament,
    request: &Request,
    console: Console,
) -> Result<(), Failure> {
    let lang = console.lang;
    tell_of_fouls(table, tournament, console);
    let printed = console.print(&if request.json {
        let rows = table.rows.iter().map(|row| row_json(row, tournament));
        serde_json::Value::from_iter(rows).to_string()
    } else {
        table_words(table, tournament, lang)
    });
    if let Some(path) = &request.csv {
        let sheet = table.to_csv(tournament, |cell| cell.wins, lang);
        write_file(path, &sheet.map_err(|error| FileError::disk(path, &error))?)?;
    }
    printed
}

fn schedule(request: &Request, console: Console) -> Result<Tournament, Failure> {
    let (entrants, levels) =
        (request.seats.clone(), programs::levels_of(&request.levels, console)?);
    if let Some(csv) = &request.csv {
        let mut sources = levels.iter().map(|(source, _)| source).chain(&request.choices.arena);
        sources.try_for_each(|source| source.keep_from(csv, console))?;
    }
    Ok(if levels.is_empty() {
        let data = request.choices.data(Players::Two, console)?;
        Tournament::round_robin(entrants, &data, request.games.unwrap_or(GAMES_A_PAIR))
    } else {
        // A level as it is written would be won by moves that are learnt by heart.
        let seed = request.choices.seed.unwrap_or(FIRST_SEED);
        let levels = levels.into_iter().map(|(_, level)| level).collect();
        Tournament::over_levels(entrants, levels, seed, request.games.unwrap_or(1))
    })
}
