//! The manual: its links lead somewhere, its commands can be typed in PowerShell, and its Chinese
//! pages keep in step with the English.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use tank_battle::file_manager::list_folder;

const TRANSLATED: [&str; 15] = [
    "architecture",
    "bots",
    "challenges",
    "classic",
    "command-line",
    "exercises",
    "formats",
    "grading",
    "guide",
    "learning",
    "network",
    "port",
    "ricochet",
    "saves",
    "together",
];
/// The programs that a command may start, each as PowerShell finds it.
const PROGRAMS: [&str; 5] = ["./tank-battle", "cargo", "rustc", "g++", "git"];
/// Outside quotes, these mean one thing to PowerShell and another to a Unix shell.
const SPECIAL: [char; 7] = ['(', ')', '{', '}', '@', ',', '~'];

/// A heading, and what stands under it that a translation must keep.
#[derive(Debug, PartialEq)]
struct Section {
    level: HeadingLevel,
    code: BTreeSet<String>,
    table_rows: usize,
    list_items: usize,
}

#[derive(Default)]
struct Page {
    sections: Vec<Section>,
    anchors: Vec<String>,
    links: Vec<String>,
    /// What a reader on any system is told to type.
    commands: Vec<String>,
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Page {
    fn read(path: &Path) -> Self {
        let (text, mut page) = (fs::read_to_string(path).unwrap(), Self::default());
        let mut events = Parser::new_ext(&text, Options::ENABLE_TABLES);
        while let Some(event) = events.next() {
            let mut text_until = |end: TagEnd| -> String {
                let inside = events.by_ref().take_while(|event| *event != Event::End(end));
                inside
                    .map(|event| {
                        if let Event::Text(text) | Event::Code(text) = event {
                            text.to_string()
                        } else {
                            String::new()
                        }
                    })
                    .collect()
            };
            match (event, page.sections.last_mut()) {
                (Event::Start(Tag::Heading { level, .. }), _) => {
                    page.anchors.push(anchor(&text_until(TagEnd::Heading(level))));
                    page.sections.push(Section {
                        level,
                        code: BTreeSet::new(),
                        table_rows: 0,
                        list_items: 0,
                    });
                }
                (Event::Start(Tag::CodeBlock(kind)), Some(section)) => {
                    let code = text_until(TagEnd::CodeBlock);
                    page.commands.extend(commands_in(&code, &kind));
                    let is_diagram = kind == CodeBlockKind::Fenced("mermaid".into());
                    section.code.insert(if is_diagram { without_labels(&code) } else { code });
                }
                (Event::Code(code), Some(section)) => {
                    page.commands.extend(is_command(&code).then(|| code.to_string()));
                    section.code.insert(code.to_string());
                }
                (Event::Start(Tag::TableRow), Some(section)) => section.table_rows += 1,
                (Event::Start(Tag::Item), Some(section)) => section.list_items += 1,
                (Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }), _) => {
                    page.links.push(dest_url.to_string())
                }
                _ => {}
            }
        }
        page
    }
}

/// Whether `code` starts one of the programs that the manual uses. The first lines of the game's files
/// and of its protocol begin with its name too.
fn is_command(code: &str) -> bool {
    let words: Vec<&str> = code.split_whitespace().collect();
    match words[..] {
        ["tank-battle", "VERSION"] => false,
        ["tank-battle", version] | ["tank-battle", _, version]
            if version.parse::<u32>().is_ok() =>
        {
            false
        }
        [program, _, ..] => PROGRAMS.contains(&program) || program == "tank-battle",
        _ => false,
    }
}

/// A block of `bash` or `powershell` is for one system, and one of `text` is not for typing.
fn commands_in(code: &str, kind: &CodeBlockKind) -> Vec<String> {
    let language = if let CodeBlockKind::Fenced(language) = kind { language.as_ref() } else { "" };
    let lines = code.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let typed = lines.filter_map(|line| match language {
        "sh" => Some(line),
        "console" => line.strip_prefix("$ "),
        "" => line.strip_prefix("$ ").or(is_command(line).then_some(line)),
        _ => None,
    });
    typed.map(str::to_owned).collect()
}

/// Why `command` would not do the same in Windows PowerShell 5.1 as in a Unix shell.
fn fault_in_powershell(command: &str) -> Option<&'static str> {
    let command = command.split(" #").next().unwrap();
    let program = command.split(' ').next().unwrap();
    let outside_quotes: String = command.split('"').step_by(2).collect();
    if !PROGRAMS.contains(&program) {
        Some("PowerShell does not find this program; one of the current folder needs ./")
    } else if outside_quotes.contains(['<', '>', '|', '&', ';']) {
        Some("5.1 has no < or &&, and its > and | garble Chinese")
    } else if command.contains(['$', '`', '\\']) || outside_quotes.contains(SPECIAL) {
        Some("the two shells read one of its signs differently")
    } else if outside_quotes.contains('*') && program != "./tank-battle" {
        Some("PowerShell expands no wildcard, and only the game does so itself")
    } else {
        None
    }
}

/// Every page of the project or of an archive at `root`, in both languages.
fn pages(root: &Path) -> Vec<PathBuf> {
    let mut files = list_folder(root).unwrap();
    let mut folders = vec![root.join("docs"), root.join("examples")];
    while let Some(folder) = folders.pop() {
        for path in list_folder(&folder).unwrap() {
            if path.is_dir() { &mut folders } else { &mut files }.push(path);
        }
    }
    files.retain(|file| file.extension().is_some_and(|end| end == "md"));
    files
}

/// What GitHub makes of a heading.
fn anchor(heading: &str) -> String {
    heading
        .to_lowercase()
        .replace(' ', "-")
        .replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
}

/// A diagram's words stand in quotes, and are translated.
fn without_labels(diagram: &str) -> String {
    diagram.split('"').step_by(2).collect()
}

#[test]
fn each_chinese_page_has_the_headings_code_tables_and_lists_of_its_english_one() {
    for name in TRANSLATED {
        let [english, chinese] = ["docs", "docs/zh-CN"]
            .map(|folder| Page::read(&in_project(&format!("{folder}/{name}.md"))));
        assert_eq!(english.sections.len(), chinese.sections.len(), "the headings of {name}");
        for ((own, translated), heading) in
            english.sections.iter().zip(&chinese.sections).zip(&english.anchors)
        {
            assert_eq!(own, translated, "{name}#{heading}");
        }
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_are_there() {
    assert_no_link_is_dead(&in_project(""));
}

pub fn assert_no_link_is_dead(root: &Path) {
    let mut seen = 0;
    for page in pages(root) {
        for link in Page::read(&page).links.iter().filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?} links to {link}");
            assert!(
                heading.is_empty()
                    || Page::read(&target).anchors.iter().any(|anchor| anchor == heading),
                "{page:?} links to {link}"
            );
            seen += 1;
        }
    }
    assert!(seen > 100, "the search for links found only {seen}");
}

#[test]
fn every_command_works_as_typed_in_powershell() {
    let mut commands: Vec<(PathBuf, String)> = Vec::new();
    let is_for_windows = |page: &PathBuf| !page.ends_with("CHANGELOG.md");
    for page in pages(&in_project("")).into_iter().filter(is_for_windows) {
        commands.extend(Page::read(&page).commands.into_iter().map(|it| (page.clone(), it)));
    }
    // The archive's plain files have theirs in their comments, each to the end of its line.
    let bots = fs::read_dir(in_project("examples/bots")).unwrap().map(|file| file.unwrap().path());
    for file in bots.filter(|it| it.is_file()).chain([in_project("scripts/packaging/README.txt")]) {
        for line in fs::read_to_string(&file).unwrap().lines() {
            let words = line.match_indices(' ').map(|(index, _)| line[index..].trim());
            commands.extend(
                words.filter(|it| is_command(it)).take(1).map(|it| (file.clone(), it.into())),
            );
        }
    }
    assert!(commands.len() > 50, "the search for commands found only {}", commands.len());
    let faults: Vec<String> = commands
        .iter()
        .filter_map(|(file, it)| Some(format!("{file:?}: {it}: {}", fault_in_powershell(it)?)))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn commands_for_one_shell_only_are_found_out() {
    for command in [
        "tank-battle players",
        "scripts/run",
        "LANGUAGE=zh ./tank-battle",
        "./tank-battle decode - < code.txt",
        "./tank-battle generate --seed 1 > level.txt",
        "cargo build && ./tank-battle",
        "./tank-battle check ~/levels",
        "./tank-battle check \"$HOME\"",
        "g++ *.cpp",
    ] {
        assert!(fault_in_powershell(command).is_some(), "{command}");
    }
    assert_eq!(fault_in_powershell("./tank-battle check \"a (2).txt\" b/*.txt # < 1 s"), None);
}
