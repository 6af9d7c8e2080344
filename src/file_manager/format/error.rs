//! What can be wrong with a text, and on which line.

use super::TextError;
use crate::lang::{Lang, Say};
use crate::run::{Fault, ReplayError};

/// A problem and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    /// Counted from 1; `None` if the problem is not on any one line.
    pub line: Option<usize>,
    /// What is wrong.
    pub problem: Problem,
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
    /// An argument is neither a file nor a code.
    NoFileOrCode,
    /// A folder to import holds this game's own saves.
    OurFolder,
    /// A folder to import lies too deep, or after too many files.
    NotSearched,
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
    /// A run was asked for, and this is only a level.
    NoRun,
    /// The run offered as a proof is lost.
    RunLost,
    /// The level cannot be played.
    Invalid(Fault),
    /// One of our files has bytes that are not UTF-8.
    NotUtf8,
    /// A file without our header has bytes that are not GBK.
    NotGbk,
    /// It has no header, no code, and no reading in the original's layout.
    NotUnderstood,
    /// It has more than one reading in the original's layout.
    Ambiguous,
    /// A `map.dat` ends in the middle of this stage.
    MapsCut(usize),
    /// It has more than so many levels.
    TooManyLevels(usize),
    /// A level was asked for, and this is a player.
    IsPlayer,
    /// A level was asked for, and this is a replay.
    IsReplay,
    /// One of our player files is not in `players/` under a number.
    PlayerFileName,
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
    pub(super) fn at(self, line: usize) -> FormatError {
        FormatError { line: Some(line), problem: self }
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
            Self::NoFileOrCode => lang.format_no_file_or_code(),
            Self::OurFolder => lang.format_our_folder(),
            Self::NotSearched => lang.format_not_searched(),
            Self::CodeCut => lang.format_code_cut(),
            Self::CodeAltered => lang.format_code_altered(),
            Self::RunDamaged => lang.format_run_damaged(),
            Self::UnknownRules(rules) => lang.format_unknown_rules(*rules),
            Self::Replay(error) => error.say(lang),
            Self::NoRun => lang.format_no_run(),
            Self::RunLost => lang.format_run_lost(),
            Self::Invalid(fault) => fault.say(lang),
            Self::NotUtf8 => lang.format_not_utf8(),
            Self::NotGbk => lang.format_not_gbk(),
            Self::NotUnderstood => lang.format_not_understood(),
            Self::Ambiguous => lang.format_ambiguous(),
            Self::TooManyLevels(most) => lang.format_many_levels(*most),
            Self::MapsCut(stage) => lang.format_maps_cut(*stage),
            Self::PlayerFileName => lang.format_player_file_name(),
            Self::IsReplay => lang.format_is_replay(),
            Self::IsPlayer => lang.format_is_player(),
            Self::PasswordHash => lang.format_password_hash(),
            Self::SettingSyntax(line) => lang.format_setting_syntax(line),
            Self::Setting(name, allowed) => lang.format_setting(name, allowed),
            Self::KeyTaken(action) => lang.format_key_taken(action),
        }
    }
}
