//! What can be wrong with a text, and on which line.

use crate::lang::{Lang, Say};
use crate::run::{Fault, ReplayError};

/// Why a text cannot be a name or a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextError {
    /// It has nothing but spaces.
    Empty,
    /// It has more than so many characters.
    TooLong(usize),
    /// It has a line break or another control character.
    Control,
}

impl Say for TextError {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Empty => lang.text_empty(),
            Self::TooLong(most) => lang.text_too_long(most),
            Self::Control => lang.text_control(),
        }
    }
}

/// A problem and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// Counted from 1; `None` if the problem is not on any one line.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: Problem,
}

/// All that is wrong with a text. Where one error is enough, `?` turns it into the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatErrors {
    /// The one that is met first.
    pub first: FormatError,
    /// The others.
    pub more: Box<[FormatError]>,
}

impl From<FormatError> for FormatErrors {
    fn from(first: FormatError) -> Self {
        Self { first, more: Box::default() }
    }
}

impl From<FormatErrors> for FormatError {
    fn from(errors: FormatErrors) -> Self {
        errors.first
    }
}

/// Why a text or a code cannot be used. A `&'static str` is a piece of the format itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It has nothing but white space.
    Empty,
    /// It has more than so many bytes.
    TooLarge(usize),
    /// The first line is not `tank-battle`, this kind and a version.
    Header(&'static str),
    /// The file or code has this version, which is later than ours.
    Newer(u32),
    /// A whole code holds a kind of thing that is later than ours.
    NewerContent,
    /// The header names this kind of file, which we do not have.
    UnknownKind(String),
    /// This word is none of those that a line of this form offers.
    UnknownWord(String, &'static str),
    /// A line starts with this word.
    UnknownKeyword(String),
    /// This keyword comes a second time.
    Repeated(&'static str),
    /// No line has this form.
    MissingLine(&'static str),
    /// A line of this form has too few values.
    MissingValue(&'static str),
    /// This value has no place in a line of this form.
    BadValue(String, &'static str),
    /// This value is not a whole number from the first to the second.
    Number(String, i64, i64),
    /// A name or a hint is unfit.
    Text(TextError),
    /// The last line is not `end`.
    NoEnd,
    /// A row of a map has so many cells.
    RowLength(usize),
    /// A map has so many rows.
    RowCount(usize),
    /// This is no tile's digit.
    Tile(String),
    /// The text holds no share code.
    NoCode,
    /// It is a pack's or a replay's code, where a level's is wanted.
    NotALevelsCode,
    /// Such a code is one of several, which are for different pages.
    MixedCodes,
    /// A pack has more than so many levels.
    PackFull(usize),
    /// A backup has more than so many players and packs, or parts in all.
    BackupFull(usize, usize),
    /// A pack's file lies in `packs/` itself.
    LoosePack,
    /// A code stops before its end.
    CodeCut,
    /// A code does not match its checksum, or holds what no game writes.
    CodeAltered,
    /// A run's commands do not match their checksum or their count.
    RunDamaged,
    /// A run was recorded under this version of the rules.
    UnknownRules(u32),
    /// The commands are not a whole run of the level.
    Replay(ReplayError),
    /// A program's notes lie beside another run than their own.
    NotesOfAnotherRun,
    /// It is a program's notes, which say nothing without their replay.
    IsNotes,
    /// The run offered as a proof is lost.
    RunLost,
    /// The level cannot be played.
    Invalid(Fault),
    /// One of our files has bytes that are not UTF-8.
    NotUtf8,
    /// It has more than so many levels.
    TooManyLevels(usize),
    /// A password is not stored as a hash that we can check.
    PasswordHash,
    /// This line of the settings is not TOML.
    SettingSyntax(String),
    /// This setting has none of these values.
    Setting(String, &'static str),
    /// This action is given a key that another has.
    KeyTaken(String),
}

impl Problem {
    /// The same problem on line `line`.
    pub fn at(self, line: usize) -> FormatError {
        FormatError { line: Some(line), problem: self }
    }

    /// Whether a newer game may have written it so. Such a file is not damaged.
    pub fn may_be_newer(&self) -> bool {
        let is_word =
            |word: &str| word.chars().all(|it| it.is_ascii_lowercase() || "-_".contains(it));
        match self {
            Self::Newer(_) | Self::NewerContent | Self::UnknownKind(_) | Self::UnknownRules(_) => {
                true
            }
            Self::UnknownKeyword(word) | Self::UnknownWord(word, _) => is_word(word),
            _ => false,
        }
    }
}

impl From<Problem> for FormatError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}

impl Say for FormatError {
    fn say(&self, lang: Lang) -> String {
        let cause = self.problem.say(lang);
        match self.line {
            Some(line) => lang.format_on_line(line, &cause),
            None => cause,
        }
    }
}

impl Say for Problem {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.format_empty(),
            Self::TooLarge(most) => lang.format_too_large(most >> 20),
            Self::Header(kind) => lang.format_header(kind),
            Self::Newer(version) => lang.format_newer(*version),
            Self::NewerContent => lang.format_newer_content(),
            Self::UnknownKind(kind) => lang.format_unknown_kind(kind),
            Self::UnknownWord(word, form) => lang.format_unknown_word(word, form),
            Self::UnknownKeyword(word) => lang.format_unknown_keyword(word),
            Self::Repeated(keyword) => lang.format_repeated(keyword),
            Self::MissingLine(form) => lang.format_missing_line(form),
            Self::MissingValue(form) => lang.format_missing_value(form),
            Self::BadValue(value, form) => lang.format_bad_value(value, form),
            Self::Number(value, least, most) => lang.format_number(value, *least, *most),
            Self::Text(error) => error.say(lang),
            Self::NoEnd => lang.format_no_end(),
            Self::RowLength(cells) => lang.format_row_length(*cells),
            Self::RowCount(rows) => lang.format_row_count(*rows),
            Self::Tile(digit) => lang.format_tile(digit),
            Self::NoCode => lang.format_no_code(),
            Self::PackFull(most) => lang.format_pack_full(*most),
            Self::BackupFull(owners, parts) => lang.backup_full(*owners, *parts),
            Self::NotALevelsCode => lang.format_not_a_levels_code(),
            Self::MixedCodes => lang.format_mixed_codes(),
            Self::LoosePack => lang.format_loose_pack(),
            Self::CodeCut => lang.format_code_cut(),
            Self::CodeAltered => lang.format_code_altered(),
            Self::RunDamaged => lang.format_run_damaged(),
            Self::UnknownRules(rules) => lang.format_unknown_rules(*rules),
            Self::Replay(error) => error.say(lang),
            Self::NotesOfAnotherRun => lang.format_notes_of_another_run(),
            Self::IsNotes => lang.format_is_notes(),
            Self::RunLost => lang.format_run_lost(),
            Self::Invalid(fault) => fault.say(lang),
            Self::NotUtf8 => lang.format_not_utf8(),
            Self::TooManyLevels(most) => lang.format_many_levels(*most),
            Self::PasswordHash => lang.format_password_hash(),
            Self::SettingSyntax(line) => lang.format_setting_syntax(line),
            Self::Setting(name, allowed) => lang.format_setting(name, allowed),
            Self::KeyTaken(action) => lang.format_key_taken(action),
        }
    }
}
