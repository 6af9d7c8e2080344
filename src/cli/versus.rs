//! `match`: lets bots and programs play Versus.

use super::programs::{self, Limits, Verdicts, foul_json};
use super::verify::{match_json, match_words};
use super::{Console, Failure, Source};
use crate::contest::{Entrant, Finished, Terms};
use crate::file_manager::{shipped_arenas, write_with_notes};
use crate::program::Conditions;
use crate::run::{Level, Notes, Setup};
use crate::seat::Players;
use crate::session::Broadcast;
use crate::versus::{MatchData, Venue};
use std::path::PathBuf;

/// What `match` is asked to do.
#[derive(clap::Args)]
pub struct Request {
    /// Two to four of easy, normal, hard, expert, or a program with its arguments, as one argument
    #[arg(value_name = "SEAT", num_args = 2..=Players::MOST, required = true, action = clap::ArgAction::Set, value_parser = Entrant::parse)]
    seats: Vec<Entrant>,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    limits: Limits,
    /// Show the match in a window, with what the programs ask to draw
    #[arg(long)]
    watch: bool,
    /// Write the match to this file, with what the programs drew and said beside it
    #[arg(long, value_name = "REPLAY")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What can be chosen of a match.
#[derive(clap::Args)]
pub struct Choices {
    /// Decides the mazes, the pick-ups and the bots' chances [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// The rounds that it takes to win
    #[arg(long, value_name = "N", default_value_t = MatchData::default().rounds)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(*MatchData::ROUNDS.end())))]
    rounds: u32,
    /// A level to play on, instead of a new maze each round
    #[arg(long, value_name = "LEVEL")]
    pub arena: Option<Source>,
    /// Play in the game's own arenas in turn: all, or one by its number, from 1 to 8
    #[arg(long, value_name = "all|N", value_parser = shipped, conflicts_with = "arena")]
    arenas: Option<Venue>,
    /// Put barrels, mirrors, portals and gates in the mazes
    #[arg(long, conflicts_with_all = ["arena", "arenas"])]
    maze_objects: bool,
    /// Give a shield to whoever is behind
    #[arg(long)]
    handicap: bool,
}

/// The arenas that `--arenas` names.
fn shipped(word: &str) -> Result<Venue, String> {
    let all = shipped_arenas();
    let chosen = match word.parse::<usize>() {
        Ok(number) if (1..=all.len()).contains(&number) => &all[number - 1..number],
        _ if word.eq_ignore_ascii_case("all") => all,
        _ => return Err(format!("it must be all, or a number from 1 to {}", all.len())),
    };
    Ok(Venue::Arenas(chosen.iter().filter_map(Level::arena).collect()))
}

impl Choices {
    /// Those that mean nothing for a level.
    pub const OF_MATCHES: [&str; 5] = ["rounds", "arena", "arenas", "maze_objects", "handicap"];

    /// The match, if so many `players` can play it.
    pub fn data(&self, players: Players, console: Console) -> Result<MatchData, Failure> {
        let venue = match (&self.arena, &self.arenas) {
            (Some(source), _) => Venue::Level(
                source
                    .level(console)?
                    .arena()
                    .ok_or(Failure::Words(console.lang.stage_is_no_arena()))?,
            ),
            (None, Some(arenas)) => arenas.clone(),
            (None, None) if self.maze_objects => Venue::MazesWithObjects,
            (None, None) => Venue::Mazes,
        };
        let usual = MatchData::default();
        let seed = self.seed.unwrap_or(usual.seed);
        let data = MatchData { seed, rounds: self.rounds, venue, handicap: self.handicap, ..usual };
        Setup::from(data.clone()).fault(players).map_or(Ok(data), |fault| Err(fault.into()))
    }
}

/// Plays the match to its end, and prints how it came out.
pub fn play(request: Request, datas: PathBuf, console: Console) -> Result<(), Failure> {
    if let (Some(arena), Some(out)) = (&request.choices.arena, &request.out) {
        arena.keep_from(out, console)?;
    }
    request.out.as_deref().map_or(Ok(()), programs::check_writable)?;
    let players = Players::ALL[request.seats.len() - 1];
    let setup = Setup::from(request.choices.data(players, console)?);
    programs::with_audience(request.watch.then_some(datas), console, move |mut audience| {
        let conditions =
            Conditions { keeps_notes: request.out.is_some(), ..request.limits.conditions() };
        let (entrants, terms) =
            (Vec::from_iter(&request.seats), Terms { conditions, longest: None });
        let mut verdicts = Verdicts::new(console);
        let finished = programs::play_bout(&setup, &entrants, terms, &mut audience, &mut verdicts)?;
        let words = report(&request, &finished, console)?;
        audience.tell(|| Broadcast::Note(words));
        let Some(out) = &request.out else { return Ok(()) };
        let replay =
            finished.replay().ok_or(Failure::Words(console.lang.cli_too_long_to_record()))?;
        let notes = Vec::from_iter(players.seats().map(|it| finished.notes_of(it, console.lang)));
        let names = request.seats.iter().map(Entrant::short_name);
        Ok(write_with_notes(out, &replay, &Notes::merged(names.zip(&notes)))?)
    })
}

/// Prints the result, and gives it in words for a window.
fn report(request: &Request, finished: &Finished, console: Console) -> Result<String, Failure> {
    let world = finished.run.world();
    let Some(fight) = world.versus() else { return Ok(String::new()) };
    let names: Vec<String> = request.seats.iter().map(Entrant::printed_name).collect();
    let mut object = match_json(fight, world);
    let words = match_words(fight, &finished.ending_words(console.lang), &names, console.lang);
    if finished.fouls.iter().any(Option::is_some) {
        object["fouls"] = finished.fouls.iter().map(|foul| foul.as_ref().map(foul_json)).collect();
    }
    console.print(&if request.json { object.to_string() } else { words.clone() })?;
    Ok(words)
}
