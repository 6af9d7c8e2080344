//! The commands that draw: the game itself, `play`, `watch` and `render`.

use super::{Console, Failure, Source};
use crate::file_manager::format::Problem;
use crate::file_manager::{self, FileManager};
use crate::lang::{Say, words};
use crate::math::Ticks;
use crate::platform::{self, Offscreen};
use crate::run::Replay;
use crate::seat::Players;
use crate::series::theme_of_run;
use crate::session::{Advance, Session};
use crate::view::{DrawOptions, Frame, SCREEN, Scene};
use crate::widget::{Start, Widget};
use crate::work::advance_while;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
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
    platform::run(&mut widget)?;
    widget.refused_replay().map_or(Ok(()), |error| Err(refusal(error).into()))
}

/// Draws a level's first frame as a PNG file, or the frame of a run `at` some moment.
pub fn render(
    source: &Source,
    at: Option<Ticks>,
    out: &Path,
    console: Console,
) -> Result<(), Failure> {
    source.keep_from(out, console)?;
    let (mut session, names) = match at {
        Some(at) => {
            let replay = lasting_until(at, source, console)?;
            (Session::replaying(&replay), words::seat_names(console.lang, &replay))
        }
        None => (Session::new(source.level_to_draw(console)?, Players::One, |_| None), Vec::new()),
    };
    let setup = session.run().setup().clone();
    let mut scene = Scene::new(&setup, session.world(), theme_of_run(&setup));
    for _ in 0..at.unwrap_or_default().0 {
        let played = session.advance(Advance::Tick);
        scene.tick(session.world(), &played.events);
    }
    let draw = |picture: &mut Offscreen| {
        let mut frame = Frame::new(console.lang, picture.measure());
        let (title, aims) = (&words::title(console.lang, &setup), session.aims(1.0));
        scene.draw(
            &mut frame,
            session.world(),
            DrawOptions { title, aims, names: &names, blend: 1.0, ..DrawOptions::default() },
        );
        picture.paint(&frame.into_shapes())?;
        picture.png()
    };
    let png = Offscreen::with((SCREEN.w as u32, SCREEN.h as u32), draw).flatten()?;
    Ok(file_manager::write_file(out, &png)?)
}

/// The run of `source`, if it is whole and there is still something to see of it `at` that time.
fn lasting_until(at: Ticks, source: &Source, console: Console) -> Result<Replay, Failure> {
    let replay = source.replay(console)?;
    let (outcome, _) = replay.verify().map_err(|error| source.error(Problem::Replay(error)))?;
    if at > outcome.ticks + Scene::AFTERMATH {
        return Err(Failure::Words(
            console.lang.cli_run_is_over(&words::exact_time(console.lang, outcome.ticks)),
        ));
    }
    Ok(replay)
}
