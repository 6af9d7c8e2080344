//! The only folder that names SDL: the window and its loop, events, painting, fonts and audio.
//!
//! In a browser, `web` takes the place of the window and its loop.

mod audio;
mod brush;
mod captions;
mod damage;
#[cfg(feature = "window")]
mod desktop;
#[cfg(feature = "window")]
mod events;
mod fonts;
mod layers;
#[cfg(feature = "window")]
mod main_loop;
#[cfg(feature = "window")]
mod messages;
mod offscreen;
#[cfg(feature = "window")]
mod pacer;
mod pads;
mod painter;
mod queue;
mod smooth;
mod sprites;
mod stamp;
#[cfg(feature = "browser")]
mod web;
#[cfg(feature = "window")]
mod window;

#[cfg(all(windows, feature = "window"))]
pub use messages::join_terminal;
pub use smooth::draw_part;
#[cfg(feature = "window")]
pub use {main_loop::run, messages::show_error, offscreen::Offscreen};

use crate::lang::{Lang, Say};
use crate::math::Rect;
use crate::view::Color;

/// Why the game cannot be shown.
#[derive(Debug)]
pub enum Error {
    /// There is no screen to open a window on.
    NoDisplay,
    /// SDL failed, in its own words.
    Sdl(String),
}

/// What everything that calls SDL returns.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    fn sdl(cause: impl ToString) -> Self {
        Self::Sdl(cause.to_string())
    }

    fn into_cause(self) -> String {
        match self {
            Self::Sdl(cause) => cause,
            Self::NoDisplay => self.say(Lang::En),
        }
    }
}

impl From<String> for Error {
    fn from(cause: String) -> Self {
        Self::Sdl(cause)
    }
}

impl Say for Error {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoDisplay => lang.no_display(),
            Self::Sdl(cause) => lang.cannot_draw(cause),
        }
    }
}

/// Whether the picture goes to a browser, which wants the bytes of a pixel as red, green, blue and
/// opacity. SDL is fast only with blue first, so it is told of red as blue, and nothing need be converted.
const IS_FOR_A_BROWSER: bool = cfg!(target_os = "emscripten");

fn sdl_color(Color([red, green, blue, alpha]): Color) -> sdl2::pixels::Color {
    let (red, blue) = if IS_FOR_A_BROWSER { (blue, red) } else { (red, blue) };
    sdl2::pixels::Color::RGBA(red, green, blue, alpha)
}

fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.left, rect.top, rect.size().x as u32, rect.size().y as u32)
}
