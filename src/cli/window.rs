//! The commands that draw: the game itself, `play`, `watch` and `render`.

use super::{Console, Failure, Source};
use crate::campaign::Chapter;
use crate::file_manager::format::Problem;
use crate::file_manager::{self, FileManager, shipped_campaign};
use crate::lang::Say;
use crate::platform::{self, Offscreen};
use crate::run::World;
use crate::seat::Players;
use crate::view::{DrawOptions, Frame, SCREEN, Scene};
use crate::widget::{Start, Widget};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A replay that takes longer than this to check has the rest checked in the window.
const QUICK_CHECK: Duration = Duration::from_millis(50);

/// Starts the game at its splash, or with the files to `open`.
pub fn start(open: Vec<PathBuf>, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let start = if open.is_empty() { Start::Splash } else { Start::Open(open) };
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
    let start = Start::Play(level.level(console)?);
    Ok(platform::run(&mut Widget::new(FileManager::inspect(datas), console.lang, start))?)
}

/// Opens a run in the replay viewer, if it is whole.
pub fn watch(source: &Source, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let replay = source.replay(console)?;
    let (start, refusal) = (Instant::now(), |error| source.error(Problem::Replay(error)));
    replay.verify_while(|| start.elapsed() < QUICK_CHECK).map_err(refusal)?;
    let mut widget = Widget::new(FileManager::inspect(datas), console.lang, Start::Watch(replay));
    platform::run(&mut widget)?;
    widget.refused_replay().map_or(Ok(()), |error| Err(refusal(error).into()))
}

/// Draws a level's first frame as a PNG file.
pub fn render(level: &Source, out: &Path, console: Console) -> Result<(), Failure> {
    level.keep_from(out, console)?;
    let level = level.level(console)?;
    let mut scene =
        Scene::new(&level, Chapter::of(&level, shipped_campaign(level.mode())).palette());
    let draw = |picture: &mut Offscreen| {
        let mut frame = Frame::new(console.lang, picture.measure());
        let options =
            DrawOptions { title: console.lang.pick(level.names()), ..DrawOptions::default() };
        scene.draw(&mut frame, &World::new(&level, Players::One), options);
        picture.paint(&frame.into_shapes())?;
        picture.png()
    };
    let png = Offscreen::with((SCREEN.w as u32, SCREEN.h as u32), draw).flatten()?;
    Ok(file_manager::write_file(out, &png)?)
}
