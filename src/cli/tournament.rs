//! `tournament`: ranks bots and programs, against each other or over the same levels.

use super::programs::{self, Length, Limits};
use super::standings::{row_json, table_words, tell_of_fouls};
use super::versus::Choices;
use super::{Console, Failure, Source};
use crate::contest::{Entrant, FIRST_SEED, Score, Table, Terms, Tournament};
use crate::file_manager::{FileError, write_file};
use crate::lang::Say;
use crate::program::{Breakdown, Echo};
use crate::seat::Players;
use clap::error::ErrorKind;
use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, process, thread};

/// The games of each pair, unless told.
const GAMES_A_PAIR: u32 = 10;
/// The seats come first, because `--levels` takes every argument that follows it.
const USAGE: &str = "tank-battle tournament <SEAT> <SEAT>... [OPTIONS]
       tank-battle tournament <SEAT>... --levels <LEVEL>... [OPTIONS]";

/// Whether Ctrl+C has been pressed, and how often that is looked at.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
const LOOK_AGAIN: Duration = Duration::from_millis(50);
/// The exit status by which shells know a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

/// The scores of each game that has been played, by the index of its fixture.
type Scores = BTreeMap<usize, Vec<Score>>;

/// What `tournament` is asked to do.
#[derive(clap::Args)]
#[command(override_usage = USAGE)]
#[command(mut_arg("seed", |seed| seed.help("Decides the matches, or where the tanks of a level start [default: 1]")))]
#[command(mut_arg("seconds", |seconds| seconds.requires("levels")))]
pub struct Request {
    /// Each is easy, normal, hard, or a program with its arguments, as one argument
    #[arg(value_name = "SEAT", required = true, value_parser = Entrant::parse)]
    seats: Vec<Entrant>,
    /// The games of each pair, or of each level [default: 10 a pair, 1 a level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    #[command(flatten)]
    choices: Choices,
    /// Instead of Versus, let each play these levels, stages or folders of them alone
    #[arg(long, value_name = "LEVEL", num_args = 1.., conflicts_with_all = ["rounds", "arena", "arenas", "maze_objects", "handicap"])]
    levels: Vec<Source>,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    limits: Limits,
    /// Play so many games at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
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

    let mut scores = Scores::new();
    let ended = play_until_interrupted(&tournament, request, &mut scores, console);
    let (played, games) = (scores.len(), tournament.fixtures.len());
    if played > 0 {
        publish(&Table::of(&tournament, scores), &tournament, request, console)?;
    }
    if played == games {
        return Ok(());
    }
    if let Err(breakdown) = ended {
        console.tell(&breakdown.say(console.lang));
    }
    Err(Failure::Words(console.lang.program_stopped(played, games)))
}

/// The games are played by other threads, so that Ctrl+C need not wait for any program. Those that
/// are then under way end with this process.
fn play_until_interrupted(
    tournament: &Arc<Tournament>,
    request: &Request,
    scores: &mut Scores,
    console: Console,
) -> Result<(), Breakdown> {
    let terms = Terms {
        // The lines of many programs at once would be of no use to anyone.
        echo: Echo::Off,
        longest: (!tournament.levels.is_empty()).then(|| request.length.ticks()),
        ..request.limits.terms()
    };
    let jobs =
        request.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN);
    let bar = console.progress_bar();
    bar.set_length(tournament.fixtures.len() as u64);
    ctrlc::set_handler(interrupt).map_err(|error| Breakdown::System(error.to_string()))?;

    let (tournament, (sender, games)) = (Arc::clone(tournament), mpsc::channel());
    let playing = thread::Builder::new().spawn(move || {
        tournament.play(terms, jobs, |fixture, scores| _ = sender.send((fixture, scores)))
    })?;
    while !IS_INTERRUPTED.load(Ordering::Relaxed) {
        match games.recv_timeout(LOOK_AGAIN) {
            Ok((fixture, game)) => {
                scores.insert(fixture, game);
                bar.inc(1);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return playing.join().unwrap_or_else(|payload| panic::resume_unwind(payload));
            }
        }
    }
    scores.extend(games.try_iter());
    Ok(())
}

/// A second Ctrl+C does not wait for the table.
fn interrupt() {
    if IS_INTERRUPTED.swap(true, Ordering::Relaxed) {
        process::exit(INTERRUPTED);
    }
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
        let sheet = table.to_csv(tournament, lang);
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
