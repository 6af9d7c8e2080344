//! A `datas` folder on the disk: its lock, and the changes that have yet to reach it.

use super::files::{list_folder, patiently, sweep, unfinished_file, write_with_folders};
use super::names::{self, DAMAGED};
use super::{Error, FileError, ReadOnly};
use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, io};

// What lies in a `datas` folder.
pub(super) const PACKS: &str = "packs";
pub(super) const PLAYERS: &str = "players";
pub(super) const EXPORTS: &str = "exports";
pub(super) const SETTINGS: &str = "settings.toml";
pub(super) const LEDGER: &str = "imports.log";
const LOCK: &str = ".lock";

/// So many of the postponed changes are made in one go.
const FEW: usize = 16;

/// What is to be done at a path.
pub(super) enum Operation {
    Write(String),
    /// Moves the file to a free name with this extension.
    SetAside(&'static str),
    Remove,
    RemoveIfEmpty,
}

/// A handle to the folder. Every part of the file manager has one, and their changes share a queue,
/// so they reach the disk in the order in which they were made.
#[derive(Clone)]
pub(super) struct Disk(Rc<Folder>);

struct Folder {
    root: PathBuf,
    /// The system frees the lock however the program ends.
    lock: Result<File, ReadOnly>,
    /// The queue: the changes that the next flush makes, in order.
    waiting: RefCell<Vec<(PathBuf, Operation)>>,
    /// The rest of a pack's files, which are too many to write in one frame.
    postponed: RefCell<VecDeque<(PathBuf, Operation)>>,
    /// The original's files and newer versions' files, which no change may touch.
    protected: RefCell<BTreeSet<PathBuf>>,
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process that is starting has a copy of it.
        if let Ok(lock) = &self.lock {
            lock.unlock().ok();
        }
    }
}

impl Disk {
    /// Takes the folder for this copy of the game, making it if need be.
    pub fn lock(root: PathBuf) -> Self {
        let lock = take_lock(&root);
        if lock.is_ok() {
            sweep(&root, 0);
            [PLAYERS, PACKS, EXPORTS].iter().for_each(|folder| sweep(&root.join(folder), 2));
        }
        Self::new(root, lock)
    }

    /// A folder that is only read.
    pub fn look_at(root: PathBuf) -> Self {
        Self::new(root, Err(ReadOnly::Inspecting))
    }

    fn new(root: PathBuf, lock: Result<File, ReadOnly>) -> Self {
        Self(Rc::new(Folder {
            root,
            lock,
            waiting: RefCell::default(),
            postponed: RefCell::default(),
            protected: RefCell::default(),
        }))
    }

    pub fn root(&self) -> &Path {
        &self.0.root
    }

    pub fn read_only(&self) -> Option<&ReadOnly> {
        self.0.lock.as_ref().err()
    }

    pub fn need_writable(&self) -> Result<(), Error> {
        self.read_only().map_or(Ok(()), |why| Err(Error::ReadOnly(why.clone())))
    }

    pub fn protect(&self, path: &Path) {
        self.0.protected.borrow_mut().insert(path.to_owned());
    }

    pub fn is_protected(&self, path: &Path) -> bool {
        self.0.protected.borrow().contains(path)
    }

    pub fn has_waiting(&self) -> bool {
        !self.0.waiting.borrow().is_empty() || self.has_postponed()
    }

    pub fn has_postponed(&self) -> bool {
        !self.0.postponed.borrow().is_empty()
    }

    /// Leaves `changes` to [`Disk::catch_up`]. No other change touches their paths before that is done.
    pub fn postpone(&self, changes: VecDeque<(PathBuf, Operation)>) {
        if self.0.lock.is_ok() {
            self.0.postponed.borrow_mut().extend(changes);
        }
    }

    /// Flushes, with a few of the postponed changes. After a failure all of them wait like any other.
    pub fn catch_up(&self) -> Result<(), Error> {
        self.bring_forward(FEW);
        self.flush().inspect_err(|_| self.bring_forward(usize::MAX))
    }

    /// Flushes, with all of the postponed changes.
    pub fn flush_all(&self) -> Result<(), Error> {
        self.bring_forward(usize::MAX);
        self.flush()
    }

    /// Moves at `most` so many postponed changes to the queue of the next flush.
    pub fn bring_forward(&self, most: usize) {
        let mut postponed = self.0.postponed.borrow_mut();
        let count = most.min(postponed.len());
        self.0.waiting.borrow_mut().extend(postponed.drain(..count));
    }

    /// The text that the next flush will write to `path`.
    pub fn waiting_text(&self, path: &Path) -> Option<String> {
        self.0.waiting.borrow().iter().find_map(|(waiting, change)| match change {
            Operation::Write(text) if waiting == path => Some(text.clone()),
            _ => None,
        })
    }

    /// Makes `text` the file at `path`, at the next flush.
    pub fn put(&self, path: PathBuf, text: String) {
        self.queue(path, Operation::Write(text));
    }

    /// Moves a file that could not be read whole to its [`aside`] place, at the next flush. Until
    /// that is done, nothing is written over it.
    pub fn set_aside(&self, path: &Path) {
        self.queue(path.to_owned(), Operation::SetAside(DAMAGED));
    }

    /// Removes a file or a folder at the next flush, once all that came before is saved.
    pub fn remove(&self, path: PathBuf) {
        self.queue(path, Operation::Remove);
    }

    /// Carries out the waiting changes in order, and gives the first error. A change that fails stays
    /// in the queue, and so does every later one to its path, and every later removal.
    pub fn flush(&self) -> Result<(), Error> {
        let mut failure = None;
        let mut left: Vec<(PathBuf, Operation)> = Vec::new();
        for (path, change) in self.0.waiting.take() {
            let is_held_back = match change {
                Operation::Remove | Operation::RemoveIfEmpty => failure.is_some(),
                _ => left.iter().any(|(earlier, _)| *earlier == path),
            };
            if is_held_back {
                left.push((path, change));
            } else if let Err(error) = self.apply(&path, &change) {
                failure.get_or_insert(error);
                left.push((path, change));
            }
        }
        self.0.waiting.replace(left);
        failure.map_or(Ok(()), |error| Err(Error::Unsaved(error)))
    }

    /// Like [`Disk::flush_all`], before a change that must not be made unless all is saved.
    pub fn flush_first(&self) -> Result<(), Error> {
        self.flush_all().map_err(|error| match error {
            Error::Unsaved(cause) => Error::File(cause),
            other => other,
        })
    }

    /// Deletes `places`: drops the changes that wait for them, and flushes what `queue_removals`
    /// queues ahead of all other changes. On a full disk, that makes room for the others.
    pub fn clear_away(
        &self,
        places: &[PathBuf],
        queue_removals: impl FnOnce(),
    ) -> Result<(), Error> {
        self.bring_forward(usize::MAX);
        let mut others = self.0.waiting.take();
        others.retain(|(path, _)| !places.iter().any(|place| path.starts_with(place)));
        queue_removals();
        let removed = self.flush();
        self.0.waiting.borrow_mut().extend(others);
        removed.and(self.flush())
    }

    /// Has `change` made at `path`, at the next flush.
    pub fn queue(&self, path: PathBuf, change: Operation) {
        if self.0.lock.is_err() {
            return;
        }
        let mut waiting = self.0.waiting.borrow_mut();
        let latest = waiting.iter_mut().rfind(|(other, _)| *other == path);
        match (latest, change) {
            // The write keeps its place, because a removal behind it must go on waiting for it.
            (Some((_, Operation::Write(old))), Operation::Write(new)) => *old = new,
            (_, change) => {
                waiting
                    .retain(|(other, old)| *other != path || matches!(old, Operation::SetAside(_)));
                waiting.push((path, change));
            }
        }
    }

    fn apply(&self, path: &Path, change: &Operation) -> Result<(), FileError> {
        let holds_protected =
            || self.0.protected.borrow().iter().any(|kept| kept.starts_with(path));
        let result = match change {
            Operation::Remove if holds_protected() => Ok(()),
            _ if self.is_protected(path) => Err(io::ErrorKind::AlreadyExists.into()),
            Operation::Write(text) => return write_with_folders(path, text.as_bytes()),
            _ if !path.exists() => Ok(()),
            Operation::SetAside(ending) => patiently(|| fs::rename(path, aside(path, ending))),
            Operation::RemoveIfEmpty => fs::remove_dir(path).or(Ok(())),
            Operation::Remove if path.is_dir() => patiently(|| fs::remove_dir_all(path)),
            Operation::Remove => patiently(|| fs::remove_file(path)),
        };
        result.map_err(|error| FileError::disk(path, &error))
    }
}

/// Where the file at `path` goes when it is set aside: beside it, under a name that is free.
pub(super) fn aside(path: &Path, extension: &str) -> PathBuf {
    names::unused(path.parent().unwrap_or(path), &names::stem(path), &format!(".{extension}"))
}

/// What lies in `players/` of the folder `datas`, which may not exist yet.
pub fn player_files(datas: &Path) -> Result<Vec<PathBuf>, FileError> {
    match list_folder(&datas.join(PLAYERS)) {
        Err(error) if error.is_missing() => Ok(Vec::new()),
        listed => listed,
    }
}

/// Whether `datas` and the game were started from inside their archive. Windows' programs then
/// unpack both into the temporary folder, and delete them afterwards.
pub(super) fn is_about_to_vanish(datas: &Path) -> bool {
    let (Ok(executable), Ok(datas), Ok(temporary)) = (
        env::current_exe().and_then(fs::canonicalize),
        datas.canonicalize(),
        env::temp_dir().canonicalize(),
    ) else {
        return false;
    };
    cfg!(windows) && datas.parent() == executable.parent() && datas.starts_with(temporary)
}

fn take_lock(root: &Path) -> Result<File, ReadOnly> {
    let unwritable = |error| ReadOnly::Unwritable(FileError::disk(root, &error));
    if is_about_to_vanish(root) {
        return Err(ReadOnly::InsideArchive);
    }
    fs::create_dir_all(root).map_err(unwritable)?;
    // Windows refuses to lock a file that is open only for appending.
    let lock = File::options().write(true).create(true).truncate(false).open(root.join(LOCK));
    let lock = lock.map_err(unwritable)?;
    // A browser has no locks on files. Its page keeps two tabs apart.
    if !cfg!(target_os = "emscripten") {
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ReadOnly::SecondCopy,
            TryLockError::Error(error) => unwritable(error),
        })?;
    }
    // An old lock file opens even in a folder that takes no new files.
    unfinished_file(root).map_err(unwritable)?;
    // A new player must not take the id, and so the file, of one who cannot be seen.
    player_files(root).map_err(ReadOnly::Unwritable)?;
    Ok(lock)
}
