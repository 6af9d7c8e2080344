//! Small files of which each belongs to one running game at a time. The system frees a file however
//! its game ends, and the next game can then take it over.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A game locks this file while it searches the folder. Searching locks each file for a moment, and
/// another game must not mistake that for a file in use.
const TURN: &str = ".lock";
/// No more of a file is read.
const LARGEST: u64 = 4096;

/// A file that no other game can take while this lives.
pub struct HeldFile {
    file: File,
    path: PathBuf,
    /// What it holds.
    pub bytes: Vec<u8>,
}

impl HeldFile {
    /// A new one in `folder`, which only this user can read.
    pub fn create(folder: &Path, bytes: Vec<u8>) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let _turn = wait_for_turn(folder)?;
        let (mut file, path) = tempfile::Builder::new().prefix("").tempfile_in(folder)?.keep()?;
        file.try_lock()?;
        file.write_all(&bytes)?;
        // It must outlast a flat battery too.
        file.sync_all()?;
        Ok(Self { file, path, bytes })
    }

    /// Takes the free file in `folder` that `suits` best, and of equals the newest. Those that are
    /// older than their `life` are deleted.
    pub fn take<Rank: Ord>(
        folder: &Path,
        life: Duration,
        suits: impl Fn(&[u8]) -> Option<Rank>,
    ) -> io::Result<Option<Self>> {
        let _turn = wait_for_turn(folder)?;
        let mut suitable = Vec::new();
        for entry in fs::read_dir(folder)?.flatten().filter(|entry| entry.file_name() != TURN) {
            let Ok(held) = Self::open(entry.path()) else { continue };
            let written = held.file.metadata()?.modified()?;
            if written.elapsed().is_ok_and(|age| age > life) {
                held.delete();
            } else if let Some(rank) = suits(&held.bytes) {
                suitable.push(((rank, written), held));
            }
        }
        Ok(suitable.into_iter().max_by(|one, other| one.0.cmp(&other.0)).map(|(_, held)| held))
    }

    /// Deletes it. If that fails, it goes when it is old.
    pub fn delete(self) {
        fs::remove_file(&self.path).ok();
    }

    fn open(path: PathBuf) -> io::Result<Self> {
        let mut held = Self::of(File::open(&path)?, path);
        held.file.try_lock()?;
        (&held.file).take(LARGEST).read_to_end(&mut held.bytes)?;
        Ok(held)
    }

    fn of(file: File, path: PathBuf) -> Self {
        Self { file, path, bytes: Vec::new() }
    }
}

impl Drop for HeldFile {
    fn drop(&mut self) {
        // Closing the file is not enough while a child process that is starting has a copy of it.
        self.file.unlock().ok();
    }
}

fn wait_for_turn(folder: &Path) -> io::Result<HeldFile> {
    let path = folder.join(TURN);
    let file = File::options().write(true).create(true).truncate(false).open(&path)?;
    file.lock()?;
    Ok(HeldFile::of(file, path))
}
