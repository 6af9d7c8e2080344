//! What a share code of version 2 adds to the level of version 1: a list, in which each later kind
//! of thing is a further variant. A variant is frozen once it is released.

use super::wire::point;
use super::{Problem, text};
use crate::game::{Channel, Gate, LevelData, Prop, PropKind, Slant, Theme, WallKind, limits};
use crate::math::Ticks;
use crate::run::Level;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub(super) enum Addition {
    Theme(u8),
    /// In seconds.
    Par(u32),
    Author(String),
    RemixOf(String),
    /// The mines, and whether bullets intercept. Every level that the first rules cannot play has it.
    Rules(u32, bool),
    /// The index of a wall that is a gate, its channel, and whether it starts open.
    Gate(u32, u8, bool),
    /// Its place, and the numbers of its kind.
    Prop([i32; 2], [i32; 3]),
}

impl Addition {
    /// All of `level` that version 1 cannot hold.
    pub fn all_of(level: &Level) -> Vec<Self> {
        let Level::Ricochet(level) = level else { return Vec::new() };
        let credit = |name: &str| {
            Some(text::tidy(name, Level::LONGEST_NAME)).filter(|name| !name.is_empty())
        };
        let whole = [
            level.theme.map(|theme| Self::Theme(theme as u8)),
            level.par.map(|par| Self::Par(par.seconds())),
            credit(&level.author).map(Self::Author),
            credit(&level.remix_of).map(Self::RemixOf),
            (!level.has_first_rules()).then_some(Self::Rules(level.mines, level.intercept)),
        ];
        let gates = (0..).zip(&level.walls).filter_map(|(index, wall)| match wall.kind {
            WallKind::Gate(gate) => {
                Some(Self::Gate(index, gate.channel.index() as u8, gate.starts_open))
            }
            _ => None,
        });
        let props =
            level.props.iter().map(|prop| Self::Prop([prop.at.x, prop.at.y], prop.kind.numbers()));
        whole.into_iter().flatten().chain(gates).chain(props).collect()
    }

    /// Puts it into `level`, unless no level file of ours could hold it.
    pub fn add_to(self, level: &mut Level) -> Result<(), Problem> {
        let Level::Ricochet(level) = level else { return Err(Problem::CodeAltered) };
        match self {
            Self::Theme(number) if usize::from(number) >= Theme::ALL.len() => {
                Err(Problem::NewerContent)
            }
            Self::Prop(_, [kind, ..]) if kind >= PropKind::ALL.len() as i32 => {
                Err(Problem::NewerContent)
            }
            _ => self.add_known(Arc::make_mut(level)).ok_or(Problem::CodeAltered),
        }
    }

    fn add_known(self, level: &mut LevelData) -> Option<()> {
        let name = |name: String| text::check(&name, Level::LONGEST_NAME).ok().map(str::to_owned);
        match self {
            Self::Theme(number) => level.theme = Theme::ALL.get(usize::from(number)).copied(),
            Self::Par(seconds) => {
                level.par = Some(
                    (1..=limits::PAR).contains(&seconds).then(|| Ticks::from_seconds(seconds))?,
                )
            }
            Self::Author(author) => level.author = name(author)?,
            Self::RemixOf(original) => level.remix_of = name(original)?,
            Self::Rules(mines, intercept) => (level.mines, level.intercept) = (mines, intercept),
            Self::Gate(index, channel, starts_open) => {
                let channel = *Channel::ALL.get(usize::from(channel))?;
                level.walls.get_mut(index as usize)?.kind =
                    WallKind::Gate(Gate { channel, starts_open });
            }
            Self::Prop(at, numbers) => {
                level.props.push(Prop { at: point(at)?, kind: prop_kind(numbers)? })
            }
        }
        Some(())
    }
}

fn prop_kind([kind, first, second]: [i32; 3]) -> Option<PropKind> {
    let index = usize::try_from(first);
    Some(match kind {
        0 => PropKind::Barrel,
        1 => PropKind::Mirror(*Slant::ALL.get(index.ok()?)?),
        2 => PropKind::Portal(point([first, second])?),
        3 => PropKind::Switch(*Channel::ALL.get(index.ok()?)?),
        4 => PropKind::Ammo(first.cast_unsigned()),
        _ => return None,
    })
}
