//! Finding, adding and changing the custom levels of a player.

use super::{Custom, CustomId, Maker, PlayerData};
use crate::file_manager::format::{LARGEST_PLAYER_FILE, MOST_CUSTOM_LEVELS, Problem};
use crate::run::{Fingerprint, Level};

/// The bytes of a player file that codes may fill. The rest is kept for records.
const ROOM_FOR_CODES: usize = LARGEST_PLAYER_FILE / 8 * 7;

impl PlayerData {
    /// The player's own levels and stages, oldest first.
    pub fn customs(&self) -> &[Custom] {
        &self.customs
    }

    /// The custom level of this `id`, unless it is deleted.
    pub fn custom(&self, id: CustomId) -> Option<&Custom> {
        self.customs.iter().find(|custom| custom.id == id)
    }

    /// The first custom level that plays like `level`.
    pub fn custom_like(&self, level: Fingerprint) -> Option<&Custom> {
        self.customs.iter().find(|custom| custom.fingerprint() == Some(level))
    }

    /// The custom level of the player's own making that is just `level`, words and all.
    pub fn own_custom(&self, level: &Level) -> Option<CustomId> {
        let mut own = self.customs.iter().filter(|custom| custom.maker == Maker::Player);
        own.find(|custom| custom.level() == Ok(level)).map(Custom::id)
    }

    /// Fails if their file could not be opened again with one more level, of this `code`.
    pub(in crate::file_manager) fn check_room_for(&self, code: &str) -> Result<(), Problem> {
        if self.customs.len() >= MOST_CUSTOM_LEVELS {
            return Err(Problem::TooManyLevels(MOST_CUSTOM_LEVELS));
        }
        self.check_size_with(code)
    }

    /// Fails if `code` and the codes that they have would make their file too large.
    pub(in crate::file_manager) fn check_size_with(&self, code: &str) -> Result<(), Problem> {
        let used: usize = self.customs.iter().map(|custom| custom.code.len()).sum();
        let fits = used + code.len() <= ROOM_FOR_CODES;
        if fits { Ok(()) } else { Err(Problem::TooLarge(LARGEST_PLAYER_FILE)) }
    }

    pub(in crate::file_manager) fn push_custom(&mut self, code: String, maker: Maker) -> CustomId {
        self.customs_made += 1;
        self.customs.push(Custom::new(CustomId(self.customs_made), code, maker));
        CustomId(self.customs_made)
    }
}
