//! What the commands that seat programs share: their options, playing one bout, and the verdicts.

use super::{Console, Failure, Source};
use crate::contest::{Bout, Entrant, Finished, Terms};
use crate::file_manager::{self, FileError, FileManager};
use crate::lang::{Lang, Say};
use crate::math::Ticks;
use crate::platform;
use crate::program::{Conditions, Echo, Foul, Timing};
use crate::run::{Level, Recording, Setup};
use crate::session::{Audience, Broadcast, Turn};
use crate::widget::{Start, Widget};
use serde_json::json;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{mem, panic, thread};

/// How long a program is waited for.
#[derive(clap::Args)]
pub struct Patience {
    /// Wait for a program for ever, as a debugger needs
    #[arg(long)]
    no_timeout: bool,
}

impl Patience {
    /// Those of a room, where standard error is shown.
    pub fn conditions(&self) -> Conditions {
        let timing = if self.no_timeout { Timing::Unlimited } else { Timing::EachAnswer };
        Conditions { timing, echo: Echo::On, keeps_notes: false }
    }
}

/// How long a program may take, where the game waits for it.
#[derive(clap::Args)]
pub struct Limits {
    /// Give a program so many seconds for all its answers in one game
    #[arg(long, value_name = "N", default_value = "300", conflicts_with = "no_timeout")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    time_limit: u32,
    #[command(flatten)]
    patience: Patience,
}

impl Limits {
    /// Those for programs whose standard error is shown, and of which no notes are kept.
    pub fn conditions(&self) -> Conditions {
        let whole_game = Timing::Game(Duration::from_secs(self.time_limit.into()));
        let timing = if self.patience.no_timeout { Timing::Unlimited } else { whole_game };
        Conditions { timing, ..self.patience.conditions() }
    }
}

/// How long a level may last.
#[derive(clap::Args)]
pub struct Length {
    /// Give a level up after so many seconds of play
    #[arg(long, value_name = "N", default_value = "600")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Recording::LONGEST.seconds())))]
    seconds: u32,
}

impl Length {
    pub fn ticks(&self) -> Ticks {
        Ticks::from_seconds(self.seconds)
    }
}

/// Every level in each source, which may be a folder or a pack.
pub fn levels_of(sources: &[Source], console: Console) -> Result<Vec<(Source, Level)>, Failure> {
    let mut levels = Vec::new();
    for source in sources {
        let files = match source {
            Source::Path(folder) if folder.is_dir() => {
                let mut paths = file_manager::list_folder(folder)?;
                paths.retain(|path| path.is_file() && file_manager::is_level_name(path));
                paths.into_iter().map(Source::Path).collect()
            }
            _ => vec![source.clone()],
        };
        if files.is_empty() {
            let folder = source.name().to_string_lossy();
            return Err(Failure::Words(console.lang.program_no_levels(&folder)));
        }
        for file in files {
            levels.extend(file.levels(console)?.into_iter().map(|level| (file.clone(), level)));
        }
    }
    Ok(levels)
}

/// Finds out now, and not after the games, whether the file at `path` can be written. It is not changed.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    let check = || match fs::metadata(path) {
        Ok(about) if about.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(about) if about.is_file() => {
            // On Windows this fails while a spreadsheet has the file open.
            File::options().write(true).open(path)?;
            // The new file is written beside the old one.
            tempfile::tempfile_in(fs::canonicalize(path)?.with_file_name("")).map(drop)
        }
        // Opening a pipe would tell its reader that nothing more comes.
        Ok(_) => Ok(()),
        Err(_) if path.is_symlink() => Ok(()),
        Err(_) => File::create_new(path).map(drop).and_then(|()| fs::remove_file(path)),
    };
    check().map_err(|error| FileError::disk(path, &error))
}

/// Runs `play` for nobody, or for a window that opens on these `datas`.
pub fn with_audience(
    datas: Option<PathBuf>,
    console: Console,
    play: impl FnOnce(Audience) -> Result<(), Failure> + Send + 'static,
) -> Result<(), Failure> {
    let Some(datas) = datas else { return play(Audience::default()) };
    let (audience, broadcast) = Audience::of_a_window();
    let playing = thread::spawn(move || play(audience).map_err(|it| it.say(console.lang)));
    let start = Start::Spectate(broadcast);
    let mut widget = Widget::new(FileManager::inspect(datas), console.lang, start);
    if let Err(error) = platform::run(&mut widget) {
        // Dropping it would let the bouts go on unseen, and print results beside the error.
        mem::forget(widget);
        return Err(error.into());
    }
    drop(widget);
    playing.join().unwrap_or_else(|payload| panic::resume_unwind(payload)).map_err(Failure::Words)
}

/// Plays one bout to its end, and tells of each foul as it happens. A program that cannot be
/// started is bad input, and no result.
pub fn play_bout(
    setup: &Setup,
    entrants: &[&Entrant],
    terms: Terms,
    audience: &mut Audience,
    verdicts: &mut Verdicts,
) -> Result<Finished, Failure> {
    let names = || entrants.iter().map(|entrant| entrant.short_name()).collect();
    audience.tell(|| Broadcast::Begin(setup.clone(), names()));
    let (mut bout, lang) = (Bout::start(setup, entrants, terms)?, verdicts.console.lang);
    if let Some((entrant, foul)) = culprits(entrants, &bout).next() {
        let words = foul.headline(entrant.name(), lang);
        audience.tell(|| Broadcast::Note(words.clone()));
        return Err(Failure::Words(words));
    }
    while !bout.is_over() {
        let (tick, commands) = (bout.ticks(), bout.tick()?);
        audience.tell(|| Broadcast::Turn(Turn { commands, marks: bout.marks() }));
        for (entrant, foul) in culprits(entrants, &bout).filter(|(_, foul)| foul.tick == tick) {
            verdicts.tell(entrant.name(), foul);
            audience.tell(|| Broadcast::Note(foul.headline(&entrant.short_name(), lang)));
        }
    }
    Ok(bout.finish())
}

/// Those of the `entrants` who are out of `bout`, each with its foul.
fn culprits<'a>(
    entrants: &[&'a Entrant],
    bout: &'a Bout,
) -> impl Iterator<Item = (&'a Entrant, &'a Foul)> {
    entrants.iter().zip(bout.fouls()).filter_map(|(&entrant, foul)| Some((entrant, foul?)))
}

/// Tells of fouls on standard error.
pub struct Verdicts {
    console: Console,
    has_advised: bool,
}

impl Verdicts {
    pub fn new(console: Console) -> Self {
        Self { console, has_advised: false }
    }

    /// Tells of a `foul` of the program of this `name`.
    pub fn tell(&mut self, name: &str, foul: &Foul) {
        let lang = self.console.lang;
        let mut lines = foul.evidence(lang);
        if let Some(advice) = foul.advice(lang).filter(|_| !self.has_advised) {
            self.has_advised = true;
            lines.push(advice);
        }
        self.console.tell(&foul.headline(name, lang));
        lines.iter().for_each(|line| self.console.tell(&format!("  {line}")));
    }
}

/// The `--json` of a foul, which is the same in every language.
pub fn foul_json(foul: &Foul) -> serde_json::Value {
    json!({
        "verdict": foul.offence.verdict(),
        "cause": foul.offence.say(Lang::En),
        "tick": foul.tick.0,
        "line": foul.line.as_ref().map(|line| &line.text),
        "line_number": foul.line.as_ref().map(|line| line.number),
        "stderr": foul.errors().join("\n"),
    })
}
