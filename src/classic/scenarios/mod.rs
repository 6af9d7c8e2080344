//! Tests of each rule, on small maps drawn as text.
//!
//! `.` is bare ground, `"` grass, `_` ice, `#` brick, `~` water and `@` steel. A tank is 2×2
//! letters: `P` is the player, who faces right, and `b`, `f`, `p` and `a` are the kinds of enemy,
//! which face left.

mod enemies;
mod moving;
mod power_ups;
mod shooting;

use super::*;
use crate::math::{Ticks, Vec2};
use Direction::{Down, Left, Right, Up};

const FOREVER: Ticks = Ticks(1_000_000);
const WAIT: Command = Command { drive: None, fire: false, give_up: false };
const FIRE: Command = Command { fire: true, ..WAIT };
const SYMBOLS: [char; 6] = ['.', '"', '_', '#', '~', '@'];

const fn drive(way: Direction) -> Command {
    Command { drive: Some(way), ..WAIT }
}

struct Scenario {
    battle: Battle,
    origin: Vec2,
    size: Vec2,
    events: Vec<Event>,
}

impl Scenario {
    /// `rows` in the top left corner. Enemies stand still, no more come, and there is no shield.
    fn new(rows: &[&str]) -> Self {
        Self::at(Vec2::ZERO, rows)
    }

    /// The same with the first symbol at `origin`.
    fn at(origin: Vec2, rows: &[&str]) -> Self {
        let mut battle = Battle::new(&Stage::default(), Players::One);
        (battle.freeze, battle.next_call) = (FOREVER, FOREVER);
        battle.players[0].shield = Ticks::ZERO;
        let mut placed = Vec::new();
        for (y, row) in (0..).zip(rows) {
            for (x, symbol) in (0..).zip(row.chars()) {
                let cell = origin + Vec2::new(x, y);
                if let Some(tile) = SYMBOLS.iter().position(|&known| known == symbol) {
                    battle.tiles.set(cell, Tile::ALL[tile]);
                } else if !placed.contains(&cell) {
                    placed.extend(cells_under(block(cell)));
                    place(&mut battle, symbol, cell);
                }
            }
        }
        battle.find_routes_to_base();
        let size = Vec2::new(rows[0].len() as i32, rows.len() as i32);
        Self { battle, origin, size, events: Vec::new() }
    }

    fn run(&mut self, command: Command, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.battle.tick([command, WAIT], &mut self.events));
        self
    }

    /// Fires once, and waits until the bullet is gone and the gun is loaded.
    fn shoot(&mut self) -> &mut Self {
        self.run(FIRE, 1);
        while !self.battle.can_fire(0) && self.battle.ending.is_none() {
            self.run(WAIT, 1);
        }
        self
    }

    /// Makes the first enemy fire.
    fn enemy_fires(&mut self) -> &mut Self {
        let Enemy { tank, number, .. } = self.battle.enemies[0];
        self.battle.bullets.push(Bullet::fired_by(&tank, Owner::Enemy(number), bullet::SLOW));
        self
    }

    /// Lets the enemies loose, past the time of grace, with one `target` for as long as they can.
    fn unleash(&mut self, target: Target) -> &mut Self {
        (self.battle.freeze, self.battle.ticks) = (Ticks::ZERO, Ticks::from_millis(20_000));
        for enemy in &mut self.battle.enemies {
            (enemy.target, enemy.target_time) = (target, FOREVER);
        }
        self
    }

    fn player(&self) -> Player {
        self.battle.players[0]
    }

    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    /// The map as it is now, with each tank on its nearest block.
    fn picture(&self) -> Vec<String> {
        let symbol = |cell: Vec2| {
            let covers = |tank: Tank| cells_under(block(tank.cell())).any(|under| under == cell);
            match self.battle.enemies.iter().find(|enemy| covers(enemy.tank)) {
                Some(enemy) => ['b', 'f', 'p', 'a'][enemy.kind as usize],
                None if self.player().tank.is_some_and(covers) => 'P',
                None => SYMBOLS[self.battle.tiles.get(cell).unwrap() as usize],
            }
        };
        let row = |y| (0..self.size.x).map(|x| symbol(self.origin + Vec2::new(x, y))).collect();
        (0..self.size.y).map(row).collect()
    }
}

fn place(battle: &mut Battle, symbol: char, cell: Vec2) {
    if let Some(kind) = "bfpa".find(symbol) {
        let mut enemy = Enemy::new(cell, EnemyKind::ALL[kind], 1 + battle.enemies.len() as u8, 1);
        enemy.tank.facing = Left;
        battle.enemies.push(enemy);
    } else {
        assert_eq!(symbol, 'P');
        battle.players[0].tank = Some(Tank::new(cell, Right));
    }
}
