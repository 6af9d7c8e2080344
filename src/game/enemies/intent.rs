//! What an enemy means to do next, for pictures and bots: its shot, and the line that it will drive.

use super::Route;
use crate::game::optank::Gun;
use crate::game::{Game, LevelData, Obstacles, OpTank, RulesVersion, Shot};
use crate::math::{Ticks, Vec2};
use crate::seat::Players;

impl OpTank {
    /// While it warns of a shot, the ticks until that comes.
    pub const fn warning(&self) -> Option<Ticks> {
        match self.gun {
            Gun::Warning { left, .. } if self.is_alive() => Some(left),
            _ => None,
        }
    }

    /// While it warns of a shot, that shot as it would leave from here.
    pub fn planned_shot(&self) -> Option<Shot> {
        self.warning().map(|_| self.shot(self.tank.turret))
    }

    /// The bullets of that shot: several in a fan, and none for a shell or a mine.
    pub fn planned_bullets(&self) -> Vec<Shot> {
        self.planned_shot().map(|shot| self.spec().weapon.bullets(shot)).unwrap_or_default()
    }

    /// From taking aim until it fires, the point that it means to hit, in subpixels.
    pub fn target(&self) -> Option<Vec2> {
        let is_aiming = matches!(self.gun, Gun::Turning(_) | Gun::Warning { .. });
        (is_aiming && self.is_alive()).then_some(self.target)
    }
}

impl Game {
    /// The two places where a wall turns `enemy` back, if it drives to and fro.
    pub fn lane_of(&self, enemy: &OpTank) -> Option<[Vec2; 2]> {
        if enemy.spec().route != Route::Lane {
            return None;
        }
        let obstacles = Obstacles { walls: &self.walls, tanks: &[] };
        let far = enemy.tank.heading.angle().step(self.walls.arena().size().length());
        Some([-far, far].map(|step| enemy.tank.at + obstacles.limit(enemy.tank.hull(), step)))
    }

    /// The line that `enemy` means to drive, in subpixels; empty if it stands still or roams.
    pub fn route_of(&self, enemy: &OpTank) -> Vec<Vec2> {
        match (enemy.spec().route, &self.added.routes) {
            (Route::Hunt, Some(map)) => map.route(enemy.tank.at, &self.walls),
            _ => self.lane_of(enemy).map(Vec::from).unwrap_or_default(),
        }
    }
}

impl LevelData {
    /// For each enemy, the line that it will set out to drive, in subpixels. A draft may ask too,
    /// and gets no lines while the size of its arena is at fault.
    pub fn enemy_routes(&self) -> Vec<Vec<Vec2>> {
        if !self.size_fits() {
            return vec![Vec::new(); self.enemies.len()];
        }
        let game = Game::under(self, Players::One, RulesVersion::NEWEST);
        game.enemies.iter().map(|enemy| game.route_of(enemy)).collect()
    }
}
