//! What a player sees and presses: the pages without a window, and then the real window.

mod challenges;
mod classic_picture;
mod desktop;
mod drawing;
mod editor;
mod editor_aids;
mod gamepad;
mod gamepad_alone;
mod importing;
mod large;
mod library;
pub mod look;
mod menus;
mod packs;
mod play;
mod presses;
mod qt;
mod random;
mod repainting;
mod rivals;
mod runs;
mod slips;
mod text;
mod together;
mod touch;
pub mod window;
