//! What a player sees and presses: the pages without a window, and then the real window.

mod classic_picture;
mod desktop;
mod drawing;
mod editor;
mod importing;
mod menus;
mod play;
mod presses;
mod random;
mod slips;
mod text;
pub mod window;
