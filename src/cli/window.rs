//! The commands that draw: the game itself, `play`, `watch` and `render`.

use super::{Console, Failure, Source};
use crate::classic::Players;
use crate::file_manager::format::Problem;
use crate::file_manager::{self, FileManager, shipped_campaign};
use crate::lang::Say;
use crate::platform::{self, Offscreen};
use crate::run::World;
use crate::view::ricochet::Palette;
use crate::view::{DrawOptions, Frame, SCREEN, Scene};
use crate::widget::{Start, Widget};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

/// Starts the game at its splash, or with the files to `open`.
pub fn start(open: Vec<PathBuf>, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let start = if open.is_empty() { Start::Splash } else { Start::Open(open) };
    let result = platform::run(Widget::new(FileManager::open(datas), console.lang, start));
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
    Ok(platform::run(Widget::new(FileManager::inspect(datas), console.lang, start))?)
}

/// Opens a run in the replay viewer, if it is whole.
pub fn watch(source: &Source, datas: PathBuf, console: Console) -> Result<(), Failure> {
    let replay = source.replay(console)?;
    replay.verify().map_err(|error| source.error(Problem::Replay(error)))?;
    Ok(platform::run(Widget::new(FileManager::inspect(datas), console.lang, Start::Watch(replay)))?)
}

/// Draws a level's first frame as a PNG file.
pub fn render(level: &Source, out: &Path, console: Console) -> Result<(), Failure> {
    level.keep_from(out, console)?;
    let level = level.level(console)?;
    let mut scene = Scene::new(&level, Palette::of(&level, shipped_campaign(level.mode())));
    let png = Offscreen::with((SCREEN.w as u32, SCREEN.h as u32), |picture| {
        let mut frame = Frame::new(console.lang, picture.measure());
        let options =
            DrawOptions { title: console.lang.pick(level.names()), ..DrawOptions::default() };
        scene.draw(&mut frame, &World::new(&level, Players::One), options);
        picture.paint(&frame.into_shapes())?;
        picture.png()
    })??;
    Ok(file_manager::write_file(out, &png)?)
}
