//! The rules of Ricochet: the original's `Game` and the classes that it owned.
//!
//! Start at [`Game::tick`]. The rules use integers only and touch nothing outside themselves, so
//! the same commands always give the same run.

mod bullet;
mod command;
mod event;
mod fault;
mod level_data;
mod optank;
mod tank;
mod tick;
mod trace;
mod wall;

pub use bullet::{Bullet, Shot};
pub use command::{Command, Direction};
pub use event::{Ending, Event, Side};
pub use fault::{Cause, Fault, Object, limits};
pub use level_data::{
    Axis, EnemyData, EnemyKind, LevelData, PlayerStart, StarScores, Stars, WallData, WallKind,
};
pub use optank::{CEASEFIRE, OpTank};
pub use tank::{Obstacles, Tank};
pub use tick::Step;
pub use trace::{Path, PathEnd, trace};
pub use wall::{Wall, Walls};

use crate::math::{Angle, Ticks, per_tick};

/// The player's speed in subpixels a tick, also diagonally.
pub const PLAYER_SPEED: i32 = per_tick(140);
/// The speed of the player's bullets in subpixels a tick.
pub const PLAYER_BULLET_SPEED: i32 = per_tick(340);
/// The least time between two of the player's shots.
pub const PLAYER_RELOAD: Ticks = Ticks::from_millis(300);

/// One run of one level. It is cheap to clone, which is how the bot rewinds.
#[derive(Clone, Debug)]
pub struct Game {
    walls: Walls,
    player: Tank,
    enemies: Vec<OpTank>,
    player_bullets: Vec<Bullet>,
    enemy_bullets: Vec<Bullet>,
    bounces: u8,
    star_scores: StarScores,
    bullets_left: u32,
    shots: u32,
    reload: Ticks,
    score: u32,
    ticks: Ticks,
    fatal_bullet: Option<Bullet>,
    ending: Option<Ending>,
}

impl Game {
    /// The start of `level`, which has no [faults](LevelData::faults).
    pub fn new(level: &LevelData) -> Self {
        Self {
            walls: Walls::new(level),
            player: Tank::new(level.player.at, level.player.dir),
            enemies: level.enemies.iter().map(OpTank::new).collect(),
            player_bullets: Vec::new(),
            enemy_bullets: Vec::new(),
            bounces: level.bounces,
            star_scores: level.stars,
            bullets_left: level.player.bullets,
            shots: 0,
            reload: Ticks::ZERO,
            score: 0,
            ticks: Ticks::ZERO,
            fatal_bullet: None,
            ending: None,
        }
    }

    /// The walls.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// The green tank.
    pub fn player(&self) -> &Tank {
        &self.player
    }

    /// The grey tanks in the level's order, destroyed ones too.
    pub fn enemies(&self) -> &[OpTank] {
        &self.enemies
    }

    /// One side's bullets in flight.
    pub fn bullets(&self, side: Side) -> &[Bullet] {
        match side {
            Side::Player => &self.player_bullets,
            Side::Enemy => &self.enemy_bullets,
        }
    }

    /// The bullets that the player has not fired yet.
    pub fn bullets_left(&self) -> u32 {
        self.bullets_left
    }

    /// The bullets that the player has fired.
    pub fn shots(&self) -> u32 {
        self.shots
    }

    /// Whether a shot in the next command would fire.
    pub fn can_fire(&self) -> bool {
        self.bullets_left > 0 && self.reload.is_zero()
    }

    /// The shot that the player would fire from here at `aim`.
    pub fn player_shot(&self, aim: Angle) -> Shot {
        Shot { from: self.player.at, aim, speed: PLAYER_BULLET_SPEED, bounces: self.bounces }
    }

    /// The score so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The stars that the score so far earns.
    pub fn stars(&self) -> Stars {
        self.star_scores.stars_for(self.score)
    }

    /// The ticks played.
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// The bullet that destroyed the player, if one has.
    pub fn fatal_bullet(&self) -> Option<&Bullet> {
        self.fatal_bullet.as_ref()
    }

    /// How the run ended; `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The numbers that describe this state, for a replay's checksum.
    pub fn checksum_values(&self) -> Vec<i32> {
        let mut values = vec![self.player.at.x, self.player.at.y, self.bullets_left as i32];
        for OpTank { tank, health, .. } in &self.enemies {
            values.extend([tank.at.x, tank.at.y, tank.turret.steps(), i32::from(*health)]);
        }
        for bullet in self.player_bullets.iter().chain(&self.enemy_bullets) {
            values.extend([bullet.at.x, bullet.at.y, i32::from(bullet.bounces_left)]);
        }
        values.push(self.walls.standing().count() as i32);
        values
    }
}
