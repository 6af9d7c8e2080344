//! The Qt game's `map.dat`: stage after stage of 26 rows, each of 26 digits and a NUL.

use crate::classic::{Stage, Tiles};
use crate::file_manager::format::{FEWEST_DIGITS, tile};
use crate::lang::Lang;
use crate::run::Level;
use crate::texts::Texts;

const ROW_BYTES: usize = Tiles::SIDE + 1;
const STAGE_BYTES: usize = ROW_BYTES * Tiles::SIDE;
/// The file has only maps, so the pressure rises by one every so many stages.
const STAGES_PER_PRESSURE: usize = 4;

/// What a `map.dat` holds. Stages are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maps {
    /// Every whole stage.
    pub stages: Vec<Level>,
    /// The stages with cells that are no tile. The Qt game takes those as empty, and so do we.
    pub mended: Vec<usize>,
    /// The stage in the middle of which the file ends.
    pub cut_in: Option<usize>,
}

/// Whether `bytes` open as a `map.dat` does: mostly digits, in rows that mostly end in a NUL.
pub(super) fn looks_like_maps(bytes: &[u8]) -> bool {
    let rows = bytes.chunks_exact(ROW_BYTES).take(Tiles::SIDE);
    let is_row = |row: &&[u8]| {
        row.ends_with(&[0])
            && row.iter().filter(|byte| byte.is_ascii_digit()).count() >= FEWEST_DIGITS
    };
    rows.clone().filter(is_row).count() * 2 > rows.count()
}

/// Reads every whole stage.
pub(super) fn read(bytes: &[u8]) -> Maps {
    let (whole, rest) = bytes.as_chunks::<STAGE_BYTES>();
    let cut_in = (!rest.trim_ascii().is_empty()).then_some(whole.len() + 1);
    let mut maps = Maps { stages: Vec::new(), mended: Vec::new(), cut_in };
    for (number, bytes) in (1..).zip(whole) {
        let cells = bytes.chunks(ROW_BYTES).flat_map(|row| &row[..Tiles::SIDE]);
        let cells = cells.map(|&byte| tile(byte.into()));
        if cells.clone().any(|cell| cell.is_none()) {
            maps.mended.push(number);
        }
        let (least, most) = Stage::PRESSURE.into_inner();
        let mut stage = Stage {
            texts: Texts {
                name: Lang::En.stage_number(number),
                name_zh: Lang::Zh.stage_number(number),
                ..Texts::default()
            },
            seed: number as u32,
            pressure: least + (number / STAGES_PER_PRESSURE).min((most - least).into()) as u8,
            ..Stage::default()
        };
        Tiles::cells()
            .zip(cells)
            .for_each(|(at, cell)| stage.tiles.set(at, cell.unwrap_or_default()));
        maps.stages.push(stage.into());
    }
    maps
}
