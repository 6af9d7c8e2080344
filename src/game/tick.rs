//! One tick of Ricochet: the eight subtasks that the original runs in turn every 20 ms.
//!
//! Read past each call of `additions::…`. The original has one player, so each loop over the players
//! runs once for it, and `nearest_player` is that one.

use super::crowd::Crowd;
use super::optank::Gun;
use super::partners::nearest_player;
use super::{
    Bullet, BulletState, Command, Direction, Ending, EnemyKind, Event, Fate, Game, Obstacles,
    OpTank, PLAYER_BULLET_SPEED, PLAYER_RELOAD, PLAYER_SPEED, Player, Shot, Step, TankId,
    additions,
};
use crate::math::{Angle, Ticks, Vec2};
use crate::seat::Seat;

impl Game {
    /// Plays 20 ms with one command for each player, and adds what happened to `events`. It
    /// finishes a tick that [`Game::step`] began, and does nothing once the run has ended.
    pub fn tick(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        while let Some(step) = self.step(commands, events) {
            if step == Step::Score {
                break;
            }
        }
    }

    /// Runs the next step alone, as the debug view does, and names it. `None` once the run has ended.
    pub fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) -> Option<Step> {
        assert_eq!(commands.len(), self.players.len(), "a tick takes one command for each player");
        if self.ending.is_some() {
            return None;
        }
        let (step, first_event) = (self.next_step, events.len());
        additions::before_step(self, step, events);
        match step {
            Step::PlayerFires => self.players_drive_and_fire(commands, events),
            Step::EnemiesMove => self.move_enemies(),
            Step::PlayerBulletsMove => self.move_player_bullets(events),
            Step::EnemiesFire => self.enemies_fire(events),
            Step::EnemyBulletsMove => self.move_enemy_bullets(events),
            Step::IsPlayerHit => self.hit_players(events),
            Step::IsEnemyHit => self.hit_enemies(events),
            Step::Score => self.keep_score(commands),
        }
        additions::after_step(self, step, commands, events, first_event);
        self.next_step = step.next();
        Some(step)
    }

    /// Step 1. The original's list leaves out the player's driving, which here comes first.
    fn players_drive_and_fire(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        for (index, command) in commands.iter().enumerate() {
            self.player_drives(index, command.drive);
            self.player_fires(index, command.shot, events);
        }
    }

    /// `steer` is [`Tank::drive`](super::Tank::drive) with an addition: a little help round corners.
    fn player_drives(&mut self, index: usize, direction: Option<Direction>) {
        self.players[index].tank.velocity = Vec2::ZERO;
        if let Some(direction) = direction
            && self.players[index].is_alive()
        {
            let tanks = self.hulls_except_player(index);
            let obstacles = Obstacles { walls: &self.walls, tanks: &tanks };
            self.players[index].tank.steer(direction, PLAYER_SPEED, obstacles);
        }
    }

    fn player_fires(&mut self, index: usize, aim: Option<Angle>, events: &mut Vec<Event>) {
        let seat = self.players[index].seat;
        if let Some(aim) = aim
            && self.can_fire(seat)
        {
            let shot = self.player_shot(seat, aim);
            self.player_bullets.push(Bullet::fire(TankId::Player(seat), shot, events));
            self.players[index].tank.turret = aim;
            self.players[index].reload = PLAYER_RELOAD;
            self.bullets_left -= 1;
            self.shots += 1;
        }
        self.players[index].reload.count_down();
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

    /// Step 2. `Crowd` only saves time: it leaves out the tanks that are too far away to be met.
    fn move_enemies(&mut self) {
        let mut crowd = Crowd::new(self.player_hulls().collect(), &self.enemies);
        for index in 0..self.enemies.len() {
            if !self.enemies[index].is_alive() {
                continue;
            }
            let tanks = crowd.hulls_near(index, &self.enemies);
            if self.enemies[index].kind == EnemyKind::Patrol {
                self.enemies[index].drive_to_and_fro(Obstacles { walls: &self.walls, tanks });
            } else {
                additions::other_enemy_drives(self, index, tanks);
            }
        }
    }

    /// Step 3.
    fn move_player_bullets(&mut self, events: &mut Vec<Event>) {
        for bullet in &mut self.player_bullets {
            bullet.fly(&self.walls, events);
        }
    }

    /// Step 4. A patrol with a loaded gun takes aim; at any other time its gun works by itself.
    fn enemies_fire(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            if !enemy.is_alive() {
                continue;
            }
            if enemy.kind != EnemyKind::Patrol {
                additions::other_enemy_fires(self, index, events);
            } else if enemy.gun == Gun::Loaded {
                enemy.aim_roughly_at(nearest_player(&self.players, enemy.tank.at).at);
            } else if let Some(shot) = enemy.work_gun() {
                self.enemy_bullets.push(Bullet::fire(TankId::Enemy(index), shot, events));
            }
        }
    }

    /// Step 5.
    fn move_enemy_bullets(&mut self, events: &mut Vec<Event>) {
        for bullet in &mut self.enemy_bullets {
            bullet.fly(&self.walls, events);
        }
    }

    /// Step 6. One hit destroys a player, who keeps a copy of the bullet for the last picture.
    fn hit_players(&mut self, events: &mut Vec<Event>) {
        for player in self.players.iter_mut().filter(|player| player.is_alive()) {
            for bullet in &mut self.enemy_bullets {
                if bullet.is_flying() && bullet.distance_to(player.tank.hull()).is_some() {
                    bullet.state = BulletState::Hit;
                    player.destroy(Fate::Shot(Box::new(bullet.clone())), self.ticks, events);
                    break;
                }
            }
        }
        for bullet in &mut self.enemy_bullets {
            additions::strike_objects(bullet, &mut self.walls, &mut self.added.mines, events);
            bullet.vanish_if_spent(events);
        }
        self.enemy_bullets.retain(Bullet::is_flying);
    }

    /// Step 7. A bullet that met an enemy and then its last wall in one tick counts as a hit.
    fn hit_enemies(&mut self, events: &mut Vec<Event>) {
        for bullet in &mut self.player_bullets {
            match first_enemy_hit(bullet, &self.enemies) {
                Some(index) if self.enemies[index].kind == EnemyKind::Patrol => {
                    bullet.state = BulletState::Hit;
                    self.enemies[index].take_hit(bullet.owner, bullet.bounces_made(), events);
                }
                Some(index) => {
                    let enemy = &mut self.enemies[index];
                    additions::other_enemy_is_hit(enemy, bullet, &mut self.walls, events);
                }
                None => {
                    let mines = &mut self.added.mines;
                    additions::strike_objects(bullet, &mut self.walls, mines, events);
                    bullet.vanish_if_spent(events);
                }
            }
        }
        additions::count_misses(self);
        self.player_bullets.retain(Bullet::is_flying);
    }

    /// Step 8. The score is summed afresh from the destroyed enemies, and `view/ricochet/hud.rs` draws
    /// it. However a run ends, its score decides [the stars](Game::stars).
    fn keep_score(&mut self, commands: &[Command]) {
        let destroyed = self.enemies.iter().filter(|enemy| !enemy.is_alive());
        self.score = destroyed.map(|enemy| enemy.score).sum();
        self.ticks += Ticks(1);
        self.ending = if !self.players.iter().any(Player::is_alive) {
            Some(Ending::Destroyed(self.last_death()))
        } else if !self.enemies.iter().any(OpTank::is_alive) {
            Some(Ending::Cleared)
        } else if self.is_out_of_bullets() && !additions::can_fight_on(self) {
            Some(Ending::OutOfBullets)
        } else if commands.iter().any(|command| command.give_up) {
            Some(Ending::GaveUp)
        } else {
            None
        };
    }

    /// Whether the players' last bullet is fired, and gone.
    pub(super) fn is_out_of_bullets(&self) -> bool {
        self.bullets_left == 0 && self.player_bullets.is_empty()
    }
}

/// The index of the living enemy that `bullet` reached first in this tick.
pub(super) fn first_enemy_hit(bullet: &Bullet, enemies: &[OpTank]) -> Option<usize> {
    let mut first = None;
    let mut least_distance = i32::MAX;
    for (index, enemy) in enemies.iter().enumerate() {
        if enemy.is_alive()
            && let Some(distance) = bullet.distance_to(enemy.tank.hull())
            && distance < least_distance
            && !additions::is_leaving_armour(bullet, enemy)
        {
            first = Some(index);
            least_distance = distance;
        }
    }
    first
}
