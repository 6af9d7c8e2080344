//! A program with its arguments, from the one argument that names it.

use std::env;
use std::path::Path;
use std::process::Command;

/// What runs a `.py` file. Python's installer for Windows has no `python3`.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// How to start a program. No shell is involved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// `text` is the path of a file, or else words, quoted as in a shell.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let words = if Path::new(text).is_file() {
            vec![text.to_owned()]
        } else {
            split(text, cfg!(windows)).map_err(|_| "a quotation mark is not closed")?
        };
        let [first, arguments @ ..] = words.as_slice() else { return Err("it names no program") };
        let path = Path::new(first);
        if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("py")) {
            return Ok(Self { program: PYTHON.to_owned(), arguments: words });
        }
        let is_bare_name = path.parent() == Some(Path::new(""));
        let program = if is_bare_name && path.is_file() {
            format!("./{first}")
        } else if is_bare_name && !is_installed(first) {
            return Err("it is not easy, normal or hard, and no program has that name");
        } else {
            first.clone()
        };
        Ok(Self { program, arguments: arguments.to_vec() })
    }

    /// A name that fits over a tank: that of its last argument that is a file, or of the program.
    pub fn short_name(&self) -> String {
        let file = self.arguments.iter().rfind(|word| Path::new(word).is_file());
        let path = Path::new(file.unwrap_or(&self.program));
        path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        // On a Chinese Windows, Python would write its labels and tracebacks in GBK.
        command.args(&self.arguments).env("PYTHONIOENCODING", "utf-8");
        command
    }
}

/// On Windows a backslash is a part of a path, and escapes nothing.
fn split(text: &str, keeps_backslashes: bool) -> Result<Vec<String>, shell_words::ParseError> {
    if !keeps_backslashes {
        return shell_words::split(text);
    }
    // No argument can hold a NUL, so that can stand in for a backslash.
    let words = shell_words::split(&text.replace('\\', "\0"))?;
    Ok(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

fn is_installed(name: &str) -> bool {
    let names = [name.to_owned(), format!("{name}{}", env::consts::EXE_SUFFIX)];
    let folders = env::var_os("PATH").unwrap_or_default();
    // What the Microsoft Store installs is a link that cannot be followed.
    env::split_paths(&folders)
        .any(|folder| names.iter().any(|name| folder.join(name).symlink_metadata().is_ok()))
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
        let path = folder.path().join("Ann's 机器人.py");
        std::fs::write(&path, "").unwrap();
        let line = CommandLine::parse(path.to_str().unwrap()).unwrap();
        assert_eq!((line.program.as_str(), line.arguments.len()), (PYTHON, 1));
        assert_eq!(line.short_name(), "Ann's 机器人");
    }
}
