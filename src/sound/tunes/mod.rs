//! The tunes. Each is a text beside this file.

use super::notation::{SheetMusic, parse};
use crate::game::Theme;
use crate::run::Mode;

/// One piece of music.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    /// That of every page but a run's.
    #[default]
    Menu,
    /// That of every stage.
    Classic,
    /// That of the levels of one theme.
    Of(Theme),
}

impl Tune {
    /// That of a run of `mode` in `theme`.
    pub const fn of_run(mode: Mode, theme: Theme) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Ricochet | Mode::Versus => Self::Of(theme),
        }
    }

    /// Every tune.
    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Self::Menu, Self::Classic].into_iter().chain(Theme::ALL.map(Self::Of))
    }

    pub(super) fn sheet(self) -> SheetMusic {
        let text = match self {
            Self::Menu => include_str!("menu.txt"),
            Self::Classic => include_str!("classic.txt"),
            Self::Of(Theme::Dunes) => include_str!("dunes.txt"),
            Self::Of(Theme::Meadow) => include_str!("meadow.txt"),
            Self::Of(Theme::Harbour) => include_str!("harbour.txt"),
            Self::Of(Theme::Snowfield) => include_str!("snowfield.txt"),
            Self::Of(Theme::Foundry) => include_str!("foundry.txt"),
            Self::Of(Theme::Quarry) => include_str!("quarry.txt"),
            Self::Of(Theme::Palace) => include_str!("palace.txt"),
            Self::Of(Theme::Vault) => include_str!("vault.txt"),
            Self::Of(Theme::Moonbase) => include_str!("moonbase.txt"),
        };
        parse(text).expect("a test reads every tune")
    }
}
