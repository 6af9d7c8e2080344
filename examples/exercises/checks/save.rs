//! Check 6: any format will do that gives back what was saved, opens the old files, and never
//! takes a damaged file for another save.

use super::{Failure, Verdict};

/// What is saved about a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub name: String,
    /// The best score of each level.
    pub scores: Vec<u32>,
    /// The names of the levels that they have made.
    pub levels: Vec<String>,
}

type Read = fn(&str) -> Result<Save, String>;

fn save(name: &str, scores: &[u32], levels: &[&str]) -> Save {
    let levels = levels.iter().map(|&level| level.to_owned()).collect();
    Save { name: name.to_owned(), scores: scores.to_vec(), levels }
}

pub fn check(write: fn(&Save) -> String, read: Read) -> Verdict {
    let saves = [
        save("Ann", &[300, 0, 1200], &["Maze"]),
        save("Ann Lee", &[u32::MAX], &["My first level", "end"]),
        save("小明", &[], &["迷宫", ""]),
        save("", &[7], &[]),
        save(" two\nend 0\r\n", &[], &["100% \"fair\", a\\n %0A"]),
    ];
    for save in &saves {
        opens(read, &write(save), save)?;
    }
    opens(read, "Ann 3 300 0 1200 1 Maze", &saves[0])?;
    opens(read, "小明 0 0\n", &save("小明", &[], &[]))?;
    for nonsense in ["", "Ann", "Ann 3 300", "Ann 1 many 0", "Ann -1 0"] {
        if let Ok(save) = read(nonsense) {
            return Err(Failure::new(format!("{nonsense:?} is no save, but reads as {save:?}")));
        }
    }
    saves.iter().try_for_each(|save| notices_damage(read, &write(save), save))
}

fn opens(read: Read, text: &str, save: &Save) -> Verdict {
    match read(text) {
        Ok(found) if found == *save => Ok(()),
        other => Err(Failure::new(format!("{text:?} should read as {save:?}, not {other:?}"))),
    }
}

/// Cuts `text` short at each character, and changes, and drops, each in turn.
fn notices_damage(read: Read, text: &str, save: &Save) -> Verdict {
    for (index, letter) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + letter.len_utf8()..]);
        let changed =
            ["", "7", "x", " ", "\n", "坦"].map(|other| format!("{before}{other}{after}"));
        for damaged in changed.iter().map(String::as_str).chain([before]) {
            if let Some(other) = read(damaged).ok().filter(|found| found != save) {
                return Err(Failure::new(format!(
                    "{damaged:?} is a damaged {text:?}, but reads as {other:?}"
                )));
            }
        }
    }
    Ok(())
}
