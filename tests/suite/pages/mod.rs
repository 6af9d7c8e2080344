//! What a player sees and presses: the pages without a window, and then the real window.

mod challenges;
mod classic_picture;
mod desktop;
mod drawing;
mod editor;
mod gamepad;
mod importing;
pub mod look;
mod menus;
mod play;
mod presses;
mod qt;
mod random;
mod rivals;
mod runs;
mod slips;
mod text;
mod together;
pub mod window;
