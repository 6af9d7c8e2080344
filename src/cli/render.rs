//! `render`: a frame, a card or a clip, without a window.

use super::{Console, Failure, Source};
use crate::file_manager::format::Problem;
use crate::file_manager::{self, Contents};
use crate::lang::words;
use crate::math::Ticks;
use crate::pictures::{Film, Picture};
use crate::platform::Offscreen;
use crate::run::Replay;
use crate::view::{Frame, Layout, SCREEN, Scene};
use crate::work::finish;
use clap::Args;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Args)]
pub struct Request {
    /// A level or stage file, a replay, a share code, or -
    level: Source,
    /// The moment of the run, with its effects
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with_all = ["card", "from", "to"])]
    at: Option<Ticks>,
    /// Make a card to post, which holds the code
    #[arg(long, conflicts_with_all = ["from", "to"])]
    card: bool,
    /// Where a clip begins; without this and --to, it has the best of the run
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    from: Option<Ticks>,
    /// Where it ends
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    to: Option<Ticks>,
    /// The picture to write, or the clip
    #[arg(long, value_name = "F.png|F.gif")]
    out: PathBuf,
}

fn seconds(text: &str) -> Result<Ticks, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let millis = time.and_then(|time| time.as_millis().try_into().ok());
    millis.map(Ticks::from_millis).ok_or("it must be a number of seconds, such as 4.5")
}

pub fn render(request: &Request, console: Console) -> Result<(), Failure> {
    let Request { level: source, at, card, from, to, out } = request;
    source.keep_from(out, console)?;
    let extension = out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (is_a_still, is_a_clip) = (at.is_some() || *card, from.or(*to).is_some());
    let picture = match extension.as_str() {
        "gif" if !is_a_still => clip(request, console)?,
        "png" if *card => self::card(source, console)?,
        "png" if !is_a_clip => frame(source, *at, console)?,
        _ => return Err(Failure::Words(console.lang.cli_gif_is_for_clips())),
    };
    let size = picture.easel_size();
    let bytes = Offscreen::with(size, |easel| finish(picture.make(console.lang, easel)))?;
    let bytes = bytes.map_err(|cause| Failure::Words(console.lang.cannot_draw(&cause)))?;
    Ok(file_manager::write_file(out, &bytes)?)
}

/// A level's first frame, or the frame of a run `at` some moment.
fn frame(source: &Source, at: Option<Ticks>, console: Console) -> Result<Picture, Failure> {
    let mut film = match at {
        Some(at) => Film::of_run(
            &lasting_until(at, source.replay(console)?, source, console)?,
            console.lang,
        ),
        None => Film::of_level(source.level_to_draw(console)?),
    };
    finish(film.play_to(at.unwrap_or_default()));
    let draw = |easel: &mut Offscreen| {
        let mut frame = Frame::new(console.lang, easel);
        film.draw(&mut frame, Layout::Whole);
        Picture::Screen(frame.into_shapes())
    };
    Ok(Offscreen::with((SCREEN.w as u32, SCREEN.h as u32), draw)?)
}

/// That of the run in `source`, or else of its level.
fn card(source: &Source, console: Console) -> Result<Picture, Failure> {
    let run = match source.read(console.lang)? {
        Contents::Replay(replay) => replay.unpack(),
        contents => {
            let found = source.first_of(contents, console)?;
            match &found.proof {
                Some(proof) => proof.replay(&found.level),
                None => return Ok(Picture::LevelCard(source.playable(found)?)),
            }
        }
    };
    let run = run.map_err(|problem| source.error(problem))?;
    Ok(Picture::RunCard(lasting_until(Ticks::ZERO, run, source, console)?))
}

fn clip(
    Request { level: source, from, to, .. }: &Request,
    console: Console,
) -> Result<Picture, Failure> {
    let start = from.unwrap_or_default();
    let run = lasting_until(start, source.replay(console)?, source, console)?;
    if from.or(*to).is_none() {
        return Ok(Picture::Clip(run, None));
    }
    let last = run.recording.ticks() + Scene::AFTERMATH;
    let end = to.map_or(last, |to| to.min(last));
    if end <= start || end > start + Picture::LONGEST_CLIP {
        return Err(Failure::Words(console.lang.cli_clip_length(Picture::LONGEST_CLIP.seconds())));
    }
    Ok(Picture::Clip(run, Some(start..end)))
}

/// The `run` of `source`, if it is whole and there is still something to see of it `at` that time.
fn lasting_until(
    at: Ticks,
    run: Replay,
    source: &Source,
    console: Console,
) -> Result<Replay, Failure> {
    let (outcome, _) = run.verify().map_err(|error| source.error(Problem::Replay(error)))?;
    if at > outcome.ticks + Scene::AFTERMATH {
        let length = words::exact_time(console.lang, outcome.ticks);
        return Err(Failure::Words(console.lang.cli_run_is_over(&length)));
    }
    Ok(run)
}
