//! What an import brought in, adjusted and left out.

use crate::file_manager::FileError;
use crate::file_manager::format::Adjustment;
use crate::lang::{Lang, Say};
use crate::run::Fault;

/// The story of one import. It reads as one line an item.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// What came in, then what was adjusted, then what was not understood.
    pub items: Vec<Item>,
}

/// One thing that an import did. A `String` is the name of the pack, player or level concerned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// So many levels went into a pack.
    Pack(String, usize),
    /// A player came in, with so many stars and custom levels.
    Player(String, u32, usize),
    /// A player who came in before got more scores or levels.
    Updated(String),
    /// So many levels and players came in before, and are left as they are now.
    Known(usize),
    /// A player of the first name has the second here.
    Renamed(String, String),
    /// A level was changed to fit.
    Adjusted(String, Adjustment),
    /// A level came in that cannot be played until it is edited.
    Invalid(String, Fault),
    /// These stages of a pack had damaged cells, which are empty now.
    Mended(String, Vec<usize>),
    /// A player has the first number of scores for the second number of levels.
    Unattached(String, usize, usize),
    /// The code at this place among a player's, from 1, is kept as it was.
    UnreadCode(String, usize),
    /// So many of a player's codes are past the limit of custom levels.
    NoRoom(String, usize),
    /// A file, or the end of one, was not understood.
    Skipped(FileError),
}

impl Summary {
    /// Whether anything was understood, new or not.
    pub fn found_anything(&self) -> bool {
        self.items.iter().any(|item| !matches!(item, Item::Skipped(_)))
    }

    pub(super) fn sort(&mut self) {
        self.items.sort_by_key(|item| match item {
            Item::Pack(..) | Item::Player(..) | Item::Updated(_) | Item::Known(_) => 0,
            Item::Skipped(_) => 2,
            _ => 1,
        });
    }
}

impl Say for Summary {
    fn say(&self, lang: Lang) -> String {
        let nothing = (!self.found_anything()).then(|| lang.import_nothing());
        let lines = nothing.into_iter().chain(self.items.iter().map(|item| item.say(lang)));
        lines.collect::<Vec<_>>().join("\n")
    }
}

impl Say for Item {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Pack(name, levels) => lang.import_pack(name, *levels),
            Self::Player(name, stars, customs) => lang.import_player(name, *stars, *customs),
            Self::Updated(name) => lang.import_updated(name),
            Self::Known(count) => lang.import_known(*count),
            Self::Renamed(old, new) => lang.import_renamed(old, new),
            Self::Adjusted(level, how) => lang.import_adjusted(level, &how.say(lang)),
            Self::Invalid(level, fault) => lang.import_invalid(level, &fault.say(lang)),
            Self::Mended(pack, stages) => {
                let stages: Vec<_> = stages.iter().map(usize::to_string).collect();
                lang.import_mended(pack, &stages.join(", "))
            }
            Self::Unattached(name, scores, levels) => {
                lang.import_unattached(name, *scores, *levels)
            }
            Self::UnreadCode(name, number) => lang.import_unread_code(name, *number),
            Self::NoRoom(name, left_out) => lang.import_no_room(name, *left_out),
            Self::Skipped(error) => lang.import_skipped(&error.say(lang)),
        }
    }
}
