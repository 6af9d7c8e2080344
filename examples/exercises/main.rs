//! Checks your work on the exercises of `docs/exercises.md`.
//!
//! `cargo run --no-default-features --example exercises` checks all the files in `tasks/`, and
//! with `-- NAME` one of them. `--answers` checks those in `answers/` instead.

mod answers;
mod checks;
mod course;
mod tasks;

use checks::Failure;
use course::{EXERCISES, Exercise};
use std::process::ExitCode;
use std::{env, fs, io, panic};
use tank_battle::file_manager::format::write_replay;
use tank_battle::run::Replay;

fn main() -> ExitCode {
    let mut names: Vec<String> = env::args().skip(1).collect();
    let of_answers = names.iter().any(|name| name == "--answers");
    names.retain(|name| name != "--answers");
    let known = EXERCISES.map(|exercise| exercise.name);
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("There is no exercise {unknown:?}. There are: {}.", known.join(", "));
        return ExitCode::from(2);
    }

    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    let wanted: Vec<&Exercise> = EXERCISES.iter().filter(|it| is_wanted(it.name)).collect();
    let passed = wanted.iter().filter(|exercise| report(exercise, of_answers)).count();
    println!("{passed} of {} passed", wanted.len());
    if passed == wanted.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs one check, prints how it went, and says whether it passed.
fn report(exercise: &Exercise, of_answer: bool) -> bool {
    let check = if of_answer { exercise.check_answer } else { exercise.check_task };
    // A panic in one exercise should not cost the marks of the others.
    let verdict = panic::catch_unwind(check).unwrap_or_else(|_| Err(Failure::new("it panicked")));
    let Err(Failure { why, replay }) = verdict else {
        println!("pass  {}", exercise.name);
        return true;
    };
    println!("FAIL  {}: {why}", exercise.name);
    match replay.map(|replay| save(exercise.name, &replay)) {
        Some(Ok(path)) => println!("      To watch it, drop this file on the game: {path}"),
        Some(Err(error)) => println!("      Its replay could not be saved: {error}"),
        None => {}
    }
    false
}

/// Writes `replay` beside this program, under `target/`, and gives its path.
fn save(name: &str, replay: &Replay) -> io::Result<String> {
    let path = env::current_exe()?.with_file_name(format!("{name}.replay"));
    fs::write(&path, write_replay(replay))?;
    Ok(path.display().to_string())
}
