//! The file in which a grading keeps its seed, and each game as soon as that is over.
//!
//! It has a line of JSON for each. One that was cut short by a crash only means a game to play again.

use crate::contest::Score;
use crate::file_manager::{FileError, list_folder, name_variants};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

const NAME: &str = "progress.jsonl";
/// How its first line begins, after the line break that opens each.
const OPENING: &[u8] = b"\n{\"Plan\":";

/// What a grading has done so far. It is locked, so two cannot fill one folder.
pub struct Journal {
    path: PathBuf,
    file: File,
    plan: Option<Plan>,
    /// The folder of each student who has ever had one, by their submission's name.
    folders: HashMap<Vec<u8>, String>,
    /// The latest time that each game was played, by its name.
    games: HashMap<String, (u32, Vec<Score>)>,
    sheets: HashSet<u32>,
}

/// What all its games have in common.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The first seed.
    pub seed: u32,
    /// All else that decides a game, but who plays it.
    pub terms: String,
}

/// One line of the file.
#[derive(Serialize, Deserialize)]
pub enum Note {
    /// The grading has begun.
    Plan(Plan),
    /// The submission of this name has this folder.
    Folder(Vec<u8>, String),
    /// The game of this name was played by programs of this digest.
    Game(String, u32, Vec<Score>),
    /// A sheet of this checksum was written.
    Sheet(u32),
}

impl Journal {
    /// Whether `folder` is that of a grading. One that has not begun has only an empty journal.
    pub fn is_in(folder: &Path) -> bool {
        let mut start = Vec::new();
        let read = File::open(folder.join(NAME))
            .and_then(|it| it.take(OPENING.len() as u64).read_to_end(&mut start));
        let is_alone = || list_folder(folder).is_ok_and(|paths| paths.len() == 1);
        read.is_ok() && (start == OPENING || OPENING.starts_with(&start) && is_alone())
    }

    /// That in `folder`, or a new one. `None` if another grading has it.
    pub fn open(folder: &Path) -> Result<Option<Self>, FileError> {
        let path = folder.join(NAME);
        Self::read(path.clone()).map_err(|error| FileError::disk(&path, &error))
    }

    fn read(path: PathBuf) -> io::Result<Option<Self>> {
        let file = File::options().read(true).append(true).create(true).open(&path)?;
        // Any other error is that of a network drive without locks.
        if let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
            return Ok(None);
        }
        let lines: Vec<Vec<u8>> = BufReader::new(&file).split(b'\n').collect::<Result<_, _>>()?;
        let (folders, games, sheets) = Default::default();
        let mut journal = Self { path, file, plan: None, folders, games, sheets };
        lines.iter().flat_map(|line| serde_json::from_slice(line)).for_each(|it| journal.learn(it));
        Ok(Some(journal))
    }

    fn learn(&mut self, note: Note) {
        match note {
            Note::Plan(plan) => self.plan = Some(plan),
            Note::Folder(student, folder) => _ = self.folders.insert(student, folder),
            Note::Game(name, digest, scores) => _ = self.games.insert(name, (digest, scores)),
            Note::Sheet(checksum) => _ = self.sheets.insert(checksum),
        }
    }

    /// Adds a line. The line break comes first, to end any line that was cut short.
    pub fn add(&mut self, note: Note) -> Result<(), FileError> {
        let line = serde_json::to_string(&note).map_err(io::Error::from);
        let written = line.and_then(|line| self.file.write_all(format!("\n{line}").as_bytes()));
        written.map_err(|error| FileError::disk(&self.path, &error))?;
        self.learn(note);
        Ok(())
    }

    /// `None` before it has begun.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// Whether any game is over.
    pub fn has_games(&self) -> bool {
        !self.games.is_empty()
    }

    /// The folder of `student`. A new one is called as `wanted`, unless anyone else's ever was:
    /// Windows takes names that differ only in letter case for one.
    pub(super) fn folder(&mut self, student: &[u8], wanted: &str) -> Result<String, FileError> {
        if !self.folders.contains_key(student) {
            let taken =
                HashSet::<String>::from_iter(self.folders.values().map(|it| it.to_lowercase()));
            let free = name_variants(wanted).find(|name| !taken.contains(&name.to_lowercase()));
            self.add(Note::Folder(student.to_vec(), free.unwrap_or_default()))?;
        }
        Ok(self.folders[student].clone())
    }

    /// How the game of this `name` came out, if programs of this `digest` were the last to play it.
    pub(super) fn scores(&self, name: &str, digest: u32) -> Option<&[Score]> {
        self.games.get(name).filter(|game| game.0 == digest).map(|(_, scores)| &scores[..])
    }

    /// Whether a sheet of this `checksum` is one that the grading has written.
    pub(super) fn has_written(&self, checksum: u32) -> bool {
        self.sheets.contains(&checksum)
    }
}
