//! What the bot knows of the things that move, which is out of date by its reaction time.

use super::line_of_fire::LineOfFire;
use crate::classic::{Battle, Bullet, Enemy, Tank};
use crate::math::{Ticks, Vec2};
use std::collections::VecDeque;

/// The enemies and their bullets.
#[derive(Clone, Default)]
pub(super) struct Sight {
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
}

/// The latest sights, oldest first.
#[derive(Clone)]
pub(super) struct Perception {
    reaction: Ticks,
    seen: VecDeque<Sight>,
}

/// Subpixels a tick. The jump of a tank that snaps to the grid is no part of it.
pub(super) fn velocity(battle: &Battle, enemy: &Enemy) -> Vec2 {
    let Tank { position, previous, facing } = enemy.tank;
    if position == previous { Vec2::ZERO } else { facing.step() * battle.speed_of(enemy) }
}

impl Perception {
    pub fn new(reaction: Ticks) -> Self {
        Self { reaction, seen: VecDeque::new() }
    }

    /// To be called every tick.
    pub fn watch(&mut self, battle: &Battle) {
        if self.seen.len() > self.reaction.0 as usize {
            self.seen.pop_front();
        }
        let bullets = battle.bullets().iter().filter(|bullet| !bullet.owner.is_player());
        let bullets = bullets.copied().collect();
        self.seen.push_back(Sight { enemies: battle.enemies().to_vec(), bullets });
    }

    /// Where things would be now, had they kept going since it saw them.
    pub fn sight(&self, battle: &Battle) -> Sight {
        let mut sight = self.seen.front().cloned().unwrap_or_default();
        for _ in 0..self.reaction.0 {
            for enemy in &mut sight.enemies {
                let step = velocity(battle, enemy);
                if battle.tiles().has_room(enemy.tank.hit_box().moved(step)) {
                    enemy.tank.position += step;
                    enemy.tank.previous += step;
                }
            }
        }
        // It can tell that a bullet will be spent on the wall ahead.
        sight.bullets.retain_mut(|bullet| {
            let flown = bullet.speed * self.reaction.0 as i32;
            let range = LineOfFire::of(battle.tiles(), bullet.position, bullet.direction).range;
            bullet.position += bullet.direction.step() * flown;
            flown <= range
        });
        sight
    }
}
