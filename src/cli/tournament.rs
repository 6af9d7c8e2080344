//! `tournament`: ranks bots and programs, against each other or over the same levels.

use super::programs::{self, Length, Patience, Verdicts, foul_json};
use super::versus::Choices;
use super::{Console, Failure, Source};
use crate::contest::{Entrant, Fixture, Row, Seeds, Table, Terms, Tournament};
use crate::file_manager::{FileError, write_file};
use crate::lang::{Lang, words};
use crate::program::Echo;
use crate::seat::Players;
use serde_json::json;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

/// The games of each pair, unless told.
const GAMES_A_PAIR: u32 = 10;

/// What `tournament` is asked to do.
#[derive(clap::Args)]
#[command(mut_arg("seconds", |seconds| seconds.requires("levels")))]
pub struct Request {
    /// Each is easy, normal, hard, or a program with its arguments, as one argument
    #[arg(value_name = "SEAT", num_args = 2.., required = true, value_parser = Entrant::parse)]
    seats: Vec<Entrant>,
    /// The games of each pair, or of each level [default: 10 a pair, 1 a level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    #[command(flatten)]
    choices: Choices,
    /// Instead of Versus, let each play these levels, stages or folders of them alone
    #[arg(long, value_name = "LEVEL", num_args = 1.., conflicts_with_all = ["rounds", "arena"])]
    levels: Vec<Source>,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    patience: Patience,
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

/// Plays every game, and prints the table.
pub fn play(request: &Request, console: Console) -> Result<(), Failure> {
    let (tournament, lang) = (schedule(request, console)?, console.lang);
    let terms = Terms {
        timing: request.patience.timing(),
        // The lines of many programs at once would be of no use to anyone.
        echo: Echo::Off,
        longest: (!tournament.levels.is_empty()).then(|| request.length.ticks()),
    };
    let jobs =
        request.jobs.or(thread::available_parallelism().ok()).unwrap_or(NonZero::<usize>::MIN);
    let bar = console.progress_bar();
    bar.set_length(tournament.fixtures.len() as u64);
    let table = Table::of(&tournament, tournament.play(terms, jobs, || bar.inc(1)));
    drop(bar);

    tell_of_fouls(&table, &tournament, console);
    console.print(&if request.json {
        let rows = table.rows.iter().map(|row| row_json(row, &tournament));
        serde_json::Value::from_iter(rows).to_string()
    } else {
        table_words(&table, &tournament, lang)
    })?;
    if let Some(path) = &request.csv {
        let sheet = table.to_csv(&tournament, lang);
        write_file(path, &sheet.map_err(|error| FileError::disk(path, &error))?)?;
    }
    Ok(())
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
        let seeds = Seeds { first: request.choices.seed, count: request.games.unwrap_or(1) };
        Tournament::over_levels(entrants, levels.into_iter().map(|it| it.1).collect(), seeds)
    })
}

/// Each entrant's first foul, with what it takes to play that game again.
fn tell_of_fouls(table: &Table, tournament: &Tournament, console: Console) {
    let mut verdicts = Verdicts::new(console);
    for row in &table.rows {
        if let Some((fixture, foul)) = &row.first_foul {
            verdicts.tell(&tournament.entrants[row.entrant].name, foul);
            let game = fixture_words(&tournament.fixtures[*fixture], tournament, console.lang);
            console.tell(&format!("  {}", console.lang.program_fouls(row.fouls, &game)));
        }
    }
}

fn fixture_words(fixture: &Fixture, tournament: &Tournament, lang: Lang) -> String {
    let name = |entrant: usize| tournament.entrants[entrant].printed_name();
    let mut words = match fixture.seats[..] {
        [first, second] => lang.program_pairing(&name(first), &name(second)),
        _ => lang.program_level(&words::title(lang, &fixture.setup)),
    };
    words.extend(fixture.seed.map(|seed| lang.program_seed(seed)));
    words
}

fn row_json(row: &Row, tournament: &Tournament) -> serde_json::Value {
    json!({
        "seat": tournament.entrants[row.entrant].name,
        "wins": row.wins,
        "games": row.games,
        "rank": row.rank,
        "rank_range": row.rank_range,
        "percent_range": row.percent_range(),
        "stars": row.stars,
        "score": row.points,
        "wins_by_level": row.wins_by_level,
        "fouls": row.fouls,
        "foul": row.first_foul.as_ref().map(|(_, foul)| foul_json(foul)),
    })
}

/// The name comes last, so that the columns line up whatever its width is.
fn table_words(table: &Table, tournament: &Tournament, lang: Lang) -> String {
    let has_levels = !tournament.levels.is_empty();
    let headings = if has_levels { lang.program_level_headings() } else { String::new() };
    let mut lines = vec![lang.program_headings(&headings)];
    for row in &table.rows {
        let ([best, worst], [low, high]) = (row.rank_range, row.percent_range());
        let range = if best == worst { best.to_string() } else { format!("{best}-{worst}") };
        let (wins, share) = (format!("{}/{}", row.wins, row.games), format!("{low}-{high}%"));
        let mut line = format!("{:>4} {range:>9} {wins:>10} {share:>9}", row.rank);
        if has_levels {
            line += &format!(" {:>6} {:>8}", row.stars, row.points);
        }
        let name = tournament.entrants[row.entrant].printed_name();
        lines.push(format!("{line} {:>6}  {name}", row.fouls));
    }
    lines.push(lang.program_how_sure());
    lines.join("\n")
}
