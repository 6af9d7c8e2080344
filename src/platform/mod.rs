//! The only folder that names SDL: the window and its loop, events, painting, fonts and audio.

mod audio;
mod brush;
mod captions;
mod damage;
mod desktop;
mod events;
mod fonts;
mod layers;
mod main_loop;
mod messages;
mod offscreen;
mod pacer;
mod pads;
mod painter;
mod queue;
mod smooth;
mod sprites;
mod stamp;
mod window;

pub use main_loop::run;
#[cfg(windows)]
pub use messages::join_terminal;
pub use messages::show_error;
pub use offscreen::Offscreen;
pub use smooth::draw_part;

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

fn sdl_color(Color([red, green, blue, alpha]): Color) -> sdl2::pixels::Color {
    sdl2::pixels::Color::RGBA(red, green, blue, alpha)
}

fn sdl_rect(rect: Rect) -> sdl2::rect::Rect {
    sdl2::rect::Rect::new(rect.left, rect.top, rect.size().x as u32, rect.size().y as u32)
}
