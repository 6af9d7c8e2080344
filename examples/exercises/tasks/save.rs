//! Exercise 6: a save file that loses nothing, and knows when it is damaged.
//!
//! This format is the Easyx game's kind: the values in the struct's order, with a count before each
//! list. Design a better one. Files of this one must go on opening.

use super::Save;
use std::str::SplitWhitespace;

/// The text of a save file.
pub fn write(save: &Save) -> String {
    let mut words = vec![save.name.clone(), save.scores.len().to_string()];
    words.extend(save.scores.iter().map(u32::to_string));
    words.push(save.levels.len().to_string());
    words.extend(save.levels.iter().cloned());
    words.join(" ")
}

/// What `text` holds, or what is wrong with it.
pub fn read(text: &str) -> Result<Save, String> {
    let mut words = text.split_whitespace();
    let mut save = Save { name: word(&mut words), scores: Vec::new(), levels: Vec::new() };
    for _ in 0..number(&mut words) {
        save.scores.push(number(&mut words));
    }
    for _ in 0..number(&mut words) {
        save.levels.push(word(&mut words));
    }
    Ok(save)
}

fn word(words: &mut SplitWhitespace) -> String {
    words.next().unwrap_or_default().to_owned()
}

/// Like C++'s `cin >> number`, it gives 0 for what is no number.
fn number(words: &mut SplitWhitespace) -> u32 {
    word(words).parse().unwrap_or(0)
}
