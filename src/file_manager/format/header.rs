//! The first line of each of our files: its kind and its version.
//!
//! Each format counts its versions by itself. A reader takes every version up to its newest, and a
//! writer names the lowest that can hold its data, so that older games open as much as they can.

use super::lines::{Line, lines};
use super::text::excerpt;
use super::{FormatError, LARGEST_PLAYER_FILE, LARGEST_TEXT, Problem};

/// The first word of each of our files.
const MAGIC: &str = "tank-battle";

/// One kind of text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// The header's second word.
    pub name: &'static str,
    /// The latest version that this build reads.
    newest: u32,
    /// The limit of its size.
    pub most_bytes: usize,
}

impl Format {
    pub const LEVEL: Self = Self { name: "level", newest: 3, most_bytes: LARGEST_TEXT };
    pub const STAGE: Self = Self { name: "stage", newest: 2, most_bytes: LARGEST_TEXT };
    pub const REPLAY: Self = Self { name: "replay", newest: 3, most_bytes: LARGEST_TEXT };
    pub const PACK: Self = Self { name: "pack", newest: 1, most_bytes: LARGEST_TEXT };
    pub const PLAYER: Self = Self { name: "player", newest: 3, most_bytes: LARGEST_PLAYER_FILE };
    pub const IMPORTS: Self = Self { name: "imports", newest: 1, most_bytes: LARGEST_PLAYER_FILE };
    pub const RECEIPT: Self = Self { name: "receipt", newest: 1, most_bytes: LARGEST_PLAYER_FILE };
    pub const BACKUP: Self = Self { name: "backup", newest: 1, most_bytes: LARGEST_PLAYER_FILE };
    pub const NOTES: Self = Self { name: "notes", newest: 1, most_bytes: LARGEST_PLAYER_FILE };
    const ALL: [Self; 9] = [
        Self::NOTES,
        Self::BACKUP,
        Self::PACK,
        Self::LEVEL,
        Self::STAGE,
        Self::REPLAY,
        Self::PLAYER,
        Self::IMPORTS,
        Self::RECEIPT,
    ];

    /// The first line of a file of this `version`.
    pub(super) fn header(self, version: u32) -> String {
        format!("{MAGIC} {} {version}\n", self.name)
    }

    /// The lines after the header, if that is of this kind and of a version that we read.
    pub(super) fn body(self, text: &str) -> Result<impl Iterator<Item = Line<'_>>, FormatError> {
        let mut lines = lines(text);
        let mut first = lines.next().ok_or(Problem::Header(self.name).at(1))?;
        let is_named = first.take(MAGIC) && first.take(self.name);
        match first.word().and_then(|version| version.parse().ok()).filter(|_| is_named) {
            Some(version) if version > self.newest => Err(first.error(Problem::Newer(version))),
            Some(1..) if !first.has_more() => Ok(lines),
            _ => Err(first.error(Problem::Header(self.name))),
        }
    }

    /// Like [`Format::body`], where the last line is `end`, which tells a whole file from a cut one.
    pub(super) fn body_to_end(
        self,
        text: &str,
    ) -> Result<impl Iterator<Item = Line<'_>>, FormatError> {
        let body = self.body(text)?;
        match lines(text).last() {
            Some(last) if last.is_only("end") => {
                Ok(body.take_while(move |line| line.number < last.number))
            }
            last => Err(Problem::NoEnd.at(last.map_or(1, |line| line.number))),
        }
    }
}

/// The format that `text` names in its header, or the error that we do not know it. `None` if it
/// is not one of our files.
pub fn kind_of(text: &str) -> Option<Result<Format, FormatError>> {
    let mut line = lines(text).next()?;
    let (magic, kind) = (line.word()?, line.word()?);
    // A chat message, or a name in the original's layout, may open with the game's name too.
    let is_header = magic.eq_ignore_ascii_case(MAGIC)
        && kind.bytes().all(|letter| letter.is_ascii_alphabetic())
        && line.word().is_none_or(|version| version.starts_with(|c: char| c.is_ascii_digit()));
    let format = Format::ALL.into_iter().find(|format| format.name.eq_ignore_ascii_case(kind));
    is_header.then(|| format.ok_or_else(|| line.error(Problem::UnknownKind(excerpt(kind)))))
}

/// The same for the `bytes` of a file, however many they are.
pub fn format_of(bytes: &[u8]) -> Option<Result<Format, FormatError>> {
    kind_of(&encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(LARGEST_TEXT)]).0)
}

/// Whether `bytes` open with one of our headers.
pub fn is_ours(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_format_reads_its_own_versions_and_no_later_one() {
        let problem = |format: Format, version| {
            format.body(&format.header(version)).err().map(|error| error.problem)
        };
        let expected = [Some(Problem::Header("level")), None, None, None, Some(Problem::Newer(4))];
        assert_eq!([0, 1, 2, 3, 4].map(|version| problem(Format::LEVEL, version)), expected);
        assert_eq!(problem(Format::PACK, 2), Some(Problem::Newer(2)));
    }
}
