//! The original's five files stand alone, and the reading order leads through all of its classes.

use std::fs;
use std::path::Path;

const FIVE: [&str; 5] = ["tick", "tank", "optank", "bullet", "wall"];

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
        .unwrap_or_else(|error| panic!("{path}: {error}"))
}

#[test]
fn the_five_files_reach_the_additions_only_by_the_calls_that_its_table_lists() {
    let additions = read("src/game/additions.rs");
    let mut calls = 0;
    for name in FIVE {
        let text = read(&format!("src/game/{name}.rs"));
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for line in code {
            assert!(!line.contains("enemies::") && !line.contains("objects::"), "{name}: {line}");
            if let Some((called, _)) =
                line.split("additions::").nth(1).and_then(|it| it.split_once('('))
            {
                assert!(
                    additions.contains(&format!("[`{called}`]")),
                    "{called} is not in the table"
                );
                calls += 1;
            }
        }
    }
    assert!((1..=12).contains(&calls), "{calls} calls are not a few");
}

/// What stands in backquotes in the part of the file at `path` that follows `heading`, up to `end`.
fn quoted(path: &str, heading: &str, end: &str) -> Vec<String> {
    let text = read(path);
    let part = text.split_once(heading).unwrap().1.split_once(end).unwrap().0;
    part.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn each_reading_order_names_the_same_files_which_exist_and_cover_the_nine_classes() {
    let is_file = |word: &&String| word.contains('/') && word.ends_with(".rs");
    let orders = [
        quoted("src/lib.rs", "# Reading order", "# The folders"),
        quoted("docs/port.md", "## Reading order", "###"),
        quoted("docs/zh-CN/port.md", "## 阅读顺序", "###"),
    ];
    let files: Vec<&String> = orders[0].iter().filter(is_file).collect();
    for order in &orders {
        assert_eq!(Vec::from_iter(order.iter().filter(is_file)), files);
    }
    let classes =
        ["widget", "button", "textbox", "game", "tank", "optank", "bullet", "wall", "file_manager"];
    for class in classes {
        let is_its_file = |file: &&String| {
            file.ends_with(&format!("/{class}.rs")) || **file == format!("{class}/mod.rs")
        };
        assert!(files.iter().any(is_its_file), "{class}");
    }
    let sources: String = files.iter().map(|file| read(&format!("src/{file}"))).collect();
    for name in orders[0].iter().filter(|word| !word.contains('.')) {
        let forms = [format!("fn {name}("), format!("struct {name} "), format!("{name}: ")];
        assert!(forms.iter().any(|form| sources.contains(form)), "{name}");
    }
    let lines: usize =
        FIVE.iter().map(|name| read(&format!("src/game/{name}.rs")).lines().count()).sum();
    assert!(lines <= 1100, "the five files have {lines} lines, which is no longer an hour's read");
}
