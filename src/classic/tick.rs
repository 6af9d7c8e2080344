//! One tick of a battle. The Qt game spreads this over five timers.

use super::{Battle, Command, Ending, Event, Rules};
use crate::math::Ticks;

/// The steps of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The players drive.
    PlayersMove,
    /// A bullet leaves each player who asked for a shot.
    PlayersFire,
    /// The hunters' ways to the players are searched.
    Search,
    /// The enemies turn and drive.
    EnemiesMove,
    /// The enemies fire.
    EnemiesFire,
    /// Every bullet flies.
    BulletsMove,
    /// Bullets of opposite sides that have met are gone.
    BulletsCancel,
    /// Bullets hit tanks, walls and the base.
    BulletsLand,
    /// A player who is on the power-up takes it.
    PowerUp,
    /// New enemies enter, and players who have another life.
    TanksEnter,
    /// Time passes, and the battle may end.
    Judge,
}

impl Step {
    /// The order of a tick, under any rules.
    pub const ALL: [Self; 11] = [
        Self::PlayersMove,
        Self::PlayersFire,
        Self::Search,
        Self::EnemiesMove,
        Self::EnemiesFire,
        Self::BulletsMove,
        Self::BulletsCancel,
        Self::BulletsLand,
        Self::PowerUp,
        Self::TanksEnter,
        Self::Judge,
    ];
}

impl Battle {
    /// Plays 20 ms with one command for each player, and adds what happened to `events`. It
    /// finishes a tick that [`Battle::step`] began, and does nothing once the battle has ended.
    pub fn tick(&mut self, commands: [Command; 2], events: &mut Vec<Event>) {
        while let Some(step) = self.step(commands, events) {
            if step == Step::Judge {
                break;
            }
        }
    }

    /// Runs the next step alone, and names it; `None` once the battle has ended.
    pub fn step(&mut self, commands: [Command; 2], events: &mut Vec<Event>) -> Option<Step> {
        if self.ending.is_some() {
            return None;
        }
        let step = Step::ALL[self.steps_done];
        match self.rules {
            Rules::Usual => self.run(step, commands, events),
            Rules::Qt(turning) => self.run_as_qt(step, turning, commands, events),
        }
        self.steps_done = (self.steps_done + 1) % Step::ALL.len();
        Some(step)
    }

    pub(super) fn run(&mut self, step: Step, commands: [Command; 2], events: &mut Vec<Event>) {
        match step {
            Step::PlayersMove => self.move_players(commands),
            Step::PlayersFire => self.players_fire(commands, events),
            Step::Search => self.find_routes_to_players(),
            Step::EnemiesMove => self.move_enemies(),
            Step::EnemiesFire => self.enemies_fire(events),
            Step::BulletsMove => self.move_bullets(),
            Step::BulletsCancel => self.cancel_bullets(events),
            Step::BulletsLand => self.land_bullets(events),
            Step::PowerUp => self.take_power_up(events),
            Step::TanksEnter => {
                self.call_next_enemy();
                self.let_tanks_enter(events);
            }
            Step::Judge => {
                self.pass_time();
                self.ending = self.judge(commands);
            }
        }
    }

    fn pass_time(&mut self) {
        self.ticks += Ticks(1);
        self.wear_off_power_ups();
        for player in &mut self.players {
            player.count_down();
        }
    }

    fn judge(&self, commands: [Command; 2]) -> Option<Ending> {
        if self.is_base_hit {
            Some(Ending::BaseDestroyed)
        } else if self.players.iter().all(|player| player.lives == 0) {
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
