//! The lists of the level pages, and what each of their cards stands for.

use super::query::{Facts, Query};
use crate::file_manager::format::PackSource;
use crate::file_manager::{CustomId, Draft, FileManager, Maker, PackId, Shipped};
use crate::lang::{Lang, Say, words};
use crate::run::{Level, LevelKind};
use crate::seat::Players;
use crate::series::{self, Campaign, Chapter, Playlist};
use crate::ui::Ui;
use crate::widget::options::PlayOptions;

/// A list of cards.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Campaign(LevelKind),
    Puzzles,
    /// The player's drafts, and then their levels and their friends'.
    Mine,
    Packs,
    /// The levels of one pack.
    Pack(PackId),
}

/// Where a card's subject is kept. A shelf of thousands lists these, and makes only a page of cards.
#[derive(Clone, Copy, PartialEq)]
pub enum CardKey {
    /// At this index of the shelf's levels, the drafts, or the custom levels.
    Listed(usize),
    Draft(usize),
    Custom(usize),
    Pack(PackId),
}

/// What a card stands for.
pub enum Subject {
    /// The level at this index of a campaign or a pack.
    Listed(Shelf, usize),
    /// One that is not reached yet, and what opens it.
    Locked(String),
    Custom(CustomId),
    /// A custom level whose code cannot be read, and why.
    Unreadable(CustomId, String),
    Draft(Draft),
    Pack(PackId),
}

pub struct Card {
    pub title: String,
    /// Who made it, and from what.
    pub credits: String,
    /// Whether it is the player's to edit.
    pub is_own: bool,
    /// For a pack, its first level.
    pub level: Option<Level>,
    pub subject: Subject,
    /// How it would be played, and so which of its records it shows.
    pub options: PlayOptions,
}

impl Shelf {
    /// The shelf that the level pages of `kind` open on. That is the campaign, unless the player was
    /// imported, has won nothing in it, and has stars elsewhere.
    pub fn home(files: &FileManager, kind: LevelKind) -> Self {
        let stars_in =
            |levels: &[Level]| series::stars_in(files.player(), levels, Players::One).earned;
        let player = files.player();
        if !kind.has_stars() || !player.is_imported() || stars_in(files.library.campaign(kind)) > 0
        {
            return Self::Campaign(kind);
        }
        let packs = files.library.packs().map(|(id, folder)| (stars_in(&folder.pack.levels), id));
        match packs.max_by_key(|&(stars, _)| stars) {
            Some((stars, id)) if stars > 0 => Self::Pack(id),
            _ if files.stars(player) > 0 => Self::Mine,
            _ => Self::Campaign(kind),
        }
    }

    /// The index of the card to offer first.
    pub fn next_to_win(self, files: &FileManager) -> usize {
        self.next_to_win_from(files, 0)
    }

    /// The same among those from the index `first` on: the first that is open and not won, or else the
    /// last that is open.
    pub fn next_to_win_from(self, files: &FileManager, first: usize) -> usize {
        let (levels, open) = (self.levels(files), self.open_levels(files));
        let open = (first..levels.len()).filter(|&index| open[index]);
        let unwon = open.clone().find(|&index| !files.player().has_won(&levels[index]));
        unwon.or(open.max()).unwrap_or(first)
    }

    /// Whether each of its levels can be played so far.
    pub fn open_levels(self, files: &FileManager) -> Vec<bool> {
        match self {
            Self::Campaign(kind) => Campaign::of(files, kind).open(),
            Self::Puzzles => vec![true; self.levels(files).len()],
            Self::Pack(id) => Playlist::open_in_pack(files, id),
            Self::Mine | Self::Packs => Vec::new(),
        }
    }

    /// The levels of a campaign or a pack, to be played from the one at `index`.
    pub fn playlist(self, files: &FileManager, index: usize) -> Playlist {
        match self {
            Self::Puzzles => Playlist::puzzles(files, index),
            Self::Pack(id) => Playlist::of_pack(files, id, index),
            _ => Playlist::campaign(files, self.levels(files)[index].kind(), index),
        }
    }

    /// Whether each of its pages is one chapter, or one set of puzzles.
    pub fn has_chapters(self) -> bool {
        matches!(self, Self::Campaign(_) | Self::Puzzles)
    }

    /// The name of one of its chapters or sets.
    pub fn name_of(self, files: &FileManager, lang: Lang, chapter: Chapter) -> String {
        let count = self.levels(files).len();
        match self {
            Self::Campaign(kind) => chapter.name(lang, kind, count),
            _ => series::name_of_set(lang, chapter, count),
        }
    }

    /// How many cards stand side by side.
    pub fn columns(self, ui: &Ui) -> usize {
        if self.has_chapters() { Chapter::LEVELS / 2 } else { ui.pick(4, 3) }
    }

    /// Whether it can be searched and sorted. The others have an order of their own.
    pub fn takes_a_query(self) -> bool {
        matches!(self, Self::Mine | Self::Packs)
    }

    /// The levels of a campaign or a pack.
    pub fn levels(self, files: &FileManager) -> &[Level] {
        match self {
            Self::Campaign(kind) => files.library.campaign(kind),
            Self::Puzzles => files.library.list(Shipped::Puzzles),
            Self::Pack(id) => files.library.pack(id).map_or(&[], |pack| &pack.levels),
            Self::Mine | Self::Packs => &[],
        }
    }

    /// All that is on it and that `query` asks for.
    pub fn entries(self, files: &FileManager, lang: Lang, query: &Query) -> Vec<CardKey> {
        let entries = match self {
            Self::Campaign(_) | Self::Puzzles | Self::Pack(_) => {
                return (0..self.levels(files).len()).map(CardKey::Listed).collect();
            }
            Self::Packs => files.library.packs().rev().map(|(id, _)| CardKey::Pack(id)).collect(),
            Self::Mine => {
                let drafts = (0..files.profile().drafts().len()).map(CardKey::Draft);
                drafts
                    .chain((0..files.player().customs().len()).rev().map(CardKey::Custom))
                    .collect()
            }
        };
        query.apply(entries, |&entry| self.facts(files, lang, entry).unwrap_or_default())
    }

    fn facts(self, files: &FileManager, lang: Lang, entry: CardKey) -> Option<Facts> {
        let card = self.card(files, lang, entry, &[], PlayOptions::default())?;
        let (levels, author) = match card.subject {
            Subject::Pack(id) => {
                files.library.pack(id).map(|pack| (&pack.levels[..], pack.author.as_str()))?
            }
            _ => (card.level.as_slice(), card.level.as_ref().map_or("", |level| level.credits().0)),
        };
        let words =
            levels.iter().flat_map(|level| [level.names().0, level.names().1, level.credits().1]);
        let stars = series::stars_in(files.player(), levels, Players::One);
        let done = if stars.most > 0 { stars } else { series::wins_in(files.player(), levels) };
        Some(Facts {
            author: author.to_owned(),
            other_words: words.collect::<Vec<_>>().join("\n"),
            is_own: card.is_own,
            percent_done: 100 * done.earned / done.most.max(1),
            name: card.title,
        })
    }

    /// The card of `entry`, where it is known whether each of the shelf's levels is `open`.
    pub fn card(
        self,
        files: &FileManager,
        lang: Lang,
        entry: CardKey,
        open: &[bool],
        options: PlayOptions,
    ) -> Option<Card> {
        let card = |level: &Level, is_own, subject| Card {
            title: words::level_name(lang, level),
            credits: words::credits(lang, level),
            is_own,
            level: Some(level.clone()),
            subject,
            options,
        };
        Some(match entry {
            CardKey::Pack(id) => {
                let folder = files.library.folder(id)?;
                let (pack, is_own) = (&folder.pack, folder.maker == Some(files.player().id()));
                let credits = match (folder.maker, folder.source()) {
                    _ if !pack.author.is_empty() => lang.by_author(&pack.author),
                    (None, PackSource::Here) => lang.written_by_hand(),
                    (None, PackSource::Folder(_)) => lang.imported_pack(),
                    _ => String::new(),
                };
                let (title, level) = (files.library.title(id), pack.levels.first().cloned());
                Card { title, credits, is_own, level, subject: Subject::Pack(id), options }
            }
            CardKey::Draft(index) => {
                let draft = files.profile().drafts().get(index)?;
                card(&draft.level, true, Subject::Draft(draft.clone()))
            }
            CardKey::Custom(index) => {
                let custom = files.player().customs().get(index)?;
                let is_own = custom.maker() == Maker::Player;
                match custom.level() {
                    Ok(level) => card(level, is_own, Subject::Custom(custom.id())),
                    Err(why) => {
                        let subject = Subject::Unreadable(custom.id(), why.say(lang));
                        let (title, credits) = (lang.unreadable_code(), String::new());
                        Card { title, credits, is_own, level: None, subject, options }
                    }
                }
            }
            CardKey::Listed(index) => {
                let level = self.levels(files).get(index)?;
                let subject = match self {
                    _ if open.get(index) == Some(&true) => Subject::Listed(self, index),
                    Self::Campaign(kind) => {
                        let campaign = Campaign::of(files, kind);
                        Subject::Locked(match campaign.stars_to_open(index) {
                            Some(needed) => lang.chapter_is_locked(needed, campaign.stars()),
                            None => words::of_kind(lang, kind).locked,
                        })
                    }
                    _ => Subject::Locked(lang.locked_in_pack()),
                };
                let card = card(level, false, subject);
                Card { title: format!("{}  {}", index + 1, card.title), ..card }
            }
        })
    }
}

impl Card {
    /// The kind of its level, if it shows one.
    pub fn kind(&self) -> Option<LevelKind> {
        self.level.as_ref().map(Level::kind)
    }
}
