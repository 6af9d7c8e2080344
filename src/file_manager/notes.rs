//! A replay with a program's notes beside it: `NAME.replay` and `NAME.replay.notes`.

use super::format::{parse_notes, write_notes, write_replay};
use super::{FileError, files, write_file};
use crate::run::{Notes, Replay};
use std::path::{Path, PathBuf};

/// Where the notes of the replay at `path` lie.
pub fn notes_path(path: &Path) -> PathBuf {
    path.with_added_extension("notes")
}

/// Writes `replay` at `path`, and any `notes` beside it.
pub fn write_with_notes(path: &Path, replay: &Replay, notes: &Notes) -> Result<(), FileError> {
    write_file(path, write_replay(replay).as_bytes())?;
    let beside = notes_path(path);
    // Nothing lies beside a pipe or a device. Notes that are there already were of the old replay.
    if !path.is_file() || notes.is_empty() && !beside.exists() {
        return Ok(());
    }
    write_file(&beside, write_notes(notes, &replay.recording).as_bytes())
}

/// The notes of `replay`, which is the file at `path`. Most replays have none.
pub fn notes_beside(path: &Path, replay: &Replay) -> Result<Notes, FileError> {
    let beside = notes_path(path);
    if !beside.is_file() {
        return Ok(Notes::default());
    }
    files::parse(&beside, |text| parse_notes(text, &replay.recording))
}
