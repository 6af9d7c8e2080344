//! The game as the player in one seat sees it.

use crate::bot::dodge::Threat;
use crate::game::{EnemyKind, Game, OpTank, Shot, Side, Tank, TankId, trace};
use crate::math::Angle;
use crate::seat::Seat;
use std::ops::Deref;

/// It reads as the [`Game`], but the player is the one in `seat`.
#[derive(Clone, Copy)]
pub(in crate::bot) struct Viewpoint<'a> {
    pub game: &'a Game,
    pub seat: Seat,
}

impl Deref for Viewpoint<'_> {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}

impl Viewpoint<'_> {
    pub fn player(&self) -> &Tank {
        &self.players()[self.seat.index()].tank
    }

    pub fn tank_id(&self) -> TankId {
        TankId::Player(self.seat)
    }

    /// The tanks of the other players who live.
    pub fn partners(&self) -> impl Iterator<Item = &Tank> {
        self.players().iter().filter(|it| it.is_alive() && it.seat != self.seat).map(|it| &it.tank)
    }

    pub fn living_enemies(&self) -> impl Iterator<Item = &OpTank> {
        self.enemies().iter().filter(|enemy| enemy.is_alive())
    }

    pub fn shot(&self, aim: Angle) -> Shot {
        self.player_shot(self.seat, aim)
    }

    /// The bullets that could reach the player, and how they are expected to fly. Without
    /// `foresight` a bullet is expected to end at the next wall.
    pub fn threats(&self, foresight: bool) -> Vec<Threat> {
        let (walls, now) = (self.walls(), self.ticks().0 as i32);
        let mut threats = Vec::new();
        for bullet in self.bullets(Side::Enemy) {
            let bounces = if foresight { bullet.bounces_left } else { 0 };
            let path = trace(walls, bullet.at, bullet.velocity, Threat::FLIGHT, bounces);
            threats.extend(Threat::bullet(self.player(), &path, bullet.shot.speed, now));
        }
        // Anyone notices a sniper's line, or a heavy that has halted.
        let is_plain = |kind| matches!(kind, EnemyKind::Sniper | EnemyKind::Heavy);
        for enemy in self.enemies().iter().filter(|it| foresight || is_plain(it.kind)) {
            let Some(wait) = enemy.warning() else { continue };
            for shot in enemy.planned_bullets() {
                let start = now + wait.0 as i32 - shot.head_start();
                let path = shot.path(walls, Threat::FLIGHT);
                threats.extend(Threat::bullet(self.player(), &path, shot.speed, start));
            }
        }
        let mines = self.mines().iter().map(|mine| (mine.blast(), mine.fuse));
        let blasts = mines.chain(self.shells().iter().map(|shell| (shell.blast, shell.left)));
        threats.extend(blasts.filter_map(|(blast, wait)| {
            Threat::blast(self.player(), walls, blast, self.ticks() + wait)
        }));
        threats
    }
}
