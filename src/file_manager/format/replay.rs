//! The text of a replay. It holds no result: the only way to learn one is to play the run again.

use super::lines::{self, Line, Times, text_line};
use super::packing::{seal, unseal};
use super::wire::WireProof;
use super::{Format, FormatError, LARGEST_TEXT, Problem, Proof, parse_code, write_code};
use crate::run::{Author, Level, Recording, Replay};

const FORMS: [(&str, Times); 6] = [
    ("rules VERSION", Times::Once),
    ("level CODE", Times::Once),
    ("by bot|person [NAME]", Times::Once),
    ("players 1|2", Times::Once),
    ("ticks COUNT", Times::Once),
    ("commands PACKED", Times::Once),
];

/// The text of `replay`.
pub fn write_replay(replay: &Replay) -> String {
    let WireProof { rules, players, ticks, commands, .. } = Proof::of(replay).0;
    let by = author_line("by", &replay.author);
    let (level, commands) = (write_code(&replay.level, None), seal(&commands));
    Format::REPLAY.header(1)
        + &format!("rules {rules}\nlevel {level}\n{by}players {players}\nticks {ticks}\n")
        + &format!("commands {commands}\nend\n")
}

/// Reads a replay of our rules. [`Replay::verify`] says whether it is a whole run.
pub fn parse_replay(text: &str) -> Result<Replay, FormatError> {
    let (level, proof) = read_replay(text)?;
    Ok(proof.replay(&level)?)
}

/// Reads a replay but leaves its run packed, so that the level opens whatever the rules were.
pub fn read_replay(text: &str) -> Result<(Level, Proof), FormatError> {
    if text.len() > LARGEST_TEXT {
        return Err(Problem::TooLarge(LARGEST_TEXT).into());
    }
    let (mut level, mut person, mut commands) = (None, None, None);
    let (mut rules, mut players, mut ticks) = (0, 0, 0);
    lines::read_each(Format::REPLAY.body_to_end(text)?, &FORMS, |keyword, line| {
        match keyword {
            "rules" => rules = line.count()?,
            "level" => {
                level = Some(parse_code(line.value()?).map_err(|why| line.error(why))?.level)
            }
            "by" => {
                if let Author::Person(name) = author(line)? {
                    person = Some(name);
                }
            }
            "players" => players = line.number(1..=2)?,
            "ticks" => ticks = line.number(0..=Recording::LONGEST.0.into())?,
            _ => match unseal(line.value()?) {
                Ok((packed, "")) => commands = Some(packed),
                _ => return Err(line.error(Problem::RunDamaged)),
            },
        }
        Ok(())
    })?;
    let (level, commands) = level.zip(commands).ok_or(Problem::RunDamaged)?;
    Ok((level, Proof(WireProof { rules, person, players, ticks, commands })))
}

/// Reads `bot`, or `person` and the rest of the line as a name.
pub(super) fn author(line: &mut Line) -> Result<Author, FormatError> {
    let is_person = line.one_of(["bot", "person"], [false, true])?;
    Ok(if is_person { Author::Person(line.text(Level::LONGEST_NAME)?) } else { Author::Bot })
}

/// A line that opens with `start` and ends with `author`.
pub(super) fn author_line(start: &str, author: &Author) -> String {
    match author {
        Author::Person(name) => text_line(&format!("{start} person"), name, Level::LONGEST_NAME),
        Author::Bot => format!("{start} bot\n"),
    }
}
