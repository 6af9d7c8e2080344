//! `grade`: builds and plays each submission of a class, and writes a report for each student.

use super::jobs::Jobs;
use super::programs::{self, Length, Limits, Verdicts};
use super::standings::{row_json, table_words};
use super::tournament::GAMES_A_PAIR;
use super::versus::Choices;
use super::{Console, Failure, Source};
use crate::contest::{Entrant, Finished, Fixture, Table, Terms, Tournament};
use crate::file_manager::format::write_setup;
use crate::file_manager::{FileError, list_folder};
use crate::grading::{Grading, Journal, Note, Plan, SHEET};
use crate::pictures::Picture;
use crate::platform::Offscreen;
use crate::program::{Breakdown, Classroom, Conditions, Echo, Memory, Sandbox};
use crate::run::{Level, Replay, Setup};
use crate::seat::Players;
use crate::versus::MatchData;
use crate::work::finish;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The games of each level, unless told. One alone would be much a matter of luck.
const GAMES_A_LEVEL: u32 = 3;
const USAGE: &str = "tank-battle grade <FOLDER> --levels <LEVEL>... --out <FOLDER> [OPTIONS]
       tank-battle grade <FOLDER> --against <SEAT>... --out <FOLDER> [OPTIONS]";

/// What `grade` is asked to do.
#[derive(clap::Args)]
#[command(override_usage = USAGE)]
#[command(mut_arg("seed", |seed| seed.help("Repeat the grading that printed this seed [default: a secret one]")))]
#[command(mut_arg("seconds", |seconds| seconds.conflicts_with("against")))]
pub struct Request {
    /// The class's folder; each file or folder in it is one submission
    #[arg(value_name = "FOLDER")]
    class: PathBuf,
    /// Let each play these levels, stages or folders of them
    #[arg(long, value_name = "LEVEL", num_args = 1.., required_unless_present = "against")]
    #[arg(conflicts_with = "against", conflicts_with_all = Choices::OF_MATCHES)]
    levels: Vec<Source>,
    /// Let each play Versus against these bots or programs
    #[arg(long, value_name = "SEAT", num_args = 1.., value_parser = Entrant::parse)]
    against: Vec<Entrant>,
    /// Write the reports into this folder, or go on with the grading that is in it
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// The games against each opponent, or of each level [default: 10 an opponent, 3 a level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    /// Build and run submissions through this command, in which {} is their folder [default: bubblewrap, if installed]
    #[arg(long, value_name = "COMMAND", value_parser = Sandbox::parse)]
    wrap: Option<Sandbox>,
    /// Give a submission so many megabytes of memory
    #[arg(long, value_name = "MB", default_value = "512", value_parser = clap::value_parser!(u32).range(16..=1 << 20))]
    memory: u32,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    jobs: Jobs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What each submission plays.
enum Homework {
    Levels(Vec<Level>),
    Matches(MatchData),
}

/// Plays the games that the folder does not have yet, and writes its pages even if it is stopped.
pub fn grade(request: &Request, console: Console) -> Result<(), Failure> {
    let Request { out, jobs, .. } = request;
    let lang = console.lang;
    let conditions =
        Conditions { echo: Echo::Off, keeps_notes: true, ..request.limits.conditions() };
    let terms =
        Terms { conditions, longest: request.against.is_empty().then(|| request.length.ticks()) };
    let homework = homework(request, console)?;

    let hand_ins = hand_ins(request, console)?;
    let mut journal = open_journal(out, console)?;
    programs::check_writable(&out.join(SHEET))?;

    let mut classroom = open_classroom(request, console)?;
    let students = hand_ins.iter().map(|path| classroom.take(path).map(Entrant::from));
    let students = students.collect::<Result<Vec<_>, _>>()?;
    let seed = settle_the_plan(&mut journal, &homework, terms, request, console)?;
    let tournament = Arc::new(schedule(students, homework, seed, request));
    let mut grading = Grading::new(out, &tournament, journal, lang)?;
    let mut scores = grading.scores_so_far();
    console.tell(&match (scores.len(), tournament.fixtures.len()) {
        (0, games) => lang.grade_begins(hand_ins.len(), games),
        (played, games) => lang.grade_goes_on(played, games),
    });

    let ended = Offscreen::with(Picture::SMALL, |easel| {
        let mut paint = |run: &Replay| {
            let made = finish(Picture::End(run.clone()).make(lang, easel));
            made.map_err(|cause| Failure::Words(lang.cannot_draw(&cause)))
        };
        jobs.play(&tournament, terms, &mut scores, console, |index, game| {
            check_opponents(&tournament, &tournament.fixtures[index], game, console)?;
            grading.keep(index, game, &mut paint)
        })
    })?;
    let table = Table::of(&tournament, &scores);
    if let Some(kept) = grading.keep_an_edited_sheet()? {
        console.tell(&lang.grade_sheet_kept(&kept.to_string_lossy()));
    }
    let published = grading.publish(&table, &scores);
    tell_of_those_that_never_ran(&table, &tournament, console);

    print(&table, &tournament, seed, request.json, console)?;
    published?;
    console.tell(&format!(
        "{}\n{}",
        lang.grade_seed(seed),
        lang.grade_open(&grading.index().to_string_lossy())
    ));
    ended.map_err(|failure| Failure::Words(failure.say(lang) + &lang.grade_run_again()))
}

fn homework(request: &Request, console: Console) -> Result<Homework, Failure> {
    Ok(if request.against.is_empty() {
        let levels = programs::levels_of(&request.levels, console)?;
        Homework::Levels(levels.into_iter().map(|(_, level)| level).collect())
    } else {
        Homework::Matches(MatchData { seed: 0, ..request.choices.data(Players::Two, console)? })
    })
}

/// Fails if an opponent was put out of this `game` of `fixture`.
fn check_opponents(
    tournament: &Tournament,
    fixture: &Fixture,
    game: &Finished,
    console: Console,
) -> Result<(), Failure> {
    for (&entrant, foul) in fixture.seats.iter().zip(&game.fouls) {
        if let Some(foul) = foul.as_ref().filter(|_| entrant >= tournament.ranked().len()) {
            Verdicts::new(console).tell(tournament.entrants[entrant].name(), foul);
            return Err(Failure::Words(console.lang.grade_opponent_fouled()));
        }
    }
    Ok(())
}

/// What lies in the class's folder, but for gradings and the levels themselves.
fn hand_ins(
    Request { class, levels, out, .. }: &Request,
    console: Console,
) -> Result<Vec<PathBuf>, Failure> {
    let ours = levels.iter().map(Source::name).chain([out.as_path()]);
    let ours = Vec::from_iter(ours.flat_map(Path::canonicalize));
    let is_ours = |path: &Path| {
        Journal::is_in(path) || path.canonicalize().is_ok_and(|it| ours.contains(&it))
    };
    let mut paths = list_folder(class)?;
    paths.retain(|path| Classroom::is_a_submission(path) && !is_ours(path));
    if paths.is_empty() {
        return Err(Failure::Words(console.lang.grade_no_submissions(&class.to_string_lossy())));
    }
    Ok(paths)
}

fn open_journal(out: &Path, Console { lang }: Console) -> Result<Journal, Failure> {
    fs::create_dir_all(out).map_err(|error| FileError::disk(out, &error))?;
    if !Journal::is_in(out) && !list_folder(out)?.is_empty() {
        return Err(Failure::Words(lang.grade_out_is_not_empty(&out.to_string_lossy())));
    }
    Journal::open(out)?
        .ok_or_else(|| Failure::Words(lang.grade_out_is_busy(&out.to_string_lossy())))
}

/// Says so if it has no sandbox, before anything of a student's is run.
fn open_classroom(request: &Request, console: Console) -> Result<Classroom, Failure> {
    let open = |sandbox: Sandbox| {
        Classroom::new(sandbox, Memory::megabytes(request.memory), &[&request.class, &request.out])
    };
    match request.wrap.clone().unwrap_or_else(Sandbox::of_this_computer) {
        Sandbox::None => {
            console.tell(&console.lang.grade_no_sandbox());
            Ok(open(Sandbox::None)?)
        }
        sandbox => {
            let mut classroom = open(sandbox)?;
            classroom.try_the_sandbox()?;
            Ok(classroom)
        }
    }
}

/// Gives the first seed. A folder keeps that of its first grading, and with a game in it takes no
/// other homework.
fn settle_the_plan(
    journal: &mut Journal,
    homework: &Homework,
    Terms { conditions, longest }: Terms,
    request: &Request,
    console: Console,
) -> Result<u32, Failure> {
    let setups = match homework {
        Homework::Levels(levels) => levels.iter().cloned().map(Setup::from).collect(),
        Homework::Matches(data) => vec![Setup::from(data.clone())],
    };
    let played = crc32fast::hash(String::from_iter(setups.iter().map(write_setup)).as_bytes());
    let opponents = Vec::from_iter(request.against.iter().map(Entrant::name));
    let limits = (conditions.timing, longest, request.memory);
    let terms = format!("{} {played:08x} {opponents:?} {limits:?}", env!("CARGO_PKG_VERSION"));
    let seed = match request.choices.seed.or(journal.plan().map(|plan| plan.seed)) {
        Some(seed) => seed,
        None => getrandom::u32().map_err(|error| Breakdown::System(error.to_string()))?,
    };
    let plan = Plan { seed, terms };
    if journal.plan() != Some(&plan) {
        if journal.has_games() {
            let out = request.out.to_string_lossy();
            return Err(Failure::Words(console.lang.grade_out_is_another(&out)));
        }
        journal.add(Note::Plan(plan))?;
    }
    Ok(seed)
}

fn schedule(
    students: Vec<Entrant>,
    homework: Homework,
    seed: u32,
    request: &Request,
) -> Tournament {
    match homework {
        Homework::Levels(levels) => {
            Tournament::over_levels(students, levels, seed, request.games.unwrap_or(GAMES_A_LEVEL))
        }
        Homework::Matches(data) => {
            let games = request.games.unwrap_or(GAMES_A_PAIR);
            Tournament::against(students, &request.against, &MatchData { seed, ..data }, games)
        }
    }
}

/// The teacher can often mend that, as by unpacking an archive.
fn tell_of_those_that_never_ran(table: &Table, tournament: &Tournament, console: Console) {
    for row in &table.rows {
        if let Some((_, foul)) = row.first_foul.as_ref().filter(|(_, it)| it.is_before_the_start())
        {
            console.tell(&foul.headline(tournament.entrants[row.entrant].name(), console.lang));
        }
    }
}

fn print(
    table: &Table,
    tournament: &Tournament,
    seed: u32,
    json: bool,
    console: Console,
) -> Result<(), Failure> {
    if !json {
        return console.print(&table_words(table, tournament, console.lang));
    }
    let rows = table.rows.iter().map(|row| {
        let mut object = row_json(row, tournament);
        object["seed"] = seed.into();
        if tournament.has_levels() {
            object["stars_by_level"] = row.cells.iter().map(|cell| cell.marks).collect();
        }
        object
    });
    console.print(&serde_json::Value::from_iter(rows).to_string())
}
