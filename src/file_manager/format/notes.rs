//! The file that lies beside a program's replay, with what the program drew and said.
//!
//! A drawing is spelled here as the program itself wrote it.

use super::header::Format;
use super::lines::{Times, read_each};
use super::{FormatError, Problem, command_number};
use crate::lang::is_control;
use crate::math::{Ticks, Vec2};
use crate::run::{Mark, Notes, Pen, Recording};

const PENS: [(Pen, &str); 5] = [
    (Pen::White, "white"),
    (Pen::Red, "red"),
    (Pen::Green, "green"),
    (Pen::Blue, "blue"),
    (Pen::Yellow, "yellow"),
];
/// The most characters of a label that are drawn.
const LONGEST_LABEL: usize = 40;
/// A mark's coordinates are kept within so many pixels, so that sums of them cannot overflow.
const FARTHEST: f32 = 100_000.0;

const FORMS: [(&str, Times); 3] = [
    ("run CHECKSUM", Times::Once),
    ("draw TICK line|label …", Times::Any),
    ("say TICK TEXT", Times::Any),
];

/// The file of the `notes` that were taken during `run`.
pub fn write_notes(notes: &Notes, run: &Recording) -> String {
    let mut text = Format::NOTES.header(1) + &format!("run {:08x}\n", checksum(run));
    for (Ticks(tick), mark) in notes.marks() {
        text += &match mark {
            Mark::Line(from, to, pen) => {
                let (_, colour) = PENS[*pen as usize];
                format!("draw {tick} line {} {} {} {} {colour}\n", from.x, from.y, to.x, to.y)
            }
            Mark::Label(at, words) => format!("draw {tick} label {} {} {words}\n", at.x, at.y),
        };
    }
    for (Ticks(tick), message) in notes.messages() {
        text += &format!("say {tick} {message}\n");
    }
    text
}

/// The notes in `text`, if they were taken during `run` and no other.
pub fn parse_notes(text: &str, run: &Recording) -> Result<Notes, FormatError> {
    let mut notes = Notes::default();
    let (mut drawn_at, mut said_at) = (0, 0);
    read_each(Format::NOTES.body(text)?, &FORMS, |keyword, line| {
        let last = i64::from(Recording::LONGEST.0);
        match keyword {
            "run" => {
                if line.hexadecimal()? != u64::from(checksum(run)) {
                    return Err(Problem::NotesOfAnotherRun.into());
                }
            }
            "draw" => {
                drawn_at = line.number(i64::from(drawn_at)..=last)?;
                let drawing = std::mem::take(&mut line.rest);
                let mark = parse_mark(&Vec::from_iter(drawing.split_whitespace()));
                notes.draw(Ticks(drawn_at), mark.ok_or_else(|| line.bad_value(drawing))?);
            }
            _ => {
                said_at = line.number(i64::from(said_at)..=last)?;
                notes.say(Ticks(said_at), &std::mem::take(&mut line.rest).replace(is_control, " "));
            }
        }
        Ok(())
    })?;
    Ok(notes)
}

fn checksum(run: &Recording) -> u32 {
    let commands = run.commands.iter().flat_map(|commands| commands.iter());
    crc32fast::hash(&Vec::from_iter(commands.flat_map(|it| command_number(it).to_le_bytes())))
}

/// The drawing that these `words` ask for, if they are a `line` or a `label`.
pub fn parse_mark(words: &[&str]) -> Option<Mark> {
    match words {
        ["line", x1, y1, x2, y2] => Some(Mark::Line(point(x1, y1)?, point(x2, y2)?, Pen::White)),
        ["line", x1, y1, x2, y2, colour] => {
            let (pen, _) = PENS.into_iter().find(|(_, name)| name == colour)?;
            Some(Mark::Line(point(x1, y1)?, point(x2, y2)?, pen))
        }
        ["label", x, y, text @ ..] => {
            let text = text.join(" ").replace(is_control, "");
            Some(Mark::Label(point(x, y)?, text.chars().take(LONGEST_LABEL).collect()))
        }
        _ => None,
    }
}

/// Fractions are welcome here, where they cannot change the game.
fn point(x: &str, y: &str) -> Option<Vec2> {
    let pixels = |word: &str| Some(word.parse::<f32>().ok()?.clamp(-FARTHEST, FARTHEST) as i32);
    Some(Vec2::new(pixels(x)?, pixels(y)?))
}
