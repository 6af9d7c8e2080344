//! This computer's Python and compilers.
//!
//! The names on the path are often go-betweens, such as pyenv's and rustup's, which need the user's
//! home and environment. A submission has neither, so each tool is asked where it really is.

use crate::program::command_line::installed;
use crate::program::language::Language;
use crate::program::process::run_to_the_end;
use crate::program::{Breakdown, python};
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::Command;

const WHERE_IS_PYTHON: &str =
    "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";

/// What runs or builds one language.
#[derive(Clone, Debug)]
pub struct Tool {
    pub executable: PathBuf,
    /// The folders that it is installed in, which have a `bin` and a `lib`.
    pub prefixes: Vec<PathBuf>,
}

impl Tool {
    pub fn of(language: Language) -> Result<Self, Breakdown> {
        match language {
            Language::Python => {
                let mut command = python::command(None)?;
                command.args(["-c", WHERE_IS_PYTHON]).env("PYTHONIOENCODING", "utf-8");
                let mut paths = paths_from(command)?.into_iter();
                let executable = paths.next().ok_or(Breakdown::NoPython)?;
                Ok(Self { executable, prefixes: paths.collect() })
            }
            Language::C => Self::compiler(["gcc", "clang"]),
            Language::Cpp => Self::compiler(["g++", "clang++"]),
            Language::Rust => {
                let missing = || Breakdown::NoCompiler("rustc".to_owned());
                let mut command = Command::new(installed("rustc").ok_or_else(missing)?);
                command.args(["--print", "sysroot"]);
                let prefixes = paths_from(command)?;
                let bin = prefixes.first().ok_or_else(missing)?.join("bin");
                Ok(Self { executable: bin.join(format!("rustc{EXE_SUFFIX}")), prefixes })
            }
        }
    }

    fn compiler(names: [&str; 2]) -> Result<Self, Breakdown> {
        let executable = names.into_iter().find_map(installed);
        let executable = executable.ok_or_else(|| Breakdown::NoCompiler(names[0].to_owned()))?;
        let prefixes = Vec::from_iter(executable.ancestors().nth(2).map(PathBuf::from));
        Ok(Self { executable, prefixes })
    }
}

/// Those lines of what `command` writes that are paths, and no warnings.
fn paths_from(command: Command) -> Result<Vec<PathBuf>, Breakdown> {
    let ran = run_to_the_end(command, None)?;
    let lines = String::from_utf8_lossy(&ran.output);
    Ok(lines.lines().map(PathBuf::from).filter(|path| path.is_absolute()).collect())
}
