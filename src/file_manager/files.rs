//! Reading and writing one file: bounded reads, and one atomic write.

use super::format::{self, FormatError, Problem};
use super::{FileError, contents, names};
use backon::{BlockingRetryable, ConstantBuilder};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The start of the name of a file that is still being written.
const UNFINISHED: &str = ".saving-";

/// A change that another program blocks is tried again for a second.
const PATIENCE: ConstantBuilder =
    ConstantBuilder::new().with_delay(Duration::from_millis(25)).with_max_times(40);
/// Windows' errors "access is denied" and "in use by another process".
const BLOCKED: [i32; 2] = [5, 32];

/// The bytes of `stream`, within the limit for what its start shows it to be. Errors call it `name`.
pub fn read_stream(mut stream: impl Read, name: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let mut read_past = |most: usize, bytes: &mut Vec<u8>| {
        let read = stream.by_ref().take((most + 1 - bytes.len()) as u64).read_to_end(bytes);
        read.map(|_| bytes.len() > most).map_err(|error| FileError::disk(name, &error))
    };
    if read_past(format::LARGEST_TEXT, &mut bytes)? {
        let most = contents::most_bytes(&bytes).map_err(|cause| FileError::new(name, cause))?;
        if read_past(most, &mut bytes)? {
            return Err(FileError::new(name, Problem::TooLarge(most)));
        }
    }
    Ok(bytes)
}

/// The bytes of the file at `path`, within the limit for its kind.
pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    // Windows would only say that access is denied.
    if path.is_dir() {
        return Err(FileError::disk(path, &io::ErrorKind::IsADirectory.into()));
    }
    read_stream(File::open(path).map_err(|error| FileError::disk(path, &error))?, path)
}

/// Reads one of our text files with `parser`.
pub(super) fn parse<T>(
    path: &Path,
    parser: impl FnOnce(&str) -> Result<T, FormatError>,
) -> Result<T, FileError> {
    let bytes = read_file(path)?;
    format::decode(&bytes).and_then(|text| parser(&text)).map_err(|e| FileError::new(path, e))
}

/// What lies in `folder` and is not hidden, in the numeric order of the names.
pub fn list_folder(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let paths = fs::read_dir(folder).and_then(|list| list.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(|error| FileError::disk(folder, &error))?;
    // Opening a named pipe would wait for ever.
    paths.retain(|path| {
        !names::file_name(path).starts_with('.') && (path.is_file() || path.is_dir())
    });
    paths.sort_by_cached_key(|path| names::numeric_order(path));
    Ok(paths)
}

/// Makes `bytes` the file at `path`. Whenever the program or the power stops, the file is either
/// the old one or the new one, whole: the bytes are flushed to a new file, which then takes its name.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || {
        // A link keeps pointing where it did, and a device is written to, not replaced.
        if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
            return fs::write(path, bytes);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let mut file = unfinished_file(folder)?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        let mut written = file.into_temp_path();
        patiently(|| fs::rename(&written, &path))?;
        written.disable_cleanup(true);
        // This makes the new name last. Windows and some network drives cannot, and need not.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    };
    write().map_err(|error| FileError::disk(path, &error))
}

/// Like [`write_file`], making the folders on the way.
pub(super) fn write_with_folders(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| FileError::disk(folder, &error))?;
    write_file(path, bytes)
}

/// On Windows, antivirus, indexing and sync programs each hold a file for a moment after it changes.
pub(super) fn patiently(change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_blocked = |error: &io::Error| {
        cfg!(windows) && error.raw_os_error().is_some_and(|code| BLOCKED.contains(&code))
    };
    change.retry(PATIENCE).when(is_blocked).call()
}

pub(super) fn unfinished_file(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))
}

/// Removes what writes that were killed half-way have left in `folder`, and so many `levels` below.
pub(super) fn sweep(folder: &Path, levels: u8) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            fs::remove_file(entry.path()).ok();
        } else if levels > 0 && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            sweep(&entry.path(), levels - 1);
        }
    }
}
