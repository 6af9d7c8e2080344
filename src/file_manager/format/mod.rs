//! How data is spelled: text and bytes to values and back. Nothing here touches the disk.
//!
//! Parsing is apart from validating, so a draft with faults is read and written like any level.
//! `docs/formats.md` is the reference.

mod code;
mod contents;
mod error;
mod faults;
mod ledger;
mod level;
mod lines;
mod map_dat;
mod original;
mod original_code;
mod packing;
mod player;
mod port;
mod proof;
mod replay;
mod settings;
mod stage;
mod text;
mod wire;

pub use code::{Shared, find_codes, parse_code, write_code};
pub use contents::{Contents, decode};
pub use error::{FormatError, Problem};
pub use ledger::{Ledger, parse_ledger, write_ledger};
pub use level::{check_level, parse_level, write_level};
pub use map_dat::Maps;
pub use original::OriginalPlayer;
pub use original_code::parse_original_code;
pub use player::{parse_player, write_player};
pub use port::{Adjustment, Ported};
pub use proof::Proof;
pub use replay::{parse_replay, parse_replay_lazily, write_replay};
pub use settings::{parse_settings, write_settings};
pub use text::{TextError, check_name, is_control, tidy};

pub(super) use contents::{is_ours, most_bytes};

/// The most bytes in a level, stage, replay or `map.dat` file, a pasted text or an unpacked code.
pub const LARGEST_TEXT: usize = 1 << 20;
/// The most bytes in a player file.
pub const LARGEST_PLAYER_FILE: usize = 64 << 20;
/// The most custom levels that one player has.
pub const MOST_CUSTOM_LEVELS: usize = 5000;
