//! `match`: lets bots play Versus without a window.

use super::verify::{match_json, match_words};
use super::{Console, Failure, Source};
use crate::bot::Bot;
use crate::file_manager::format::write_replay;
use crate::file_manager::write_file;
use crate::run::{Author, Commands, Replay, Run, Setup};
use crate::seat::{Players, Strength};
use crate::versus::MatchData;
use std::path::PathBuf;

/// What `match` is asked to do.
#[derive(clap::Args)]
pub struct Request {
    /// Two to four bots: easy, normal or hard
    #[arg(value_name = "SEAT", num_args = 2..=Players::MOST, required = true, action = clap::ArgAction::Set, value_parser = strength)]
    seats: Vec<Strength>,
    #[command(flatten)]
    choices: Choices,
    /// Write the match to this file
    #[arg(long, value_name = "REPLAY")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What can be chosen of a match.
#[derive(clap::Args)]
pub struct Choices {
    /// Decides the mazes, the pick-ups and the bots' chances
    #[arg(long, value_name = "N", default_value_t = MatchData::default().seed)]
    seed: u32,
    /// The rounds that it takes to win
    #[arg(long, value_name = "N", default_value_t = MatchData::default().rounds)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(*MatchData::ROUNDS.end())))]
    rounds: u32,
    /// A level to play on, instead of a new maze each round
    #[arg(long, value_name = "LEVEL")]
    arena: Option<Source>,
}

impl Choices {
    /// The match, if so many `players` can play it.
    pub fn data(&self, players: Players, console: Console) -> Result<MatchData, Failure> {
        let arena = match &self.arena {
            Some(source) => Some(
                source
                    .level(console)?
                    .arena()
                    .ok_or(Failure::Words(console.lang.stage_is_no_arena()))?,
            ),
            None => None,
        };
        let data =
            MatchData { seed: self.seed, rounds: self.rounds, arena, ..MatchData::default() };
        Setup::from(data.clone()).fault(players).map_or(Ok(data), |fault| Err(fault.into()))
    }
}

/// Plays the match to its end, and prints how it came out.
pub fn play(request: &Request, console: Console) -> Result<(), Failure> {
    if let (Some(arena), Some(out)) = (&request.choices.arena, &request.out) {
        arena.keep_from(out, console)?;
    }
    let players = Players::ALL[request.seats.len() - 1];
    let setup = Setup::from(request.choices.data(players, console)?);
    let bots = players
        .seats()
        .zip(&request.seats)
        .filter_map(|(seat, &strength)| Bot::new(&setup, seat, strength));
    let (mut bots, mut run) = (bots.collect::<Vec<_>>(), Run::new(setup.clone(), players));
    while run.world().outcome().is_none() {
        run.tick(Commands::of_each(players, |seat| bots[seat.index()].command(run.world())));
    }
    let names: Vec<String> =
        request.seats.iter().map(|strength| strength.name().to_owned()).collect();
    if let Some(fight) = run.world().versus() {
        console.print(&if request.json {
            match_json(fight, run.world()).to_string()
        } else {
            match_words(fight, run.world(), &names, console.lang)
        })?;
    }
    if let Some(out) = &request.out {
        let replay =
            run.replay(Author::Bot).ok_or(Failure::Words(console.lang.cli_too_long_to_record()))?;
        let replay = Replay { partners: vec![Author::Bot; players.count() - 1], ..replay };
        write_file(out, write_replay(&replay).as_bytes())?;
    }
    Ok(())
}

pub fn strength(name: &str) -> Result<Strength, &'static str> {
    Strength::named(name).ok_or("a seat is easy, normal or hard")
}
