//! One beat of a battle. The Qt game spreads this over five timers.

use super::{Battle, Command, Ending, Event};
use crate::math::Ticks;

impl Battle {
    /// Plays 20 ms with one command for each player, and adds what happened to `events`.
    /// Does nothing once the battle has ended.
    pub fn tick(&mut self, commands: [Command; 2], events: &mut Vec<Event>) {
        if self.ending.is_some() {
            return;
        }
        self.move_players(commands);
        self.players_fire(commands, events);
        self.find_routes_to_players();
        self.move_enemies();
        self.enemies_fire(events);
        self.move_bullets();
        self.cancel_bullets(events);
        self.land_bullets(events);
        self.take_power_up(events);
        self.call_next_enemy();
        self.let_tanks_enter(events);
        self.pass_time();
        self.ending = self.ending.or_else(|| self.judge(commands));
    }

    fn pass_time(&mut self) {
        self.ticks += Ticks(1);
        self.wear_off_power_ups();
        for player in &mut self.players {
            player.count_down();
        }
    }

    fn judge(&self, commands: [Command; 2]) -> Option<Ending> {
        if self.players.iter().all(|player| player.lives == 0) {
            Some(Ending::OutOfLives)
        } else if self.enemies_left() == 0 {
            Some(Ending::Cleared)
        } else if commands.iter().any(|command| command.give_up) {
            Some(Ending::GaveUp)
        } else {
            None
        }
    }
}
