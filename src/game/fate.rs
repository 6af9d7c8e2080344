//! What destroyed a player.

use super::{Blast, Bullet, Death, Game, TankId};

/// The very bullet or blast, for the picture of a lost run.
#[derive(Clone, Debug, Hash)]
pub enum Fate {
    /// An enemy's bullet or rocket.
    Shot(Box<Bullet>),
    /// Anyone's blast.
    Blast(Blast),
}

impl Fate {
    /// The tank that fired it, or set it off.
    pub(super) fn by(&self) -> TankId {
        match self {
            Self::Shot(bullet) => bullet.owner,
            Self::Blast(blast) => blast.by,
        }
    }
}

impl Game {
    /// How the last player fell, once all have.
    pub(super) fn last_death(&self) -> Death {
        let last = self.players.iter().max_by_key(|player| player.destroyed_at);
        match last.and_then(|player| player.fate.as_ref()).expect("every player is destroyed") {
            Fate::Shot(bullet) if bullet.is_rocket => Death::Rocket,
            Fate::Shot(_) => Death::Bullet,
            Fate::Blast(blast) => Death::Blast(blast.of),
        }
    }
}
