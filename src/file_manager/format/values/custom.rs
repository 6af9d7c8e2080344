//! The levels and stages that a player keeps in their own file.

use crate::file_manager::format::{self, Problem};
use crate::run::{Fingerprint, Level};
use once_cell::sync::OnceCell;

/// Names a custom level while the game runs, through edits, renames and other levels' deletion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomId(pub(super) usize);

/// Who made a custom level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    /// The player who has it.
    Player,
    /// Someone who sent it.
    Friend,
}

/// One of the levels or stages that a player keeps: a `c_level`. It stays a code until it is asked for.
#[derive(Clone, Debug)]
pub struct Custom {
    pub(super) id: CustomId,
    pub(super) code: String,
    pub(super) maker: Maker,
    unpacked: OnceCell<Result<(Level, Fingerprint), Problem>>,
}

impl Custom {
    pub(in crate::file_manager) fn new(id: CustomId, code: String, maker: Maker) -> Self {
        Self { id, code, maker, unpacked: OnceCell::new() }
    }

    /// Its id.
    pub fn id(&self) -> CustomId {
        self.id
    }

    /// Who made it.
    pub fn maker(&self) -> Maker {
        self.maker
    }

    /// Its share code, or whatever stood in that place.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// The level, which may have [faults](Level::faults), or why the code cannot be read.
    pub fn level(&self) -> Result<&Level, &Problem> {
        self.unpacked().map(|(level, _)| level)
    }

    /// The level's fingerprint, if the code can be read.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.unpacked().ok().map(|&(_, fingerprint)| fingerprint)
    }

    fn unpacked(&self) -> Result<&(Level, Fingerprint), &Problem> {
        let unpack = || {
            let level = format::parse_code(&self.code)?.level;
            Ok((level.clone(), level.fingerprint()))
        };
        self.unpacked.get_or_init(unpack).as_ref()
    }
}
