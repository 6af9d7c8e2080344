//! One tick of Ricochet: the eight subtasks that the original runs in turn every 20 ms.

use super::crowd::Crowd;
use super::kinds::{Scene, routes_to_player};
use super::{
    Bullet, Command, Ending, Event, Game, Obstacles, OpTank, PLAYER_RELOAD, PLAYER_SPEED, Side,
};
use crate::math::{Rect, Ticks, Vec2};
use std::sync::Arc;

/// How often the hunters' map is drawn again.
const REROUTE: Ticks = Ticks::from_millis(400);

/// The steps of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// 1. If the player asked for a shot, a bullet leaves.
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
    /// Plays 20 ms, and adds what happened to `events`. Does nothing once the run has ended.
    pub fn tick(&mut self, command: Command, events: &mut Vec<Event>) {
        if self.ending.is_none() {
            self.move_player(command);
            for step in Step::ALL {
                self.run_step(step, command, events);
            }
        }
    }

    /// The player's own move, which comes before the eight steps.
    pub fn move_player(&mut self, command: Command) {
        self.player.velocity = Vec2::ZERO;
        if let Some(direction) = command.drive {
            let tanks: Vec<Rect> = self.enemy_hulls().map(|(_, hull)| hull).collect();
            let obstacles = Obstacles { walls: &self.walls, tanks: &tanks };
            self.player.steer(direction, PLAYER_SPEED, obstacles);
        }
    }

    /// Runs one step alone. [`Game::tick`] runs all eight.
    pub fn run_step(&mut self, step: Step, command: Command, events: &mut Vec<Event>) {
        match step {
            Step::PlayerFires => self.player_fires(command, events),
            Step::EnemiesMove => self.move_enemies(),
            Step::PlayerBulletsMove => self.move_bullets(Side::Player, events),
            Step::EnemiesFire => self.enemies_fire(events),
            Step::EnemyBulletsMove => self.move_bullets(Side::Enemy, events),
            Step::IsPlayerHit => self.hit_player(events),
            Step::IsEnemyHit => self.hit_enemies(events),
            Step::Score => self.keep_score(command),
        }
    }

    fn player_fires(&mut self, command: Command, events: &mut Vec<Event>) {
        if let Some(aim) = command.shot.filter(|_| self.can_fire()) {
            self.player_bullets.push(Bullet::new(self.player_shot(aim)));
            self.player.turret = aim;
            self.bullets_left -= 1;
            self.shots += 1;
            self.reload = PLAYER_RELOAD;
            events.push(Event::Fired { side: Side::Player, at: self.player.at, aim });
        }
        self.reload.count_down();
    }

    fn move_enemies(&mut self) {
        if self.ticks.0.is_multiple_of(REROUTE.0) {
            self.routes = routes_to_player(&self.walls, &self.player, &self.enemies).map(Arc::new);
        }
        let crowd = Crowd::new(self.enemy_hulls());
        let (scene, enemies) = self.scene_and_enemies();
        let mut tanks = Vec::new();
        for index in 0..enemies.len() {
            if enemies[index].is_alive() {
                let others = crowd.near(enemies[index].tank.at).filter(|&other| other != index);
                tanks.clear();
                tanks.push(scene.player.hull());
                tanks.extend(others.map(|other| enemies[other].tank.hull()));
                enemies[index].drive(scene, Obstacles { walls: scene.walls, tanks: &tanks });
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
        let (scene, enemies) = self.scene_and_enemies();
        let alive = enemies.iter_mut().filter(|enemy| enemy.is_alive());
        for shot in alive.filter_map(|enemy| enemy.fire(scene)).collect::<Vec<_>>() {
            self.enemy_bullets.push(Bullet::new(shot));
            events.push(Event::Fired { side: Side::Enemy, at: shot.from, aim: shot.aim });
        }
    }

    fn hit_player(&mut self, events: &mut Vec<Event>) {
        let hull = self.player.hull();
        if let Some(index) = self.enemy_bullets.iter().position(|b| b.hit_on(hull).is_some()) {
            self.fatal_bullet = Some(self.enemy_bullets.remove(index));
            events.push(Event::PlayerDestroyed { at: self.player.at });
        }
        self.enemy_bullets.retain(|bullet| !bullet.land(&mut self.walls, events));
    }

    fn hit_enemies(&mut self, events: &mut Vec<Event>) {
        self.player_bullets.retain(|bullet| {
            let Some(index) = first_hit(bullet, &self.enemies) else {
                return !bullet.land(&mut self.walls, events);
            };
            let enemy = &mut self.enemies[index];
            enemy.health -= 1;
            let (at, score) = (enemy.tank.at, enemy.score);
            events.push(if enemy.is_alive() {
                Event::EnemyHit { enemy: index, at }
            } else {
                Event::EnemyDestroyed { enemy: index, at, score }
            });
            false
        });
    }

    fn keep_score(&mut self, command: Command) {
        self.score = self.enemies.iter().filter(|e| !e.is_alive()).map(|e| e.score).sum();
        self.ticks.0 += 1;
        self.ending = if self.fatal_bullet.is_some() {
            Some(Ending::Destroyed)
        } else if !self.enemies.iter().any(OpTank::is_alive) {
            Some(Ending::Cleared)
        } else if self.bullets_left == 0 && self.player_bullets.is_empty() {
            Some(Ending::OutOfBullets)
        } else {
            command.give_up.then_some(Ending::GaveUp)
        };
    }

    /// The index and the hull of each living enemy.
    fn enemy_hulls(&self) -> impl Iterator<Item = (usize, Rect)> {
        let alive = self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_alive());
        alive.map(|(index, enemy)| (index, enemy.tank.hull()))
    }

    /// What the enemies know.
    pub(super) fn scene(&self) -> Scene<'_> {
        let Self { walls, player, player_bullets, routes, .. } = self;
        Scene { walls, player, player_bullets, routes: routes.as_deref() }
    }

    /// The same, beside the enemies to change.
    fn scene_and_enemies(&mut self) -> (Scene<'_>, &mut [OpTank]) {
        let Self { walls, player, player_bullets, routes, enemies, .. } = self;
        (Scene { walls, player, player_bullets, routes: routes.as_deref() }, enemies)
    }
}

/// The index of the living enemy that `bullet` reached first this tick.
fn first_hit(bullet: &Bullet, enemies: &[OpTank]) -> Option<usize> {
    let alive = enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_alive());
    let hits = alive.filter_map(|(index, enemy)| Some((bullet.hit_on(enemy.tank.hull())?, index)));
    hits.min().map(|(_, index)| index)
}
