//! The order of the folders, and what the rules and the phrases may not use.

use std::fs;
use std::path::{Path, PathBuf};

/// A folder may import only from later rows.
const RANKS: [&[&str]; 7] = [
    &["cli"],
    &["platform"],
    &["widget"],
    &["file_manager", "view", "sound", "editor", "bot"],
    &["run"],
    &["game", "classic"],
    &["math"],
];
/// These import no other folder, and anything above `run` may use them.
const LEAVES: [&str; 2] = ["lang", "input"];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file under `path` with its code, without comments and unit tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
    let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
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
        assert!(rank(folder).is_some() || LEAVES.contains(&folder), "{folder} has no rank");
        for (file, code) in sources(&path) {
            for import in imports(&code).into_iter().filter(|&import| import != folder) {
                let allowed = match (rank(folder), rank(import)) {
                    (Some(from), Some(to)) => from < to,
                    (from, None) if LEAVES.contains(&import) => {
                        from.is_some() && from < rank("run")
                    }
                    (_, to) => to.is_none(),
                };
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
fn the_rules_use_no_floats_clocks_hash_order_or_files() {
    for (file, code) in
        ["run", "game", "classic", "math"].iter().flat_map(|f| sources(&source_folder().join(f)))
    {
        for word in ["f32", "f64", "std::time", "HashMap", "HashSet", "std::fs", "std::io"] {
            assert!(!code.contains(word), "{} uses {word}", file.display());
        }
    }
}

#[test]
fn the_chinese_phrases_have_one_word_for_each_thing() {
    let synonyms = [("子弹", "炮弹"), ("基地", "大本营"), ("录像", "回放"), ("代码", "分享码")];
    for (path, code) in sources(&source_folder().join("lang")) {
        for (other, ours) in synonyms {
            assert!(!code.contains(other), "{}: write {ours} for {other}", path.display());
        }
    }
}
