//! `bot`: lets one program play levels and stages.

use super::programs::{self, Length, Limits, Verdicts, foul_json};
use super::verify::{outcome_json, outcome_words};
use super::{Console, Failure, Source};
use crate::contest::{Entrant, FIRST_SEED, Finished, Terms, reseeded};
use crate::file_manager::{FileError, write_with_notes};
use crate::lang::Lang;
use crate::program::{Conditions, Foul};
use crate::run::{Level, Outcome, Replay};
use crate::seat::Seat;
use crate::session::{Audience, Broadcast};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// What `bot` is asked to do.
#[derive(clap::Args)]
pub struct Request {
    /// A program with its arguments, as one argument
    #[arg(value_name = "SEAT", value_parser = Entrant::parse)]
    seat: Entrant,
    /// Level or stage files, folders of them, share codes, or -
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<Source>,
    /// Start the tanks at other places, and give the enemies other chances
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Play each level so many times, each with the next seed
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: u32,
    #[command(flatten)]
    length: Length,
    #[command(flatten)]
    limits: Limits,
    /// Show the games in a window, with what the program asks to draw
    #[arg(long)]
    watch: bool,
    /// Write a replay of each game into this folder, with what the program drew and said
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// One game that has been played.
struct Attempt {
    replay: Replay,
    outcome: Outcome,
    seed: Option<u32>,
    finished: Finished,
}

/// Plays every level, and prints how each came out. A lost game is a result, and no failure.
pub fn play(request: Request, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let levels = programs::levels_of(&request.levels, console)?;
    if let Some(folder) = &request.out {
        fs::create_dir_all(folder).map_err(|error| FileError::disk(folder, &error))?;
    }
    programs::with_audience(request.watch.then_some(datas), console, move |audience| {
        play_each(&request, &levels, audience, console)
    })
}

fn play_each(
    request: &Request,
    levels: &[(Source, Level)],
    mut audience: Audience,
    console: Console,
) -> Result<(), Failure> {
    // A single game with no seed chosen has none: it is the level as it is written.
    let first_seed = request.seed.or((request.games > 1).then_some(FIRST_SEED));
    let (mut verdicts, mut file_names) = (Verdicts::new(console), BTreeSet::new());
    let (mut objects, mut wins) = (Vec::new(), 0);
    for (source, level) in levels {
        for game in 0..request.games {
            let seed = first_seed.map(|first| first.wrapping_add(game));
            let attempt = attempt(request, level, seed, &mut audience, &mut verdicts, console)?;
            if let Some(folder) = &request.out {
                let path = folder.join(new_file_name(source, seed, &mut file_names));
                source.keep_from(&path, console)?;
                let notes = attempt.finished.notes_of(Seat::FIRST, console.lang);
                write_with_notes(&path, &attempt.replay, &notes)?;
            }
            let words = attempt.words(console);
            if !request.json {
                console.print(&words)?;
            }
            audience.tell(|| Broadcast::Note(words));
            objects.push(attempt.json());
            wins += usize::from(attempt.outcome.won());
        }
    }
    console.print(&if request.json {
        serde_json::Value::from(objects).to_string()
    } else {
        console.lang.program_total(wins, objects.len())
    })
}

fn attempt(
    request: &Request,
    level: &Level,
    seed: Option<u32>,
    audience: &mut Audience,
    verdicts: &mut Verdicts,
    Console { lang }: Console,
) -> Result<Attempt, Failure> {
    let conditions =
        Conditions { keeps_notes: request.out.is_some(), ..request.limits.conditions() };
    let terms = Terms { conditions, longest: Some(request.length.ticks()) };
    let setup = reseeded(level, seed).into();
    let finished = programs::play_bout(&setup, &[&request.seat], terms, audience, verdicts)?;
    let ended = finished.replay().zip(finished.outcome());
    let (replay, outcome) = ended.ok_or_else(|| Failure::Words(lang.cli_too_long_to_record()))?;
    Ok(Attempt { replay, outcome, seed, finished })
}

impl Attempt {
    fn foul(&self) -> Option<&Foul> {
        self.finished.fouls[0].as_ref()
    }

    fn verdict(&self) -> &'static str {
        match self.foul() {
            Some(foul) => foul.offence.verdict(),
            None if self.finished.stop.is_some() => "unfinished",
            None => "ok",
        }
    }

    fn words(&self, Console { lang }: Console) -> String {
        let ending = self.finished.ending_words(lang);
        let mut words = outcome_words(&self.replay, &self.outcome, &ending, lang);
        words.extend(self.seed.map(|seed| lang.program_seed(seed)));
        if self.finished.stop.is_some() {
            words += &lang.program_verdict(self.verdict());
        }
        words
    }

    fn json(&self) -> serde_json::Value {
        let mut object = outcome_json(&self.replay, &self.outcome);
        object["ending"] = self.finished.ending_words(Lang::En).into();
        object["verdict"] = self.verdict().into();
        object["seed"] = self.seed.into();
        object["foul"] = self.foul().map(foul_json).into();
        object
    }
}

/// A name for a replay, after its level's file, that is not yet among those `taken`.
fn new_file_name(source: &Source, seed: Option<u32>, taken: &mut BTreeSet<String>) -> String {
    let path = if let Source::Path(path) = source { path } else { Path::new("level") };
    let mut stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    stem.extend(seed.map(|seed| format!("-seed-{seed}")));
    let (mut name, mut copies) = (format!("{stem}.replay"), 1);
    // Windows takes names that differ only in letter case for one.
    while !taken.insert(name.to_lowercase()) {
        copies += 1;
        name = format!("{stem}-{copies}.replay");
    }
    name
}
