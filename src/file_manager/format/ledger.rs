//! The text of `imports.log`, which remembers the levels and files that imports have met.

use super::lines::{self, Line, Times};
use super::{Format, FormatError};
use std::collections::BTreeMap;

const FORMS: [(&str, Times); 1] = [("seen KEY [PACK]", Times::Any)];

/// The hash of each thing that has been met. Releases without [receipts](super::Receipt) added the
/// folder of the pack that it went to.
pub type Ledger = BTreeMap<u64, String>;

/// What can be read of the ledger, and the first error if that is not all of it.
pub fn parse_ledger(text: &str) -> (Ledger, Option<FormatError>) {
    let mut ledger = Ledger::new();
    let mut first_error = Format::IMPORTS.body(text).err();
    for line in lines::lines(text).skip(usize::from(first_error.is_none())) {
        let read =
            lines::read_each([line].into_iter(), &FORMS, |_, line| read_line(&mut ledger, line));
        first_error = first_error.or(read.err().map(FormatError::from));
    }
    (ledger, first_error)
}

fn read_line(ledger: &mut Ledger, line: &mut Line) -> Result<(), FormatError> {
    let key = line.hexadecimal()?;
    let pack = std::mem::take(&mut line.rest);
    if pack.contains(['/', '\\', ':']) || pack.starts_with('.') {
        return Err(line.bad_value(pack));
    }
    ledger.insert(key, pack.to_owned());
    Ok(())
}

/// The text of `ledger`.
pub fn write_ledger(ledger: &Ledger) -> String {
    let line = |(key, pack)| format!("seen {key:016x} {pack}").trim_end().to_owned() + "\n";
    Format::IMPORTS.header(1) + &ledger.iter().map(line).collect::<String>()
}
