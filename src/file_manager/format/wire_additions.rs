//! What a share code of version 2 adds to the level of version 1: a list, in which each later kind
//! of thing is a further variant. A variant is frozen once it is released.

use super::wire::{WireLevel, point};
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
    /// A stage's hint, and its hint in Chinese.
    Hints([String; 2]),
    Puzzle,
    Pierce,
    /// In pixels.
    AimLine(u32),
}

impl Addition {
    /// All of `level` that version 1 cannot hold.
    pub fn all_of(level: &Level) -> Vec<Self> {
        let tidy = |text: &str, most| Some(text::tidy(text, most)).filter(|text| !text.is_empty());
        let (author, original) = level.credits();
        let credits = [
            tidy(author, Level::LONGEST_NAME).map(Self::Author),
            tidy(original, Level::LONGEST_NAME).map(Self::RemixOf),
        ];
        let of_mode = match level {
            Level::Ricochet(level) => Self::of_arena(level),
            Level::Classic(stage) => {
                let hints = [&stage.texts.hint, &stage.texts.hint_zh]
                    .map(|hint| text::tidy(hint, Level::LONGEST_HINT));
                Vec::from_iter((hints != ["", ""]).then_some(Self::Hints(hints)))
            }
        };
        credits.into_iter().flatten().chain(of_mode).collect()
    }

    fn of_arena(level: &LevelData) -> Vec<Self> {
        let whole = [
            level.theme.map(|theme| Self::Theme(theme as u8)),
            level.par.map(|par| Self::Par(par.seconds())),
            (!level.has_first_rules()).then_some(Self::Rules(level.mines, level.intercept)),
            level.is_puzzle.then_some(Self::Puzzle),
            level.pierce.then_some(Self::Pierce),
            level.aim_line.map(Self::AimLine),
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

    /// The level that `first_part` and its `additions` make.
    pub fn complete(first_part: WireLevel, additions: Vec<Self>) -> Result<Level, Problem> {
        let mut level = first_part.level()?;
        additions.into_iter().try_for_each(|addition| addition.add_to(&mut level))?;
        Ok(level)
    }

    /// Puts it into `level`, unless no level file of ours could hold it.
    fn add_to(self, level: &mut Level) -> Result<(), Problem> {
        let checked = |text: &str, most| text::check(text, most).map_err(|_| Problem::CodeAltered);
        let texts = level.texts_mut();
        match self {
            Self::Author(author) => texts.author = checked(&author, Level::LONGEST_NAME)?,
            Self::RemixOf(original) => texts.remix_of = checked(&original, Level::LONGEST_NAME)?,
            Self::Hints([hint, hint_zh]) => {
                texts.hint = checked(&hint, Level::LONGEST_HINT)?;
                texts.hint_zh = checked(&hint_zh, Level::LONGEST_HINT)?;
            }
            Self::Theme(number) => {
                let theme = Theme::ALL.get(usize::from(number)).copied();
                arena(level)?.theme = Some(theme.ok_or(Problem::NewerContent)?);
            }
            Self::Par(seconds @ 1..=limits::PAR) => {
                arena(level)?.par = Some(Ticks::from_seconds(seconds))
            }
            Self::AimLine(pixels @ ..=limits::AIM_LINE) => arena(level)?.aim_line = Some(pixels),
            Self::Par(_) | Self::AimLine(_) => return Err(Problem::CodeAltered),
            Self::Puzzle => arena(level)?.is_puzzle = true,
            Self::Pierce => arena(level)?.pierce = true,
            Self::Rules(mines, intercept) => {
                let arena = arena(level)?;
                (arena.mines, arena.intercept) = (mines, intercept);
            }
            Self::Gate(index, channel, starts_open) => {
                let wall = arena(level)?.walls.get_mut(index as usize);
                let (wall, &channel) =
                    wall.zip(Channel::ALL.get(usize::from(channel))).ok_or(Problem::CodeAltered)?;
                wall.kind = WallKind::Gate(Gate { channel, starts_open });
            }
            Self::Prop(_, [kind, ..]) if kind >= PropKind::ALL.len() as i32 => {
                return Err(Problem::NewerContent);
            }
            Self::Prop(at, numbers) => {
                let (at, kind) = point(at).zip(prop_kind(numbers)).ok_or(Problem::CodeAltered)?;
                arena(level)?.props.push(Prop { at, kind });
            }
        }
        Ok(())
    }
}

/// Most additions have no place in a stage.
fn arena(level: &mut Level) -> Result<&mut LevelData, Problem> {
    let Level::Ricochet(data) = level else { return Err(Problem::CodeAltered) };
    Ok(Arc::make_mut(data))
}

fn prop_kind([kind, first, second]: [i32; 3]) -> Option<PropKind> {
    let index = usize::try_from(first);
    Some(match kind {
        0 => PropKind::Barrel,
        1 => PropKind::Mirror(*Slant::ALL.get(index.ok()?)?),
        2 => PropKind::Portal(point([first, second])?),
        3 => PropKind::Switch(*Channel::ALL.get(index.ok()?)?),
        4 => PropKind::Ammo(first.cast_unsigned()),
        5 => PropKind::TurningMirror(*Slant::ALL.get(index.ok()?)?),
        6 => PropKind::Plate(*Channel::ALL.get(index.ok()?)?),
        _ => return None,
    })
}
