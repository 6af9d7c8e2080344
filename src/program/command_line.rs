//! A program with its arguments, from the one argument that names it.

use super::foul::Trouble;
use super::language::Language;
use super::process::{Process, Streams};
use super::{Breakdown, Obstacle, Offence, python};
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// How to start a program. No shell is involved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    executable: Executable,
    arguments: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Executable {
    /// A path, or the name of an installed program.
    File(String),
    /// This computer's Python, with the name that the user gave it, if any.
    Python(Option<String>),
}

impl CommandLine {
    pub(super) const UNCLOSED: &str = "a quotation mark is not closed";

    /// `text` is a path, or else words, quoted as in a shell.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let is_a_path = Path::new(text).exists();
        let words = if is_a_path {
            vec![text.to_owned()]
        } else {
            split(text, cfg!(windows)).map_err(|_| Self::UNCLOSED)?
        };
        let [first, arguments @ ..] = words.as_slice() else { return Err("it names no program") };
        if is_python_file(first) {
            return Ok(Self { executable: Executable::Python(None), arguments: words });
        }
        let path = Path::new(first);
        let is_bare_name = path.parent() == Some(Path::new(""));
        let executable = if is_bare_name && (is_a_path || path.is_file()) {
            Executable::File(format!("./{first}"))
        } else if python::is_its_name(first) {
            Executable::Python(Some(first.clone()))
        } else if is_bare_name && installed(first).is_none() {
            return Err("it is not easy, normal, hard or expert, and no program has that name");
        } else {
            Executable::File(first.clone())
        };
        Ok(Self { executable, arguments: arguments.to_vec() })
    }

    /// A name that fits over a tank: that of its last argument that is a file, or of the program.
    pub fn short_name(&self) -> String {
        let file = self.arguments.iter().rfind(|word| Path::new(word).is_file());
        let path = Path::new(file.map_or(self.executable.name(), String::as_str));
        path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Changes whenever one of the files that it names does.
    pub fn digest(&self) -> u32 {
        let words =
            [self.executable.name()].into_iter().chain(self.arguments.iter().map(String::as_str));
        let files = words.filter(|word| Path::new(word).is_file()).flat_map(std::fs::read);
        files.fold(0, |digest, bytes| digest ^ crc32fast::hash(&bytes))
    }

    /// Makes sure that this computer has what runs it.
    pub fn check(&self) -> Result<(), Breakdown> {
        self.executable.command().map(drop)
    }

    pub(super) fn start(&self) -> Result<(Process, Streams), Trouble> {
        // Python would start, complain and exit, which looks like a crash.
        let script = self.arguments.first().filter(|word| is_python_file(word));
        if matches!(self.executable, Executable::Python(_))
            && script.is_some_and(|script| !Path::new(script).exists())
        {
            return Err(Offence::NotStarted(Obstacle::Missing).into());
        }
        let mut command = self.executable.command()?;
        // On a Chinese Windows, Python would write its labels in GBK.
        command.args(&self.arguments).env("PYTHONIOENCODING", "utf-8");
        Process::start(command)
            .map_err(|it| Trouble::at_start(Path::new(self.executable.name()), it))
    }
}

impl Executable {
    fn name(&self) -> &str {
        match self {
            Self::File(path) => path,
            Self::Python(_) => "python",
        }
    }

    fn command(&self) -> Result<Command, Breakdown> {
        match self {
            Self::File(path) => Ok(Command::new(path)),
            Self::Python(named) => python::command(named.as_deref()),
        }
    }
}

fn is_python_file(word: &str) -> bool {
    Language::of(word) == Some(Language::Python)
}

/// On Windows a backslash is a part of a path, and escapes nothing.
pub(super) fn split(
    text: &str,
    keeps_backslashes: bool,
) -> Result<Vec<String>, shell_words::ParseError> {
    if !keeps_backslashes {
        return shell_words::split(text);
    }
    // No argument can hold a NUL, so that can stand in for a backslash.
    let words = shell_words::split(&text.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Where the program of this `name` is on the path.
pub(super) fn installed(name: &str) -> Option<PathBuf> {
    let names = [name.to_owned(), format!("{name}{}", env::consts::EXE_SUFFIX)];
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut paths =
        env::split_paths(&folders).flat_map(|it| names.clone().map(|name| it.join(name)));
    // What the Microsoft Store installs is a link that cannot be followed.
    path::absolute(paths.find(|path| path.symlink_metadata().is_ok())?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_escapes_except_on_windows() {
        let words = split(r#""C:\Program Files\py.exe" bots\ann.py '\\nas\我的 bot'"#, true);
        assert_eq!(words.unwrap(), [r"C:\Program Files\py.exe", r"bots\ann.py", r"\\nas\我的 bot"]);
        assert_eq!(split(r"./my\ bot --fast", false).unwrap(), ["./my bot", "--fast"]);
    }

    #[test]
    fn the_path_of_a_python_file_needs_no_quotes_and_no_interpreter() {
        let folder = tempfile::tempdir().unwrap();
        for extension in ["py", "PY", "pyw"] {
            let path = folder.path().join("Ann's 机器人").with_extension(extension);
            std::fs::write(&path, "").unwrap();
            let line = CommandLine::parse(path.to_str().unwrap()).unwrap();
            assert_eq!((&line.executable, line.arguments.len()), (&Executable::Python(None), 1));
            assert_eq!(line.short_name(), "Ann's 机器人");
        }
    }
}
