//! Tank Battle (坦克大战).

pub mod bot;
pub mod classic;
pub mod game;
pub mod input;
pub mod lang;
pub mod math;
pub mod run;
