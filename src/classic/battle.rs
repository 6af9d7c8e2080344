//! A stage being played: the state that the Qt game keeps in its `Widget`.

use super::routes::Routes;
use super::{
    Bullet, Enemy, EnemyKind, FORT, Kit, Mix, Player, Players, PowerUp, Rules, Spawn, Stage, Tank,
    Tile, Tiles, spawn,
};
use crate::math::{Rect, Rng, Ticks};
use arrayvec::ArrayVec;

/// Two players and four enemies.
const MOST_TANKS: usize = 6;

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Every enemy is destroyed: the only win.
    Cleared,
    /// A bullet, anyone's, hit the base.
    BaseDestroyed,
    /// No player has a life left.
    OutOfLives,
    /// A player quit or restarted.
    GaveUp,
}

/// The whole state of one stage in play. The same stage and commands always give the same battle.
#[derive(Clone, Debug, Hash)]
pub struct Battle {
    pub(super) rules: Rules,
    pub(super) tiles: Tiles,
    pub(super) players: Vec<Player>,
    pub(super) enemies: Vec<Enemy>,
    pub(super) bullets: Vec<Bullet>,
    pub(super) spawns: Vec<Spawn>,
    pub(super) power_up: Option<PowerUp>,
    /// The enemies still to be called, the next one last.
    pub(super) reserve: Vec<EnemyKind>,
    /// How many have been called onto the field, and the time until the next is.
    pub(super) called: u8,
    pub(super) next_call: Ticks,
    /// The time left of the clock and of the shovel.
    pub(super) freeze: Ticks,
    pub(super) shovel: Ticks,
    /// The wall round the base as the stage began, for when the shovel wears off.
    pub(super) fort: [Tile; FORT.len()],
    pub(super) pressure: u8,
    pub(super) routes: Routes,
    pub(super) rng: Rng,
    pub(super) shots: u32,
    pub(super) ticks: Ticks,
    /// The steps that have run of the tick that is under way.
    pub(super) steps_done: usize,
    pub(super) is_base_hit: bool,
    pub(super) ending: Option<Ending>,
}

impl Battle {
    /// The first moment of `stage`, for one or two `players`.
    pub fn new(stage: &Stage, players: Players) -> Self {
        Self::with_kits(stage, players, [Kit::FRESH; 2])
    }

    /// The same, where each player brings one of `kits`.
    pub fn with_kits(stage: &Stage, players: Players, kits: [Kit; 2]) -> Self {
        let tiles = stage.opening_tiles();
        let mut rng = Rng::new(stage.seed);
        Self {
            rules: Rules::Usual,
            players: (0..players.count()).map(|index| Player::new(index, kits[index])).collect(),
            enemies: Vec::new(),
            bullets: Vec::new(),
            spawns: Vec::new(),
            power_up: None,
            reserve: spawn::shuffled(stage.mix, &mut rng),
            called: 0,
            next_call: Ticks::ZERO,
            freeze: Ticks::ZERO,
            shovel: Ticks::ZERO,
            fort: FORT.map(|cell| tiles.get(cell).unwrap_or_default()),
            pressure: stage.pressure,
            routes: Routes::new(&tiles),
            tiles,
            rng,
            shots: 0,
            ticks: Ticks::ZERO,
            steps_done: 0,
            is_base_hit: false,
            ending: None,
        }
    }

    /// The rules that it follows.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How it ended, once it has.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The points of both players in this stage.
    pub fn score(&self) -> u32 {
        self.players.iter().map(|player| player.score).sum()
    }

    /// The bullets that the players have fired.
    pub const fn shots(&self) -> u32 {
        self.shots
    }

    /// The time played.
    pub const fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// The enemies that player 0 or 1 has destroyed; none for an absent player.
    pub fn tally(&self, player: usize) -> Mix {
        self.players.get(player).map_or_else(Mix::default, |player| player.tally)
    }

    /// The lives of player 0 or 1, counting the one in play; none for an absent player.
    pub fn lives(&self, player: usize) -> u8 {
        self.players.get(player).map_or(0, |player| player.lives)
    }

    /// The enemies not yet destroyed, on the field or still to come.
    pub fn enemies_left(&self) -> u32 {
        (self.reserve.len() + self.enemies_out()) as u32
    }

    /// The map as it is now.
    pub const fn tiles(&self) -> &Tiles {
        &self.tiles
    }

    /// The one or two players.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The enemies on the field.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// Those of them that no grass hides.
    pub fn enemies_in_sight(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| !self.tiles().hides(enemy.tank.hit_box()))
    }

    /// Every tank on the field, the players' first.
    pub fn tanks(&self) -> impl Iterator<Item = &Tank> {
        let players = self.players.iter().filter_map(|player| player.tank.as_ref());
        players.chain(self.enemies.iter().map(|enemy| &enemy.tank))
    }

    /// The bullets in flight.
    pub fn bullets(&self) -> &[Bullet] {
        &self.bullets
    }

    /// Where tanks are about to enter.
    pub fn spawns(&self) -> &[Spawn] {
        &self.spawns
    }

    /// The power-up that lies on the field.
    pub const fn power_up(&self) -> Option<PowerUp> {
        self.power_up
    }

    /// How much longer the clock holds the enemies.
    pub const fn freeze_left(&self) -> Ticks {
        self.freeze
    }

    /// How much longer the shovel's steel stands.
    pub const fn shovel_left(&self) -> Ticks {
        self.shovel
    }

    /// Numbers that describe the state, for telling whether two runs came out the same.
    pub fn checksum_values(&self) -> Vec<i32> {
        let counts = [self.ticks.0, self.score(), self.shots, self.enemies_left()];
        let mut values = counts.map(|count| count as i32).to_vec();
        values.extend(self.players.iter().flat_map(|p| [p.lives, p.stars]).map(i32::from));
        values.extend(self.enemies.iter().map(|enemy| i32::from(enemy.hits_left)));
        values.extend(self.tanks().flat_map(|t| [t.position.x, t.position.y, t.facing as i32]));
        values.extend(self.bullets.iter().flat_map(|b| [b.position.x, b.position.y]));
        values.extend(self.tiles.0.as_flattened().iter().map(|&tile| tile as i32));
        values
    }

    /// The boxes that block `tank`. No two tanks share a position, so that tells them apart.
    pub(super) fn tanks_other_than(&self, tank: &Tank) -> ArrayVec<Rect, MOST_TANKS> {
        self.tanks().filter(|other| other.position != tank.position).map(Tank::hit_box).collect()
    }
}
