//! Mines, barrels and gates, which are Ricochet's. A match has no use for boxes of bullets.

use super::missile::reporting;
use super::{Event, Round};
use crate::game::{Blast, Mine, TankId};
use crate::math::Rect;

impl Round {
    pub(super) fn work_objects(&mut self, events: &mut Vec<Event>) {
        let Self { walls, fighters, mines, .. } = self;
        let goes_off = |mine: &mut Mine| {
            let own_team =
                fighters.iter().find(|it| TankId::Player(it.seat) == mine.owner).map(|it| it.team);
            mine.burn(
                walls,
                fighters
                    .iter()
                    .filter(|it| it.is_alive() && Some(it.team) != own_team)
                    .map(|it| &it.tank),
            )
        };
        let of_mines: Vec<Blast> =
            mines.extract_if(.., goes_off).map(|mine| mine.blast()).collect();
        for blast in [walls.burn_barrels(), of_mines].concat() {
            reporting(events, |events| blast.ravage(walls, mines, events));
            let TankId::Player(by) = blast.by else { continue };
            for fighter in
                fighters.iter_mut().filter(|it| it.is_alive() && blast.hits(walls, &it.tank))
            {
                fighter.take_hit(by, 0, events);
            }
        }
        if self.walls.gates_are_due() {
            let tanks = self.living().map(|it| it.tank.hull());
            let bullets = self.missiles.iter().map(|it| it.bullet.hit_box());
            let things: Vec<Rect> =
                tanks.chain(bullets).chain(self.mines.iter().map(Mine::hit_box)).collect();
            reporting(events, |events| self.walls.move_gates(&things, events));
        }
    }
}
