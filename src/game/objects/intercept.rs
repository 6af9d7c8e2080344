//! Bullets of opposite sides that meet destroy each other: in a level that says so, or if the
//! enemy's is a rocket.

use crate::game::{Bullet, BulletState, Contact, Event, Game, Path};
use crate::math::{Rect, Vec2};

impl Game {
    /// Whether a player's bullet destroys any enemy's that it meets, and not only a rocket.
    pub fn intercepts(&self) -> bool {
        self.added.intercepts
    }

    pub(in crate::game) fn intercept(&mut self, events: &mut Vec<Event>) {
        for theirs in &mut self.enemy_bullets {
            if (self.added.intercepts || theirs.is_rocket)
                && let Some(index) = self.player_bullets.iter().position(|ours| ours.meets(theirs))
            {
                let ours = self.player_bullets.remove(index);
                theirs.state = BulletState::Hit;
                events.push(Event::Intercepted(ours.at));
            }
        }
        self.enemy_bullets.retain(Bullet::is_flying);
    }
}

impl Bullet {
    /// Whether the two touched at any time in this tick, as one sees the other move.
    pub(crate) fn meets(&self, other: &Self) -> bool {
        let reach =
            if self.is_rocket || other.is_rocket { 3 * Self::RADIUS } else { 2 * Self::RADIUS };
        let (before, after) = (self.start() - other.start(), self.at - other.at);
        Rect::around(Vec2::ZERO, reach).entry(before, after - before).is_some()
    }

    /// Where this tick's flight began, or came out of a portal.
    fn start(&self) -> Vec2 {
        let legs = self.path.as_ref().map_or(&[][..], Path::legs);
        let first = legs
            .iter()
            .rposition(|leg| leg.contact == Contact::Portal)
            .map_or(0, |index| index + 1);
        legs.get(first).map_or(self.at, |leg| leg.from)
    }
}
