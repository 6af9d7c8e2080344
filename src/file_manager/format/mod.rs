//! How data is spelled: text and bytes to values and back. Nothing here touches the disk.
//!
//! Parsing is apart from validating, so a draft with faults is read and written like any level.
//! `docs/formats.md` is the reference.

mod code;
mod error;
mod faults;
mod level;
mod lines;
mod packing;
mod proof;
mod replay;
mod stage;
mod text;
mod wire;

pub use code::{Shared, find_codes, parse_code, write_code};
pub use error::{FormatError, Problem};
pub use level::{check_level, parse_level, write_level};
pub use proof::Proof;
pub use replay::{parse_replay, parse_replay_lazily, write_replay};
pub use text::{TextError, check_name};

/// The most bytes in a level, stage, replay or `map.dat` file, a pasted text or an unpacked code.
pub const LARGEST_TEXT: usize = 1 << 20;
