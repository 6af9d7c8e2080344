//! The only code that reads and writes files: bounded reads, one atomic write, and the folder's lock.

use super::format::{self, FormatError, Problem};
use super::{FileError, ReadOnly, location, names};
use backon::{BlockingRetryable, ConstantBuilder};
use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

// What lies in a `datas` folder.
pub(super) const PACKS: &str = "packs";
pub(super) const PLAYERS: &str = "players";
pub(super) const EXPORTS: &str = "exports";
pub(super) const SETTINGS: &str = "settings.toml";
pub(super) const LEDGER: &str = "imports.log";
const LOCK: &str = ".lock";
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
        let most = format::most_bytes(&bytes);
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

/// What lies in `players/` of the folder `datas`, which may not exist yet.
pub fn player_files(datas: &Path) -> Result<Vec<PathBuf>, FileError> {
    match list_folder(&datas.join(PLAYERS)) {
        Err(error) if error.is_missing() => Ok(Vec::new()),
        listed => listed,
    }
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
        _ = File::open(folder).and_then(|folder| folder.sync_all());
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
fn patiently(change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_blocked = |error: &io::Error| {
        cfg!(windows) && error.raw_os_error().is_some_and(|code| BLOCKED.contains(&code))
    };
    change.retry(PATIENCE).when(is_blocked).call()
}

fn unfinished_file(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))
}

enum Change {
    Write(String),
    /// Renames the file to this.
    Move(PathBuf),
    Remove,
}

/// A `datas` folder, and the changes that have yet to reach it.
pub(super) struct Disk {
    root: PathBuf,
    /// The system frees the lock however the program ends.
    lock: Result<File, ReadOnly>,
    waiting: Vec<(PathBuf, Change)>,
    /// The original's files and newer versions' files, which no change may touch.
    protected: BTreeSet<PathBuf>,
}

impl Drop for Disk {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process that is starting has a copy of it.
        _ = self.lock.as_ref().map(File::unlock);
    }
}

impl Disk {
    /// Takes the folder for this copy of the game, making it if need be.
    pub fn lock(root: PathBuf) -> Self {
        let lock = take_lock(&root);
        if lock.is_ok() {
            sweep(&root.join(PLAYERS));
        }
        Self { root, lock, waiting: Vec::new(), protected: BTreeSet::new() }
    }

    /// A folder that is only read.
    pub fn look_at(root: PathBuf) -> Self {
        let lock = Err(ReadOnly::Inspecting);
        Self { root, lock, waiting: Vec::new(), protected: BTreeSet::new() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn read_only(&self) -> Option<&ReadOnly> {
        self.lock.as_ref().err()
    }

    pub fn protect(&mut self, path: &Path) {
        self.protected.insert(path.to_owned());
    }

    pub fn is_protected(&self, path: &Path) -> bool {
        self.protected.contains(path)
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The text that the next flush will write to `path`.
    pub fn waiting_text(&self, path: &Path) -> Option<&str> {
        self.waiting.iter().find_map(|(waiting, change)| match change {
            Change::Write(text) if waiting == path => Some(text.as_str()),
            _ => None,
        })
    }

    /// Makes `text` the file at `path`, at the next flush.
    pub fn put(&mut self, path: PathBuf, text: String) {
        self.queue(path, Change::Write(text));
    }

    /// Renames a file at the next flush. Until that is done, nothing is written in its place.
    pub fn rename(&mut self, from: PathBuf, to: PathBuf) {
        self.queue(from, Change::Move(to));
    }

    /// Removes a file or a folder at the next flush, once all that came before is saved.
    pub fn remove(&mut self, path: PathBuf) {
        self.queue(path, Change::Remove);
    }

    /// Carries out the waiting changes in order. Those that fail wait on, and the first is named.
    pub fn flush(&mut self) -> Result<(), FileError> {
        let mut failure = None;
        for (path, change) in std::mem::take(&mut self.waiting) {
            let held_back = match change {
                Change::Remove => failure.is_some(),
                _ => self.waiting.iter().any(|(earlier, _)| *earlier == path),
            };
            let result =
                if held_back { Err(None) } else { self.apply(&path, &change).map_err(Some) };
            if let Err(error) = result {
                failure = failure.or(error);
                self.waiting.push((path, change));
            }
        }
        failure.map_or(Ok(()), Err)
    }

    fn queue(&mut self, path: PathBuf, change: Change) {
        if self.lock.is_ok() {
            self.waiting.retain(|(old, change)| *old != path || matches!(change, Change::Move(_)));
            self.waiting.push((path, change));
        }
    }

    fn apply(&self, path: &Path, change: &Change) -> Result<(), FileError> {
        let result = match change {
            Change::Remove if self.protected.iter().any(|kept| kept.starts_with(path)) => Ok(()),
            _ if self.is_protected(path) => Err(io::ErrorKind::AlreadyExists.into()),
            Change::Write(text) => return write_with_folders(path, text.as_bytes()),
            _ if !path.exists() => Ok(()),
            Change::Move(to) => patiently(|| fs::rename(path, to)),
            Change::Remove if path.is_dir() => patiently(|| fs::remove_dir_all(path)),
            Change::Remove => patiently(|| fs::remove_file(path)),
        };
        result.map_err(|error| FileError::disk(path, &error))
    }
}

fn take_lock(root: &Path) -> Result<File, ReadOnly> {
    let unwritable = |error| ReadOnly::Unwritable(FileError::disk(root, &error));
    if location::is_about_to_vanish(root) {
        return Err(ReadOnly::InsideArchive);
    }
    fs::create_dir_all(root).map_err(unwritable)?;
    // Windows refuses to lock a file that is open only for appending.
    let lock = File::options().write(true).create(true).truncate(false).open(root.join(LOCK));
    let lock = lock.map_err(unwritable)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => ReadOnly::SecondCopy,
        TryLockError::Error(error) => unwritable(error),
    })?;
    // An old lock file opens even in a folder that takes no new files.
    unfinished_file(root).map_err(unwritable)?;
    // A new player must not take the id, and so the file, of one who cannot be seen.
    player_files(root).map_err(ReadOnly::Unwritable)?;
    Ok(lock)
}

/// Removes what writes that were killed half-way have left in `folder`.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            _ = fs::remove_file(entry.path());
        }
    }
}
