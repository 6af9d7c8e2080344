//! The text of a backup: our other files one after another, each under a line that says what it is.
//!
//! It holds no file names, so nothing in it can become a path.

use super::lines::{self, Line, Times};
use super::replay::{author, author_line};
use super::values::Runner;
use super::{Format, FormatError, Problem, check_size};
use crate::run::Fingerprint;

/// The most parts in a backup.
const MOST_PARTS: usize = 100_000;
/// The most of them that are players or packs.
const MOST_OWNERS: usize = 2000;

const FORMS: [(&str, Times); 13] = [
    ("| TEXT", Times::Any),
    ("settings", Times::AtMostOnce),
    ("guest", Times::AtMostOnce),
    ("player", Times::Any),
    ("best_run FINGERPRINT", Times::Any),
    ("assisted_run FINGERPRINT", Times::Any),
    ("rival_run FINGERPRINT", Times::Any),
    ("friend_run FINGERPRINT bot|person [NAME]", Times::Any),
    ("draft", Times::Any),
    ("pack", Times::Any),
    ("receipt", Times::Any),
    ("level", Times::Any),
    ("edition", Times::Any),
];

/// What a part's text is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// `settings.toml`.
    Settings,
    /// The guest's player file.
    Guest,
    /// A player file.
    Player,
    /// A replay that the player before it keeps, and what it goes by.
    Run(Runner, Fingerprint),
    /// One of their drafts.
    Draft,
    /// An `about.pack`.
    Pack,
    /// The receipt of the pack before it.
    Receipt,
    /// The share code of its next level.
    Level,
    /// One of its earlier editions.
    Edition,
}

impl PartKind {
    /// Whether it belongs to the player or the pack before it.
    pub fn is_owned(&self) -> bool {
        !matches!(self, Self::Settings | Self::Guest | Self::Player | Self::Pack)
    }
}

/// One file in a backup, not yet read any further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// What it is.
    pub kind: PartKind,
    /// The line that says so; 0 in a part that came from no text.
    pub line: usize,
    /// The file itself.
    pub text: String,
}

/// Cuts a backup into its parts.
pub fn parse_backup(text: &str) -> Result<Vec<Part>, FormatError> {
    let (mut parts, mut owners) = (Vec::<Part>::new(), 0);
    lines::read_each(Format::BACKUP.body_to_end(text)?, &FORMS, |keyword, line| {
        if keyword == "|" {
            let part = parts.last_mut().ok_or_else(|| line.bad_value(keyword))?;
            part.text.extend([std::mem::take(&mut line.rest), "\n"]);
            return Ok(());
        }
        let kind = kind(keyword, line)?;
        owners += usize::from(!kind.is_owned());
        if parts.len() == MOST_PARTS || owners > MOST_OWNERS {
            return Err(line.error(Problem::BackupFull(MOST_OWNERS, MOST_PARTS)));
        }
        parts.push(Part { kind, line: line.number, text: String::new() });
        Ok(())
    })?;
    Ok(parts)
}

fn kind(keyword: &str, line: &mut Line) -> Result<PartKind, FormatError> {
    Ok(match keyword {
        "settings" => PartKind::Settings,
        "guest" => PartKind::Guest,
        "player" => PartKind::Player,
        "best_run" => PartKind::Run(Runner::Own, Fingerprint(line.hexadecimal()?)),
        "assisted_run" => PartKind::Run(Runner::Assisted, Fingerprint(line.hexadecimal()?)),
        "rival_run" => PartKind::Run(Runner::UnnamedFriend, Fingerprint(line.hexadecimal()?)),
        "friend_run" => {
            let level = Fingerprint(line.hexadecimal()?);
            PartKind::Run(Runner::Friend(author(line)?), level)
        }
        "draft" => PartKind::Draft,
        "pack" => PartKind::Pack,
        "receipt" => PartKind::Receipt,
        "level" => PartKind::Level,
        _ => PartKind::Edition,
    })
}

/// The text of a backup of these `parts`, if the game could open it again.
pub fn write_backup(parts: &[Part]) -> Result<String, FormatError> {
    let mut text = Format::BACKUP.header(1);
    for part in parts {
        text += &match &part.kind {
            PartKind::Settings => "settings\n".to_owned(),
            PartKind::Guest => "guest\n".to_owned(),
            PartKind::Player => "player\n".to_owned(),
            PartKind::Run(Runner::Own, level) => format!("best_run {level}\n"),
            PartKind::Run(Runner::Assisted, level) => format!("assisted_run {level}\n"),
            PartKind::Run(Runner::UnnamedFriend, level) => format!("rival_run {level}\n"),
            PartKind::Run(Runner::Friend(friend), level) => {
                author_line(&format!("friend_run {level}"), friend)
            }
            PartKind::Draft => "draft\n".to_owned(),
            PartKind::Pack => "pack\n".to_owned(),
            PartKind::Receipt => "receipt\n".to_owned(),
            PartKind::Level => "level\n".to_owned(),
            PartKind::Edition => "edition\n".to_owned(),
        };
        text.extend(super::numbered(&part.text).flat_map(|(_, line)| ["| ", line, "\n"]));
    }
    text += "end\n";
    check_size(&text, Format::BACKUP.most_bytes)?;
    parse_backup(&text).map(|_| text)
}
