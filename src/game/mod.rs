//! The rules of Ricochet: the original's `Game`, and the classes that it owned.
//!
//! All that happens in a level of patrols and solid walls is in five files, but for a little help
//! round corners. Read them in this order:
//!
//! | File | Shows |
//! |---|---|
//! | `tick.rs` | The eight steps |
//! | `tank.rs` | How a tank drives, and the player |
//! | `optank.rs` | How an enemy drives, aims, fires and is destroyed |
//! | `bullet.rs` | The shot, the flight, the bounce and the hit |
//! | `wall.rs` | How the wall in the way is found, and which way it reflects |
//!
//! They are given a [`LevelData`] and [`Command`]s, keep a [`Game`], and report [`Event`]s, from
//! which sounds and sparks are made elsewhere.
//!
//! The other enemies and the objects enter only by calls of `additions::…`, which change nothing in
//! such a level. Read past those, and past whatever is marked as an addition. A *seat* says which of
//! several players is meant, and does not matter there.
//!
//! The rules use whole numbers only, so the same commands give the same run on every computer:
//!
//! | | Counted in | Written as |
//! |---|---|---|
//! | A place | *Subpixels*, 256 to a pixel, with y pointing down. A level's file has pixels | `12 * SUBPIXELS` for 12 px |
//! | A time | [`Ticks`] of 20 ms | `Ticks::from_millis(300)` |
//! | A speed | Subpixels a tick | `per_tick(140)` for 140 px a second |
//! | An angle | *Steps*, 4,096 to a turn | `Angle::steps_in(12)` for 12° |
//!
//! A `Vec2` is a place or a movement, and a `Rect` is an upright box. Outside `tick.rs`, a variable that
//! is called `step` is a movement, and `angle.step(length)` makes one. A `part` is a fraction of one,
//! from 0 to 1: a point that moves by `step` is inside a box after `rect.entry(from, step)`, and has
//! then moved by `step.part(part)`.
//!
//! Of the rest of this file, read only `struct Game`.

// The original.
mod bullet;
mod optank;
mod tank;
mod tick;
mod wall;
// What goes in and comes out.
mod command;
mod event;
mod fault;
mod level_data;
pub mod limits;
mod state;
mod step;
// What makes it fast.
mod crowd;
mod wall_store;
mod wall_tree;
// What is added.
mod additions;
mod corners;
mod deeds;
mod enemies;
mod enemy_kind;
mod fate;
mod objects;
mod partners;
mod prop;
mod route;
mod shortage;
mod theme;
mod trace;
mod unconfirmed;
mod version;
mod wall_kind;

pub use bullet::{Bullet, Contact, Leg, Path, Shot};
pub use command::{Command, Direction};
pub use deeds::Deeds;
pub use enemies::{Armour, Shell};
pub use enemy_kind::EnemyKind;
pub use event::{Blast, Death, Ending, Event, Explosive, Side, TankId};
pub use fate::Fate;
pub use fault::{Cause, Fault, Object};
pub use level_data::{Axis, EnemyData, LevelData, PlayerStart, StarScores, Stars, WallData};
pub use objects::{Mine, Plate};
pub use optank::{CEASEFIRE, OpTank};
pub use prop::{Prop, PropKind, PropName, Slant};
pub use route::RouteMap;
pub use shortage::Shortage;
pub use step::Step;
pub use tank::{Obstacles, PLAYER_BULLET_SPEED, PLAYER_RELOAD, PLAYER_SPEED, Player, Tank};
pub use theme::Theme;
pub use trace::trace;
pub use version::RulesVersion;
pub use wall::{Wall, Walls};
pub use wall_kind::{Channel, Gate, WallKind};
pub use wall_tree::WallId;

pub(crate) use additions::strike_objects;
pub(crate) use bullet::BulletState;

use crate::math::Ticks;
use crate::seat::Players;
use additions::Additions;

/// One run of one level. It is cheap to clone, which is how the bot rewinds.
#[derive(Clone, Debug, Hash)]
pub struct Game {
    walls: Walls,
    /// The original's `my_tank` is the first. Any others are partners in co-op.
    players: Vec<Player>,
    /// A destroyed one stays in the list, with no health.
    enemies: Vec<OpTank>,
    player_bullets: Vec<Bullet>,
    enemy_bullets: Vec<Bullet>,
    /// How often a bullet may bounce.
    bounces: u8,
    star_scores: StarScores,
    bullets_left: u32,
    /// The players' shots, and those of them that hit nothing.
    shots: u32,
    misses: u32,
    score: u32,
    ticks: Ticks,
    next_step: Step,
    /// `None` while the run goes on.
    ending: Option<Ending>,
    added: Additions,
}

impl Game {
    /// The start of `level`, which has no [faults](LevelData::faults), for one player.
    pub fn new(level: &LevelData) -> Self {
        Self::with_players(level, Players::One)
    }

    /// The same for one to four `players`, who share the level's bullets and its score.
    pub fn with_players(level: &LevelData, players: Players) -> Self {
        Self::under(level, players, level.rules_version(players))
    }

    /// The same under the `version` of the rules that a recorded run names.
    pub fn under(level: &LevelData, players: Players, version: RulesVersion) -> Self {
        let walls = Walls::new(level).under(version);
        let mut enemies = Vec::new();
        for (index, data) in level.enemies.iter().enumerate() {
            enemies.push(OpTank::new(index, data, data.kind.stats(), level.bounces));
        }
        let players = Player::at_start(players, level.player, &walls, &enemies);
        Self {
            added: Additions::new(level, &walls, &players, &enemies),
            walls,
            players,
            enemies,
            player_bullets: Vec::new(),
            enemy_bullets: Vec::new(),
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

    /// The stars that the score so far earns. One is a win.
    pub fn stars(&self) -> Stars {
        self.star_scores.stars_for(self.score)
    }
}
