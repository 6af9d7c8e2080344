//! A `LEVEL` or `REPLAY` argument: a file, a share code, or `-` for standard input.

use super::{Console, Failure};
use crate::file_manager::foreign::{ForeignProblem, parse_original_code};
use crate::file_manager::{self, Contents, FileCause, FileError, Found, format};
use crate::lang::{Lang, Say};
use crate::run::{Level, Replay};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

/// Where a level or a run comes from.
#[derive(Clone)]
pub enum Source {
    /// A file or a folder, which may not exist.
    Path(PathBuf),
    /// The argument itself, whole or damaged.
    Code(String),
    /// Standard input.
    Input,
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        let text = argument.to_string_lossy();
        let is_code = || {
            text.contains('\n')
                || !format::find_codes(&text).is_empty()
                || parse_original_code(&text) != Err(ForeignProblem::NotUnderstood.into())
        };
        if text == "-" {
            Self::Input
        } else if !Path::new(&argument).exists() && is_code() {
            Self::Code(text.into_owned())
        } else {
            Self::Path(argument.into())
        }
    }
}

impl Source {
    /// What messages call it.
    pub fn name(&self) -> &Path {
        match self {
            Self::Path(path) => path,
            Self::Code(_) => Path::new("<code>"),
            Self::Input => Path::new("<stdin>"),
        }
    }

    /// `error`, found in this source.
    pub fn error(&self, error: impl Into<FileCause>) -> FileError {
        FileError::new(self.name(), error)
    }

    /// What to say if it is neither a file nor a code.
    pub fn missing(&self, lang: Lang) -> Option<String> {
        let is_missing = matches!(self, Self::Path(path) if !path.exists());
        is_missing.then(|| self.about(&lang.cli_no_file_or_code()))
    }

    fn about(&self, words: &str) -> String {
        format!("{}: {words}", self.name().display())
    }

    /// Its bytes. Standard input has them only once.
    pub fn bytes(&self) -> Result<Vec<u8>, FileError> {
        match self {
            Self::Path(path) => file_manager::read_file(path),
            Self::Code(code) => Ok(code.clone().into_bytes()),
            Self::Input => file_manager::read_stream(io::stdin(), self.name()),
        }
    }

    /// Refuses to let `out` be written if that is this very file.
    pub fn keep_from(&self, out: &Path, console: Console) -> Result<(), Failure> {
        match (self, out.canonicalize()) {
            (Self::Path(path), Ok(whole)) if path.canonicalize().is_ok_and(|own| own == whole) => {
                Err(Failure::Words(console.lang.cli_out_is_level(&out.to_string_lossy())))
            }
            _ => Ok(()),
        }
    }

    /// What its `bytes` hold.
    pub fn contents(&self, bytes: &[u8]) -> Result<Contents, FileError> {
        match self {
            Self::Path(path) => Contents::of_file(path, bytes),
            Self::Code(code) => Contents::of_text(code).map_err(|error| self.error(error)),
            Self::Input => Contents::of_bytes(bytes).map_err(|error| self.error(error)),
        }
    }

    /// The level that a `LEVEL` argument names. It has no faults.
    pub fn level(&self, console: Console) -> Result<Level, Failure> {
        self.playable(self.first_of(self.read(console.lang)?, console)?)
    }

    /// Every level that it holds, as a pack's code or a `map.dat` has many.
    pub fn levels(&self, console: Console) -> Result<Vec<Level>, Failure> {
        let all = self.all_of(self.read(console.lang)?, console)?;
        all.iter().for_each(|found| self.tell_of_changes(found, console));
        all.into_iter().map(|found| self.playable(found)).collect()
    }

    /// The first for `render`, which can draw a match that has no level only at some moment.
    pub fn level_to_draw(&self, console: Console) -> Result<Level, Failure> {
        match self.read(console.lang)? {
            Contents::Replay(replay) if replay.setup.level().is_none() => {
                Err(Failure::Words(self.about(&console.lang.cli_match_needs_a_moment())))
            }
            contents => self.playable(self.first_of(contents, console)?),
        }
    }

    /// The level that was `found` in it, unless that has a fault.
    pub fn playable(&self, found: Found) -> Result<Level, Failure> {
        match found.faults().into_iter().next() {
            Some(fault) => Err(self.error(fault).into()),
            None => Ok(found.level),
        }
    }

    /// The run that a `REPLAY|CODE` argument names, not yet played.
    pub fn replay(&self, console: Console) -> Result<Replay, Failure> {
        let contents = self.read(console.lang)?;
        if let Contents::Replay(replay) = contents {
            return Ok(replay.unpack().map_err(|problem| self.error(problem))?);
        }
        let Found { level, proof, .. } = self.first_of(contents, console)?;
        let proof = proof.ok_or_else(|| Failure::Words(self.about(&console.lang.cli_no_run())))?;
        Ok(proof.replay(&level).map_err(|problem| self.error(problem))?)
    }

    /// What it holds.
    pub fn read(&self, lang: Lang) -> Result<Contents, Failure> {
        match self.missing(lang) {
            Some(missing) => Err(Failure::Words(missing)),
            None => Ok(self.contents(&self.bytes()?)?),
        }
    }

    /// The first level of its `contents`, faults and all. The user is told what else there is to know.
    pub fn first_of(&self, contents: Contents, console: Console) -> Result<Found, Failure> {
        let mut found = self.all_of(contents, console)?;
        if found.len() > 1 {
            console.tell(&console.lang.cli_first_of(&self.name().to_string_lossy(), found.len()));
        }
        self.tell_of_changes(&found[0], console);
        Ok(found.swap_remove(0))
    }

    /// Its levels, which are at least one. The user is told of any that are damaged.
    fn all_of(&self, contents: Contents, console: Console) -> Result<Vec<Found>, Failure> {
        let (found, damaged) = contents.into_levels().map_err(|problem| self.error(problem))?;
        for problem in damaged {
            console.tell(&self.error(problem).say(console.lang));
        }
        Ok(found)
    }

    /// Says how a level from another game may differ from what its author made.
    fn tell_of_changes(&self, found: &Found, console: Console) {
        let (lang, name) = (console.lang, self.name().to_string_lossy());
        for how in &found.adjustments {
            console.tell(&lang.import_adjusted(&name, &how.say(lang)));
        }
        if found.unchecked {
            console.tell(&lang.cli_unchecked());
        }
    }
}
