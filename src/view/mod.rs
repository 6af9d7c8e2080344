//! Turns read-only state into a list of shapes. Nothing here changes who wins, or names SDL.

pub mod classic;
mod effects;
mod figure;
mod frame;
pub mod icons;
mod inspect;
pub mod ricochet;
mod scene;
mod space;
pub mod splash;
mod text;
pub mod theme;

pub use effects::{Effect, Effects, confetti, ease_out};
pub use figure::{Figure, Part};
pub use frame::{Frame, Layer, Pose, Shape};
pub use scene::{DrawOptions, Scene, preview, side_clear_of_fatal_shot, starts_low, tally};
pub use space::{Area, Camera, Pos, SCREEN, pos, radians};
pub use text::{Align, Measure, Style};
pub use theme::Color;
