//! Files that people bring and that the game does not read, told apart so that it can say so.

use super::ForeignProblem;
use crate::file_manager::format::numbered;
use serde::de::IgnoredAny;

/// How a zip, an empty zip, a RAR, a 7z and a gzip file begin.
const ARCHIVES: [&[u8]; 5] =
    [b"PK\x03\x04", b"PK\x05\x06", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b"];
/// Likewise a JPEG and a GIF file.
const PICTURES: [&[u8]; 3] = [b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
/// Fewer rows or columns than this are no map.
const SMALLEST_GRID: usize = 8;

/// Fails if the start of `bytes` shows them to be an archive or a picture.
pub(super) fn refuse_by_start(bytes: &[u8]) -> Result<(), ForeignProblem> {
    let is_among = |starts: &[&[u8]]| starts.iter().any(|start| bytes.starts_with(start));
    if is_among(&ARCHIVES) {
        Err(ForeignProblem::Archive)
    } else if is_among(&PICTURES)
        || (bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP"))
    {
        Err(ForeignProblem::BarePicture)
    } else {
        Ok(())
    }
}

/// What a text that no reader understands seems to be.
pub(super) fn what_it_seems(text: &str) -> ForeignProblem {
    if text.trim_start().starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
    {
        return ForeignProblem::Json;
    }
    let rows = numbered(text).map(|(_, row)| row).filter(|row| !row.is_empty());
    let widths: Vec<Option<usize>> = rows.map(cells_in).collect();
    match widths[..] {
        [Some(columns), ..]
            if columns.min(widths.len()) >= SMALLEST_GRID
                && widths.iter().all(|&it| it == Some(columns)) =>
        {
            ForeignProblem::OtherGrid(columns, widths.len())
        }
        _ => ForeignProblem::NotUnderstood,
    }
}

/// The cells of a row that is one run of characters, or short words between spaces or commas.
fn cells_in(row: &str) -> Option<usize> {
    let words: Vec<&str> = row.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [run] => run.is_ascii().then_some(run.len()),
        _ => words.iter().all(|word| word.len() <= 2).then_some(words.len()),
    }
}
