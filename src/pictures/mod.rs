//! Pictures to post: the screen, a card of a level or a run, and a clip. The game and `render` make
//! them in the same way, on an [`Easel`] and in [steps](crate::work).

mod card;
mod clip;
mod film;
mod highlight;

pub use film::Film;

use crate::file_manager::format::write_png;
use crate::lang::Lang;
use crate::math::Ticks;
use crate::run::{Level, Replay};
use crate::view::{Easel, SCREEN, Shape};
use std::error::Error;
use std::ops::Range;

/// Whatever SDL or an encoder has to say.
type Made = Result<Vec<u8>, Box<dyn Error>>;

/// What a picture is to be of. No level here has a fault, and each run is whole.
pub enum Picture {
    /// A frame.
    Screen(Vec<Shape>),
    /// A level, with its code.
    LevelCard(Level),
    /// A run, with its code.
    RunCard(Replay),
    /// The moment at which a run ends, in small.
    End(Replay),
    /// This part of a run, or else its best.
    Clip(Replay, Option<Range<Ticks>>),
}

impl Picture {
    /// The most of a run that a clip may show.
    pub const LONGEST_CLIP: Ticks = Ticks::from_seconds(60);

    /// That of a clip, and of the end of a run.
    pub const SMALL: (u32, u32) = clip::SIZE;

    /// The size in pixels of the easel that it needs.
    pub const fn easel_size(&self) -> (u32, u32) {
        match self {
            Self::Screen(_) => (SCREEN.w as u32, SCREEN.h as u32),
            Self::LevelCard(_) | Self::RunCard(_) => card::EASEL,
            Self::End(_) | Self::Clip(..) => clip::SIZE,
        }
    }

    /// How the name of its file ends.
    pub const fn extension(&self) -> &'static str {
        if let Self::Clip(..) = self { ".gif" } else { ".png" }
    }

    /// The bytes of that file, or else what has gone wrong.
    pub async fn make(self, lang: Lang, easel: &mut dyn Easel) -> Result<Vec<u8>, String> {
        let made = match self {
            Self::Screen(shapes) => screen(&shapes, easel).await,
            Self::LevelCard(level) => card::of_level(&level, lang, easel).await,
            Self::RunCard(run) => card::of_run(&run, lang, easel).await,
            Self::End(run) => end(&run, lang, easel).await,
            Self::Clip(run, Some(part)) => clip::of(&run, part, lang, easel).await,
            Self::Clip(run, None) => clip::of(&run, highlight::of(&run).await, lang, easel).await,
        };
        made.map_err(|error| error.to_string())
    }
}

async fn screen(shapes: &[Shape], easel: &mut dyn Easel) -> Made {
    Ok(write_png(SCREEN.w as u32, &easel.pixels_of(shapes)?, None).await?)
}

async fn end(run: &Replay, lang: Lang, easel: &mut dyn Easel) -> Made {
    let mut film = Film::of_run(run, lang);
    film.play_to(run.recording.ticks()).await;
    Ok(write_png(Picture::SMALL.0, &clip::pixels_of(&mut film, lang, easel)?, None).await?)
}
