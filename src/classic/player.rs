//! A player's tank, lives and score: the Qt game's `role1` and `life`.

use super::tank::tile_in;
use super::{
    Battle, Bullet, Command, Direction, Event, EventKind, Mix, Owner, PLAYER_SPAWNS, Spawn,
    SpawnKind, Tank, Tile, bullet, cells_under,
};
use crate::math::Ticks;

const SPAWN_SHIELD: Ticks = Ticks::from_millis(3000);
/// The least time between two shots, which matters only at close range.
const RELOAD: Ticks = Ticks::from_millis(200);
/// How long a tank slides on over ice after the key is let go: two tiles.
const SLIDE: Ticks = Ticks::from_millis(240);

/// The stars that give a fast bullet, a second bullet, and bullets that break steel.
const STARS_FOR_SPEED: u8 = 1;
const STARS_FOR_TWO: u8 = 2;
const STARS_FOR_STEEL: u8 = 3;

/// What a player brings into a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    /// Counting the one in play. A player with none stays out.
    pub lives: u8,
    /// The stars on the gun.
    pub stars: u8,
}

impl Kit {
    /// What every stage starts with, but in an Arcade run.
    pub const FRESH: Self = Self { lives: 3, stars: 0 };
    /// The most stars on a gun.
    pub const MOST_STARS: u8 = STARS_FOR_STEEL;
}

/// One of the one or two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    /// The tank; `None` while the next one twinkles, and after the last life.
    pub tank: Option<Tank>,
    /// The lives left, counting the one in play.
    pub lives: u8,
    /// The stars taken in this life, up to three.
    pub stars: u8,
    /// How much longer bullets do no harm.
    pub shield: Ticks,
    /// The points won in this stage.
    pub score: u32,
    pub(super) tally: Mix,
    reload: Ticks,
    slide: Ticks,
}

impl Player {
    /// Subpixels a tick.
    pub const SPEED: i32 = tile_in(120);

    /// Player 0 or 1 as a stage begins.
    pub(super) fn new(index: usize, Kit { lives, stars }: Kit) -> Self {
        let mut player = Self {
            tank: None,
            lives,
            stars,
            shield: Ticks::ZERO,
            score: 0,
            tally: Mix::default(),
            reload: Ticks::ZERO,
            slide: Ticks::ZERO,
        };
        if lives > 0 {
            player.enter(index);
        }
        player
    }

    /// What it would take on to another stage.
    pub const fn kit(&self) -> Kit {
        Kit { lives: self.lives, stars: self.stars }
    }

    /// The speed of its bullets, in subpixels a tick.
    pub const fn bullet_speed(&self) -> i32 {
        if self.stars >= STARS_FOR_SPEED { bullet::FAST } else { bullet::SLOW }
    }

    pub(super) fn enter(&mut self, index: usize) {
        self.tank = Some(Tank::new(PLAYER_SPAWNS[index], Direction::Up));
        self.shield = SPAWN_SHIELD;
        self.slide = Ticks::ZERO;
    }

    pub(super) fn count_down(&mut self) {
        self.shield.count_down();
        self.reload.count_down();
    }
}

impl Battle {
    /// Whether a command to fire in the next tick would launch a bullet.
    pub fn can_fire(&self, player: usize) -> bool {
        self.players.get(player).is_some_and(|state| {
            let most = if state.stars >= STARS_FOR_TWO { 2 } else { 1 };
            state.tank.is_some()
                && state.reload.is_zero()
                && self.bullets_of(Owner::Player(player)) < most
        })
    }

    pub(super) fn move_players(&mut self, commands: [Command; 2]) {
        for (index, command) in commands.iter().enumerate().take(self.players.len()) {
            let Some(mut tank) = self.players[index].tank else { continue };
            let others = self.tanks_other_than(&tank);
            let player = &mut self.players[index];
            tank.previous = tank.position;
            if let Some(way) = command.drive {
                tank.turn(way, &others);
            }
            if command.drive == Some(tank.facing) || !player.slide.is_zero() {
                tank.advance(Player::SPEED, &self.tiles, &others);
            }
            player.slide.count_down();
            if !cells_under(tank.hit_box()).any(|cell| self.tiles.get(cell) == Some(Tile::Ice)) {
                player.slide = Ticks::ZERO;
            } else if command.drive.is_some() {
                player.slide = SLIDE;
            }
            player.tank = Some(tank);
        }
    }

    pub(super) fn players_fire(&mut self, commands: [Command; 2], events: &mut Vec<Event>) {
        for (index, command) in commands.iter().enumerate() {
            if command.fire
                && self.can_fire(index)
                && let Player { tank: Some(tank), stars, .. } = self.players[index]
            {
                let speed = self.players[index].bullet_speed();
                let bullet = Bullet::fired_by(&tank, Owner::Player(index), speed);
                self.launch(Bullet { breaks_steel: stars >= STARS_FOR_STEEL, ..bullet }, events);
                self.players[index].reload = RELOAD;
                self.shots += 1;
            }
        }
    }

    /// The player at `index` takes an enemy's `bullet`.
    pub(super) fn hit_player(&mut self, index: usize, bullet: &Bullet, events: &mut Vec<Event>) {
        let player = &mut self.players[index];
        if !player.shield.is_zero() {
            events.push(EventKind::ShieldHit.at(bullet.position));
        } else if let Some(tank) = player.tank {
            *player = Player { tank: None, lives: player.lives - 1, stars: 0, ..*player };
            events.push(EventKind::PlayerDestroyed(index).at(tank.position));
            if player.lives > 0 {
                self.spawns.push(Spawn::new(PLAYER_SPAWNS[index], SpawnKind::Player(index)));
            }
        }
    }
}
