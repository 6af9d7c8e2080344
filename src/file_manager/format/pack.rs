//! The text of a pack. A file that is sent has every level in it. The one in a pack's folder has
//! none, because the levels lie beside it.

use super::code::parse_code_within;
use super::lines::{self, Times, text_line};
use super::texts::optional_line;
use super::values::{Pack, PlayerId};
use super::{Format, FormatError, LARGEST_TEXT, Shared, write_code};
use crate::run::Level;

const FORMS: [(&str, Times); 7] = [
    ("name TEXT", Times::Once),
    ("author TEXT", Times::AtMostOnce),
    ("id HEX", Times::AtMostOnce),
    ("edition NUMBER", Times::AtMostOnce),
    ("in-order", Times::AtMostOnce),
    ("maker PLAYER", Times::AtMostOnce),
    ("level CODE", Times::Any),
];

/// Reads a pack, and which player of this computer is making it.
pub fn parse_pack(text: &str) -> Result<(Pack, Option<PlayerId>), FormatError> {
    let (mut pack, mut maker, mut room) = (Pack::default(), None, LARGEST_TEXT);
    lines::read_each(Format::PACK.body_to_end(text)?, &FORMS, |keyword, line| {
        match keyword {
            "name" => pack.name = line.text(Level::LONGEST_NAME)?,
            "author" => pack.author = line.text(Level::LONGEST_NAME)?,
            "id" => pack.id = Some(line.hexadecimal()?),
            "edition" => pack.edition = line.count()?,
            "in-order" => pack.in_order = true,
            "maker" => maker = Some(PlayerId(line.count()?)),
            _ => {
                let Shared { level, proof } =
                    parse_code_within(line.value()?, &mut room).map_err(|why| line.error(why))?;
                pack.push(level, proof).map_err(|why| line.error(why))?;
            }
        }
        Ok(())
    })?;
    Ok((pack, maker))
}

/// The text of `pack`, with its levels and their proofs.
pub fn write_pack(pack: &Pack, maker: Option<PlayerId>) -> String {
    let mut text = Format::PACK.header(1) + &text_line("name", &pack.name, Level::LONGEST_NAME);
    text += &optional_line("author", &pack.author, Level::LONGEST_NAME);
    text.extend(pack.id.map(|id| format!("id {id:016x}\n")));
    text.extend((pack.edition > 0).then(|| format!("edition {}\n", pack.edition)));
    text.extend(pack.in_order.then_some("in-order\n"));
    text.extend(maker.map(|maker| format!("maker {maker}\n")));
    text.extend(
        pack.levels.iter().map(|level| format!("level {}\n", write_code(level, pack.proof(level)))),
    );
    text + "end\n"
}
