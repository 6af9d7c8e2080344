//! `simulate`: answers a program's requests on standard input, until that is closed.

use super::console::after_writing;
use super::versus::Choices;
use super::{Console, Failure, Source};
use crate::contest::FIRST_SEED;
use crate::lang::Say;
use crate::math::{Angle, Ticks};
use crate::run::{Recording, Setup};
use crate::seat::{Players, Strength};
use crate::simulation::{AimFrom, BadRequest, Controls, Observation, Simulation, Task};
use std::io::{self, BufRead, Read, Write};

/// What `simulate` is asked to do.
#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.help("That of the first copy, until it is reset [default: 1]")))]
pub struct Request {
    /// A level or stage file, or a share code; without one, it is Versus
    #[arg(conflicts_with_all = Choices::OF_MATCHES)]
    level: Option<Source>,
    /// Run so many copies side by side
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=4096))]
    copies: u32,
    /// Play so many ticks in one step
    #[arg(long, value_name = "N", default_value = "4", value_parser = clap::value_parser!(u32).range(1..=500))]
    ticks: u32,
    /// Tell each state as numbers, or as a small picture
    #[arg(
        long,
        value_name = "numbers|picture",
        default_value = "numbers",
        hide_possible_values = true
    )]
    observe: Observation,
    /// Offer so many ways to fire
    #[arg(long, value_name = "N", default_value = "64")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Angle::FULL_TURN)))]
    aims: u32,
    /// Count them from the screen's right, or from the nearest enemy
    #[arg(long, value_name = "right|enemy", default_value = "right", hide_possible_values = true)]
    aim_from: AimFrom,
    /// Cut an episode off after so many seconds of play
    #[arg(long, value_name = "N", default_value = "300")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..i64::from(Recording::LONGEST.seconds())))]
    seconds: u32,
    /// The seats of a match that the program has [default: 1 against bots, else 2]
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = clap::value_parser!(u8).range(1..=4))]
    seats: Option<u8>,
    /// The bots in its other seats: easy, normal, hard or expert
    #[arg(long, value_name = "BOT", num_args = 1.., conflicts_with = "level", value_parser = strength)]
    against: Vec<Strength>,
    #[command(flatten)]
    choices: Choices,
}

fn strength(name: &str) -> Result<Strength, &'static str> {
    Strength::named(name).ok_or("it must be easy, normal, hard or expert")
}

/// A bad request gets an answer like any other, so that a typing error costs no saved state.
pub fn serve(request: &Request, console: Console) -> Result<(), Failure> {
    let first_seed = request.choices.seed.unwrap_or(FIRST_SEED);
    let mut simulation = Simulation::new(task(request, console)?, request.copies, first_seed);
    after_writing(converse(&mut simulation, console))
}

fn task(request: &Request, console: Console) -> Result<Task, Failure> {
    let Request { level, seats, against, aims, aim_from, .. } = request;
    let (setup, players) = match level {
        Some(level) => (Setup::from(level.level(console)?), Players::One),
        None => {
            let seats = seats.map_or(if against.is_empty() { 2 } else { 1 }, usize::from);
            let players =
                Players::with_count(seats + against.len()).filter(|&it| it > Players::One);
            let players = players.ok_or_else(|| Failure::Words(console.lang.simulate_seats()))?;
            (request.choices.data(players, console)?.into(), players)
        }
    };
    Ok(Task {
        setup,
        players,
        opponents: against.clone(),
        controls: Controls { aims: *aims, aim_from: *aim_from },
        observation: request.observe,
        step: Ticks(request.ticks),
        longest: Ticks::from_seconds(request.seconds),
    })
}

fn converse(simulation: &mut Simulation, Console { lang }: Console) -> io::Result<()> {
    let (mut input, mut line, mut answer) = (io::stdin().lock(), Vec::new(), Vec::new());
    send("ok", simulation.description().as_bytes())?;
    loop {
        line.clear();
        answer.clear();
        let most = Simulation::LONGEST_REQUEST;
        let answered = match input.by_ref().take(most as u64 + 1).read_until(b'\n', &mut line)? {
            0 => return Ok(()),
            length if length > most && !line.ends_with(b"\n") => {
                input.skip_until(b'\n')?;
                Err(BadRequest::TooLong)
            }
            _ => simulation.answer(&String::from_utf8_lossy(&line), &mut answer),
        };
        match answered {
            Ok(()) => send("ok", &answer)?,
            Err(error) => send("error", error.say(lang).as_bytes())?,
        }
    }
}

/// An answer is a line with its `kind` and its length, and then its `bytes`.
fn send(kind: &str, bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(&[format!("{kind} {}\n", bytes.len()).as_bytes(), bytes].concat())?;
    output.flush()
}
