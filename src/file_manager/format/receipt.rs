//! The text of `.receipt`: what the game knows about a pack's folder that its files do not show.

use super::lines::{self, Times};
use super::values::PlayerId;
use super::{Format, FormatError};
use std::collections::{BTreeMap, BTreeSet};

const FORMS: [(&str, Times); 3] = [
    ("from friend|folder [PLACE]", Times::AtMostOnce),
    ("open PLAYER COUNT", Times::Any),
    ("wrote HASH", Times::Any),
];

/// Where a pack came from, which decides what may replace it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PackSource {
    /// It was made on this computer, in the game or by hand.
    #[default]
    Here,
    /// It was sent, as a code or a `.pack` file.
    Friend,
    /// It was imported from the folder or file whose path has this hash. 0.2.0 noted none.
    Folder(Option<u64>),
}

/// What the game has noted about a pack's folder. It is empty for one that was written by hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    /// Where the pack came from.
    pub source: PackSource,
    /// How many levels each player had open, where a change of the pack would have locked some.
    pub open: BTreeMap<PlayerId, usize>,
    /// A hash of each file as the game wrote it. No other file is ever overwritten or deleted.
    pub written: BTreeSet<u64>,
}

/// Reads a receipt.
pub fn parse_receipt(text: &str) -> Result<Receipt, FormatError> {
    let mut receipt = Receipt::default();
    lines::read_each(Format::RECEIPT.body_to_end(text)?, &FORMS, |keyword, line| {
        match keyword {
            "from" => {
                let sources = [PackSource::Friend, PackSource::Folder(None)];
                receipt.source = line.one_of(["friend", "folder"], sources)?;
                if receipt.source != PackSource::Friend && line.has_more() {
                    receipt.source = PackSource::Folder(Some(line.hexadecimal()?));
                }
            }
            "open" => {
                receipt.open.insert(PlayerId(line.count()?), line.count()? as usize);
            }
            _ => {
                receipt.written.insert(line.hexadecimal()?);
            }
        }
        Ok(())
    })?;
    Ok(receipt)
}

/// The text of `receipt`.
pub fn write_receipt(receipt: &Receipt) -> String {
    let mut text = Format::RECEIPT.header(1);
    match receipt.source {
        PackSource::Here => {}
        PackSource::Friend => text += "from friend\n",
        PackSource::Folder(None) => text += "from folder\n",
        PackSource::Folder(Some(place)) => text += &format!("from folder {place:016x}\n"),
    }
    text.extend(receipt.open.iter().map(|(player, count)| format!("open {player} {count}\n")));
    text.extend(receipt.written.iter().map(|hash| format!("wrote {hash:016x}\n")));
    text + "end\n"
}
