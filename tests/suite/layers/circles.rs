//! No file imports another that leads back to it, however long the way, but for [`EXCEPTIONS`].
//!
//! A file imports the one that defines each name in its paths, through any number of `use` lines
//! on the way. What a `mod.rs` above it defines does not count: that is the folder's common ground.

use super::{source_folder, sources};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A module's names from the crate's root, such as `["game", "tick"]`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;
/// The paths of each module's `use` lines.
type Uses<'a> = BTreeMap<&'a Module, Vec<Vec<&'a str>>>;

/// The imports that close a circle: a file and the one that it imports, where `*` is any of a folder.
const EXCEPTIONS: [(&str, &str); 10] = [
    // The original's files call out to additions and to shortcuts, which work on the original's types.
    ("game/bullet", "game/objects/in_flight"),
    ("game/wall", "game/objects/among_walls"),
    ("game/wall", "game/wall_store"),
    ("game/wall", "game/wall_tree"),
    // A wall is grown by the bullet's radius.
    ("game/wall", "game/bullet"),
    // The whole holds its parts, and the file of each part adds its step of the tick to the whole.
    ("classic/*", "classic/battle"),
    ("versus/*", "versus/round"),
    // A shape may be a layer, which is made of shapes.
    ("view/frame", "view/layer"),
    // A request may carry the page to open, and pages make requests.
    ("widget/request", "widget/*"),
    // All pages share the run behind the menus, which is drawn as any page's is.
    ("widget/app", "widget/backdrop"),
];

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

fn without_tests(code: &str) -> &str {
    code.split("#[cfg(test)]\nmod tests").next().unwrap()
}

/// The paths of the `use` lines in `code`.
fn uses(code: &str) -> Vec<Vec<&str>> {
    let statements = code.split_inclusive(';');
    statements.filter_map(|it| it.rsplit_once("use ")).flat_map(|(_, rest)| paths(rest)).collect()
}

/// The module that defines what `path`, written in the module `from`, names. A path that ends at a
/// module names nothing of it yet.
fn destination(from: &Module, path: &[&str], uses: &Uses) -> Option<Module> {
    let mut at = from.clone();
    for (index, &name) in path.iter().enumerate() {
        let child = [at.as_slice(), &[name.to_owned()]].concat();
        match name {
            "self" => {}
            "crate" => at.clear(),
            "super" => at.truncate(at.len().saturating_sub(1)),
            _ if uses.contains_key(&child) => at = child,
            _ => {
                let used = uses[&at].iter().find(|it| it.last() == Some(&name) && it[0] != name);
                let Some(used) = used else { return Some(at) };
                return destination(&at, &[used, &path[index + 1..]].concat(), uses);
            }
        }
    }
    None
}

fn imports(modules: &BTreeMap<Module, String>) -> Imports {
    let uses = modules.iter().map(|(module, code)| (module, uses(without_tests(code)))).collect();
    let imports_of = |(from, code): (&Module, &String)| {
        let all = paths(without_tests(code));
        let to = all.iter().filter_map(|path| destination(from, path, &uses));
        (from.clone(), to.filter(|to| !from.starts_with(to)).collect())
    };
    modules.iter().map(imports_of).collect()
}

fn fits(module: &Module, pattern: &str) -> bool {
    let name = module.join("/");
    pattern.strip_suffix('*').map_or(name == pattern, |folder| name.starts_with(folder))
}

/// `imports` without those that `exceptions` name.
fn except(mut imports: Imports, exceptions: &[(&str, &str)]) -> Imports {
    for (from, all) in &mut imports {
        all.retain(|to| !exceptions.iter().any(|(a, b)| fits(from, a) && fits(to, b)));
    }
    imports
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
    let left = except(imports.clone(), &EXCEPTIONS);
    let circles = Vec::from_iter(left.keys().filter_map(|it| circle_through(it, &left)));
    assert!(circles.is_empty(), "{circles:#?}");
    for exception @ (from, _) in EXCEPTIONS {
        let others = Vec::from_iter(EXCEPTIONS.into_iter().filter(|&it| it != exception));
        let left = except(imports.clone(), &others);
        let closes_one =
            left.keys().any(|it| fits(it, from) && circle_through(it, &left).is_some());
        assert!(closes_one, "{exception:?} closes no circle");
    }
}

#[test]
fn a_circle_is_found_whatever_its_length_and_spelling() {
    let circle = |last_link: &str| {
        let files = [
            ("lib.rs", ""),
            ("x/mod.rs", "pub use a::A; pub struct Common;"),
            ("x/a.rs", "use super::{Common, b::{self, B}};"),
            ("x/b.rs", "use crate::{\n    x::{Common, c::D},\n    y::Y,\n};"),
            ("x/c/mod.rs", "pub use d::D;"),
            ("x/c/d.rs", last_link),
            ("y.rs", ""),
        ];
        let modules = files.map(|(name, code)| (module(name), code.to_owned()));
        circle_through(&module("x/a.rs"), &imports(&modules.into()))
    };
    for link in [
        "use crate::x::a::A;",
        "use crate::x::A;",
        "use super::super::{A, Common};",
        "use super::super::{Common, a}; fn f() { a::g() }",
        "use crate::{y::{Y, Z}, x::a::A};",
        "fn f() { g(1, crate::x::a::h()) }",
    ] {
        assert_eq!(circle(link).unwrap(), "x/a > x/b > x/c/d > x/a", "{link}");
    }
    assert_eq!(circle("use crate::{y::{Y, a}, x::Common}; fn f() { a::g() }"), None);
}
