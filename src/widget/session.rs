//! What pages share that is not saved.

use crate::classic::Players;
use crate::lang::Lang;
use crate::run::Fingerprint;
use crate::view::Pos;
use std::time::Duration;

/// It lasts until the game is closed.
pub struct Session {
    pub lang: Lang,
    /// How many play Classic.
    pub players: Players,
    /// When and where the pointer last pressed a control.
    pub last_click: Option<(Duration, Pos)>,
    /// The level last played, and how often in a row it was lost.
    losses: Option<(Fingerprint, u32)>,
}

impl Session {
    pub fn new(lang: Lang) -> Self {
        Self { lang, players: Players::One, last_click: None, losses: None }
    }

    /// How often in a row `level` has just been lost.
    pub fn losses(&self, level: Fingerprint) -> u32 {
        self.losses.filter(|&(lost, _)| lost == level).map_or(0, |(_, count)| count)
    }

    pub fn count_run(&mut self, level: Fingerprint, won: bool) {
        self.losses = (!won).then(|| (level, self.losses(level) + 1));
    }
}
