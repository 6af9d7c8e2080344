//! What a player sees and presses: the pages without a window, and then the real window.

mod classic_picture;
mod drawing;
mod editor;
mod menus;
mod play;
mod random;
mod slips;
mod text;
mod window;
