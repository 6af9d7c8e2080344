//! Why a program's file does not start. The system's own words for that seldom name the cause.

use super::language::Language;
use super::process::TO_FINISH;
use super::text::printable;
use crate::lang::{Lang, Say};
use std::env::consts::EXE_SUFFIX;
use std::io::{self, ErrorKind};
use std::path::Path;

/// The system's errors for a file that holds no program for it. Unix has `ENOEXEC`, and Windows
/// its errors for a bad signature, a bad format and another kind of processor.
const NO_PROGRAM: &[i32] = if cfg!(windows) { &[191, 192, 193, 216] } else { &[8] };
/// Its other errors that are about the file. Unix has `ETXTBSY`, and Windows a virus, a need for
/// an administrator and a missing runtime.
const REFUSED: &[i32] = if cfg!(windows) { &[225, 740, 14001] } else { &[26] };

/// The most bytes, and the most files and folders, in a submission. It is copied for every game.
pub(super) const MOST_BYTES: usize = 64 << 20;
pub(super) const MOST_FILES: usize = 1000;

/// What keeps a program from starting.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Obstacle {
    /// No file has its name.
    Missing,
    /// It is a folder.
    Folder,
    /// It is source code, which this command compiles.
    NotCompiled(String),
    /// It lacks Unix's permission to be run.
    NotExecutable,
    /// Its first line names an interpreter that is not there.
    NoInterpreter,
    /// It is some other kind of file.
    NoProgram,
    /// The system refuses it, in these words.
    Refused(String),
    /// A submission has too many files or bytes.
    TooLarge,
    /// It is still packed.
    Archive,
    /// It has no source code that is known, and no program for this system.
    NothingToRun,
    /// Each of these files could be its start.
    SeveralStarts(Vec<String>),
    /// Its compiler refuses it, in these lines.
    NotBuilt(Vec<String>),
    /// Its compiler does not come to an end.
    EndlessBuild,
}

impl Obstacle {
    /// What is wrong with the file at `path`, which gave this `error` when it was started. `None` if
    /// the error is not about the file.
    pub(super) fn of(path: &Path, error: &io::Error) -> Option<Self> {
        let is_one_of = |codes: &[i32]| error.raw_os_error().is_some_and(|it| codes.contains(&it));
        let obstacle = match error.kind() {
            // The bare name of an installed program is no path, whatever folder is called so.
            _ if path.is_dir() && path.components().count() > 1 => return Some(Self::Folder),
            ErrorKind::NotFound if cfg!(unix) && path.is_file() => Self::NoInterpreter,
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
                return Some(Self::Missing);
            }
            ErrorKind::PermissionDenied if cfg!(unix) && path.is_file() => Self::NotExecutable,
            ErrorKind::PermissionDenied => Self::Refused(error.to_string()),
            _ if is_one_of(NO_PROGRAM) => Self::NoProgram,
            _ if is_one_of(REFUSED) => Self::Refused(error.to_string()),
            _ => return None,
        };
        Some(compiler(path).map_or(obstacle, Self::NotCompiled))
    }
}

/// The command that compiles the file at `path`, if its name is that of source code.
fn compiler(path: &Path) -> Option<String> {
    let compiler = match Language::of(path)? {
        Language::C => "gcc -O2",
        Language::Cpp => "g++ -O2",
        Language::Rust => "rustc -O",
        Language::Python => return None,
    };
    let (source, program) = (path.display(), path.with_extension(""));
    Some(format!("{compiler} \"{source}\" -o \"{}{EXE_SUFFIX}\"", program.display()))
}

impl Say for Obstacle {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Missing => lang.program_missing(),
            Self::Folder => lang.program_is_a_folder(),
            Self::NotCompiled(command) => lang.program_not_compiled(&printable(command)),
            Self::NotExecutable => lang.program_not_executable(),
            Self::NoInterpreter => lang.program_no_interpreter(),
            Self::NoProgram => lang.program_is_none(),
            Self::Refused(cause) => printable(cause),
            Self::TooLarge => lang.grade_too_large(MOST_BYTES >> 20, MOST_FILES),
            Self::Archive => lang.grade_archive(),
            Self::NothingToRun => lang.grade_nothing_to_run(),
            Self::SeveralStarts(names) => {
                lang.grade_several_starts(&names.join(&lang.between_names()))
            }
            Self::NotBuilt(_) => lang.grade_not_built(),
            Self::EndlessBuild => lang.grade_endless_build(TO_FINISH.as_secs()),
        }
    }
}
