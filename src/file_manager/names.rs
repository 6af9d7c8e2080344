//! File names: their order, and making a safe one from a user's text.

use crate::lang::Platform;
use blake2::digest::consts::U8;
use blake2::{Blake2b, Digest};
use std::borrow::Cow;
use std::path::{Path, PathBuf};

/// The file that names a pack's folder.
pub(super) const ABOUT: &str = "about.pack";
/// The edition that was last replaced in a pack's folder.
pub(super) const PREVIOUS: &str = "previous.pack";
/// The extension of a file that was set aside because it could not be read whole.
pub(super) const DAMAGED: &str = "damaged";
/// The extension of a user's file that was moved out of a pack's way.
pub(super) const EDITED: &str = "edited";

/// The most characters in a name that we make. At four bytes each, any file system takes it.
const LONGEST_STEM: usize = 40;
/// Names that Windows keeps for devices, with or without a digit after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
/// One to ten in Chinese.
const NUMERALS: &str = "一二三四五六七八九十";

/// A hash that stands for `parts` in a file or in its name, and so is frozen.
pub(super) fn key(parts: &[&str]) -> u64 {
    u64::from_be_bytes(Blake2b::<U8>::digest(parts.join("\n")).into())
}

/// The last part of `path`.
pub(super) fn file_name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// What a message calls `path`. In a browser, the way to a file is the game's own invention.
pub(super) fn shown(path: &Path, platform: Platform) -> Cow<'_, str> {
    match platform {
        Platform::Desktop => path.to_string_lossy(),
        Platform::Browser => file_name(path),
    }
}

/// The last part of `path`, without its extension.
pub(super) fn stem(path: &Path) -> Cow<'_, str> {
    path.file_stem().unwrap_or_default().to_string_lossy()
}

/// Whether a file's name offers it as a level: it ends in `.txt`, or is a bare number, as the
/// stages of other games are.
pub fn is_level_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"))
        || file_name(path).parse::<u32>().is_ok()
}

/// Whether a file's name offers it as a replay.
pub(super) fn is_replay_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"))
}

/// Whether it is [`PREVIOUS`], or one of the files that had that name before.
pub(super) fn is_earlier_edition(path: &Path) -> bool {
    let name = file_name(path).replace(|letter: char| letter.is_ascii_digit() || letter == '-', "");
    name == PREVIOUS
}

/// Whether the name of a file has a number in it, as a level's has and a read-me's has not.
pub(super) fn has_a_number(path: &Path) -> bool {
    !numbers_in(&stem(path)).is_empty()
}

/// The names that editors give to a backup of `file`.
pub(super) fn backups_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    let (name, stem) = (file_name(file), stem(file));
    let names = [".bak", ".BAK"].map(|end| [format!("{name}{end}"), format!("{stem}{end}")]);
    let names = names.into_iter().flatten().chain([format!("{name}~")]);
    names.map(|name| file.with_file_name(name)).filter(move |backup| backup != file)
}

/// Where `path` lies. What is in the game's own folder, `datas`, stays in its place wherever that
/// folder is moved.
pub(super) fn place(path: &Path, datas: &Path) -> String {
    let whole = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (path, datas) = (whole(path), whole(datas));
    path.strip_prefix(datas).unwrap_or(&path).to_string_lossy().into_owned()
}

/// A key that puts `level2` before `level10`, and names without a number last.
pub(super) fn numeric_order(path: &Path) -> impl Ord + use<> {
    let name = file_name(path);
    let numbers = numbers_in(&name);
    (numbers.is_empty(), numbers, name.to_lowercase(), path.to_owned())
}

/// Like [`numeric_order`], by each folder on the way and then by the name.
pub(super) fn path_order(path: &Path) -> impl Ord + use<> {
    path.iter().map(|part| numeric_order(Path::new(part))).collect::<Vec<_>>()
}

pub(super) fn numbers_in(name: &str) -> Vec<u64> {
    let runs = name.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    let arabic: Vec<u64> = runs.map(|run| run.parse().unwrap_or(u64::MAX)).collect();
    if arabic.is_empty() { Vec::from_iter(chinese_number(name)) } else { arabic }
}

/// What the files `level1.txt`, `level2.txt`… of one folder share: all but number and extension.
pub fn series(path: &Path) -> PathBuf {
    let is_numeral = |letter: char| letter.is_ascii_digit() || NUMERALS.contains(letter);
    path.with_file_name(stem(path).to_lowercase().replace(is_numeral, "") + "#")
}

/// The first number below a hundred that `name` spells in Chinese, as `第十二关` spells 12.
fn chinese_number(name: &str) -> Option<u64> {
    let value = |letter| (1..).zip(NUMERALS.chars()).find(|&(_, it)| it == letter);
    let digits = name.chars().map(value).skip_while(Option::is_none).map_while(|found| found);
    let add = |sum: u64, digit| if digit == 10 { sum * 10 } else { sum + digit };
    digits.map(|(digit, _)| digit).take(3).reduce(add)
}

/// `text` as a name that means nothing special on any system: its letters and digits, and hyphens.
pub fn safe(text: &str, fallback: &str) -> String {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(LONGEST_STEM).collect();
    let letters = name.trim_end_matches(char::is_numeric).to_lowercase();
    match name.as_str() {
        "" => fallback.to_owned(),
        _ if DEVICES.contains(&letters.as_str()) => format!("{fallback}-{name}"),
        _ => name,
    }
}

/// `STEM`, `STEM-2`, `STEM-3` and so on.
pub fn variants(stem: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| if number == 1 { stem.to_owned() } else { format!("{stem}-{number}") })
}

/// The first of the [`variants`] of `stem`, with this `ending`, that is not in `folder`.
pub fn unused(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let mut paths = variants(stem).map(|stem| folder.join(stem + ending));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// The `chosen` place for a copy of `original`, with the extension that tells what it holds. Nobody
/// was asked about replacing a file of the longer name, so that name is a free one.
pub(super) fn with_extension_of(original: &Path, chosen: &Path) -> PathBuf {
    let extension = original.extension().unwrap_or_default();
    if chosen.extension().unwrap_or_default().eq_ignore_ascii_case(extension) {
        return chosen.to_owned();
    }
    let ending = format!(".{}", extension.display());
    unused(chosen.parent().unwrap_or(chosen), file_name(chosen).trim_end_matches('.'), &ending)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_its_extension_whatever_name_is_typed() {
        let folder = tempfile::tempdir().unwrap();
        for (typed, saved) in [
            ("run", "run.replay"),
            ("run.", "run.replay"),
            ("run 1.2", "run 1.2.replay"),
            ("run.REPLAY", "run.REPLAY"),
        ] {
            let path = with_extension_of(Path::new("a.replay"), &folder.path().join(typed));
            assert_eq!(path, folder.path().join(saved));
        }
    }

    #[test]
    fn a_users_text_never_becomes_a_path_or_a_device() {
        let names =
            ["../x", "CON", "com1", "", "..", "a/b\\c:d", "迷宫 2", "🙂"].map(|t| safe(t, "level"));
        let expected =
            ["x", "level-CON", "level-com1", "level", "level", "a-b-c-d", "迷宫-2", "level"];
        assert_eq!(names, expected);
    }

    #[test]
    fn names_sort_by_their_numbers() {
        let mut names = ["extra.txt", "level10.txt", "level2-2.txt", "level2.txt", "01-z.txt"];
        names.sort_by_key(|name| numeric_order(Path::new(name)));
        assert_eq!(names, ["01-z.txt", "level2.txt", "level2-2.txt", "level10.txt", "extra.txt"]);
        let numbers =
            ["第三关", "第十关", "第十二关", "第二十关", "第二十一关", "关"].map(chinese_number);
        assert_eq!(numbers, [Some(3), Some(10), Some(12), Some(20), Some(21), None]);
    }
}
