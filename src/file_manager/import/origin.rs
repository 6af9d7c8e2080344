//! How an import knows a player of the original again, and what it has taken in of them.

use crate::file_manager::foreign::{OriginalPlayer, parse_original_code};
use crate::file_manager::names::{self, key};
use crate::file_manager::{Found, PlayerData};
use crate::lang::Lang;
use std::path::Path;

/// The hashes by which a player's file is known again.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    pub place: u64,
    /// The password is left out: a quick hash of it would give it away.
    pub content: u64,
}

impl Keys {
    /// Those of `original`, who is in `file`. The game's own folder is `datas`.
    pub fn of(original: &OriginalPlayer, file: &Path, datas: &Path) -> Self {
        Self {
            place: key(&[&original.name, &names::place(file, datas)]),
            content: Self::content_of(original),
        }
    }

    pub fn content_of(OriginalPlayer { name, scores, codes, .. }: &OriginalPlayer) -> u64 {
        let scores: Vec<_> = scores.iter().map(i64::to_string).collect();
        key(&[name, &scores.join(" "), &codes.join("\n")])
    }
}

impl PlayerData {
    /// Namesakes are two people, unless the file is the same one, or a copy, with one password.
    pub(super) fn came_from(&self, original: &OriginalPlayer, keys: Keys) -> bool {
        let Some(known) = &self.origin else { return false };
        match (known.place == keys.place, known.content == keys.content) {
            (true, true) => true,
            (false, false) => false,
            _ => self.came_with_password(&original.password),
        }
    }

    /// Whether they may have come from the file with these `keys`, whatever its password.
    pub(super) fn may_be_from(&self, keys: Keys) -> bool {
        self.origin.as_ref().is_some_and(|it| it.place == keys.place || it.content == keys.content)
    }

    pub(super) fn came_with_password(&self, password: &str) -> bool {
        match self.origin.as_ref().and_then(|origin| origin.password.as_ref()) {
            Some(own) => own.is(password),
            None => password.is_empty(),
        }
    }

    /// Whether an earlier import took in every score and code of `original`, just as it is now.
    pub(super) fn has_all_of(&self, original: &OriginalPlayer, keys: Keys) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.content == keys.content)
            && self.unattached.is_empty()
            && original.codes.iter().all(|code| self.has_met(code))
    }

    /// Whether the original's `code` has come in, deleted since or not.
    pub(super) fn has_met(&self, code: &str) -> bool {
        self.origin_codes.contains(&key(&[code]))
    }
}

/// The level of a player's `code`. One without a name is called by its `number`.
pub(super) fn custom_level(code: &str, number: usize) -> Option<Found> {
    let mut found = parse_original_code(code).ok()?;
    if found.level.names().0.is_empty() {
        let texts = found.level.texts_mut();
        [texts.name, texts.name_zh] =
            [Lang::En, Lang::Zh].map(|lang| lang.import_custom_name(number));
    }
    Some(found)
}
