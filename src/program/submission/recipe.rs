//! Which of a hand-in's files starts its program, and in which language.

use super::hand_in::HandedFile;
use crate::program::Obstacle;
use crate::program::language::Language;
use crate::program::text::printable;
use std::collections::HashSet;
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
const TESTS: [&str; 2] = ["test", "tests"];
/// A message names so many files at most.
const MOST_NAMED: usize = 5;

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

impl Recipe {
    /// Where several files could be the start, none is chosen on a guess.
    pub fn of(files: &[HandedFile]) -> Result<Self, Obstacle> {
        let starts = possible_starts(files);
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
        let language = Language::of(&start.name);
        let taken_in = Imports::of(files);
        let parts = files.iter().filter(|file| {
            [language, Language::of(&file.name)]
                .iter()
                .all(|it| matches!(it, Some(Language::C | Language::Cpp)))
                && file.name != start.name
                && !has_an_entry(file)
                && !taken_in.has(file)
        });
        let parts = parts.map(|file| file.name.clone()).collect();
        Ok(Self { language, start: start.name.clone(), parts })
    }
}

/// Source code goes before a program, which may be stale or for another system.
fn possible_starts(files: &[HandedFile]) -> Vec<&HandedFile> {
    let mut starts = Vec::from_iter(files.iter().filter(|file| Language::of(&file.name).is_some()));
    if starts.is_empty() {
        starts.extend(files.iter().filter(|file| is_a_program(file)));
    }
    let work = Vec::from_iter(starts.iter().copied().filter(|file| !is_named_as_a_test(file)));
    let (stems, has_a_main) =
        (Vec::from_iter(work.iter().copied().map(stem)), work.into_iter().any(has_an_entry));
    // A student may also call the program itself `test.py`.
    let is_a_test = |file: &HandedFile| {
        is_named_as_a_test(file) && (has_a_main || stems.iter().any(|it| stem(file).contains(it)))
    };
    narrow(&mut starts, |file| !is_a_test(file) && !is_beside_the_work(file));
    let depth = |file: &HandedFile| file.name.components().count();
    let is_main = |file: &HandedFile| stem(file) == "main";
    let least_depth = starts.iter().filter(|file| is_main(file)).map(|file| depth(file)).min();
    narrow(&mut starts, |file| is_main(file) && Some(depth(file)) == least_depth);

    let mut likely = starts.clone();
    narrow(&mut likely, has_an_entry);
    narrow(&mut likely, |file| !is_named_as_a_test(file));
    let is_likely = |file: &HandedFile| likely.iter().any(|it| it.name == file.name);
    let taken_in = Imports::of(starts.iter().copied());
    // Where the likely files are all taken in by others, either sort could be the start.
    narrow(&mut starts, |file| is_likely(file) || !taken_in.has(file));
    narrow(&mut starts, |file| is_likely(file) && !taken_in.has(file));
    starts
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

/// Its name without its folders and its extension, in lower case.
fn stem(file: &HandedFile) -> String {
    file.name.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn is_a_program(file: &HandedFile) -> bool {
    SIGNATURES.iter().any(|signature| file.bytes.starts_with(signature))
        && (cfg!(unix) || extension(&file.name) == "exe")
}

/// Its text without its comments.
fn code(file: &HandedFile) -> String {
    let text = String::from_utf8_lossy(&file.bytes);
    let is_python = Language::of(&file.name) == Some(Language::Python);
    let (mut code, mut rest) = (String::new(), &text[..]);
    let marks: &[_] = if is_python { &[("#", "\n")] } else { &[("//", "\n"), ("/*", "*/")] };
    while let Some(letter) = rest.chars().next() {
        if let Some((start, end)) = marks.iter().find(|(start, _)| rest.starts_with(start)) {
            rest = rest[start.len()..].split_once(end).map_or("", |(_, after)| after);
            code.push('\n');
        } else {
            rest = &rest[letter.len_utf8()..];
            code.push(letter);
        }
    }
    code
}

/// Whether it defines a function `main`, or in Python also calls one.
fn has_an_entry(file: &HandedFile) -> bool {
    let is_between_words = |letter: char| letter.is_whitespace() || "(\u{feff}".contains(letter);
    let code = code(file);
    if Language::of(&file.name) == Some(Language::Python) {
        return [" main(", "\nmain(", ".main("].iter().any(|sign| code.contains(sign));
    }
    let words = Vec::from_iter(code.split(is_between_words).filter(|word| !word.is_empty()));
    words.windows(2).any(|pair| BEFORE_MAIN.contains(&pair[0]) && pair[1] == "main")
}

fn is_named_as_a_test(file: &HandedFile) -> bool {
    stem(file).split('_').any(|word| TESTS.contains(&word))
}

/// Whether it is a package's own file, or lies in a folder of tests.
fn is_beside_the_work(file: &HandedFile) -> bool {
    let mut folders = file.name.parent().into_iter().flatten();
    stem(file) == "__init__"
        || folders.any(|folder| TESTS.iter().any(|name| folder.eq_ignore_ascii_case(name)))
}

/// The words of the lines by which some files import or include others.
struct Imports(HashSet<String>);

impl Imports {
    fn of<'a>(files: impl IntoIterator<Item = &'a HandedFile>) -> Self {
        let mut words = HashSet::new();
        for file in files {
            let (keywords, between_names): (&[&str], _) = match Language::of(&file.name) {
                Some(Language::Python) => (&["import", "from"], " \t,;."),
                Some(_) => (&["#include"], " \t\"/"),
                None => continue,
            };
            let code = code(file);
            let lines = code.lines().map(|line| line.trim_start_matches(['\u{feff}', ' ', '\t']));
            for line in lines.filter(|line| keywords.iter().any(|it| line.starts_with(it))) {
                words.extend(line.split(|it| between_names.contains(it)).map(str::to_owned));
            }
        }
        Self(words)
    }

    /// Python names a file without its extension.
    fn has(&self, file: &HandedFile) -> bool {
        let is_python = Language::of(&file.name) == Some(Language::Python);
        let name = if is_python { file.name.file_stem() } else { file.name.file_name() };
        self.0.contains(&*name.unwrap_or_default().to_string_lossy())
    }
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
    fn a_main_function_or_the_uppermost_main_decides() {
        let start_of = |files: &[(&str, &str)]| sources(files).unwrap().join(" ");
        let (bot, aim) = (("bot.py", "import aim\ndef main():"), ("aim.py", "import os # for bot"));
        assert_eq!(start_of(&[aim, bot, ("scratch.py", ""), ("test.py", "import bot")]), "bot.py");
        assert_eq!(start_of(&[("bot.py", ""), ("Tests/main.py", "")]), "bot.py");
        assert_eq!(start_of(&[("old/main.py", ""), ("main.py", "")]), "main.py");
        assert_eq!(start_of(&[aim, ("test_1.py", bot.1)]), "test_1.py");
        let way = ("way.c", "/* To try it:\nint main() {}\n*/");
        assert_eq!(start_of(&[("bot.c", "// a /* b\nint main() {}"), way]), "bot.c way.c");
    }

    #[test]
    fn nothing_is_run_on_a_guess() {
        let files = [("bot.py", "def main():"), ("tune.py", "import bot")];
        let both = Obstacle::SeveralStarts(vec!["bot.py".into(), "tune.py".into()]);
        assert_eq!(sources(&files), Err(both));
        let several = Obstacle::SeveralStarts(vec!["v1.py".into(), "v2.py".into()]);
        assert_eq!(sources(&[("v1.py", ""), ("v2.py", "")]), Err(several));
        assert_eq!(sources(&[("main.ZIP", "PK")]), Err(Obstacle::Archive));
        assert_eq!(sources(&[("bot.py.txt", "import sys")]), Err(Obstacle::NothingToRun));
    }
}
