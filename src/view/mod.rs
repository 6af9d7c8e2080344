//! Turns read-only state into a list of shapes. Nothing here changes who wins, or names SDL.

mod blast;
pub mod classic;
mod draw_options;
mod effects;
mod endings;
mod figure;
mod frame;
pub mod icons;
mod inspect;
mod layer;
mod logo;
mod marks;
mod paint;
pub mod posters;
pub mod ricochet;
mod scene;
mod shot;
mod space;
pub mod splash;
pub mod sticks;
mod text;
pub mod theme;
pub mod versus;

pub use draw_options::{DrawOptions, Layout};
pub use effects::{Callout, Effect, Effects, confetti};
pub use endings::{ending, parade};
pub use figure::{Figure, Part};
pub use frame::{Easel, Frame, Measure, Pose, Shape};
pub use layer::{Layer, Still};
pub use logo::logo;
pub use marks::{draw_marks, draw_messages};
pub use scene::{Scene, emblem_of, preview};
pub use space::{Area, Camera, Edge, MIDDLE, Pos, SCREEN, ease_out, pos, radians};
pub use theme::{Align, Color, Style};

/// The font inside the executable. A browser fetches its own, from a room too.
#[cfg(feature = "network")]
pub static FONT: &[u8] = include_bytes!("../../fonts/wqy-microhei.ttc");
