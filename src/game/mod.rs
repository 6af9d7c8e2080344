//! The rules of Ricochet: the original's `Game` and the classes that it owned.
//!
//! Start at [`Game::tick`]. The rules use integers only and touch nothing outside themselves, so
//! the same commands always give the same run.

mod bullet;
mod command;
mod crowd;
mod event;
mod fault;
mod kinds;
mod level_data;
mod optank;
mod route;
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
pub use route::RouteMap;
pub use tank::{Obstacles, Tank};
pub use tick::Step;
pub use trace::{Path, PathEnd, trace};
pub use wall::{Wall, Walls};

use crate::math::{Angle, Ticks, Vec2, per_tick};
use std::sync::Arc;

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
    /// The ways to the player, while a hunter lives.
    routes: Option<Arc<RouteMap>>,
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
        let (walls, player) = (Walls::new(level), Tank::new(level.player.at, level.player.dir));
        let enemies: Vec<_> = level.enemies.iter().map(|e| OpTank::new(e, level.bounces)).collect();
        Self {
            routes: kinds::routes_to_player(&walls, &player, &enemies).map(Arc::new),
            walls,
            player,
            enemies,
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

    /// Whether the player has fired down to the last two bullets, and should be warned.
    pub fn is_low_on_bullets(&self) -> bool {
        self.shots > 0 && self.bullets_left <= 2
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

impl LevelData {
    /// For each enemy, the line that it will set out to drive, in subpixels. A draft may ask too,
    /// and gets no lines while the size of its arena is at fault.
    pub fn enemy_routes(&self) -> Vec<Vec<Vec2>> {
        if !self.size_fits() {
            return vec![Vec::new(); self.enemies.len()];
        }
        let game = Game::new(self);
        game.enemies.iter().map(|enemy| enemy.route(&game)).collect()
    }
}
