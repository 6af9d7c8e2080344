//! What a share code of version 2 adds to the level of version 1: a list, in which each later kind
//! of thing is a further variant. A variant is frozen once it is released.

use super::Problem;
use crate::game::{Theme, limits};
use crate::math::Ticks;
use crate::run::Level;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub(super) enum Addition {
    Theme(u8),
    /// In seconds.
    Par(u32),
}

impl Addition {
    /// All of `level` that version 1 cannot hold.
    pub fn all_of(level: &Level) -> Vec<Self> {
        let Level::Ricochet(level) = level else { return Vec::new() };
        let theme = level.theme.map(|theme| Self::Theme(theme as u8));
        theme.into_iter().chain(level.par.map(|par| Self::Par(par.seconds()))).collect()
    }

    /// Puts it into `level`, unless no level file of ours could hold it.
    pub fn add_to(self, level: &mut Level) -> Result<(), Problem> {
        let Level::Ricochet(level) = level else { return Err(Problem::CodeAltered) };
        let level = Arc::make_mut(level);
        match self {
            Self::Theme(number) => {
                let theme = Theme::ALL.get(usize::from(number)).ok_or(Problem::NewerContent)?;
                level.theme = Some(*theme);
            }
            Self::Par(seconds @ 1..=limits::PAR) => level.par = Some(Ticks::from_seconds(seconds)),
            Self::Par(_) => return Err(Problem::CodeAltered),
        }
        Ok(())
    }
}
