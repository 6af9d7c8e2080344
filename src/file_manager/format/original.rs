//! The original's files: bare values in the order of its structs, as a C++ stream writes them.
//!
//! Nothing in such a file says what it is or where a name ends. So every way to read it is tried,
//! and it counts only if exactly one of them uses every value.

use super::lines::numbered;
use super::port::{Ported, level_length, port};
use super::{FormatError, MOST_CUSTOM_LEVELS, Problem};
use std::cmp::Reverse;

/// More values than any 1 MiB level file has, and than 5,000 codes with their scores.
const MOST_VALUES: usize = super::LARGEST_TEXT / 2;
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
    Levels(Vec<Ported>),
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

/// Reads `text`, if it has exactly one reading.
pub(super) fn read(text: &str) -> Result<Original, FormatError> {
    let words = Words::new(text)?;
    let ways = words.ways_to_read_levels();
    let mut players = words.players();
    // A code has punctuation, so bare numbers are taken for codes only if nothing else fits.
    let is_likely = |player: &OriginalPlayer| player.codes.iter().all(|code| !is_numbers(code));
    if ways[0] > 0 || players.iter().any(is_likely) {
        players.retain(is_likely);
    }
    match (ways[0], players.pop()) {
        (0, None) => Err(Problem::NotUnderstood.into()),
        (0, Some(player)) if players.is_empty() => match player.codes.len() {
            ..=MOST_CUSTOM_LEVELS => Ok(Original::Player(player)),
            _ => Err(Problem::TooManyLevels(MOST_CUSTOM_LEVELS).into()),
        },
        (1, None) if text.len() > super::LARGEST_TEXT => {
            Err(Problem::TooLarge(super::LARGEST_TEXT).into())
        }
        (1, None) => words.levels(&ways).map(Original::Levels),
        _ => Err(Problem::Ambiguous.into()),
    }
}

fn is_numbers(text: &str) -> bool {
    text.split_whitespace().all(|word| word.parse::<i64>().is_ok())
}

impl<'a> Words<'a> {
    fn new(text: &'a str) -> Result<Self, Problem> {
        let on_line =
            |line: (_, &'a str)| line.1.split_whitespace().map(move |text| Word { text, line });
        let words: Vec<_> = numbered(text).flat_map(on_line).take(MOST_VALUES + 1).collect();
        if words.is_empty() || words.len() > MOST_VALUES {
            return Err(Problem::NotUnderstood);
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

    fn levels(&self, ways: &[u8]) -> Result<Vec<Ported>, FormatError> {
        let (mut levels, mut place) = (Vec::new(), 0);
        while let Some((name, start, end)) = self.levels_at(place).find(|&(.., end)| ways[end] > 0)
        {
            if levels.len() == MOST_LEVELS {
                return Err(Problem::TooManyLevels(MOST_LEVELS).into());
            }
            let on_line =
                |(index, problem): (usize, Problem)| problem.at(self.words[start + index].line.0);
            levels.push(port(name, &self.numbers[start..end]).map_err(on_line)?);
            place = end;
        }
        Ok(levels)
    }

    /// Each way to read the file as a player. An empty line is a value too, so a reading that takes
    /// it for the name or password goes before one that skips it.
    fn players(&self) -> Vec<OriginalPlayer> {
        let has_file_id = !self.numbers_at(0).is_empty();
        let mut readings = Vec::new();
        for start in 0..=usize::from(has_file_id) {
            for (name, after_name) in self.texts_at(start) {
                for (password, rest) in self.texts_at(after_name) {
                    // One empty line cannot be both.
                    if rest > start || self.breaks_before(start) > 2 {
                        let empty = [name.is_empty() && start > 0, password.is_empty()];
                        let empty = empty.into_iter().filter(|&empty| empty).count();
                        readings.extend(self.player(name, password, rest).map(|p| (empty, p)));
                    }
                }
            }
        }
        readings.sort_by_key(|&(empty, _)| Reverse(empty));
        let most = readings.first().map(|&(empty, _)| empty);
        readings.into_iter().filter(|&(empty, _)| Some(empty) == most).map(|(_, p)| p).collect()
    }

    fn player(&self, name: &str, password: &str, place: usize) -> Option<OriginalPlayer> {
        let (&count, rest) = self.numbers_at(place).split_first()?;
        let (scores, rest) = rest.split_at_checked(count.try_into().ok()?)?;
        let (count, first) = (usize::try_from(*rest.first()?).ok()?, place + scores.len() + 2);
        let words = &self.words[first..];
        // The name in front of a code may have spaces, if the code has a line to itself.
        let lines = words.chunk_by(|a, b| a.line.0 == b.line.0).map(|line| line[0].line.1);
        let codes = if words.len() == count {
            words.iter().map(|word| word.text.to_owned()).collect()
        } else if self.breaks_before(first) > 0 && lines.clone().count() == count {
            lines.map(str::to_owned).collect()
        } else {
            return None;
        };
        let (name, password) = (name.to_owned(), password.to_owned());
        Some(OriginalPlayer { name, password, scores: scores.to_vec(), codes })
    }
}
