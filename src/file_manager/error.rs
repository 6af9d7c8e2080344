//! What can go wrong with a file or a request, and what start-up has to tell.

use super::Summary;
use super::format::{FormatError, Problem, TextError};
use crate::lang::{Lang, Say};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A file and what is wrong with it. It reads `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// The file or folder.
    pub path: PathBuf,
    /// What is wrong.
    pub cause: FileCause,
}

/// Whether the trouble is with the disk or with what the file says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileCause {
    /// The system refused, in these words.
    Disk(ErrorKind, String),
    /// The file was read, and cannot be used.
    Format(FormatError),
}

impl FileError {
    /// The file at `path` has this `error` in it.
    pub fn new(path: &Path, error: impl Into<FormatError>) -> Self {
        Self { path: path.to_owned(), cause: FileCause::Format(error.into()) }
    }

    /// The system refused to read or write `path`.
    pub fn disk(path: &Path, error: &io::Error) -> Self {
        Self { path: path.to_owned(), cause: FileCause::Disk(error.kind(), error.to_string()) }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self.cause, FileCause::Disk(ErrorKind::NotFound | ErrorKind::NotADirectory, _))
    }

    /// Whether the file itself is known to be bad: a newer or an unreadable one may be fine.
    pub(super) fn is_damage(&self) -> bool {
        matches!(&self.cause, FileCause::Format(error) if !matches!(error.problem, Problem::Newer(_)))
    }
}

impl Say for FileError {
    fn say(&self, lang: Lang) -> String {
        let (line, cause) = match &self.cause {
            FileCause::Format(error) => (error.line, error.problem.say(lang)),
            FileCause::Disk(ErrorKind::NotFound, _) => (None, lang.disk_not_found()),
            FileCause::Disk(ErrorKind::PermissionDenied, _) => (None, lang.disk_denied()),
            FileCause::Disk(ErrorKind::IsADirectory, _) => (None, lang.disk_is_folder()),
            FileCause::Disk(ErrorKind::NotADirectory, _) => (None, lang.disk_not_folder()),
            FileCause::Disk(ErrorKind::StorageFull, _) => (None, lang.disk_full()),
            FileCause::Disk(ErrorKind::ReadOnlyFilesystem, _) => (None, lang.disk_read_only()),
            FileCause::Disk(ErrorKind::AlreadyExists, _) => (None, lang.disk_in_the_way()),
            FileCause::Disk(_, words) => (None, words.clone()),
        };
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {cause}", self.path.display())
    }
}

/// Why nothing is saved, so that only a guest can play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadOnly {
    /// The folder cannot be written.
    Unwritable(FileError),
    /// The game was started from inside its archive, so the folder will not last.
    InsideArchive,
    /// Another copy of the game has the folder.
    SecondCopy,
    /// The folder was opened by [`FileManager::inspect`](super::FileManager::inspect).
    Inspecting,
}

impl Say for ReadOnly {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Unwritable(error) => lang.saves_unwritable(&error.say(lang)),
            Self::InsideArchive => lang.saves_inside_archive(),
            Self::SecondCopy => lang.saves_second_copy(),
            Self::Inspecting => lang.saves_inspecting(),
        }
    }
}

/// Why a request was not carried out in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The change is made in memory and waits for [`FileManager::retry`](super::FileManager::retry).
    /// After any other error nothing has changed.
    Unsaved(FileError),
    /// A file cannot be read or exported.
    File(FileError),
    /// A text cannot be read, or a level is past a limit.
    Format(FormatError),
    /// A name is unfit.
    Name(TextError),
    /// Another player has the name.
    NameTaken,
    /// The password is not the player's.
    WrongPassword,
    /// The request needs a folder that can be written.
    ReadOnly(ReadOnly),
    /// The player, level or run is not there.
    Gone,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Format(problem.into())
    }
}

impl Say for Error {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Unsaved(error) => lang.saves_unsaved(&error.say(lang)),
            Self::File(error) => error.say(lang),
            Self::Format(error) => error.say(lang),
            Self::Name(error) => error.say(lang),
            Self::NameTaken => lang.saves_name_taken(),
            Self::WrongPassword => lang.saves_wrong_password(),
            Self::ReadOnly(why) => why.say(lang),
            Self::Gone => lang.saves_gone(),
        }
    }
}

/// Something that the user should hear about the folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A campaign file is damaged or missing, and the embedded copy serves.
    BuiltInServes(FileError),
    /// A file cannot be used, and is left alone.
    LeftAlone(FileError),
    /// The player of this name is back at the previous good file, because of this.
    Restored(String, FileError),
    /// A setting keeps its default.
    Setting(FileError),
    /// Files of the original were found in the folder.
    Imported(Summary),
    /// Start-up could not save what it changed.
    Failed(Error),
}

impl Notice {
    /// The file that it is about, if it is about one.
    pub(super) fn file(&self) -> Option<&FileError> {
        match self {
            Self::BuiltInServes(error)
            | Self::LeftAlone(error)
            | Self::Restored(_, error)
            | Self::Setting(error) => Some(error),
            Self::Imported(_) | Self::Failed(_) => None,
        }
    }
}

impl Say for Notice {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::BuiltInServes(error) => lang.notice_built_in(&error.say(lang)),
            Self::LeftAlone(error) => lang.notice_left_alone(&error.say(lang)),
            Self::Restored(name, error) => lang.notice_restored(name, &error.say(lang)),
            Self::Setting(error) => error.say(lang),
            Self::Imported(summary) => summary.say(lang),
            Self::Failed(error) => error.say(lang),
        }
    }
}
