//! The lines of a player file that hold the challenges.

use super::FormatError;
use super::lines::Line;
use crate::file_manager::players::{Challenges, Daily, Deepest, Stretch};
use crate::math::Ticks;

const WHOLE: &str = "all";

/// Reads a `daily`, `endless` or `marathon` line.
pub(super) fn read(
    challenges: &mut Challenges,
    keyword: &str,
    line: &mut Line,
) -> Result<(), FormatError> {
    match keyword {
        "daily" => {
            let word = line.value()?;
            let day = word.parse().map_err(|_| line.bad_value(word))?;
            let stars = line.stars()?;
            challenges.dailies.insert(day, Daily { stars, code: line.value()?.to_owned() });
        }
        "endless" => {
            challenges.deepest = Some(Deepest {
                depth: line.count()?,
                seed: line.count()?,
                code: line.value()?.to_owned(),
            });
        }
        _ => {
            let word = line.value()?;
            let chapter = word.parse().ok().and_then(|number: u16| number.checked_sub(1));
            let stretch = match chapter {
                Some(index) => Stretch::Chapter(index.into()),
                None if word.eq_ignore_ascii_case(WHOLE) => Stretch::Whole,
                None => return Err(line.bad_value(word)),
            };
            let mut splits = Vec::new();
            while line.has_more() {
                splits.push(Ticks(line.count()?));
            }
            challenges.marathons.insert(stretch, splits);
        }
    }
    Ok(())
}

pub(super) fn write(challenges: &Challenges) -> String {
    let mut text = String::new();
    for (day, Daily { stars, code }) in &challenges.dailies {
        text += &format!("daily {day} {} {code}\n", stars.count());
    }
    if let Some(Deepest { depth, seed, code }) = &challenges.deepest {
        text += &format!("endless {depth} {seed} {code}\n");
    }
    for (stretch, splits) in &challenges.marathons {
        let name = match stretch {
            Stretch::Chapter(index) => (index + 1).to_string(),
            Stretch::Whole => WHOLE.to_owned(),
        };
        let splits: String = splits.iter().map(|time| format!(" {}", time.0)).collect();
        text += &format!("marathon {name}{splits}\n");
    }
    text
}
