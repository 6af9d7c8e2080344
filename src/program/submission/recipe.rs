//! Which of a hand-in's files starts its program, and in which language.

use super::hand_in::HandedFile;
use crate::program::Obstacle;
use crate::program::text::printable;
use std::path::{Path, PathBuf};

/// How a program for this system begins: a script, Linux's and macOS's own, or Windows'.
const SIGNATURES: &[&[u8]] = if cfg!(windows) {
    &[b"MZ"]
} else {
    &[b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
};
const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];
/// The words that stand before the name of a `main` that is being defined.
const BEFORE_MAIN: [&str; 6] = ["int", "void", "signed", "int32_t", "auto", "fn"];
/// A message names so many files at most.
const MOST_NAMED: usize = 5;

/// A language that `grade` runs or builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    C,
    Cpp,
    Rust,
}

/// How to make a program of a hand-in.
#[derive(Debug)]
pub struct Recipe {
    /// `None` if it is one already.
    pub language: Option<Language>,
    /// The file that it starts in.
    pub start: PathBuf,
    /// The further files of C or C++ that are compiled with that one.
    pub parts: Vec<PathBuf>,
}

impl Language {
    fn of(file: &HandedFile) -> Option<Self> {
        match extension(&file.name).as_str() {
            "py" | "pyw" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }
}

impl Recipe {
    /// Source code goes before a program, which may be stale or for another system. Where several
    /// files could be the start, none is chosen on a guess.
    pub fn of(files: &[HandedFile]) -> Result<Self, Obstacle> {
        let mut starts = Vec::from_iter(files.iter().filter(|file| Language::of(file).is_some()));
        if starts.is_empty() {
            starts.extend(files.iter().filter(|file| is_a_program(file)));
        }
        narrow(&mut starts, |file| {
            file.name.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("main"))
        });
        narrow(&mut starts, |file| has_an_entry(file) && !is_beside_the_work(file));
        let rivals = starts.clone();
        narrow(&mut starts, |file| !rivals.iter().any(|other| takes_in(other, file)));
        let start = match starts[..] {
            [start] => start,
            [] if files.iter().any(|file| ARCHIVES.contains(&extension(&file.name).as_str())) => {
                return Err(Obstacle::Archive);
            }
            [] => return Err(Obstacle::NothingToRun),
            _ => {
                let names = starts.iter().map(|file| printable(&file.name.to_string_lossy()));
                return Err(Obstacle::SeveralStarts(names.take(MOST_NAMED).collect()));
            }
        };
        let language = Language::of(start);
        let parts = files.iter().filter(|file| {
            [language, Language::of(file)]
                .iter()
                .all(|it| matches!(it, Some(Language::C | Language::Cpp)))
                && file.name != start.name
                && !has_an_entry(file)
                && !files.iter().any(|other| takes_in(other, file))
        });
        let parts = parts.map(|file| file.name.clone()).collect();
        Ok(Self { language, start: start.name.clone(), parts })
    }
}

/// Keeps those of the `files` that pass the `test`, unless none does.
fn narrow(files: &mut Vec<&HandedFile>, test: impl Fn(&HandedFile) -> bool) {
    if files.iter().any(|file| test(file)) {
        files.retain(|file| test(file));
    }
}

fn extension(name: &Path) -> String {
    name.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_a_program(file: &HandedFile) -> bool {
    SIGNATURES.iter().any(|signature| file.bytes.starts_with(signature))
        && (cfg!(unix) || extension(&file.name) == "exe")
}

/// Whether it defines a function `main`. Any file of Python can be run.
fn has_an_entry(file: &HandedFile) -> bool {
    let text = String::from_utf8_lossy(&file.bytes);
    let code = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    let words = Vec::from_iter(
        code.flat_map(|line| line.split([' ', '\t', '(', '\u{feff}'])).filter(|it| !it.is_empty()),
    );
    Language::of(file) == Some(Language::Python)
        || words.windows(2).any(|pair| BEFORE_MAIN.contains(&pair[0]) && pair[1] == "main")
}

/// Whether its name is that of a test, or of a package's own file.
fn is_beside_the_work(file: &HandedFile) -> bool {
    let stem = file.name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.split('_').any(|word| ["test", "tests", "init"].contains(&word))
}

/// Whether the source code in `file` imports or includes `other`.
fn takes_in(file: &HandedFile, other: &HandedFile) -> bool {
    let (keywords, name): (&[&str], _) = match (Language::of(file), Language::of(other)) {
        (Some(Language::Python), Some(Language::Python)) => {
            (&["import", "from"], other.name.file_stem())
        }
        (Some(_), Some(_)) => (&["#include"], other.name.file_name()),
        _ => return false,
    };
    let name = name.unwrap_or_default().to_string_lossy();
    let is_between_names =
        |letter: char| " \t,;#\"/".contains(letter) || letter == '.' && !name.contains('.');
    let text = String::from_utf8_lossy(&file.bytes);
    let mut lines = text.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']));
    lines.any(|line| {
        keywords.iter().any(|keyword| line.starts_with(keyword))
            && line.split(is_between_names).any(|word| word == name)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The start and the parts among these files.
    fn sources(files: &[(&str, &str)]) -> Result<Vec<String>, Obstacle> {
        let file =
            |&(name, text): &(&str, &str)| HandedFile { name: name.into(), bytes: text.into() };
        let Recipe { start, parts, .. } = Recipe::of(&Vec::from_iter(files.iter().map(file)))?;
        Ok([start].iter().chain(&parts).map(|name| name.display().to_string()).collect())
    }

    #[test]
    fn the_start_is_called_main_or_has_a_main_or_is_imported_by_no_other() {
        assert_eq!(
            sources(&[("old.py", ""), ("Main.PY", ""), ("a.exe", "MZ")]).unwrap(),
            ["Main.PY"]
        );
        let bot = ("bot.py", "\u{feff}from lib.aim import lead\r\nimport sys, 地图");
        assert_eq!(sources(&[("lib/aim.py", ""), bot, ("地图.py", "")]).unwrap(), ["bot.py"]);
        let bot = ("bot.cpp", "#include \"way.cpp\"\nint main () {}");
        let files = [("aim.cpp", "int remain() {}"), bot, ("way.cpp", ""), ("aim.h", "")];
        assert_eq!(sources(&files).unwrap(), ["bot.cpp", "aim.cpp"]);
        let files = [("main.cpp", "int main() {}"), ("test.cpp", "int main() {}")];
        assert_eq!(sources(&files).unwrap(), ["main.cpp"]);
    }

    #[test]
    fn a_test_a_package_or_a_comment_does_not_mislead() {
        let files = [
            ("bot.py", "import lib.aim# x"),
            ("test_bot.py", "import bot"),
            ("lib/__init__.py", ""),
            ("lib/aim.py", ""),
        ];
        assert_eq!(sources(&files).unwrap(), ["bot.py"]);
        let files = [
            ("aim.cpp", "// For int main()\n/* from main() */"),
            ("bot.cpp", "int\nmain(){}"),
            ("way.c", ""),
        ];
        assert_eq!(sources(&files).unwrap(), ["bot.cpp", "aim.cpp", "way.c"]);
    }

    #[test]
    fn nothing_is_run_on_a_guess() {
        let several = Obstacle::SeveralStarts(vec!["v1.py".into(), "v2.py".into()]);
        assert_eq!(sources(&[("v1.py", ""), ("v2.py", "")]), Err(several));
        assert_eq!(sources(&[("main.ZIP", "PK")]), Err(Obstacle::Archive));
        assert_eq!(sources(&[("bot.py.txt", "import sys")]), Err(Obstacle::NothingToRun));
    }
}
