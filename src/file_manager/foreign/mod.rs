//! Reads the files of other programs: the Easyx game's, the Qt game's `map.dat`, and grids of
//! symbols. `read` is the one way in for all of them.

mod easyx;
mod encoding;
mod map_dat;
mod other_kinds;
mod problem;
mod stray;
mod symbol_grid;

pub use easyx::{OriginalPlayer, parse_original_code};
pub use map_dat::Maps;
pub use problem::ForeignProblem;

pub(super) use encoding::encoding_of;
pub(crate) use stray::{is_stray, looks_like_a_level};

use crate::classic::Tiles;
use crate::file_manager::format::LARGEST_TEXT;
use crate::file_manager::{FileCause, Found};
use easyx::Original;
use encoding_rs::{Encoding, UTF_8};
use std::path::Path;

/// Room for 5,000 large codes. Decoding takes up to four times a file's size in memory.
const LARGEST_ORIGINAL_PLAYER: usize = 16 << 20;

/// What another program's file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// A level file of the Easyx game, or one of its codes.
    Levels(Vec<Found>),
    /// A player file of the Easyx game.
    Player(OriginalPlayer),
    /// The Qt game's `map.dat`.
    Maps(Maps),
    /// A stage as rows of symbols.
    Grid(Found),
}

impl Foreign {
    pub(super) fn into_levels(self) -> Result<Vec<Found>, ForeignProblem> {
        match self {
            Self::Levels(levels) => Ok(levels),
            Self::Grid(stage) => Ok(vec![stage]),
            Self::Maps(maps) if maps.stages.is_empty() => Err(ForeignProblem::MapsCut(1)),
            Self::Maps(maps) => Ok(maps.stages.into_iter().map(Found::from).collect()),
            Self::Player(_) => Err(ForeignProblem::IsPlayer),
        }
    }
}

/// Reads `bytes`, which are not ours. If they are text, they have this `encoding`.
pub(super) fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<Foreign, FileCause> {
    other_kinds::refuse_by_start(bytes)?;
    if bytes.len() <= LARGEST_TEXT && map_dat::looks_like_maps(bytes) {
        return Ok(Foreign::Maps(map_dat::read(bytes)));
    }
    let (text, encoding, had_errors) = encoding.decode(bytes);
    if symbol_grid::looks_like_grid(&text) {
        return symbol_grid::read(&text).map(Foreign::Grid);
    }
    match easyx::read(&text) {
        Ok(_) if had_errors => Err(ForeignProblem::Encoding(encoding.name()).into()),
        Ok(Original::Levels(levels)) => Ok(Foreign::Levels(levels)),
        Ok(Original::Player(player)) => Ok(Foreign::Player(player)),
        Err(FileCause::Foreign(_, ForeignProblem::NotUnderstood)) => {
            Err(other_kinds::what_it_seems(&text).into())
        }
        Err(cause) => Err(cause),
    }
}

/// The size limit of a large file that opens with `start`.
pub(super) fn most_bytes(start: &[u8]) -> Result<usize, ForeignProblem> {
    other_kinds::refuse_by_start(start)?;
    let is_player = easyx::starts_a_player(&UTF_8.decode(start).0);
    Ok(if is_player { LARGEST_ORIGINAL_PLAYER } else { LARGEST_TEXT })
}

/// With less than a row left of a `map.dat`, only its name tells what it was.
pub(super) fn stub_of_map_dat(path: &Path, bytes: &[u8]) -> Option<Foreign> {
    let stub = Maps { stages: Vec::new(), mended: Vec::new(), cut_in: Some(1) };
    (path.ends_with("map.dat") && bytes.len() <= Tiles::SIDE).then_some(Foreign::Maps(stub))
}
