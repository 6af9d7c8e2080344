//! The files of other programs: the Easyx game's, the Qt game's `map.dat`, and grids of symbols.
//!
//! `read` is the one way in for all of them, and an [`Import`] takes in a whole folder. None of
//! their files is ever changed. A pack's receipt and a player's file remember where they came
//! from, so a second import doubles nothing and undoes no later progress.

mod easyx;
mod encoding;
mod foreign;
mod garbled;
mod gathering;
mod ledger;
mod map_dat;
mod origin;
mod other_kinds;
mod packs;
mod players;
mod problem;
mod scan;
mod scores;
mod steps;
mod summary;
mod symbol_grid;

pub use easyx::{Adjustment, OriginalPlayer, parse_original_code};
pub use foreign::Foreign;
pub use gathering::read_folder;
pub use map_dat::Maps;
pub use problem::ForeignProblem;
pub use steps::{Import, Progress};
pub use summary::{Item, Summary};

pub(super) use encoding::encoding_of;
pub(super) use foreign::{most_bytes, read, stub_of_map_dat};
pub(crate) use scan::is_stray;
