//! A campaign comes in chapters of six levels. Ricochet's each have a name and a theme.
//!
//! The files of its first thirty levels name neither theme nor par, which are given here instead. So
//! they and their codes stay at version 1, and a folder or a replay from 0.1.0 gains both.

use crate::file_manager::shipped_campaign;
use crate::game::Theme;
use crate::lang::{Lang, words};
use crate::math::Ticks;
use crate::run::{Fingerprint, Level, LevelKind, Setup};
use once_cell::sync::Lazy;
use std::collections::BTreeMap;
use std::ops::Range;

/// Each chapter's theme, and the par times of its levels in seconds. A par is the human-like bot's
/// median time for a clear in 60 runs, or the solver's if that is longer, rounded up to 5 s.
const CHAPTERS: [(Theme, [u32; Chapter::LEVELS]); 5] = [
    (Theme::Dunes, [10, 20, 5, 15, 15, 15]),
    (Theme::Meadow, [15, 25, 15, 10, 15, 15]),
    (Theme::Harbour, [15, 15, 15, 15, 15, 25]),
    (Theme::Snowfield, [15, 15, 10, 20, 15, 20]),
    (Theme::Foundry, [30, 15, 20, 25, 35, 25]),
];

/// Those of the later chapters, whose levels name their own theme and par.
const LATER_THEMES: [Theme; 4] = [Theme::Quarry, Theme::Palace, Theme::Vault, Theme::Moonbase];

/// The stars that open each chapter before its turn. The first barrel and the first boss are in the sixth.
const STARS_TO_OPEN: [usize; 9] = [0, 6, 9, 12, 15, 18, 30, 42, 54];

/// The theme and the par of each of the first thirty levels.
static SHIPPED: Lazy<BTreeMap<Fingerprint, (Theme, Ticks)>> = Lazy::new(|| {
    let levels = shipped_campaign(LevelKind::Ricochet).iter().map(Level::fingerprint);
    let of_chapter =
        |(theme, pars): (Theme, [u32; _])| pars.map(|par| (theme, Ticks::from_seconds(par)));
    levels.zip(CHAPTERS.into_iter().flat_map(of_chapter)).collect()
});

/// Where `level` is set: where it says, or else where its chapter is.
pub fn theme_of(level: &Level) -> Theme {
    let of_its_chapter = || SHIPPED.get(&level.fingerprint()).map(|&(theme, _)| theme);
    level.theme().or_else(of_its_chapter).unwrap_or_default()
}

/// Where a run is set. A match in mazes goes by its seed, and an arena may name its own theme.
pub fn theme_of_run(setup: &Setup) -> Theme {
    match setup {
        Setup::Match(data) if data.venue.levels().is_empty() => {
            Theme::ALL[data.seed as usize % Theme::ALL.len()]
        }
        _ => setup.level().as_ref().map(theme_of).unwrap_or_default(),
    }
}

/// The par time of `level`: its own, or else the campaign's. A user's level may have none.
pub fn par_of(level: &Level) -> Option<Ticks> {
    level.par().or_else(|| SHIPPED.get(&level.fingerprint()).map(|&(_, par)| par))
}

/// One chapter, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chapter(pub usize);

impl Chapter {
    /// The levels in each.
    pub const LEVELS: usize = 6;

    /// The chapter of the campaign's level at `index`.
    pub const fn at(index: usize) -> Self {
        Self(index / Self::LEVELS)
    }

    /// The indices of its levels, in a campaign of so many.
    pub fn levels(self, count: usize) -> Range<usize> {
        self.0 * Self::LEVELS..count.min((self.0 + 1) * Self::LEVELS)
    }

    /// The stars that open its first level. Stages have none.
    pub fn stars_to_open(self, kind: LevelKind) -> Option<usize> {
        STARS_TO_OPEN.get(self.0).copied().filter(|_| kind.has_stars())
    }

    /// Where it is set. Stages have no themes.
    pub fn theme(self, kind: LevelKind) -> Option<Theme> {
        let mut themes = CHAPTERS.map(|(theme, _)| theme).into_iter().chain(LATER_THEMES);
        themes.nth(self.0).filter(|_| kind == LevelKind::Ricochet)
    }

    /// Its name. One without a theme, such as one of levels that a user has added, goes by numbers.
    pub fn name(self, lang: Lang, kind: LevelKind, count: usize) -> String {
        let Range { start, end } = self.levels(count);
        match self.theme(kind) {
            Some(theme) => words::theme(lang, theme),
            None if kind == LevelKind::Classic => lang.stages_from_to(start + 1, end),
            None => lang.levels_from_to(start + 1, end),
        }
    }
}
