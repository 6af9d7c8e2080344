//! The manual: its links lead somewhere, and its Chinese pages keep in step with the English.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const TRANSLATED: [&str; 5] = ["guide", "architecture", "port", "exercises", "bots"];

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
                    let is_diagram = kind == CodeBlockKind::Fenced("mermaid".into());
                    section.code.insert(if is_diagram { without_labels(&code) } else { code });
                }
                (Event::Code(code), Some(section)) => _ = section.code.insert(code.to_string()),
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
    let files = ["", "docs", "docs/zh-CN"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(in_project(folder)).unwrap());
    let pages = files
        .map(|file| file.unwrap().path())
        .filter(|file| file.extension().is_some_and(|end| end == "md"));
    let mut seen = 0;
    for page in pages {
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
