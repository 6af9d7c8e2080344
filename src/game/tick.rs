//! One tick of Ricochet: the eight subtasks that the original runs in turn every 20 ms.
//!
//! The original's part of each step is in this file. What [`Game::step`] calls in other files is
//! for hunters, rockets, partners and objects, and does nothing in a level of the original.

use super::crowd::Crowd;

use super::{Bullet, Command, Ending, Event, Fate, Game, Obstacles, OpTank, Player, Side, TankId};
use super::{PLAYER_RELOAD, PLAYER_SPEED};
use crate::math::{Rect, Ticks, Vec2};

/// The steps of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// 1. The player drives and, if they asked for a shot, a bullet leaves.
    PlayerFires,
    /// 2. The enemies drive.
    EnemiesMove,
    /// 3. The player's bullets fly.
    PlayerBulletsMove,
    /// 4. The enemies aim and fire.
    EnemiesFire,
    /// 5. The enemies' bullets fly.
    EnemyBulletsMove,
    /// 6. Has an enemy's bullet hit the player?
    IsPlayerHit,
    /// 7. Has one of the player's bullets hit an enemy?
    IsEnemyHit,
    /// 8. The score is brought up to date, and the run may end.
    Score,
}

impl Step {
    /// The steps in the original's order.
    pub const ALL: [Self; 8] = [
        Self::PlayerFires,
        Self::EnemiesMove,
        Self::PlayerBulletsMove,
        Self::EnemiesFire,
        Self::EnemyBulletsMove,
        Self::IsPlayerHit,
        Self::IsEnemyHit,
        Self::Score,
    ];
}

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

    /// Runs the next step alone, and names it; `None` once the run has ended.
    pub fn step(&mut self, commands: &[Command], events: &mut Vec<Event>) -> Option<Step> {
        assert_eq!(commands.len(), self.players.len(), "a tick takes one command for each player");
        if self.ending.is_some() {
            return None;
        }
        let step = self.next_step;
        match step {
            Step::PlayerFires => {
                self.move_players(commands);
                self.players_fire(commands, events);
            }
            Step::EnemiesMove => {
                self.find_hunters_routes();
                self.move_enemies();
            }
            Step::PlayerBulletsMove => self.move_bullets(Side::Player, events),
            Step::EnemiesFire => self.enemies_fire(events),
            Step::EnemyBulletsMove => {
                self.steer_rockets();
                self.move_bullets(Side::Enemy, events);
            }
            Step::IsPlayerHit => {
                self.intercept(events);
                self.hit_players(events);
                self.rescue_players(events);
            }
            Step::IsEnemyHit => {
                self.hit_enemies(events);
                self.work_objects(commands, events);
            }
            Step::Score => self.keep_score(commands),
        }
        self.next_step = Step::ALL[(step as usize + 1) % Step::ALL.len()];
        Some(step)
    }

    fn move_players(&mut self, commands: &[Command]) {
        for (index, command) in commands.iter().enumerate() {
            self.players[index].tank.velocity = Vec2::ZERO;
            if let Some(direction) = command.drive
                && self.players[index].is_alive()
            {
                let partners = self.player_hulls().filter(|&(other, _)| other != index);
                let others = partners.chain(self.enemy_hulls());
                let tanks: Vec<Rect> = others.map(|(_, hull)| hull).collect();
                let obstacles = Obstacles { walls: &self.walls, tanks: &tanks };
                self.players[index].tank.steer(direction, PLAYER_SPEED, obstacles);
            }
        }
    }

    fn players_fire(&mut self, commands: &[Command], events: &mut Vec<Event>) {
        for (index, command) in commands.iter().enumerate() {
            let seat = self.players[index].seat;
            if let Some(aim) = command.shot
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
    }

    fn move_enemies(&mut self) {
        let crowd = Crowd::new(self.enemy_hulls());
        let players: Vec<Rect> = self.player_hulls().map(|(_, hull)| hull).collect();
        let (around, enemies) = self.surroundings_and_enemies();
        let mut tanks = Vec::new();
        for index in 0..enemies.len() {
            if enemies[index].is_alive() {
                let others = crowd.near(enemies[index].tank.hull()).filter(|&other| other != index);
                tanks.clone_from(&players);
                tanks.extend(others.map(|other| enemies[other].tank.hull()));
                enemies[index].drive(around, Obstacles { walls: around.walls, tanks: &tanks });
            }
        }
    }

    fn move_bullets(&mut self, side: Side, events: &mut Vec<Event>) {
        let bullets = match side {
            Side::Player => &mut self.player_bullets,
            Side::Enemy => &mut self.enemy_bullets,
        };
        for bullet in bullets {
            bullet.fly(&self.walls, events);
        }
    }

    fn enemies_fire(&mut self, events: &mut Vec<Event>) {
        let (around, enemies) = self.surroundings_and_enemies();
        let mut shots = Vec::new();
        for (index, enemy) in enemies.iter_mut().enumerate() {
            if enemy.is_alive()
                && let Some(shot) = enemy.fire(around)
            {
                shots.push((index, shot));
            }
        }
        for (index, shot) in shots {
            self.launch(index, shot, events);
        }
    }

    fn hit_players(&mut self, events: &mut Vec<Event>) {
        for player in self.players.iter_mut().filter(|player| player.is_alive()) {
            let hull = player.tank.hull();
            if let Some(index) = self.enemy_bullets.iter().position(|it| it.hit_on(hull).is_some())
            {
                let bullet = self.enemy_bullets.remove(index);
                let (by, seat, at) = (bullet.owner, player.seat, player.tank.at);
                events.push(Event::PlayerDestroyed { by, seat, at });
                player.fate = Some(Fate::Shot(Box::new(bullet)));
            }
        }
        self.enemy_bullets.retain(|bullet| !bullet.land(&mut self.walls, &mut self.mines, events));
    }

    fn hit_enemies(&mut self, events: &mut Vec<Event>) {
        let before = events.len();
        // A bullet is kept if it flies on.
        self.player_bullets.retain_mut(|bullet| {
            let Some(index) = first_hit(bullet, &self.enemies) else {
                return !bullet.land(&mut self.walls, &mut self.mines, events);
            };
            let enemy = &mut self.enemies[index];
            if enemy.wards_off(bullet, &self.walls) {
                return enemy.turn_away(bullet, events);
            }
            events.push(enemy.take_hit(
                index,
                bullet.owner,
                bullet.bounces_made(),
                &mut self.walls,
            ));
            false
        });
        let is_miss = |event: &&Event| matches!(event, Event::BulletSpent { .. });
        self.misses += events[before..].iter().filter(is_miss).count() as u32;
    }

    fn keep_score(&mut self, commands: &[Command]) {
        let destroyed = self.enemies.iter().filter(|enemy| !enemy.is_alive());
        self.score = destroyed.map(|enemy| enemy.score).sum();
        self.ticks += Ticks(1);
        self.ending = if !self.players.iter().any(Player::is_alive) {
            Some(Ending::Destroyed)
        } else if !self.enemies.iter().any(OpTank::is_alive) {
            Some(Ending::Cleared)
        } else if self.bullets_left == 0 && self.player_bullets.is_empty() && !self.has_hope() {
            Some(Ending::OutOfBullets)
        } else if commands.iter().any(|command| command.give_up) {
            Some(Ending::GaveUp)
        } else {
            None
        };
    }

    /// The index and the hull of each living player.
    pub(super) fn player_hulls(&self) -> impl Iterator<Item = (usize, Rect)> {
        let alive = self.players.iter().enumerate().filter(|(_, player)| player.is_alive());
        alive.map(|(index, player)| (index, player.tank.hull()))
    }

    /// The index and the hull of each living enemy.
    pub(super) fn enemy_hulls(&self) -> impl Iterator<Item = (usize, Rect)> {
        let alive = self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_alive());
        alive.map(|(index, enemy)| (index, enemy.tank.hull()))
    }
}

/// The index of the living enemy that `bullet` reached first this tick.
fn first_hit(bullet: &Bullet, enemies: &[OpTank]) -> Option<usize> {
    let alive = enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_alive());
    let hits = alive.filter_map(|(index, enemy)| Some((enemy.met_by(bullet)?, index)));
    hits.min().map(|(_, index)| index)
}
