//! A `LEVEL` or `REPLAY` argument: a file, a share code, or `-` for standard input.

use super::{Console, Failure};
use crate::file_manager::format::{self, Contents, FormatError, Problem};
use crate::file_manager::{self, FileError, Found, Holds};
use crate::lang::Say;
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
                || format::parse_original_code(&text) != Err(Problem::NotUnderstood)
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
    pub fn error(&self, error: impl Into<FormatError>) -> FileError {
        FileError::new(self.name(), error)
    }

    /// Its bytes. Standard input has them only once.
    pub fn bytes(&self) -> Result<Vec<u8>, FileError> {
        match self {
            Self::Path(path) if !path.exists() => Err(self.error(Problem::NoFileOrCode)),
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
            Self::Path(path) => file_manager::read_contents(path, bytes),
            Self::Code(code) => Contents::of_text(code).map_err(|error| self.error(error)),
            Self::Input => Contents::of_bytes(bytes).map_err(|error| self.error(error)),
        }
    }

    /// The level that a `LEVEL` argument names. It has no faults.
    pub fn level(&self, console: Console) -> Result<Level, Failure> {
        let bytes = self.bytes()?;
        let level = self.first(&bytes, console)?.level;
        let Some(&fault) = level.faults().first() else { return Ok(level) };
        // Only a text of ours can say on which line the fault is.
        let mut placed =
            format::decode(&bytes).iter().flat_map(|text| format::check_level(text)).next();
        placed.take_if(|error| error.problem != Problem::Invalid(fault));
        Err(self.error(placed.unwrap_or(Problem::Invalid(fault).into())).into())
    }

    /// The run that a `REPLAY|CODE` argument names, not yet played.
    pub fn replay(&self, console: Console) -> Result<Replay, Failure> {
        let Found { level, proof, .. } = self.first(&self.bytes()?, console)?;
        let replay = proof.ok_or(Problem::NoRun).and_then(|proof| proof.replay(&level));
        Ok(replay.map_err(|problem| self.error(problem))?)
    }

    /// The first level in its `bytes`, faults and all. The user is told what else there is to know.
    pub fn first(&self, bytes: &[u8], console: Console) -> Result<Found, Failure> {
        let lang = console.lang;
        let contents = self.contents(bytes)?;
        let ported = match &contents {
            Contents::OriginalLevels(all) => all.first(),
            Contents::OriginalCode(one) => Some(one),
            _ => None,
        };
        for how in ported.iter().flat_map(|ported| &ported.adjustments) {
            console.tell(&lang.import_adjusted(&self.name().to_string_lossy(), &how.say(lang)));
        }
        let holds = Holds::of(contents).map_err(|problem| self.error(problem))?;
        let (found, damaged) = match holds {
            Holds::Levels { found, damaged } => (found, damaged),
            Holds::Replay(level, proof) => {
                return Ok(Found { level, proof: Some(proof), unchecked: false });
            }
            Holds::Importable(_) => (Vec::new(), Vec::new()),
        };
        damaged.into_iter().for_each(|problem| console.tell(&self.error(problem).say(lang)));
        if found.len() > 1 {
            console.tell(&lang.cli_first_of(&self.name().to_string_lossy(), found.len()));
        }
        let first = found.into_iter().next().ok_or_else(|| self.error(Problem::NotUnderstood))?;
        if first.unchecked {
            console.tell(&lang.cli_unchecked());
        }
        Ok(first)
    }
}
