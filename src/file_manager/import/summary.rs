//! What an import brought in, adjusted and left out.

use crate::file_manager::{Adjustment, Change, FileError, Found, names};
use crate::lang::{Lang, Platform, Say, SayOn, words};
use crate::run::{Fault, Warning};
use std::path::PathBuf;

/// The most stray files that are named.
const MOST_STRAYS: usize = 5;

/// The story of one import. It reads as one line an item.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// What came in, then what was adjusted, then what was not understood.
    pub items: Vec<Item>,
    known: usize,
}

/// One thing that an import did. A `String` is the name of the pack, player or level concerned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// So many levels went into a pack.
    Pack(String, usize),
    /// A pack was brought up to date with its folder.
    PackUpdated(String, Vec<Change>),
    /// A player came in, with so many stars and custom levels.
    Player(String, u32, usize),
    /// A player who came in before got more scores or levels.
    Updated(String),
    /// The settings of a backup came in.
    Settings,
    /// So many levels and players came in before, and are left as they are now.
    Known(usize),
    /// A player of the first name has the second here.
    Renamed(String, String),
    /// What an earlier release garbled of a player is mended.
    Respelled(String),
    /// A player's scores are taken off the wrong levels, to which an earlier release attached them.
    Detached(String),
    /// A level was changed to fit.
    Adjusted(String, Adjustment),
    /// A level came in that cannot be played until it is edited.
    Invalid(String, Fault),
    /// A level came in that can be played, and has a slip.
    Warned(String, Warning),
    /// These stages of a pack had damaged cells, which are empty now.
    Mended(String, Vec<usize>),
    /// A player has the first number of scores for the second number of levels.
    Unattached(String, usize, usize),
    /// A player's scores wait for this file, which may be one of their levels.
    InDoubt(String, PathBuf),
    /// A player's scores wait for the level file with this number.
    LevelMissing(String, u64),
    /// A player whose file was damaged goes on with what could be read of it, and with the import.
    Revived(String),
    /// A player came in before, and their file cannot be read for this reason.
    UnreadablePlayer(String, FileError),
    /// The code at this place among a player's, from 1, is kept as it was.
    UnreadCode(String, usize),
    /// So many of a player's codes are past the limit of custom levels.
    NoRoom(String, usize),
    /// A file, or the end of one, was not understood.
    Skipped(FileError),
    /// These files have nothing to do with the game.
    Strays(Vec<PathBuf>),
    /// The user stopped the import.
    Stopped,
}

impl Item {
    /// Whether it is worth telling to someone who did not ask for the import.
    pub(super) fn is_news(&self) -> bool {
        !matches!(self, Self::Known(_) | Self::Skipped(_) | Self::Strays(_))
    }
}

impl Summary {
    /// Whether anything was understood, new or not.
    pub fn found_anything(&self) -> bool {
        self.items.iter().any(|item| !matches!(item, Item::Skipped(_) | Item::Strays(_)))
    }

    /// Names the `strays`, if there are any.
    pub(super) fn add_strays(&mut self, strays: Vec<FileError>) {
        if !strays.is_empty() {
            self.items.push(Item::Strays(strays.into_iter().map(|it| it.path).collect()));
        }
    }

    /// Counts so many more levels and players that had come in before.
    pub(super) fn count_known(&mut self, count: usize) {
        self.known += count;
    }

    /// Says how a level that came in was adjusted, and whether it can be played.
    pub(super) fn report(&mut self, Found { level, adjustments, .. }: &Found) {
        let name = || Lang::En.pick(level.names()).to_owned();
        self.items.extend(adjustments.iter().map(|&how| Item::Adjusted(name(), how)));
        self.items.extend(level.faults().first().map(|&fault| Item::Invalid(name(), fault)));
        self.items.extend(level.warnings().first().map(|&warning| Item::Warned(name(), warning)));
    }

    /// Puts the items in the order of telling.
    pub(super) fn close(&mut self) {
        self.items.extend((self.known > 0).then_some(Item::Known(self.known)));
        self.items.sort_by_key(|item| match item {
            Item::Stopped => 0,
            Item::Pack(..)
            | Item::PackUpdated(..)
            | Item::Player(..)
            | Item::Updated(_)
            | Item::Settings
            | Item::Known(_) => 1,
            Item::Skipped(_) => 3,
            Item::Strays(_) => 4,
            _ => 2,
        });
    }
}

impl SayOn for Summary {
    fn say_on(&self, lang: Lang, platform: Platform) -> String {
        // A folder of another game's stages would say the same of each of them.
        let are_alike = |a: &Item, b: &Item| match (a, b) {
            (Item::Skipped(a), Item::Skipped(b)) => a.cause == b.cause && a.cause.line().is_none(),
            _ => false,
        };
        let lines = self.items.chunk_by(are_alike).map(|alike| match alike {
            [Item::Skipped(first), _, _, ..] => {
                lang.import_skipped_alike(&first.say_on(lang, platform), alike.len() - 1)
            }
            few => {
                few.iter().map(|item| item.say_on(lang, platform)).collect::<Vec<_>>().join("\n")
            }
        });
        let nothing = (!self.found_anything()).then(|| lang.import_nothing());
        nothing.into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }
}

impl SayOn for Item {
    fn say_on(&self, lang: Lang, platform: Platform) -> String {
        match self {
            Self::Pack(name, levels) => lang.import_pack(name, *levels),
            Self::PackUpdated(name, changes) => Change::list(lang, name, changes),
            Self::Respelled(name) => lang.import_respelled(name),
            Self::Detached(name) => lang.import_detached(name),
            Self::Player(name, stars, customs) => lang.import_player(name, *stars, *customs),
            Self::Updated(name) => lang.import_updated(&words::player_name(lang, name)),
            Self::Settings => lang.import_settings(),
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
            Self::Warned(level, warning) => lang.import_warning(level, &warning.say(lang)),
            Self::InDoubt(name, file) => lang.import_in_doubt(name, &names::shown(file, platform)),
            Self::LevelMissing(name, number) => lang.import_level_missing(name, *number),
            Self::Revived(name) => lang.import_revived(name),
            Self::UnreadablePlayer(name, error) => {
                lang.import_unreadable_player(name, &error.say_on(lang, platform))
            }
            Self::Stopped => lang.import_stopped(),
            Self::Strays(files) => {
                let names: Vec<_> =
                    files.iter().take(MOST_STRAYS).map(|it| names::file_name(it)).collect();
                lang.import_strays(
                    &(names.join(", ") + if files.len() > MOST_STRAYS { "…" } else { "" }),
                )
            }
            Self::UnreadCode(name, number) => lang.import_unread_code(name, *number),
            Self::NoRoom(name, left_out) => {
                lang.import_no_room(&words::player_name(lang, name), *left_out)
            }
            Self::Skipped(error) => lang.import_skipped(&error.say_on(lang, platform)),
        }
    }
}
