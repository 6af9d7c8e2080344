//! Mends the names that an earlier release garbled, which read every file of a folder in one encoding.

use super::origin::{Keys, custom_level};
use crate::file_manager::foreign::OriginalPlayer;
use crate::file_manager::format;
use crate::file_manager::format::values::Password;
use crate::file_manager::names::key;
use crate::file_manager::{Custom, FileManager, PlayerData, PlayerId};
use crate::run::Level;
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use std::path::Path;

/// The encodings that a file is saved in, and those that it may have been taken for.
const SAVED_IN: [&Encoding; 2] = [GBK, UTF_8];
const TAKEN_FOR: [&Encoding; 9] =
    [GBK, UTF_8, BIG5, EUC_JP, EUC_KR, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252];

/// Looks for a player, deleted since or not, who was imported from `file` in a wrong encoding. Gives
/// their id and that wrong reading. `right` is what the file really says.
pub(super) fn came_in_garbled(
    right: &OriginalPlayer,
    file: &Path,
    files: &FileManager,
) -> Option<(PlayerId, OriginalPlayer)> {
    let imported =
        || files.players.all().chain(&files.players.deleted).filter(|it| it.is_imported());
    let read_as = |reading: &OriginalPlayer| {
        let keys = Keys::of(reading, file, files.path());
        imported().find(|player| player.was_read_as(reading, keys))
    };
    if imported().next().is_none() || read_as(right).is_some() {
        return None;
    }
    misreadings(right).find_map(|garbled| Some((read_as(&garbled)?.id, garbled)))
}

/// Whether a `reading` has only words such as José. Then it is likelier than Jos茅, and stays.
pub(super) fn is_western(reading: &OriginalPlayer) -> bool {
    let is_western = |text: &String| {
        let is_latin = |letter: char| letter.is_ascii() || ('À'..='ÿ').contains(&letter);
        let has_plain_letters = text.contains(|letter: char| letter.is_ascii_alphabetic());
        text.is_ascii() || (has_plain_letters && text.chars().all(is_latin))
    };
    [&reading.name, &reading.password].into_iter().chain(&reading.codes).all(is_western)
}

/// Each other way in which the file of `original` may have been read.
fn misreadings(original: &OriginalPlayer) -> impl Iterator<Item = OriginalPlayer> {
    let texts = [&original.name, &original.password].into_iter().chain(&original.codes);
    let saved_in = if texts.clone().all(|text| text.is_ascii()) { &[][..] } else { &SAVED_IN };
    let pairs = saved_in.iter().flat_map(|&saved| TAKEN_FOR.map(|taken| (saved, taken)));
    let readings = pairs.filter_map(|(saved, taken)| {
        // A file that was not valid in the encoding was refused.
        let misread = |text: &String| {
            let bytes = saved.encode(text).0;
            let text = taken.decode_without_bom_handling_and_without_replacement(&bytes)?;
            Some(text.trim().to_owned())
        };
        Some(OriginalPlayer {
            name: misread(&original.name)?,
            password: misread(&original.password)?,
            scores: original.scores.clone(),
            codes: original.codes.iter().map(misread).collect::<Option<_>>()?,
        })
    });
    readings.filter(move |reading| reading != original)
}

impl PlayerData {
    /// Whether they came from a file that was read just so.
    fn was_read_as(&self, reading: &OriginalPlayer, keys: Keys) -> bool {
        // A name in Latin letters is the same in every reading, and then only the codes tell.
        let telling: Vec<_> = reading.codes.iter().filter(|code| !code.is_ascii()).collect();
        let has_its_codes = !reading.name.is_ascii()
            || telling.is_empty()
            || telling.iter().any(|code| self.has_met(code));
        has_its_codes
            && self.came_from(reading, keys)
            && (reading.password.is_ascii() || self.came_with_password(&reading.password))
    }

    /// Whether they still have the name that an import gave for the `garbled` one.
    pub(super) fn is_still_called(&self, garbled: &str) -> bool {
        let number = |rest: &str| rest.strip_prefix(" (")?.strip_suffix(')')?.parse::<u32>().ok();
        let rest = self.name.strip_prefix(&format::tidy(garbled, Level::LONGEST_NAME));
        rest.is_some_and(|rest| rest.is_empty() || number(rest).is_some())
    }

    /// Gives the password and the custom levels' names of the `right` reading, where they are still
    /// those of the `garbled` one. From now on the file is known by the `keys` of the right one.
    pub(super) fn respell(&mut self, garbled: &OriginalPlayer, right: &OriginalPlayer, keys: Keys) {
        if let Some(origin) = &mut self.origin {
            origin.place = keys.place;
            if origin.content == Keys::content_of(garbled) {
                origin.content = keys.content;
            }
        }
        if garbled.password != right.password {
            let password = Password::new(&right.password);
            if self.password.as_ref().is_some_and(|own| own.is(&garbled.password)) {
                self.password.clone_from(&password);
            }
            self.origin.iter_mut().for_each(|origin| origin.password.clone_from(&password));
        }
        for (number, (wrong, code)) in (1..).zip(garbled.codes.iter().zip(&right.codes)) {
            if wrong != code && self.origin_codes.remove(&key(&[wrong])) {
                self.origin_codes.insert(key(&[code]));
                self.respell_custom(wrong, code, number);
            }
        }
    }

    fn respell_custom(&mut self, wrong: &str, right: &str, number: usize) {
        let [garbled, mended] = [wrong, right].map(|code| custom_level(code, number));
        let new_code = |custom: &Custom| match (&garbled, &mended) {
            (Some(garbled), Some(mended)) => {
                let mut level = custom.level().ok()?.clone();
                (level.names() == garbled.level.names()).then(|| {
                    level.rename(mended.level.names().0);
                    format::write_code(&level, None)
                })
            }
            // A code that could not be read was kept as it was.
            _ => (custom.code() == wrong).then(|| right.to_owned()),
        };
        for custom in &mut self.customs {
            if let Some(code) = new_code(custom) {
                *custom = Custom::new(custom.id(), code, custom.maker());
            }
        }
    }
}
