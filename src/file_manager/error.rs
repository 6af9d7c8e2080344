//! What can go wrong with a file or a request.

use super::foreign::ForeignProblem;
use super::format::{FormatError, FormatErrors, Problem, TextError};
use super::names;
use crate::lang::{Lang, Platform, Say, SayOn};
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
    /// The text breaks our format, or a limit.
    Format(FormatErrors),
    /// It is another program's file, and cannot be used. The line is given if there is one.
    Foreign(Option<usize>, ForeignProblem),
}

impl From<FormatErrors> for FileCause {
    fn from(errors: FormatErrors) -> Self {
        Self::Format(errors)
    }
}

impl From<FormatError> for FileCause {
    fn from(error: FormatError) -> Self {
        Self::Format(error.into())
    }
}

impl From<Problem> for FileCause {
    fn from(problem: Problem) -> Self {
        FormatError::from(problem).into()
    }
}

impl From<ForeignProblem> for FileCause {
    fn from(problem: ForeignProblem) -> Self {
        Self::Foreign(None, problem)
    }
}

impl FileCause {
    /// The line of the first error, if it is on one.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Disk(..) => None,
            Self::Format(errors) => errors.first.line,
            Self::Foreign(line, _) => *line,
        }
    }

    /// The first error, without its line.
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::Format(errors) => errors.first.problem.say(lang),
            Self::Foreign(_, problem) => problem.say(lang),
            Self::Disk(ErrorKind::NotFound, _) => lang.disk_not_found(),
            Self::Disk(ErrorKind::PermissionDenied, _) => lang.disk_denied(),
            Self::Disk(ErrorKind::IsADirectory, _) => lang.disk_is_folder(),
            Self::Disk(ErrorKind::NotADirectory, _) => lang.disk_not_folder(),
            Self::Disk(ErrorKind::StorageFull, _) => lang.disk_full(),
            Self::Disk(ErrorKind::ReadOnlyFilesystem, _) => lang.disk_read_only(),
            Self::Disk(ErrorKind::AlreadyExists, _) => lang.disk_in_the_way(),
            Self::Disk(_, words) => words.clone(),
        }
    }

    /// Each error by itself.
    pub fn each(self) -> Vec<Self> {
        match self {
            Self::Format(FormatErrors { first, more }) => {
                [first].into_iter().chain(more).map(Self::from).collect()
            }
            one => vec![one],
        }
    }
}

impl Say for FileCause {
    fn say(&self, lang: Lang) -> String {
        match self.line() {
            Some(line) => lang.format_on_line(line, &self.words(lang)),
            None => self.words(lang),
        }
    }
}

impl FileError {
    /// The file at `path` cannot be used, for this `cause`.
    pub fn new(path: &Path, cause: impl Into<FileCause>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }

    /// The system refused to read or write `path`.
    pub fn disk(path: &Path, error: &io::Error) -> Self {
        Self::new(path, FileCause::Disk(error.kind(), error.to_string()))
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self.cause, FileCause::Disk(ErrorKind::NotFound | ErrorKind::NotADirectory, _))
    }

    /// For a file that need not be there: `None` if it is just missing.
    pub(super) fn unless_missing(self) -> Option<Self> {
        (!self.is_missing()).then_some(self)
    }

    /// Whether the file itself is known to be bad: a newer or an unreadable one may be fine.
    pub(super) fn is_damage(&self) -> bool {
        match &self.cause {
            FileCause::Disk(..) => false,
            FileCause::Format(errors) => !errors.first.problem.may_be_newer(),
            FileCause::Foreign(..) => true,
        }
    }
}

impl SayOn for FileError {
    fn say_on(&self, lang: Lang, platform: Platform) -> String {
        let cause = match (platform, &self.cause) {
            // Which file did not fit is nothing to a user who sees no files.
            (Platform::Browser, FileCause::Disk(ErrorKind::StorageFull, _)) => {
                return lang.browser_is_full();
            }
            (Platform::Browser, FileCause::Foreign(_, ForeignProblem::PlayerFileName)) => {
                lang.player_comes_with_their_folder()
            }
            (_, cause) => cause.words(lang),
        };
        let line = self.cause.line().map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {cause}", names::shown(&self.path, platform))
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

impl SayOn for ReadOnly {
    fn say_on(&self, lang: Lang, platform: Platform) -> String {
        match self {
            Self::Unwritable(error) if platform == Platform::Browser => {
                lang.browser_keeps_nothing(&error.say_on(lang, platform))
            }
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
    /// The pack is another player's.
    NotTheMaker,
    /// The pack in this folder has files that the game did not write.
    WrittenByHand(PathBuf),
    /// The player, level or run is not there.
    Gone,
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Format(problem.into())
    }
}

impl SayOn for Error {
    fn say_on(&self, lang: Lang, platform: Platform) -> String {
        match self {
            Self::Unsaved(error) => lang.saves_unsaved(&error.say_on(lang, platform)),
            Self::File(error) => error.say_on(lang, platform),
            Self::Format(error) => error.say(lang),
            Self::Name(error) => error.say(lang),
            Self::NameTaken => lang.saves_name_taken(),
            Self::WrongPassword => lang.saves_wrong_password(),
            Self::ReadOnly(why) => why.say_on(lang, platform),
            Self::NotTheMaker => lang.not_the_maker(),
            Self::WrittenByHand(_) if platform == Platform::Browser => lang.pack_is_not_the_games(),
            Self::WrittenByHand(folder) => lang.pack_is_by_hand(&folder.to_string_lossy()),
            Self::Gone => lang.saves_gone(),
        }
    }
}
