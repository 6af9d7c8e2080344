//! The structs inside a share code of version 1. They are frozen, and apart from the game's own
//! so that those are free to change. A kind is a number, which leaves room for more kinds.

use super::packing::Packed;
use super::{Problem, text};
use crate::classic::{Mix, Stage, Tile, Tiles};
use crate::game::{
    Axis, EnemyData, EnemyKind, Gate, LevelData, PlayerStart, StarScores, WallData, WallKind,
    limits,
};
use crate::math::{Rect, Vec2};
use crate::run::Level;
use crate::texts::Texts;
use serde::{Deserialize, Serialize};

/// A wall's kind shares a number with its height, which saves a byte a wall.
const WALL_KINDS: u32 = 8;

#[derive(Serialize, Deserialize)]
pub(super) struct WireCode {
    /// A [`WireLevel`], and from version 2 a list of additions after it. In version 3 it is a
    /// whole pack.
    pub level: Packed,
    pub proof: Option<WireProof>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WireProof {
    pub rules: u32,
    /// `None` for the bot.
    pub person: Option<String>,
    pub players: u8,
    pub ticks: u32,
    /// Only the rules of that version know what these bytes mean.
    pub commands: Packed,
}

#[derive(Serialize, Deserialize)]
pub(super) enum WireLevel {
    Ricochet(WireArena),
    Classic(Box<WireStage>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireArena {
    names: [String; 2],
    hints: [String; 2],
    size: [i32; 2],
    bounces: u8,
    stars: [u32; 3],
    walls: Vec<WireWall>,
    player_dir: u8,
    player_at: [i32; 2],
    bullets: u32,
    enemies: Vec<WireEnemy>,
}

#[derive(Serialize, Deserialize)]
struct WireWall {
    corner: [i32; 2],
    width: u32,
    height_and_kind: u32,
}

#[derive(Serialize, Deserialize)]
struct WireEnemy {
    kind_and_dir: u8,
    at: [i32; 2],
    /// Little-endian. A random seed would take five bytes as a number.
    seed: [u8; 4],
    score: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireStage {
    names: [String; 2],
    seed: u32,
    pressure: u8,
    mix: Vec<u8>,
    tiles: [[u8; Tiles::SIDE]; Tiles::SIDE],
}

impl WireLevel {
    /// `level` as a code holds it.
    pub fn of(level: &Level) -> Self {
        let names = <[_; 2]>::from(level.names()).map(|name| text::tidy(name, Level::LONGEST_NAME));
        match level {
            Level::Ricochet(level) => Self::Ricochet(WireArena {
                names,
                hints: [&level.texts.hint, &level.texts.hint_zh]
                    .map(|h| text::tidy(h, Level::LONGEST_HINT)),
                size: [level.size.x, level.size.y],
                bounces: level.bounces,
                stars: level.stars.0,
                walls: level.walls.iter().map(WireWall::of).collect(),
                player_dir: level.player.dir as u8,
                player_at: [level.player.at.x, level.player.at.y],
                bullets: level.player.bullets,
                enemies: level.enemies.iter().map(WireEnemy::of).collect(),
            }),
            Level::Classic(stage) => Self::Classic(Box::new(WireStage {
                names,
                seed: stage.seed,
                pressure: stage.pressure,
                mix: stage.mix.0.to_vec(),
                tiles: stage.tiles.0.map(|row| row.map(|tile| tile as u8)),
            })),
        }
    }

    /// The level again, unless it holds what no level file of ours could.
    pub fn level(self) -> Result<Level, Problem> {
        if !self.has_only_known_kinds() {
            return Err(Problem::NewerContent);
        }
        let level = match self {
            Self::Ricochet(arena) => arena.level().map(Level::from),
            Self::Classic(stage) => stage.stage().map(Level::from),
        };
        level.ok_or(Problem::CodeAltered)
    }

    fn has_only_known_kinds(&self) -> bool {
        match self {
            Self::Ricochet(WireArena { walls, enemies, .. }) => {
                walls.iter().all(|wall| wall.kind().is_some())
                    && enemies.iter().all(|enemy| enemy.kind().is_some())
            }
            Self::Classic(stage) => {
                let is_tile = |&number: &u8| usize::from(number) < Tile::ALL.len();
                stage.mix.len() <= Mix::default().0.len()
                    && stage.tiles.as_flattened().iter().all(is_tile)
            }
        }
    }
}

impl WireArena {
    fn level(self) -> Option<LevelData> {
        let (name, name_zh) = texts(&self.names, Level::LONGEST_NAME)?;
        let (hint, hint_zh) = texts(&self.hints, Level::LONGEST_HINT)?;
        let dir = *Axis::ALL.get(usize::from(self.player_dir))?;
        Some(LevelData {
            texts: Texts { name, name_zh, hint, hint_zh, ..Texts::default() },
            size: point(self.size)?,
            bounces: self.bounces,
            stars: StarScores(self.stars),
            walls: self.walls.iter().map(WireWall::wall).collect::<Option<_>>()?,
            player: PlayerStart { dir, at: point(self.player_at)?, bullets: self.bullets },
            enemies: self.enemies.iter().map(WireEnemy::enemy).collect::<Option<_>>()?,
            ..LevelData::default()
        })
    }
}

impl WireWall {
    /// The kind of every gate. An addition says which it is.
    const GATE: u32 = WallKind::Gate(Gate::FIRST).number();

    fn of(wall: &WallData) -> Self {
        let rect = Rect::between(wall.rect.top_left(), wall.rect.bottom_right());
        Self {
            corner: [rect.left, rect.top],
            width: rect.size().x.unsigned_abs(),
            height_and_kind: rect.size().y.unsigned_abs() * WALL_KINDS
                + wall.kind.number().min(Self::GATE),
        }
    }

    fn kind(&self) -> Option<WallKind> {
        WallKind::ALL.get((self.height_and_kind % WALL_KINDS) as usize).copied()
    }

    fn wall(&self) -> Option<WallData> {
        let [left, top] = self.corner;
        let right = left.checked_add_unsigned(self.width)?;
        let bottom = top.checked_add_unsigned(self.height_and_kind / WALL_KINDS)?;
        Some(WallData {
            rect: Rect::between(point(self.corner)?, point([right, bottom])?),
            kind: self.kind()?,
        })
    }
}

impl WireEnemy {
    fn of(&EnemyData { dir, at, seed, score, kind }: &EnemyData) -> Self {
        let kind_and_dir = kind as u8 * 2 + dir as u8;
        Self { kind_and_dir, at: [at.x, at.y], seed: seed.to_le_bytes(), score }
    }

    fn kind(&self) -> Option<EnemyKind> {
        EnemyKind::ALL.get(usize::from(self.kind_and_dir / 2)).copied()
    }

    fn enemy(&self) -> Option<EnemyData> {
        Some(EnemyData {
            dir: Axis::ALL[usize::from(self.kind_and_dir % 2)],
            at: point(self.at)?,
            seed: u32::from_le_bytes(self.seed),
            score: self.score,
            kind: self.kind()?,
        })
    }
}

impl WireStage {
    fn stage(self) -> Option<Stage> {
        let (name, name_zh) = texts(&self.names, Level::LONGEST_NAME)?;
        let mut tiles = Tiles::default();
        for (cell, &number) in Tiles::cells().zip(self.tiles.as_flattened()) {
            tiles.set(cell, *Tile::ALL.get(usize::from(number))?);
        }
        let mix = Mix(self.mix.try_into().ok()?);
        Some(Stage {
            texts: Texts { name, name_zh, ..Texts::default() },
            tiles,
            seed: self.seed,
            pressure: self.pressure,
            mix,
        })
    }
}

fn texts([text, text_zh]: &[String; 2], most: usize) -> Option<(String, String)> {
    Some((text::check(text, most).ok()?, text::check(text_zh, most).ok()?))
}

pub(super) fn point([x, y]: [i32; 2]) -> Option<Vec2> {
    let range = -limits::COORDINATE..=limits::COORDINATE;
    (range.contains(&x) && range.contains(&y)).then_some(Vec2::new(x, y))
}
