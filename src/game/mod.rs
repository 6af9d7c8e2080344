//! The rules of Ricochet: the original's `Game` and the classes that it owned.
//!
//! Start at [`Game::tick`]. The rules use integers only and touch nothing outside themselves, so
//! the same commands always give the same run.
//!
//! The original is `tick`, `tank`, `optank`, `bullet` and `wall`. The other files add to it or make
//! it fast, and a first reading can skip them.

mod bullet;
mod command;
mod crowd;
mod enemies;
mod event;
mod fault;
mod impact;
mod level_data;
mod objects;
mod optank;
mod path;
mod player;
mod rescue;
mod route;
mod surroundings;
mod tank;
mod theme;
mod tick;
mod trace;
mod unconfirmed;
mod wall;
mod wall_kind;
mod wall_search;
mod wall_tree;

pub use bullet::{Bullet, Shot};
pub use command::{Command, Direction};
pub use enemies::{Armour, EnemyKind, Lob};
pub use event::{Ending, Event, Side, TankId};
pub use fault::{Cause, Fault, Object, limits};
pub use level_data::{Axis, EnemyData, LevelData, PlayerStart, StarScores, Stars, WallData};
pub use objects::{Blast, Channel, Gate, Mine, Prop, PropKind, PropName, Slant};
pub use optank::{CEASEFIRE, OpTank};
pub use path::{Contact, Leg, Path};
pub use player::{Fate, Player};
pub use route::RouteMap;
pub use tank::{Obstacles, Tank};
pub use theme::Theme;
pub use tick::Step;
pub use trace::trace;
pub use wall::{Wall, WallId, Walls};
pub use wall_kind::WallKind;

use crate::math::{Angle, Ticks, per_tick};
use crate::seat::{Players, Seat};
use std::sync::Arc;

/// The player's speed in subpixels a tick, also diagonally.
pub const PLAYER_SPEED: i32 = per_tick(140);
/// The speed of the player's bullets in subpixels a tick.
pub const PLAYER_BULLET_SPEED: i32 = per_tick(340);
/// The least time between two of the player's shots.
pub const PLAYER_RELOAD: Ticks = Ticks::from_millis(300);

/// One run of one level. It is cheap to clone, which is how the bot rewinds.
#[derive(Clone, Debug, Hash)]
pub struct Game {
    walls: Walls,
    players: Vec<Player>,
    enemies: Vec<OpTank>,
    player_bullets: Vec<Bullet>,
    enemy_bullets: Vec<Bullet>,
    /// The ways to the players, while a hunter lives.
    routes: Option<Arc<RouteMap>>,
    /// What `objects` and the later enemies keep.
    mines: Vec<Mine>,
    mines_left: u32,
    shells: Vec<Lob>,
    ammo: Vec<Prop>,
    /// The walls' changes, the boxes and the living players when a way to a box was last found.
    ammo_found_in: Option<(u32, usize, usize)>,
    intercepts: bool,
    bounces: u8,
    star_scores: StarScores,
    bullets_left: u32,
    shots: u32,
    /// The shots that ended on a wall.
    misses: u32,
    score: u32,
    ticks: Ticks,
    next_step: Step,
    ending: Option<Ending>,
}

impl Game {
    /// The start of `level`, which has no [faults](LevelData::faults), for one player.
    pub fn new(level: &LevelData) -> Self {
        Self::with_players(level, Players::One)
    }

    /// The same for so many `players`, who share the level's bullets and its score.
    pub fn with_players(level: &LevelData, players: Players) -> Self {
        let walls = Walls::new(level);
        let enemy = |data: &EnemyData| OpTank::new(data, data.kind.spec(), level.bounces);
        let enemies: Vec<OpTank> = level.enemies.iter().map(enemy).collect();
        let players = Player::line_up(players, level.player, &walls, &enemies);
        Self {
            routes: enemies::routes_to_players(&walls, &players, &enemies).map(Arc::new),
            walls,
            players,
            enemies,
            player_bullets: Vec::new(),
            enemy_bullets: Vec::new(),
            mines: Vec::new(),
            mines_left: level.mines,
            shells: Vec::new(),
            ammo: level
                .props
                .iter()
                .copied()
                .filter(|prop| matches!(prop.kind, PropKind::Ammo(_)))
                .collect(),
            ammo_found_in: None,
            intercepts: level.intercept,
            bounces: level.bounces,
            star_scores: level.stars,
            bullets_left: level.player.bullets,
            shots: 0,
            misses: 0,
            score: 0,
            ticks: Ticks::ZERO,
            next_step: Step::PlayerFires,
            ending: None,
        }
    }

    /// Takes back the ending and every player's destruction, so that ticks go on. A bot asks this
    /// of a copy, to see where its bullets will land.
    pub fn carry_on(&mut self) {
        self.ending = None;
        self.players.iter_mut().for_each(|player| player.fate = None);
    }

    /// The walls.
    pub fn walls(&self) -> &Walls {
        &self.walls
    }

    /// The players in the order of their seats, destroyed ones too.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The first player's tank: the original's green one.
    pub fn player(&self) -> &Tank {
        &self.players[Seat::FIRST.index()].tank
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

    /// Those of them that have done nothing so far.
    pub fn wasted_shots(&self) -> u32 {
        self.misses + self.player_bullets.len() as u32
    }

    /// Whether a shot in the next command of `seat` would fire.
    pub fn can_fire(&self, seat: Seat) -> bool {
        let player = &self.players[seat.index()];
        self.bullets_left > 0 && player.is_alive() && player.reload.is_zero()
    }

    /// The shot that the player in `seat` would fire from where it stands, at `aim`.
    pub fn player_shot(&self, seat: Seat, aim: Angle) -> Shot {
        let from = self.players[seat.index()].tank.at;
        Shot { from, aim, speed: PLAYER_BULLET_SPEED, bounces: self.bounces }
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

    /// How the run ended; `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The numbers that describe this state, for a replay's checksum.
    pub fn checksum_values(&self) -> Vec<i32> {
        let mut values: Vec<i32> =
            self.players.iter().flat_map(|player| [player.tank.at.x, player.tank.at.y]).collect();
        values.push(self.bullets_left as i32);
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
