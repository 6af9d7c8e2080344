//! The text of `imports.log`, which remembers the levels and files that imports have met.

use super::lines::{self, Times};
use super::{FormatError, Problem};
use std::collections::BTreeMap;

const FORMS: [(&str, Times); 1] = [("seen KEY [PACK]", Times::Any)];

/// For the hash of each thing that an import has met, the pack that it went to, or nothing.
pub type Ledger = BTreeMap<u64, String>;

/// Reads the ledger.
pub fn parse_ledger(text: &str) -> Result<Ledger, FormatError> {
    let mut ledger = Ledger::new();
    lines::read_each(lines::body(text, "imports")?, &FORMS, |_, line| {
        let key = line.value()?;
        let key = u64::from_str_radix(key, 16).map_err(|_| line.bad_value(key))?;
        let pack = std::mem::take(&mut line.rest);
        if pack.contains(['/', '\\', ':']) || pack.starts_with('.') {
            return Err(line.error(Problem::BadValue(super::text::excerpt(pack), FORMS[0].0)));
        }
        ledger.insert(key, pack.to_owned());
        Ok(())
    })?;
    Ok(ledger)
}

/// The text of `ledger`.
pub fn write_ledger(ledger: &Ledger) -> String {
    let line = |(key, pack)| format!("seen {key:016x} {pack}").trim_end().to_owned() + "\n";
    lines::header("imports") + &ledger.iter().map(line).collect::<String>()
}
