//! Tank Battle (坦克大战).

pub mod bot;
pub mod classic;
pub mod cli;
pub mod editor;
pub mod file_manager;
pub mod game;
pub mod input;
pub mod lang;
pub mod math;
pub mod platform;
pub mod run;
pub mod sound;
pub mod view;
pub mod widget;
