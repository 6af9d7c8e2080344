//! Answer 6: a header, a keyword on each line, and a last line with a checksum of all before it.

use super::Save;

const HEADER: &str = "exercise-save 2\n";

pub fn write(save: &Save) -> String {
    let mut body = format!("{HEADER}name {}\n", escape(&save.name));
    for score in &save.scores {
        body += &format!("score {score}\n");
    }
    for level in &save.levels {
        body += &format!("level {}\n", escape(level));
    }
    let end = last_line(&body);
    body + &end
}

pub fn read(text: &str) -> Result<Save, String> {
    if !text.starts_with(HEADER) {
        return read_old(text).ok_or("it is no save file, or a damaged one".to_owned());
    }
    let last_break = text.rfind("\nend ").ok_or("it is cut short")?;
    let (body, end) = text.split_at(last_break + 1);
    if end != last_line(body) {
        return Err("it is damaged".to_owned());
    }
    let mut save = Save { name: String::new(), scores: Vec::new(), levels: Vec::new() };
    for line in body.split_terminator('\n').skip(1) {
        match line.split_once(' ') {
            Some(("name", name)) => save.name = unescape(name),
            Some(("score", score)) => {
                save.scores.push(score.parse().map_err(|_| format!("{score:?} is no score"))?)
            }
            Some(("level", level)) => save.levels.push(unescape(level)),
            _ => return Err(format!("{line:?} needs a newer game")),
        }
    }
    Ok(save)
}

fn last_line(body: &str) -> String {
    format!("end {:08x}\n", crc32fast::hash(body.as_bytes()))
}

/// A text runs to the end of its line, so only a line break needs hiding, and the sign that does it.
fn escape(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}

fn unescape(text: &str) -> String {
    text.replace("%0A", "\n").replace("%25", "%")
}

/// It is strict, or a new file with a damaged header could pass for an old one.
fn read_old(text: &str) -> Option<Save> {
    let mut words = text.split_whitespace();
    let name = words.next()?.to_owned();
    let mut scores = Vec::new();
    for _ in 0..words.next()?.parse::<u32>().ok()? {
        scores.push(words.next()?.parse().ok()?);
    }
    let count: usize = words.next()?.parse().ok()?;
    let levels: Vec<String> = words.map(str::to_owned).collect();
    (levels.len() == count).then_some(Save { name, scores, levels })
}
