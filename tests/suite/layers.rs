//! The order of the folders, and what the rules and the phrases may not use.

mod circles;

use std::fs;
use std::path::{Path, PathBuf};

/// A folder may import only from later rows.
const RANKS: [&[&str]; 17] = [
    &["cli"],
    &["platform"],
    &["widget"],
    &["grading", "simulation"],
    &["pictures"],
    &["ui", "series"],
    &["contest"],
    &["program"],
    &["net"],
    &["session"],
    &["file_manager", "view", "sound", "editor", "bot"],
    &["lang", "input"],
    &["run"],
    &["versus"],
    &["game", "classic"],
    &["seat", "texts"],
    &["math", "work"],
];
/// The toolkit knows no saves, pages or rules.
const UI_MAY_IMPORT: [&str; 6] = ["ui", "view", "sound", "lang", "input", "work"];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file under `path` with its code, without comments.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    vec![(path.to_owned(), code.join("\n"))]
}

/// The folders that `code` names after `crate::`, also as `crate::{a, b}`.
fn imports(code: &str) -> Vec<&str> {
    let name =
        |path| str::trim(path).split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(name).collect()
}

fn rank(folder: &str) -> Option<usize> {
    RANKS.iter().position(|row| row.contains(&folder))
}

#[test]
fn imports_point_one_way() {
    let folders = fs::read_dir(source_folder()).unwrap().map(|entry| entry.unwrap().path());
    let mut seen = 0;
    for path in folders.filter(|path| path.is_dir()) {
        let folder = path.file_name().unwrap().to_str().unwrap();
        assert!(rank(folder).is_some(), "{folder} has no rank");
        for (file, code) in sources(&path) {
            // A name without a rank is a part of another path, as in `crate::{game::{Game, Step}}`.
            let others = imports(&code).into_iter().filter(|&import| import != folder);
            for import in others.filter(|import| rank(import).is_some()) {
                let allowed = rank(folder) < rank(import)
                    && (folder != "ui" || UI_MAY_IMPORT.contains(&import));
                assert!(allowed, "{} imports {import}", file.display());
                seen += 1;
            }
        }
    }
    assert!(seen > 100, "the search for imports found only {seen}");
}

#[test]
fn only_platform_names_sdl() {
    for (file, code) in sources(&source_folder()) {
        assert!(
            file.starts_with(source_folder().join("platform")) || !code.contains("sdl2"),
            "{file:?}"
        );
    }
}

#[test]
fn only_net_names_a_socket() {
    for (file, code) in sources(&source_folder()) {
        let names_one = ["UdpSocket", "TcpStream", "TcpListener", "quinn", "socket2"]
            .iter()
            .any(|it| code.contains(it));
        assert!(file.starts_with(source_folder().join("net")) || !names_one, "{file:?}");
    }
}

#[test]
fn only_program_starts_a_process_and_only_the_command_line_names_one() {
    for (file, code) in sources(&source_folder()) {
        let is_in = |folder: &str| file.starts_with(source_folder().join(folder));
        assert!(is_in("program") || !code.contains("Command::new("), "{file:?}");
        assert!(is_in("cli") || !code.contains("Entrant::parse"), "{file:?}");
        let parses = code.contains("CommandLine::parse");
        assert!(is_in("program") || is_in("contest/entrant.rs") || !parses, "{file:?}");
    }
}

#[test]
fn the_rules_use_no_floats_clocks_hash_order_or_files() {
    for (file, code) in ["run", "versus", "game", "classic", "seat", "math"]
        .iter()
        .flat_map(|f| sources(&source_folder().join(f)))
    {
        for word in ["f32", "f64", "std::time", "HashMap", "HashSet", "std::fs", "std::io"] {
            assert!(!code.contains(word), "{} uses {word}", file.display());
        }
    }
}

#[test]
fn the_chinese_phrases_and_pages_have_one_word_for_each_thing() {
    let synonyms = [("子弹", "炮弹"), ("基地", "大本营"), ("录像", "回放"), ("分享代码", "分享码")];
    let pages = sources(&source_folder().with_file_name("docs/zh-CN"));
    for (path, code) in sources(&source_folder().join("lang")).into_iter().chain(pages) {
        for (other, ours) in synonyms {
            assert!(!code.contains(other), "{}: write {ours} for {other}", path.display());
        }
    }
}

#[test]
fn the_formats_use_nothing_else_of_the_file_manager() {
    let formats = source_folder().join("file_manager/format");
    for (file, code) in sources(&formats) {
        let code = code.replace("crate::file_manager::format", "");
        let way_out = if file == formats.join("mod.rs") { "super::" } else { "super::super" };
        assert!(!code.contains("crate::file_manager::") && !code.contains(way_out), "{file:?}");
    }
}
