//! A level's identity: a hash of what affects play, without names or hints.
//!
//! Saved records go by it, so the numbers hashed here and their order are frozen.

use super::Level;
use crate::classic::{Rules, Stage, Turning};
use crate::game::{EnemyData, LevelData, WallData};
use crate::seat::Players;
use blake2::digest::consts::U8;
use blake2::{Blake2b, Digest};
use std::fmt;

/// Equal for two levels that play the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u64);

/// The 64-bit BLAKE2b of `numbers`, each as four little-endian bytes.
pub(super) fn hash_numbers(numbers: &[i32]) -> u64 {
    let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    u64::from_be_bytes(Blake2b::<U8>::digest(bytes).into())
}

impl Fingerprint {
    /// What the records of so many `players` in this level go by, since each number of players
    /// competes only with itself. For one player it is the level's own fingerprint.
    pub fn played_by(self, players: Players) -> Self {
        match players {
            Players::One => self,
            _ => self.varied(-1, players.count() as i32),
        }
    }

    /// The same for the records under these `rules`. It comes before [`Fingerprint::played_by`].
    pub fn under(self, rules: Rules) -> Self {
        match rules {
            Rules::Usual => self,
            Rules::Qt(Turning::Random) => self.varied(-2, 0),
            Rules::Qt(Turning::Search) => self.varied(-2, 1),
        }
    }

    /// No level's numbers start with a negative one, so that is what names the `variation`.
    fn varied(self, variation: i32, value: i32) -> Self {
        Self(hash_numbers(&[variation, (self.0 >> 32) as i32, self.0 as i32, value]))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Level {
    /// Its fingerprint.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(hash_numbers(&match self {
            Self::Ricochet(level) => level_numbers(level),
            Self::Classic(stage) => stage_numbers(stage),
        }))
    }

    /// What the records of so many `players` under these `rules` go by.
    pub fn record_key(&self, rules: Rules, players: Players) -> Fingerprint {
        self.fingerprint().under(rules).played_by(players)
    }
}

/// The player's `dir` and the order of the walls are left out: they change only the picture.
fn level_numbers(level: &LevelData) -> Vec<i32> {
    let mut numbers = vec![0, level.size.x, level.size.y, level.bounces.into()];
    numbers.extend(level.stars.0.map(u32::cast_signed));
    numbers.extend([level.player.at.x, level.player.at.y, level.player.bullets.cast_signed()]);
    let mut walls = level.walls.clone();
    walls.sort();
    numbers.push(walls.len() as i32);
    for WallData { rect, kind } in walls {
        numbers.extend([rect.left, rect.top, rect.right, rect.bottom, kind.number().cast_signed()]);
    }
    for &EnemyData { dir, at, seed, score, kind } in &level.enemies {
        numbers.extend([dir as i32, at.x, at.y, seed.cast_signed(), score as i32, kind as i32]);
    }
    if !level.has_first_rules() {
        let mut props = level.props.clone();
        props.sort();
        // No enemy's `dir` is negative, so this tells where they end.
        numbers.extend([-1, level.mines.cast_signed(), level.intercept.into()]);
        numbers.extend(
            props
                .iter()
                .flat_map(|prop| [prop.at.x, prop.at.y].into_iter().chain(prop.kind.numbers())),
        );
    }
    if level.has_puzzle_options() {
        // A prop takes five numbers, so these three cannot be taken for one.
        let aim_line = level.aim_line.map_or(-1, u32::cast_signed);
        numbers.extend([level.is_puzzle.into(), level.pierce.into(), aim_line]);
    }
    numbers
}

fn stage_numbers(stage: &Stage) -> Vec<i32> {
    let mut numbers = vec![1, stage.seed.cast_signed(), stage.pressure.into()];
    numbers.extend(stage.mix.0.map(i32::from));
    numbers.extend(stage.tiles.0.as_flattened().iter().map(|&tile| tile as i32));
    numbers
}
