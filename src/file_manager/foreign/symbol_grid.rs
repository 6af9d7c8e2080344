//! The commonest public form of Battle City stages: 26 rows of 26 symbols.

use super::ForeignProblem;
use crate::classic::{Stage, Tile, Tiles};
use crate::file_manager::format::{numbered, row_places};
use crate::file_manager::{FileCause, Found};
use crate::run::Level;

/// So many rows of nothing but symbols show that a text is meant as a grid.
const FEWEST_ROWS: usize = 8;

fn tile(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '.' => Tile::Empty,
        '#' => Tile::Brick,
        '@' => Tile::Steel,
        '%' => Tile::Grass,
        '~' => Tile::Water,
        '-' => Tile::Ice,
        _ => return None,
    })
}

fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

/// Each row with the number of its line. A row may begin with `#`, so a title or a comment is told
/// by its words.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered(text).filter(|(_, line)| {
        let tiles = symbols(line).filter_map(tile).count();
        let is_comment = line.starts_with("# ") && line.contains(char::is_alphanumeric);
        tiles > 1 && tiles * 2 > symbols(line).count() && !is_comment
    })
}

pub(super) fn looks_like_grid(text: &str) -> bool {
    let whole = rows(text).filter(|(_, row)| symbols(row).all(|it| tile(it).is_some())).count();
    whole >= FEWEST_ROWS && whole * 2 > numbered(text).filter(|(_, line)| !line.is_empty()).count()
}

/// Reads the stage, which has no name and the default enemies.
pub(super) fn read(text: &str) -> Result<Found, FileCause> {
    let rows: Vec<(usize, &str)> = rows(text).collect();
    let mut widths: Vec<usize> = rows.iter().map(|(_, row)| symbols(row).count()).collect();
    widths.sort_unstable();
    let usual_width = widths.get(widths.len() / 2).copied().unwrap_or_default();
    if (usual_width, rows.len()) != (Tiles::SIDE, Tiles::SIDE) {
        return Err(ForeignProblem::OtherGrid(usual_width, rows.len()).into());
    }
    let mut stage = Stage::default();
    for (tiles, &(line, row)) in stage.tiles.0.iter_mut().zip(&rows) {
        *tiles = read_row(row).map_err(|problem| FileCause::Foreign(Some(line), problem))?;
    }
    let places = row_places(rows.iter().map(|&(line, _)| line));
    Ok(Found { places, ..Level::from(stage).into() })
}

fn read_row(row: &str) -> Result<[Tile; Tiles::SIDE], ForeignProblem> {
    let tiles = symbols(row).map(|symbol| tile(symbol).ok_or(ForeignProblem::Symbol(symbol)));
    let tiles: Vec<Tile> = tiles.collect::<Result<_, _>>()?;
    tiles.try_into().map_err(|tiles: Vec<Tile>| ForeignProblem::SymbolRow(tiles.len()))
}
