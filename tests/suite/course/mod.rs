//! The course in `examples/course`, and the physics in `docs/bots.md` that its tasks rest on.

mod figures;
mod flight;
mod tasks;

use std::fs;
use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// Every run of digits in `text`.
fn numbers_in(text: &str) -> Vec<i32> {
    text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
}

/// The numbers in each cell of a row of the manual's physics. It is the first row after the words
/// `table` whose first cell has `name`.
fn documented(table: &str, name: &str) -> Vec<Vec<i32>> {
    let page = read("docs/bots.md");
    let physics = page.split_once("\n## Physics").unwrap().1;
    let rows = physics.split_once(table).unwrap().1.lines().filter_map(|it| it.strip_prefix('|'));
    let mut rows = rows.map(|row| Vec::from_iter(row.split('|')));
    let row = rows.find(|cells| cells[0].contains(name)).expect(name);
    row.into_iter().map(numbers_in).collect()
}

/// The numbers of each line of a `report` that starts with `keyword`.
fn told(report: &str, keyword: &str) -> Vec<Vec<i32>> {
    let lines = report.lines().filter(|line| line.split(' ').next() == Some(keyword));
    lines.map(|line| line.split(' ').flat_map(str::parse).collect()).collect()
}
