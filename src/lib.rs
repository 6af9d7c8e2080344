//! Tank Battle (坦克大战).

pub mod classic;
pub mod math;
