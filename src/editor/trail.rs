//! What a run leaves on the editor's canvas and on its card: where its tank drove, and where its bullets flew.

use crate::classic::Battle;
use crate::game::{Event, Game, Leg, Side, TankId};
use crate::math::Vec2;
use crate::run::{self, Replay, World};
use crate::seat::Seat;
use crate::work::pause;

/// All in subpixels. A run of a stage leaves only flights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// The corners of the route.
    pub route: Vec<Vec2>,
    /// Each straight piece of each bullet's flight.
    pub flights: Vec<[Vec2; 2]>,
    /// Where each shot was fired from, and each of the player's mines was laid.
    pub shots: Vec<Vec2>,
    /// Where each enemy was when it was hit.
    pub hits: Vec<Vec2>,
}

impl Trail {
    /// Plays `replay` again, a tick a step.
    pub async fn of(replay: &Replay) -> Self {
        let (mut trail, mut world) = (Self::default(), replay.start());
        let mut velocity = None;
        for &commands in &replay.recording.commands {
            pause().await;
            let events = world.tick(commands);
            let game = match &world {
                World::Ricochet(game) => game,
                World::Classic(battle) => {
                    trail.follow_a_stage(battle);
                    continue;
                }
                World::Versus(_) => break,
            };
            let tank = game.player();
            if velocity != Some(tank.velocity) {
                velocity = Some(tank.velocity);
                trail.route.push(tank.at - tank.velocity);
            }
            trail.follow(game, &events);
        }
        if let World::Ricochet(game) = &world {
            trail.route.push(game.player().at);
        }
        trail
    }

    /// Adds the flights, the shots and the hits of the tick of `game` that had these `events`.
    pub fn follow(&mut self, game: &Game, events: &[run::Event]) {
        events.iter().filter_map(|event| event.ricochet()).for_each(|event| self.note(event));
        for bullet in game.bullets(Side::Player) {
            let mut legs = bullet.path.iter().flat_map(|path| path.legs());
            // The first leg of a tick goes straight on from the last of the tick before.
            if let Some(&Leg { from, to, .. }) = legs.next() {
                self.fly([from, to], from == bullet.shot.from);
            }
            self.flights.extend(legs.map(|leg| [leg.from, leg.to]));
        }
    }

    fn follow_a_stage(&mut self, battle: &Battle) {
        for bullet in battle.bullets().iter().filter(|bullet| bullet.owner.is_player()) {
            self.fly([bullet.previous, bullet.position], bullet.previous == bullet.position);
        }
    }

    /// Adds a piece to the flight that ends at its start, unless the bullet `is_new`.
    fn fly(&mut self, [from, to]: [Vec2; 2], is_new: bool) {
        match self.flights.iter_mut().rfind(|[_, end]| !is_new && *end == from) {
            Some([_, end]) => *end = to,
            None => self.flights.push([from, to]),
        }
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Fired { by: TankId::Player(Seat::FIRST), at, .. }
            | Event::MineLaid { by: TankId::Player(Seat::FIRST), at } => self.shots.push(at),
            Event::EnemyHit { at, .. } | Event::EnemyDestroyed { at, .. } => self.hits.push(at),
            _ => {}
        }
    }
}
