//! Whether a level gives bullets enough for the hits that it asks for.
//!
//! It counts every shot as a hit and every blast as a hit on everyone, so what it finds too few
//! surely is. Such a level can still be played, since earlier releases took it and kept runs of it.

use super::{Armour, EnemyData, LevelData, PropKind, limits};

/// What a level's bullets, with those in its boxes, cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// Destroy a boss.
    Boss {
        /// Its index among the enemies.
        enemy: usize,
        /// The bullets that it takes.
        hits: u32,
        /// Those that there are.
        bullets: u32,
    },
    /// Earn three stars.
    Stars {
        /// The most points that they can earn.
        score: u32,
    },
}

impl LevelData {
    /// What it has too few bullets for, if anything. Where a fault says why, this does not.
    /// One piercing bullet may hit any number of enemies, so that is not counted either.
    pub fn shortage(&self) -> Option<Shortage> {
        let bullets = self.bullets_in_all();
        let is_beyond_counting = self.enemies.len() > limits::ENEMIES
            || bullets == 0
            || self.pierce
            || self.stars.0[2] > self.total_score();
        if is_beyond_counting {
            return None;
        }
        let blasts = if self.has_blasts_of_enemies() { u32::MAX } else { self.blasts_of_players() };
        let hits: Vec<u32> = self.enemies.iter().map(|enemy| bullets_for(enemy, blasts)).collect();
        if hits.iter().sum::<u32>() <= bullets {
            return None;
        }
        let is_too_strong = |&at: &usize| self.enemies[at].kind.is_boss() && hits[at] > bullets;
        if let Some(enemy) = (0..hits.len()).find(is_too_strong) {
            return Some(Shortage::Boss { enemy, hits: hits[enemy], bullets });
        }
        let score = self.best_score(&hits, bullets);
        (score < self.stars.0[2]).then_some(Shortage::Stars { score })
    }

    fn bullets_in_all(&self) -> u32 {
        let in_boxes = self.props.iter().map(|prop| match prop.kind {
            PropKind::Ammo(count) => count,
            _ => 0,
        });
        in_boxes.fold(self.player.bullets, u32::saturating_add)
    }

    /// The most points for so many `bullets`, where each enemy takes its `hits`: a knapsack problem.
    fn best_score(&self, hits: &[u32], bullets: u32) -> u32 {
        // The best for each number of bullets, with the enemies so far.
        let mut best = vec![0u32; bullets as usize + 1];
        for (enemy, &hits) in self.enemies.iter().zip(hits) {
            let hits = hits as usize;
            for spent in (hits..best.len()).rev() {
                best[spent] = best[spent].max(best[spent - hits].saturating_add(enemy.score));
            }
        }
        best[bullets as usize]
    }
}

/// The fewest bullets that must hit `enemy`, in a level with so many `blasts`.
fn bullets_for(enemy: &EnemyData, blasts: u32) -> u32 {
    let health = u32::from(enemy.kind.health());
    match enemy.kind.armour() {
        // Too few blasts for it are a fault.
        Armour::AllButBlasts => 0,
        armour if armour.feels_blasts() => health.saturating_sub(blasts),
        _ => health,
    }
}
