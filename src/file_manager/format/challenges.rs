//! The lines of a player file that hold the challenges.

use super::FormatError;
use super::lines::Line;
use super::values::{Challenges, Daily, Deepest, GauntletKind, GauntletRun, MarathonLevels};
use crate::math::Ticks;

const ALL: &str = "all";

/// Reads a line of any of them.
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
        "marathon" => _ = challenges.marathons.insert(marathon_levels(line)?, times(line)?),
        "endless_run" | "marathon_run" => {
            let kind = match keyword {
                "endless_run" => GauntletKind::Endless(line.count()?),
                _ => GauntletKind::Marathon(marathon_levels(line)?),
            };
            let (lives, clock) =
                (line.number(1..=GauntletRun::LIVES.into())?, Ticks(line.count()?));
            let splits = times(line)?;
            challenges.runs.push(GauntletRun { kind, lives, clock, splits, codes: Vec::new() });
        }
        _ => {
            let code = line.value()?;
            let is_endless = |run: &&mut GauntletRun| matches!(run.kind, GauntletKind::Endless(_));
            let run = challenges.runs.iter_mut().find(is_endless);
            run.ok_or_else(|| line.bad_value(keyword))?.codes.push(code.to_owned());
        }
    }
    Ok(())
}

fn marathon_levels(line: &mut Line) -> Result<MarathonLevels, FormatError> {
    let word = line.value()?;
    match word.parse().ok().and_then(|number: u16| number.checked_sub(1)) {
        Some(index) => Ok(MarathonLevels::Chapter(index.into())),
        None if word.eq_ignore_ascii_case(ALL) => Ok(MarathonLevels::All),
        None => Err(line.bad_value(word)),
    }
}

/// The times that fill the rest of `line`.
fn times(line: &mut Line) -> Result<Vec<Ticks>, FormatError> {
    std::iter::from_fn(|| line.has_more().then(|| line.count().map(Ticks))).collect()
}

pub(super) fn write(challenges: &Challenges) -> String {
    let mut text = String::new();
    for (day, Daily { stars, code }) in &challenges.dailies {
        text += &format!("daily {day} {} {code}\n", stars.count());
    }
    if let Some(Deepest { depth, seed, code }) = &challenges.deepest {
        text += &format!("endless {depth} {seed} {code}\n");
    }
    for (&levels, splits) in &challenges.marathons {
        text += &format!("marathon {}{}\n", marathon_word(levels), time_words(splits));
    }
    for GauntletRun { kind, lives, clock, splits, codes } in &challenges.runs {
        text += &match *kind {
            GauntletKind::Endless(seed) => format!("endless_run {seed}"),
            GauntletKind::Marathon(levels) => format!("marathon_run {}", marathon_word(levels)),
        };
        text += &format!(" {lives} {}{}\n", clock.0, time_words(splits));
        text.extend(codes.iter().map(|code| format!("endless_level {code}\n")));
    }
    text
}

fn marathon_word(levels: MarathonLevels) -> String {
    match levels {
        MarathonLevels::Chapter(index) => (index + 1).to_string(),
        MarathonLevels::All => ALL.to_owned(),
    }
}

fn time_words(times: &[Ticks]) -> String {
    times.iter().map(|time| format!(" {}", time.0)).collect()
}
