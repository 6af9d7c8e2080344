//! The commands that open a window: the game itself, `play` and `watch`.

use super::{Console, Failure, Source};
use crate::file_manager::FileManager;
use crate::file_manager::format::Problem;
use crate::lang::Say;
use crate::platform;
use crate::widget::{Start, Widget};
use crate::work::advance_while;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::pin::pin;
use std::time::{Duration, Instant};

/// A replay that takes longer than this to check has the rest checked in the window.
const QUICK_CHECK: Duration = Duration::from_millis(50);

/// Starts the game at its splash, or with the files or the link to `open`.
pub fn start(open: Vec<Source>, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let start = match &open[..] {
        [] => Start::Splash,
        [Source::Code(link)] => Start::Link(link.clone()),
        files => Start::Open(files.iter().map(|file| file.name().to_owned()).collect()),
    };
    let result = platform::run(&mut Widget::open(datas, console.lang, start));
    // After a double-click nobody reads standard error.
    if let Err(error) = &result
        && !io::stderr().is_terminal()
    {
        platform::show_error(&console.lang.game_name(), &error.say(console.lang));
    }
    Ok(result?)
}

/// Goes straight into a level, as a guest.
pub fn play(level: &Source, datas: PathBuf, console: Console) -> Result<(), Failure> {
    open(Start::Play(level.level(console)?), datas, console)
}

/// Opens a window at `start`, which changes nothing in `datas`.
pub fn open(start: Start, datas: PathBuf, console: Console) -> Result<(), Failure> {
    Ok(platform::run(&mut Widget::new(FileManager::inspect(datas), console.lang, start))?)
}

/// Opens a run in the replay viewer, if it is whole.
pub fn watch(source: &Source, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let replay = source.replay(console)?;
    let (start, refusal) = (Instant::now(), |error| source.error(Problem::Replay(error)));
    let checked = advance_while(pin!(replay.verify_in_steps()), || start.elapsed() < QUICK_CHECK);
    checked.transpose().map_err(refusal)?;
    let mut widget = Widget::new(FileManager::inspect(datas), console.lang, Start::Watch(replay));
    if let Source::Path(path) = source {
        widget.show_notes_beside(path);
    }
    platform::run(&mut widget)?;
    widget.refused_replay().map_or(Ok(()), |error| Err(refusal(error).into()))
}
