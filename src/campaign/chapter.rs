//! Ricochet's campaign comes in chapters of six levels, each with its own name and colours.

use crate::lang::Lang;
use crate::run::Level;
use crate::view::ricochet::Palette;

const LEVELS: usize = 6;
const NAMES: [fn(Lang) -> String; 5] =
    [Lang::dunes, Lang::meadow, Lang::harbour, Lang::snowfield, Lang::foundry];

/// One chapter, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chapter(usize);

impl Chapter {
    /// The chapter of the campaign's level at `index`.
    pub const fn at(index: usize) -> Self {
        Self(index / LEVELS)
    }

    /// The chapter that `level` is in. One that is not in the `campaign` looks like the first.
    pub fn of(level: &Level, campaign: &[Level]) -> Self {
        let fingerprint = level.fingerprint();
        let index = campaign.iter().position(|other| other.fingerprint() == fingerprint);
        index.map(Self::at).unwrap_or_default()
    }

    /// Its colours.
    pub fn palette(self) -> Palette {
        Palette::ALL[self.0 % Palette::ALL.len()]
    }

    /// Its number and name. Levels that a user has added to the campaign make chapters without one.
    pub fn title(self, lang: Lang) -> Option<String> {
        NAMES.get(self.0).map(|name| lang.chapter(self.0 + 1, &name(lang)))
    }
}
