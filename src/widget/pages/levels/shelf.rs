//! The lists of the level pages, and what each of their cards stands for.

use crate::campaign::{self, Campaign, Chapter, Origin, Playlist};
use crate::file_manager::{CustomId, Draft, FileManager};
use crate::lang::{Lang, Say, words};
use crate::run::{Level, Mode};
use crate::seat::Players;

/// A list of cards.
#[derive(Clone, PartialEq)]
pub enum Shelf {
    Campaign(Mode),
    /// The player's drafts and then their levels, the newest first.
    Mine,
    Packs,
    /// The levels of the pack of this name.
    Pack(String),
}

/// What a card stands for.
pub enum Subject {
    /// The level at this index of a campaign or a pack.
    Listed(Shelf, usize),
    /// A level of the campaign that is not reached yet.
    Locked,
    Custom(CustomId),
    /// A custom level whose code cannot be read, and why.
    Unreadable(CustomId, String),
    Draft(Draft),
    /// A pack, and the number of its levels.
    Pack(usize),
}

pub struct Card {
    pub title: String,
    /// For a pack, its first level.
    pub level: Option<Level>,
    pub subject: Subject,
}

impl Shelf {
    /// The shelf that the level pages of `mode` open on. That is the campaign, unless the player was
    /// imported, has won nothing in it, and has stars elsewhere.
    pub fn home(files: &FileManager, mode: Mode) -> Self {
        let stars_in =
            |levels: &[Level]| campaign::stars_in(files.player(), levels, Players::One).earned;
        let player = files.player();
        if !mode.has_stars() || !player.is_imported() || stars_in(files.library.campaign(mode)) > 0
        {
            return Self::Campaign(mode);
        }
        let packs = files.library.packs().iter().map(|pack| (stars_in(&pack.levels), pack));
        match packs.max_by_key(|&(stars, _)| stars) {
            Some((stars, pack)) if stars > 0 => Self::Pack(pack.name.clone()),
            _ if files.stars(player) > 0 => Self::Mine,
            _ => Self::Campaign(mode),
        }
    }

    /// The index of the card to offer first.
    pub fn next_to_win(&self, files: &FileManager) -> usize {
        match self {
            Self::Campaign(mode) => Campaign::of(files, *mode).next_to_win(),
            _ => campaign::next_to_win(files.player(), self.levels(files)),
        }
    }

    /// The levels of a campaign or a pack, to be played from the one at `index`.
    pub fn playlist(&self, files: &FileManager, index: usize) -> Playlist {
        let origin = if let Self::Campaign(_) = self { Origin::Campaign } else { Origin::Pack };
        Playlist::new(self.levels(files), index, origin)
    }

    /// How many cards stand side by side. A campaign's page is one chapter.
    pub fn columns(&self) -> usize {
        if let Self::Campaign(_) = self { Chapter::LEVELS / 2 } else { 4 }
    }

    pub fn count(&self, files: &FileManager) -> usize {
        match self {
            Self::Mine => files.profile().drafts().len() + files.player().customs().len(),
            Self::Packs => files.library.packs().len(),
            Self::Campaign(_) | Self::Pack(_) => self.levels(files).len(),
        }
    }

    /// The levels of a campaign or a pack.
    pub fn levels<'a>(&self, files: &'a FileManager) -> &'a [Level] {
        match self {
            Self::Campaign(mode) => files.library.campaign(*mode),
            Self::Pack(name) => {
                files.library.packs().iter().find(|p| p.name == *name).map_or(&[], |p| &p.levels)
            }
            Self::Mine | Self::Packs => &[],
        }
    }

    pub fn card(&self, files: &FileManager, lang: Lang, index: usize) -> Option<Card> {
        let drafts = files.profile().drafts();
        let card = |level: &Level, subject| Card {
            title: words::level_name(lang, level),
            level: Some(level.clone()),
            subject,
        };
        Some(match self {
            Self::Packs => {
                let pack = files.library.packs().get(index)?;
                Card {
                    title: pack.name.clone(),
                    ..card(pack.levels.first()?, Subject::Pack(pack.levels.len()))
                }
            }
            Self::Mine if index < drafts.len() => {
                card(&drafts[index].level, Subject::Draft(drafts[index].clone()))
            }
            Self::Mine => {
                let custom = files.player().customs().iter().nth_back(index - drafts.len())?;
                match custom.level() {
                    Ok(level) => card(level, Subject::Custom(custom.id())),
                    Err(why) => {
                        let subject = Subject::Unreadable(custom.id(), why.say(lang));
                        Card { title: lang.unreadable_code(), level: None, subject }
                    }
                }
            }
            Self::Campaign(_) | Self::Pack(_) => {
                let level = self.levels(files).get(index)?;
                let mut card = card(level, Subject::Listed(self.clone(), index));
                card.title = format!("{}  {}", index + 1, card.title);
                if matches!(*self, Self::Campaign(mode) if index >= Campaign::of(files, mode).open_levels())
                {
                    card.subject = Subject::Locked;
                }
                card
            }
        })
    }
}

impl Card {
    /// Whether the mode of its level has co-op; `None` if it has no level.
    pub fn has_coop(&self) -> Option<bool> {
        self.level.as_ref().map(|level| level.mode().has_coop())
    }

    /// The shelf that it opens, if it is a pack.
    pub fn pack(&self) -> Option<Shelf> {
        matches!(self.subject, Subject::Pack(_)).then(|| Shelf::Pack(self.title.clone()))
    }
}
