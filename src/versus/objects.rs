//! Mines, barrels, mirrors and gates, which are Ricochet's. A match has no use for boxes of bullets.

use super::event::wrap_events;
use super::{Event, Round};
use crate::game::{Blast, Mine, TankId};

impl Round {
    pub(super) fn work_objects(&mut self, events: &mut Vec<Event>) {
        let Self { walls, fighters, mines, .. } = self;
        for mine in mines.iter_mut() {
            let owner = fighters.iter().find(|it| TankId::Player(it.seat) == mine.owner);
            let own_team = owner.map(|it| it.team);
            let opponents = fighters.iter().filter(|it| it.is_alive() && Some(it.team) != own_team);
            mine.burn(walls, opponents.map(|it| &it.tank));
        }
        let of_mines: Vec<Blast> =
            mines.extract_if(.., |mine| mine.fuse.is_zero()).map(|mine| mine.blast()).collect();
        for blast in [walls.burn_barrels(), of_mines].concat() {
            wrap_events(events, |events| blast.hit_objects(walls, mines, events));
            let TankId::Player(by) = blast.by else { continue };
            for fighter in
                fighters.iter_mut().filter(|it| it.is_alive() && blast.hits(walls, &it.tank))
            {
                fighter.take_hit(by, 0, events);
            }
        }
        let tanks = fighters.iter().filter(|it| it.is_alive()).map(|it| it.tank.hull());
        let bullets = self.missiles.iter().map(|it| &it.bullet);
        let lying = mines.iter().map(Mine::hit_box);
        wrap_events(events, |events| walls.work_moving_parts(tanks, bullets, lying, events));
    }
}
