//! The file in which a grading keeps its seed, and each game as soon as that is over.
//!
//! It has a line of JSON for each. One that was cut short by a crash only means a game to play again.

use crate::contest::Score;
use crate::file_manager::FileError;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

const NAME: &str = "progress.jsonl";

/// What a grading has done so far. It is locked, so two cannot fill one folder.
pub struct Journal {
    path: PathBuf,
    file: File,
    /// `None` before it has begun.
    pub plan: Option<Plan>,
    /// The latest time that each game was played, by its name.
    games: HashMap<String, Game>,
}

/// What all its games have in common.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The first seed.
    pub seed: u32,
    /// All else that decides a game, but the submission.
    pub terms: String,
}

#[derive(Serialize, Deserialize)]
struct Game {
    name: String,
    /// That of the submission which played it.
    digest: u32,
    scores: Vec<Score>,
}

impl Journal {
    /// Whether `folder` is that of a grading.
    pub fn is_in(folder: &Path) -> bool {
        folder.join(NAME).is_file()
    }

    /// That in `folder`, or a new one. `None` if another grading has it.
    pub fn open(folder: &Path) -> Result<Option<Self>, FileError> {
        let path = folder.join(NAME);
        let open = || {
            let file = File::options().read(true).append(true).create(true).open(&path)?;
            match file.try_lock().map_err(io::Error::from) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
                // A network drive may have no locks.
                _ => {}
            }
            let (mut plan, mut games) = (None, HashMap::new());
            for line in BufReader::new(&file).split(b'\n') {
                let line = line?;
                plan = plan.or_else(|| serde_json::from_slice(&line).ok());
                games.extend(serde_json::from_slice(&line).map(|it: Game| (it.name.clone(), it)));
            }
            Ok(Some(Self { path: path.clone(), file, plan, games }))
        };
        open().map_err(|error: io::Error| FileError::disk(&path, &error))
    }

    /// Begins a new one with its `plan`.
    pub fn begin(&mut self, plan: Plan) -> Result<(), FileError> {
        self.write(&plan)?;
        self.plan = Some(plan);
        Ok(())
    }

    /// How the game of this `name` came out, if the submission of this `digest` was the last to play it.
    pub(super) fn scores(&self, (name, digest): &(String, u32)) -> Option<Vec<Score>> {
        self.games.get(name).filter(|game| game.digest == *digest).map(|game| game.scores.clone())
    }

    pub(super) fn add(
        &mut self,
        (name, digest): (String, u32),
        scores: Vec<Score>,
    ) -> Result<(), FileError> {
        self.write(&Game { name, digest, scores })
    }

    /// The line break comes first, to end any line that was cut short.
    fn write(&mut self, value: &impl Serialize) -> Result<(), FileError> {
        let line = serde_json::to_string(value).map_err(io::Error::from);
        let written = line.and_then(|line| self.file.write_all(format!("\n{line}").as_bytes()));
        written.map_err(|error| FileError::disk(&self.path, &error))
    }
}
