//! The command line: its arguments, and a file for each group of subcommands.
//!
//! Results go to standard output and messages to standard error. The exit status is 0 for success,
//! 1 for bad input and 2, from `clap`, for bad usage.

mod bot;
mod check;
mod codes;
mod console;
mod destination;
mod generate;
mod grade;
mod help;
mod jobs;
mod network;
mod programs;
mod render;
mod saves;
mod simulate;
mod solve;
mod source;
mod standings;
mod tournament;
mod verify;
mod versus;
mod visit;
mod wildcards;
mod window;

use crate::file_manager::{self, Settings};
use crate::lang::Lang;
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use console::{Console, Failure};
use destination::Destination;
use source::Source;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Tank Battle (坦克大战). Without a command, starts the game.
#[derive(Parser)]
#[command(name = "tank-battle", version)]
#[command(subcommand_precedence_over_arg = true)]
struct Arguments {
    /// The folder of levels and saves [default: TANK_BATTLE_DATAS, else the game's own]
    #[arg(long, global = true, value_name = "DIR")]
    datas: Option<PathBuf>,
    /// The language [default: the one in the settings, else the system's]
    #[arg(
        long,
        global = true,
        ignore_case = true,
        hide_possible_values = true,
        value_name = "en|zh"
    )]
    lang: Option<Lang>,
    /// A level, a replay, a link or a folder to open, as a drop on the window does
    #[arg(value_name = "PATH", value_parser = OsStringValueParser::new().try_map(openable))]
    open: Vec<Source>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Goes straight into a level, as a guest
    Play {
        /// A level or stage file, a share code, or -
        level: Source,
    },
    /// Draws a level, a moment of a run, a card or a clip
    Render(render::Request),
    /// Opens a recorded run in the replay viewer
    Watch {
        /// A replay file, a share code with a proof, or -
        #[arg(value_name = "REPLAY|CODE")]
        replay: Source,
    },
    /// Validates files, folders or share codes, and prints each fault as file:line: cause
    Check {
        /// A file, a folder, a share code, or -
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<Source>,
    },
    /// Prints the share code of a level, or of a folder of them as a pack
    Encode {
        /// A level, stage or pack file, a folder, a share code, or -
        #[arg(value_name = "LEVEL|FOLDER")]
        level: Source,
        /// A replay that wins the level, for the code to carry
        #[arg(long, value_name = "REPLAY")]
        proof: Option<Source>,
        #[command(flatten)]
        out: Destination,
    },
    /// Prints the level or pack of a share code as text
    Decode {
        /// A share code, a file that holds one, or -
        code: Source,
        #[command(flatten)]
        out: Destination,
    },
    /// Takes in a pack, a backup, a datas folder, or a map.dat
    Import {
        /// A pack's code, or a folder or file, which is never changed
        #[arg(value_name = "PATH|CODE")]
        source: Source,
        /// Let the pack take the place of a friend's pack of that name, which is kept to be put back
        #[arg(long)]
        replace: bool,
    },
    /// Lists the players, with their stars and custom levels
    Players {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Searches for the best run; succeeds on three stars, or a won stage
    Solve(solve::Request),
    /// Prints a new level that is known to be winnable
    Generate(generate::Request),
    /// Reports how often a bot with human limits wins a level
    Estimate {
        /// A level or stage file, a share code, or -
        level: Source,
        /// How many runs it plays
        #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u32).range(1..=10_000))]
        runs: u32,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Lets a program play levels and stages
    Bot(bot::Request),
    /// Lets bots and programs play Versus
    Match(versus::Request),
    /// Ranks bots and programs, against each other or over the same levels
    Tournament(tournament::Request),
    /// Builds and plays each submission of a class, and writes a report for each student
    Grade(grade::Request),
    /// Runs copies of the game for a program that learns or searches
    Simulate(simulate::Request),
    /// Opens a room for others to join over the network
    Host(network::HostRequest),
    /// Joins a room
    Join(network::JoinRequest),
    /// Plays a recorded run again and reports what really happens
    Verify {
        /// A replay file, a share code with a proof, or -
        #[arg(value_name = "REPLAY|CODE")]
        replay: Source,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    crate::platform::join_terminal();
    let Arguments { datas, lang, open, command } = Arguments::try_parse_from(arguments())
        .unwrap_or_else(|error| {
            if error.kind() == ErrorKind::DisplayHelp {
                print_help();
            }
            error.exit()
        });
    if command.is_some() && !open.is_empty() {
        let message = "a PATH to open cannot come before a command";
        Arguments::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let datas = file_manager::locate(datas);
    let lang = language(lang, &datas);
    let console = Console { lang };
    let result = match command {
        Some(command) => run(command, datas, console),
        None => window::start(open, datas, console),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            console.tell(&failure.say(lang));
            ExitCode::FAILURE
        }
    }
}

fn language(asked: Option<Lang>, datas: &Path) -> Lang {
    asked.or_else(|| Settings::load(datas).0.language).unwrap_or_else(Lang::of_system)
}

/// Prints the help that the arguments ask for, in the language that they lead to, and exits.
fn print_help() {
    let others = arguments()
        .into_iter()
        .filter(|argument| !["-h", "--help", "help"].iter().any(|help| argument == help));
    let given = Arguments::command().ignore_errors(true).get_matches_from(others);
    let lang = language(
        given.get_one("lang").copied(),
        &file_manager::locate(given.get_one("datas").cloned()),
    );
    help::in_language(Arguments::command(), lang).get_matches_from(arguments());
}

fn arguments() -> Vec<OsString> {
    let arguments = env::args_os();
    if cfg!(windows) {
        arguments.flat_map(wildcards::expand).collect()
    } else {
        arguments.collect()
    }
}

/// A mistyped command must not open a window.
fn openable(argument: OsString) -> Result<Source, &'static str> {
    match Source::from(argument) {
        Source::Path(path) if path.exists() => Ok(Source::Path(path)),
        code @ Source::Code(_) => Ok(code),
        _ => Err("there is no such command, file or folder"),
    }
}

fn run(command: Command, datas: PathBuf, console: Console) -> Result<(), Failure> {
    match command {
        Command::Play { level } => window::play(&level, datas, console),
        Command::Render(request) => render::render(&request, console),
        Command::Watch { replay } => window::watch(&replay, datas, console),
        Command::Check { paths } => check::check(&paths, console),
        Command::Encode { level, proof, out } => {
            out.put(&codes::encode(&level, proof.as_ref(), console)?, console)
        }
        Command::Decode { code, out } => out.put(&codes::decode(&code, console)?, console),
        Command::Import { source, replace } => saves::import(&source, replace, datas, console),
        Command::Players { json } => saves::players(datas, json, console),
        Command::Solve(request) => solve::solve(&request, console),
        Command::Generate(request) => generate::generate(&request, console),
        Command::Estimate { level, runs, json } => generate::estimate(&level, runs, json, console),
        Command::Bot(request) => bot::play(request, datas, console),
        Command::Match(request) => versus::play(request, datas, console),
        Command::Tournament(request) => tournament::play(&request, console),
        Command::Grade(request) => grade::grade(&request, console),
        Command::Simulate(request) => simulate::serve(&request, console),
        Command::Host(request) => network::host(request, datas, console),
        Command::Join(request) => network::join(request, datas, console),
        Command::Verify { replay, json } => verify::verify(&replay, json, console),
    }
}
