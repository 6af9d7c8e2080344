//! How our own data is spelled: text and bytes to values and back. Nothing here touches the disk.
//!
//! Parsing is apart from validating, so a draft with faults is read and written like any level.
//! `docs/formats.md` is the reference.

mod backup;
mod challenges;
mod code;
mod error;
mod header;
mod ledger;
mod level;
mod lines;
mod lobby;
mod notes;
mod pack;
mod packing;
mod picture;
mod places;
mod player;
mod proof;
mod receipt;
mod replay;
mod settings;
mod setup;
mod stage;
mod text;
mod texts;
pub mod values;
mod wire;
mod wire_additions;
mod wire_pack;

pub use backup::{Part, PartKind, parse_backup, write_backup};
pub use code::{Code, Shared, find_codes, parse_code, write_code, write_link, write_pack_code};
pub use error::{FormatError, FormatErrors, Problem, TextError};
pub use ledger::{Ledger, parse_ledger, write_ledger};
pub use level::{parse_level, write_level};
pub use notes::{parse_mark, parse_notes, write_notes};
pub use pack::{parse_pack, write_pack};
pub use picture::write_png;
pub use player::{parse_player, write_player};
pub use proof::{Proof, command_number, command_of};
pub use receipt::{PackSource, Receipt, parse_receipt, write_receipt};
pub use replay::{PackedReplay, parse_replay, write_replay, write_run};
pub use settings::{parse_settings, write_settings};
pub use setup::{parse_setup, write_setup};
pub use text::{check_name, decode, tidy};

pub(super) use code::parse_code_within;
pub(super) use header::{Format, format_of, is_ours, kind_of};
pub(super) use level::{read_level, star_scores};
pub(super) use picture::{is_png, text_in_png};
pub(super) use places::{Place, Places, placed_faults, row_places};
pub(super) use player::salvage_player;
pub(super) use replay::read_replay;
pub(super) use stage::{FEWEST_DIGITS, looks_bare, tile};
pub(super) use text::numbered;

/// The most bytes in a level, stage, replay or `map.dat` file, a pasted text or an unpacked code.
pub const LARGEST_TEXT: usize = 1 << 20;
/// The most bytes in a player file, a backup, a program's notes and `imports.log`.
pub const LARGEST_PLAYER_FILE: usize = 64 << 20;
/// The most bytes in a picture that is searched for a code.
pub const LARGEST_PICTURE: usize = 16 << 20;
/// The most custom levels that one player has.
pub const MOST_CUSTOM_LEVELS: usize = 5000;

/// Fails if `text` has more than `most` bytes.
pub(super) fn check_size(text: &str, most: usize) -> Result<(), Problem> {
    if text.len() > most { Err(Problem::TooLarge(most)) } else { Ok(()) }
}
