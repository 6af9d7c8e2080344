//! The original's files: bare values in the order of its structs, as a C++ stream writes them.
//!
//! Nothing in such a file says what it is or where a name ends. So every way to read it is tried,
//! and it counts only if exactly one of them uses every value.

mod code;
mod convert;

pub use code::parse_original_code;

use super::ForeignProblem;
use crate::file_manager::format::{
    FormatError, LARGEST_TEXT, MOST_CUSTOM_LEVELS, Problem, numbered,
};
use crate::file_manager::{FileCause, Found};
use convert::{convert, level_length};
use std::ops::Range;

/// More values than any 1 MiB level file has, and than 5,000 codes with their scores.
const MOST_VALUES: usize = LARGEST_TEXT / 2;
/// The most levels in one file.
const MOST_LEVELS: usize = 1000;

/// The original's `Player_Data`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OriginalPlayer {
    /// As written; it may be empty or too long for us.
    pub name: String,
    /// In plain text.
    pub password: String,
    /// For the folder's levels, and then for the codes.
    pub scores: Vec<i64>,
    /// The custom levels, as written.
    pub codes: Vec<String>,
}

/// What a file in the original's layout holds.
pub(super) enum Original {
    Levels(Vec<Found>),
    Player(OriginalPlayer),
}

/// One value of the file.
struct Word<'a> {
    text: &'a str,
    /// The whole of its line, and that line's number.
    line: (usize, &'a str),
}

/// The values of a file. A *place* is the index of the next one to read.
struct Words<'a> {
    words: Vec<Word<'a>>,
    /// Each word as a number, or 0 if it is none.
    numbers: Vec<i64>,
    /// For each place, where the run of numbers that starts there stops.
    stops: Vec<usize>,
}

/// A reading of a player, as far as the codes.
struct Head<'a> {
    name: &'a str,
    password: &'a str,
    /// How many of those two are an empty line.
    empty_lines: u8,
    has_file_id: bool,
    /// The places of the scores.
    scores: Range<usize>,
    /// How many codes follow.
    codes: usize,
}

impl Head<'_> {
    fn first_code(&self) -> usize {
        self.scores.end + 1
    }
}

/// Whether `start` can be the start of a player who has codes.
pub(super) fn starts_a_player(start: &str) -> bool {
    Words::new(start).is_ok_and(|words| {
        let has_code =
            |head: &Head| head.codes > 0 && words.numbers_at(head.first_code()).is_empty();
        words.heads().iter().any(has_code)
    })
}

/// Reads `text` as a file, or else as a code.
pub(super) fn read(text: &str) -> Result<Original, FileCause> {
    match read_file(text) {
        Err(FileCause::Foreign(_, ForeignProblem::NotUnderstood)) => {
            Ok(Original::Levels(vec![parse_original_code(text)?]))
        }
        file => file,
    }
}

/// Reads `text`, if it has exactly one reading.
fn read_file(text: &str) -> Result<Original, FileCause> {
    let words = Words::new(text)?;
    let ways = words.ways_to_read_levels();
    let mut players = words.players();
    // A code has punctuation, so bare numbers are taken for codes only if nothing else fits.
    let is_likely = |player: &OriginalPlayer| player.codes.iter().all(|code| !is_numbers(code));
    if ways[0] > 0 || players.iter().any(is_likely) {
        players.retain(is_likely);
    }
    match (ways[0], players.pop()) {
        (0, None) => Err(ForeignProblem::NotUnderstood.into()),
        (0, Some(player)) if players.is_empty() => match player.codes.len() {
            ..=MOST_CUSTOM_LEVELS => Ok(Original::Player(player)),
            _ => Err(Problem::TooManyLevels(MOST_CUSTOM_LEVELS).into()),
        },
        (1, None) if text.len() > LARGEST_TEXT => Err(Problem::TooLarge(LARGEST_TEXT).into()),
        (1, None) => Ok(Original::Levels(words.levels(&ways)?)),
        _ => Err(ForeignProblem::Ambiguous.into()),
    }
}

fn is_numbers(text: &str) -> bool {
    text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}

impl<'a> Words<'a> {
    fn new(text: &'a str) -> Result<Self, ForeignProblem> {
        let on_line =
            |line: (_, &'a str)| line.1.split_whitespace().map(move |text| Word { text, line });
        let words: Vec<_> = numbered(text).flat_map(on_line).take(MOST_VALUES + 1).collect();
        if words.is_empty() || words.len() > MOST_VALUES {
            return Err(ForeignProblem::NotUnderstood);
        }
        let (mut numbers, mut stops) = (vec![0; words.len()], Vec::from_iter(0..=words.len()));
        for (place, word) in words.iter().enumerate().rev() {
            if let Ok(number) = word.text.parse() {
                (numbers[place], stops[place]) = (number, stops[place + 1]);
            }
        }
        Ok(Self { words, numbers, stops })
    }

    /// The numbers from `place` to the next word that is none.
    fn numbers_at(&self, place: usize) -> &[i64] {
        &self.numbers[place..self.stops[place]]
    }

    /// The line breaks between the word at `place` and the one before, or the line above the file.
    fn breaks_before(&self, place: usize) -> usize {
        let before = place.checked_sub(1).map_or(0, |before| self.words[before].line.0);
        self.words.get(place).map_or(0, |word| word.line.0 - before)
    }

    /// What a name or password at `place` can be, and the place after it: a word, the whole of a
    /// line, or an empty line.
    fn texts_at(&self, place: usize) -> Vec<(&'a str, usize)> {
        let Some(word) = self.words.get(place) else { return Vec::new() };
        let mut texts = vec![(word.text, place + 1)];
        if self.breaks_before(place) > 0 && word.text != word.line.1 {
            texts.push((word.line.1, place + word.line.1.split_whitespace().count()));
        }
        if self.breaks_before(place) > 1 {
            texts.push(("", place));
        }
        texts
    }

    /// Each way to read one level at `place`: its name, and where its numbers start and end.
    fn levels_at(&self, place: usize) -> impl Iterator<Item = (&'a str, usize, usize)> {
        let with_end =
            |(name, start)| Some((name, start, start + level_length(self.numbers_at(start))?));
        self.texts_at(place).into_iter().filter_map(with_end)
    }

    /// For each place, in how many ways levels use up the rest: 0, 1 or more.
    fn ways_to_read_levels(&self) -> Vec<u8> {
        let mut ways = vec![1; self.words.len() + 1];
        for place in (0..self.words.len()).rev() {
            ways[place] = self.levels_at(place).map(|(.., end)| ways[end]).sum::<u8>().min(2);
        }
        ways
    }

    fn levels(&self, ways: &[u8]) -> Result<Vec<Found>, FormatError> {
        let (mut levels, mut place) = (Vec::new(), 0);
        while let Some((name, start, end)) = self.levels_at(place).find(|&(.., end)| ways[end] > 0)
        {
            if levels.len() == MOST_LEVELS {
                return Err(Problem::TooManyLevels(MOST_LEVELS).into());
            }
            let lines: Vec<usize> = self.words[start..end].iter().map(|word| word.line.0).collect();
            levels.push(convert(name, &self.numbers[start..end], &lines)?);
            place = end;
        }
        Ok(levels)
    }

    /// Each way to read the file as a player. An empty line is a value too, so a reading that takes
    /// it for the name or password goes before one that skips it. Then one with a `file_id`, which
    /// the original's struct has, goes before one that takes that number for the name.
    fn players(&self) -> Vec<OriginalPlayer> {
        let whole = |head: Head<'a>| Some((self.codes(&head)?, head));
        let mut readings: Vec<_> = self.heads().into_iter().filter_map(whole).collect();
        let likelihood = |head: &Head| (head.empty_lines, head.has_file_id);
        let most = readings.iter().map(|(_, head)| likelihood(head)).max();
        readings.retain(|(_, head)| Some(likelihood(head)) == most);
        let player = |(codes, head): (_, Head)| OriginalPlayer {
            name: head.name.to_owned(),
            password: head.password.to_owned(),
            scores: self.numbers[head.scores].to_vec(),
            codes,
        };
        readings.into_iter().map(player).collect()
    }

    /// Each way to read the start of the file as a player's.
    fn heads(&self) -> Vec<Head<'a>> {
        let may_have_file_id = !self.numbers_at(0).is_empty();
        let mut heads = Vec::new();
        for start in 0..=usize::from(may_have_file_id) {
            for (name, after_name) in self.texts_at(start) {
                for (password, place) in self.texts_at(after_name) {
                    // One empty line cannot be both, and one above all the values means little.
                    let has_room = place > start || self.breaks_before(start) > 2;
                    let empty_lines =
                        u8::from(name.is_empty() && start > 0) + u8::from(password.is_empty());
                    if let Some((scores, codes)) = self.scores_at(place).filter(|_| has_room) {
                        let has_file_id = start > 0;
                        heads.push(Head {
                            name,
                            password,
                            empty_lines,
                            has_file_id,
                            scores,
                            codes,
                        });
                    }
                }
            }
        }
        heads
    }

    /// The places of the scores that are counted at `place`, and the count of codes after them.
    fn scores_at(&self, place: usize) -> Option<(Range<usize>, usize)> {
        let count = |index| usize::try_from(*self.numbers_at(place).get(index)?).ok();
        let scores = count(0)?;
        let codes = count(scores.checked_add(1)?)?;
        Some((place + 1..place + 1 + scores, codes))
    }

    /// The rest of the file, if it is as many codes as `head` says.
    fn codes(&self, head: &Head) -> Option<Vec<String>> {
        let words = &self.words[head.first_code()..];
        if words.len() == head.codes {
            return Some(words.iter().map(|word| word.text.to_owned()).collect());
        }
        // The name in front of a code may have spaces, if the code has a line to itself.
        let lines = words.chunk_by(|a, b| a.line.0 == b.line.0).map(|line| line[0].line.1);
        let fits = self.breaks_before(head.first_code()) > 0 && lines.clone().count() == head.codes;
        fits.then(|| lines.map(str::to_owned).collect())
    }
}
