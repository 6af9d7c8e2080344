//! Bullets of opposite sides that meet destroy each other: in a level that says so, or if the
//! enemy's is a rocket.

use crate::game::{Event, Game};

impl Game {
    pub(in crate::game) fn intercept(&mut self, events: &mut Vec<Event>) {
        self.enemy_bullets.retain(|theirs| {
            if !self.intercepts && !theirs.is_rocket {
                return true;
            }
            let Some(index) = self.player_bullets.iter().position(|ours| ours.meets(theirs)) else {
                return true;
            };
            events.push(Event::Intercepted { at: self.player_bullets.remove(index).at });
            false
        });
    }
}
