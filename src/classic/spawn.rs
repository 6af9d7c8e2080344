//! How tanks enter: the Qt game's `createEnemy` and `createPlayer`, after a warning twinkle.

use super::{Battle, ENEMY_SPAWNS, Enemy, EnemyKind, Event, EventKind, Mix, block};
use crate::math::{Rng, Ticks, Vec2};

/// The most enemies on the field at once, counting those that twinkle.
pub(super) const MOST_ENEMIES: usize = 4;
/// The time between two enemies, less [`HASTE`] for each step of pressure.
const INTERVAL: Ticks = Ticks::from_millis(3000);
const HASTE: Ticks = Ticks::from_millis(200);

/// Who is about to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpawnKind {
    /// Player 0 or 1.
    Player(usize),
    /// An enemy of this kind, with this [`number`](Enemy::number).
    Enemy(EnemyKind, u8),
}

/// A twinkle, where a tank enters once the time is up and no other tank stands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    /// The block.
    pub cell: Vec2,
    /// Who enters.
    pub kind: SpawnKind,
    /// The least time still to wait.
    pub wait: Ticks,
}

impl Spawn {
    /// How long a spawn twinkles at least.
    pub(super) const TWINKLE: Ticks = Ticks::from_millis(1000);

    pub(super) const fn new(cell: Vec2, kind: SpawnKind) -> Self {
        Self { cell, kind, wait: Self::TWINKLE }
    }
}

/// The enemies of `mix` in a shuffled order.
pub(super) fn shuffled(mix: Mix, rng: &mut Rng) -> Vec<EnemyKind> {
    let mut line = Vec::new();
    for kind in EnemyKind::ALL {
        for _ in 0..mix.of(kind) {
            line.insert(rng.below(line.len() as u32 + 1) as usize, kind);
        }
    }
    line
}

impl Battle {
    /// The enemies on the field and those that twinkle.
    pub(super) fn enemies_out(&self) -> usize {
        let is_enemy = |spawn: &&Spawn| matches!(spawn.kind, SpawnKind::Enemy(..));
        self.enemies.len() + self.spawns.iter().filter(is_enemy).count()
    }

    pub(super) fn call_next_enemy(&mut self) {
        if self.enemies_out() >= MOST_ENEMIES {
            return;
        }
        self.next_call.count_down();
        if self.next_call.is_zero()
            && let Some(kind) = self.reserve.pop()
        {
            let cell = ENEMY_SPAWNS[usize::from(self.called) % ENEMY_SPAWNS.len()];
            self.called = self.called.wrapping_add(1);
            self.spawns.push(Spawn::new(cell, SpawnKind::Enemy(kind, self.called)));
            self.next_call = Ticks(INTERVAL.0.saturating_sub(HASTE.0 * u32::from(self.pressure)));
        }
    }

    pub(super) fn let_tanks_enter(&mut self, events: &mut Vec<Event>) {
        for mut spawn in std::mem::take(&mut self.spawns) {
            spawn.wait.count_down();
            let area = block(spawn.cell);
            if !spawn.wait.is_zero() || self.tanks().any(|tank| tank.hit_box().overlaps(area)) {
                self.spawns.push(spawn);
                continue;
            }
            match spawn.kind {
                SpawnKind::Player(index) => self.players[index].enter(index),
                SpawnKind::Enemy(kind, number) => {
                    self.enemies.push(Enemy::new(spawn.cell, kind, number, self.pressure));
                }
            }
            events.push(EventKind::Entered.at(area.center()));
        }
    }
}
