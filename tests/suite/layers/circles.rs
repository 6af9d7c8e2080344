//! No file imports another that leads back to it, however long the way.
//!
//! A file imports each module that one of its paths goes to, by `super::`, `crate::` or the name of
//! a child. What it takes from a `mod.rs` above it does not count: that is the folder's common ground.

use super::{source_folder, sources};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A module's names from the crate's root, such as `["game", "tick"]`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The original's files call this one, and all that lies behind it works on their types.
const DOOR_TO_THE_ADDITIONS: [&str; 2] = ["game", "additions"];

/// The words and signs of `code`, with `::` as one.
fn tokens(code: &str) -> Vec<&str> {
    let is_in_a_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut all, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|letter| !is_in_a_word(letter)).unwrap_or(rest.len());
        let length = if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) };
        all.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    all
}

/// Every path in `code`, with each branch of a `use a::{b, c::d}` spelled out.
fn paths(code: &str) -> Vec<Vec<&str>> {
    let (tokens, mut all) = (tokens(code), Vec::new());
    // What stood before each `{` that is still open, and the path so far.
    let (mut stems, mut path): (Vec<Vec<&str>>, Vec<&str>) = (Vec::new(), Vec::new());
    for pair in tokens.windows(2) {
        match pair {
            ["::", "{"] => stems.push(path.clone()),
            ["::", name] => {
                path.push(name);
                all.push(path.clone());
            }
            [first, "::"] if path.is_empty() => path.push(first),
            [_, "::"] => {}
            [_, "}"] => {
                stems.pop();
                path.clear();
            }
            ["{" | ",", name] if !stems.is_empty() => {
                path = [stems.last().unwrap().as_slice(), &[name]].concat();
                all.push(path.clone());
            }
            _ => path.clear(),
        }
    }
    all
}

/// The deepest of `modules` that `path`, written in the module `from`, goes to.
fn destination(from: &Module, path: &[&str], modules: &BTreeMap<Module, String>) -> Module {
    let mut at = from.clone();
    for &name in path {
        let child = [at.as_slice(), &[name.to_owned()]].concat();
        match name {
            "crate" => at.clear(),
            "super" => at.truncate(at.len().saturating_sub(1)),
            _ if modules.contains_key(&child) => at = child,
            _ => break,
        }
    }
    at
}

fn imports(modules: &BTreeMap<Module, String>) -> Imports {
    let imports_of = |(from, code): (&Module, &String)| {
        let without_tests = code.split("#[cfg(test)]\nmod tests").next().unwrap();
        let all = paths(without_tests).into_iter().map(|path| destination(from, &path, modules));
        let others = all.filter(|to| !from.starts_with(to) && *to != DOOR_TO_THE_ADDITIONS);
        (from.clone(), others.collect())
    };
    modules.iter().map(imports_of).collect()
}

/// The shortest way from `start` back to it, if there is one.
fn circle_through(start: &Module, imports: &Imports) -> Option<String> {
    let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(way) = ways.pop_front() {
        for next in &imports[*way.last().unwrap()] {
            let longer = [way.as_slice(), &[next]].concat();
            if next == start {
                return Some(Vec::from_iter(longer.iter().map(|it| it.join("/"))).join(" > "));
            }
            if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

/// The module of the file with this `name`, such as `game/mod.rs`.
fn module(name: &str) -> Module {
    let names = name.trim_end_matches(".rs").split(['/', '\\']);
    names.filter(|name| !["mod", "lib"].contains(name)).map(str::to_owned).collect()
}

#[test]
fn no_circle_of_imports_runs_through_any_file() {
    let files = sources(&source_folder()).into_iter().filter_map(|(file, code)| {
        let name = file.strip_prefix(source_folder()).unwrap().to_str().unwrap();
        name.ends_with(".rs").then(|| (module(name), code))
    });
    let imports = imports(&files.collect());
    let count: usize = imports.values().map(BTreeSet::len).sum();
    assert!(count > 1000, "the search for imports found only {count}");
    let circles = Vec::from_iter(imports.keys().filter_map(|it| circle_through(it, &imports)));
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_whatever_its_length_and_spelling() {
    let circle = |last_link: &str| {
        let files = [
            ("lib.rs", ""),
            ("x/mod.rs", "pub use a::A;"),
            ("x/a.rs", "use super::{Common, b::{self, B}};"),
            ("x/b.rs", "use crate::{\n    x::{Common, c},\n    y::Y,\n};"),
            ("x/c/mod.rs", "pub use d::D;"),
            ("x/c/d.rs", last_link),
            ("y.rs", ""),
        ];
        let modules = files.map(|(name, code)| (module(name), code.to_owned()));
        circle_through(&module("x/a.rs"), &imports(&modules.into()))
    };
    for link in [
        "use crate::x::a::A;",
        "use super::super::{Common, a};",
        "use crate::{y::{Y, Z}, x::a::A};",
        "fn f() { g(1, crate::x::a::h()) }",
    ] {
        assert_eq!(circle(link).unwrap(), "x/a > x/b > x/c > x/c/d > x/a", "{link}");
    }
    assert_eq!(circle("use crate::{y::{Y, a}, x::Common}; fn f() { a::g() }"), None);
}
