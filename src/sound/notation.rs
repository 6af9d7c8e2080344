//! Reads a tune from its text. `docs/formats.md` has the notation, and `tunes/` the texts.

use super::instruments::{Drum, Instrument};
use std::collections::HashMap;

/// The steps of a bar. It has four beats, and any number of words that divides this.
pub(super) const BAR: u32 = 48;
/// The semitones of the major scale. The other modes start on another of its notes.
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const MODES: [&str; 6] = ["major", "dorian", "phrygian", "lydian", "mixolydian", "minor"];

/// What one word sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tone {
    /// So many semitones above middle C.
    Pitch(i32),
    Drum(Drum),
}

/// One written note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WrittenNote {
    /// In steps from the start of the tune.
    pub start: u32,
    pub steps: u32,
    pub tone: Tone,
    pub instrument: Instrument,
    /// It is left out once fewer than so many of a hundred enemies are left.
    pub until: u8,
}

/// A whole tune.
#[derive(Debug, Default)]
pub(super) struct SheetMusic {
    pub beats_a_minute: u32,
    /// The steps after which it repeats.
    pub length: u32,
    /// In the order of their starts.
    pub notes: Vec<WrittenNote>,
}

#[derive(Default)]
struct TuneParser<'a> {
    sheet: SheetMusic,
    /// The seven notes of the key, as semitones above C.
    scale: Vec<i32>,
    /// For each bar, the note that its chord stands on.
    chords: Vec<i32>,
    /// The words of each bar of each pattern.
    patterns: HashMap<&'a str, Vec<Vec<&'a str>>>,
}

/// The tune in `text`, or the line that is wrong.
pub(super) fn parse(text: &str) -> Result<SheetMusic, &str> {
    let mut parser = TuneParser::default();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        parser.read(line).ok_or(line)?;
    }
    parser.sheet.notes.sort_by_key(|written| written.start);
    Ok(parser.sheet)
}

impl<'a> TuneParser<'a> {
    fn read(&mut self, line: &'a str) -> Option<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["tempo", tempo] => self.sheet.beats_a_minute = tempo.parse().ok()?,
            ["key", tonic, mode] => {
                let mode = MODES.iter().position(|&name| name == mode)?;
                let first = note_name(tonic)? - MAJOR[mode];
                self.scale = MAJOR.map(|semitones| (first + semitones).rem_euclid(12)).to_vec();
            }
            ["chords", ref roots @ ..] => {
                for root in roots {
                    self.chords.push(self.in_key(note_name(root)?)?);
                    self.sheet.length += BAR;
                }
            }
            ["play", instrument, "until", until, ref names @ ..] => {
                self.play(Instrument::named(instrument)?, until.parse().ok()?, names)?;
            }
            [name, "=", ref bars @ ..] => {
                let bars = bars.split(|&word| word == "|").map(<[_]>::to_vec);
                self.patterns.entry(name).or_default().extend(bars);
            }
            _ => return None,
        }
        Some(())
    }

    /// Adds a track of the patterns of these `names`, over and over until the chords end.
    fn play(&mut self, instrument: Instrument, until: u8, names: &[&str]) -> Option<()> {
        let patterns: Vec<_> =
            names.iter().map(|name| self.patterns.get(name)).collect::<Option<_>>()?;
        let bars: Vec<&Vec<&str>> = patterns.into_iter().flatten().collect();
        let fits = |bar: &&Vec<&str>| BAR.is_multiple_of(bar.len() as u32);
        if !self.chords.len().is_multiple_of(bars.len()) || !bars.iter().all(fits) {
            return None;
        }
        let (mut track, mut start) = (Vec::<WrittenNote>::new(), 0);
        for (bar, &root) in bars.into_iter().cycle().zip(&self.chords) {
            let steps = BAR / bar.len() as u32;
            for &word in bar {
                match word {
                    "." => {}
                    "-" => {
                        track.last_mut().filter(|last| last.start + last.steps == start)?.steps +=
                            steps
                    }
                    _ => track.push(WrittenNote {
                        start,
                        steps,
                        tone: self.tone(word, instrument, root)?,
                        instrument,
                        until,
                    }),
                }
                start += steps;
            }
        }
        self.sheet.notes.extend(track);
        Some(())
    }

    fn tone(&self, word: &str, instrument: Instrument, root: i32) -> Option<Tone> {
        if instrument == Instrument::Drums {
            return Drum::named(word).map(Tone::Drum);
        }
        if let Ok(degree) = word.parse::<usize>() {
            // Counted up the key from the chord's root, which for a bass lies from E1 to E♭2.
            let lowest =
                if matches!(instrument, Instrument::Bass | Instrument::Growl) { -32 } else { -8 };
            let root = lowest + (root - lowest).rem_euclid(12);
            return (root..)
                .filter_map(|pitch| self.in_key(pitch))
                .nth(degree.checked_sub(1)?)
                .map(Tone::Pitch);
        }
        let (name, octave) = word.split_at_checked(word.len() - 1)?;
        self.in_key(note_name(name)? + 12 * (octave.parse::<i32>().ok()? - 4)).map(Tone::Pitch)
    }

    /// `pitch`, if it is a note of the key. So a slip of the pen cannot be played.
    fn in_key(&self, pitch: i32) -> Option<i32> {
        self.scale.contains(&pitch.rem_euclid(12)).then_some(pitch)
    }
}

/// The semitones above C of a name such as `d`, `f#` or `bb`.
fn note_name(name: &str) -> Option<i32> {
    let (letter, sign) = name.split_at_checked(1)?;
    let natural = MAJOR["cdefgab".find(letter)?];
    match sign {
        "" => Some(natural),
        "#" => Some(natural + 1),
        "b" => Some(natural - 1),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "tempo 120\nkey d minor\nchords d bb\n";

    #[test]
    fn names_holds_rests_and_degrees_become_pitches_and_steps() {
        let text =
            format!("{START}a = a4 - . bb3\nb = 1 3\nplay flute until 0 a\nplay bass until 50 b");
        let sheet = parse(&text).unwrap();
        let of = |instrument| {
            let notes = sheet.notes.iter().filter(|written| written.instrument == instrument);
            notes.map(|it| (it.start, it.steps, it.tone)).take(4).collect::<Vec<_>>()
        };
        let expected = |notes: [(u32, u32, i32); 4]| {
            notes.map(|(start, steps, pitch)| (start, steps, Tone::Pitch(pitch)))
        };
        assert_eq!(
            of(Instrument::Flute),
            expected([(0, 24, 9), (36, 12, -2), (48, 24, 9), (84, 12, -2)])
        );
        assert_eq!(
            of(Instrument::Bass),
            expected([(0, 24, -22), (24, 24, -19), (48, 24, -26), (72, 24, -22)])
        );
    }

    #[test]
    fn a_note_outside_the_key_and_a_bar_of_five_words_are_refused() {
        for bar in ["b4", "d4 d4 d4 d4 d4"] {
            let text = format!("{START}a = {bar}\nplay flute until 0 a");
            assert_eq!(parse(&text).err(), Some("play flute until 0 a"));
        }
    }
}
