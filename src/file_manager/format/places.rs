//! Where the parts of a level stand in its text, so that a fault can name its line.

use super::{FormatError, Problem};
use crate::run::{Fault, Level, Warning};
use crate::{classic, game};
use std::collections::BTreeMap;

/// A part of a level or a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Object(game::Object),
    Pressure,
    Mix,
    /// The row of the map at this index.
    Row(i32),
}

/// The line of each part. Empty for a level that came from no text.
pub type Places = BTreeMap<Place, usize>;

/// The places of a stage whose rows are on these `lines`.
pub fn row_places(lines: impl Iterator<Item = usize>) -> Places {
    (0..).map(Place::Row).zip(lines).collect()
}

impl From<Fault> for Place {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Versus(_) => Self::Object(game::Object::Level),
            Fault::Ricochet(game::Fault { object: game::Object::Twin(index), .. }) => {
                Self::Object(game::Object::Prop(index))
            }
            Fault::Ricochet(fault) => Self::Object(fault.object),
            Fault::Classic(classic::Fault::Pressure) => Self::Pressure,
            Fault::Classic(classic::Fault::MixTotal(_)) => Self::Mix,
        }
    }
}

impl From<Warning> for Place {
    fn from(warning: Warning) -> Self {
        match warning {
            Warning::HiddenWall(index) | Warning::IdleGate(index) => {
                Self::Object(game::Object::Wall(index))
            }
            Warning::TooFewBullets(game::Shortage::Boss { enemy, .. }) => {
                Self::Object(game::Object::Enemy(enemy))
            }
            Warning::TooFewBullets(game::Shortage::Stars { .. }) => {
                Self::Object(game::Object::Player)
            }
            Warning::SealedSpawn(cell) => Self::Row(cell.y),
        }
    }
}

/// Each fault of `level`, on its line.
pub fn placed_faults(level: &Level, places: &Places) -> Vec<FormatError> {
    let placed = |fault: Fault| FormatError {
        line: places.get(&fault.into()).copied(),
        problem: Problem::Invalid(fault),
    };
    level.faults().into_iter().map(placed).collect()
}
