//! The Qt game's own rules, without what Classic adds to them.
//!
//! A tick has the same steps. Those in which the two differ are here, and the enemies' are in
//! `enemy.rs`.

mod enemy;

use super::spawn::MOST_ENEMIES;
use super::{
    Battle, Command, ENEMY_SPAWNS, EnemyKind, Event, EventKind, Owner, PLAYER_SPAWNS, Player,
    Players, Rules, SpawnKind, Stage, Step, Turning, block,
};
use crate::math::{Rng, Ticks};

impl Battle {
    /// The first moment of `stage` under the Qt game's rules: its `init`. The stage's mix and
    /// pressure play no part.
    pub fn of_qt(stage: &Stage, players: Players, turning: Turning) -> Self {
        let mut battle = Self {
            rules: Rules::Qt(turning),
            reserve: vec![EnemyKind::Basic; Stage::ENEMIES as usize],
            rng: Rng::new(stage.seed),
            ..Self::new(stage, players)
        };
        for player in &mut battle.players {
            player.shield = Ticks::ZERO;
        }
        battle.create_enemies(turning, &mut Vec::new());
        battle
    }

    pub(super) fn run_as_qt(
        &mut self,
        step: Step,
        turning: Turning,
        commands: [Command; 2],
        events: &mut Vec<Event>,
    ) {
        match step {
            Step::PlayersMove => self.move_players_freely(commands),
            Step::EnemiesMove => self.move_enemies_in_step(),
            Step::EnemiesFire => self.fire_a_volley(events),
            Step::TanksEnter => {
                self.drop_bullets_of_the_fallen();
                self.create_enemies(turning, events);
                self.create_players(events);
            }
            _ => self.run(step, commands, events),
        }
    }

    /// No tank is in another's way, and ice is only a picture.
    fn move_players_freely(&mut self, commands: [Command; 2]) {
        for (player, command) in self.players.iter_mut().zip(commands) {
            let Some(tank) = &mut player.tank else { continue };
            tank.previous = tank.position;
            if let Some(way) = command.drive {
                tank.turn(way, &[]);
                tank.advance(Player::SPEED, &self.tiles, &[]);
            }
        }
    }

    /// In the Qt game a bullet is a member of its tank, so it goes when the tank does.
    fn drop_bullets_of_the_fallen(&mut self) {
        self.bullets.retain(|bullet| match bullet.owner {
            Owner::Player(index) => self.players[index].tank.is_some(),
            Owner::Enemy(number) => self.enemies.iter().any(|enemy| enemy.number == number),
        });
    }

    /// `createEnemy`: each gap is filled at once, even on top of another tank.
    fn create_enemies(&mut self, turning: Turning, events: &mut Vec<Event>) {
        while self.enemies.len() < MOST_ENEMIES && !self.reserve.is_empty() {
            self.reserve.pop();
            let cell = ENEMY_SPAWNS[usize::from(self.called) % ENEMY_SPAWNS.len()];
            self.called += 1;
            self.enemies.push(enemy::new(cell, self.called, turning));
            events.push(EventKind::Entered.at(block(cell).center()));
        }
    }

    /// `createPlayer`: the next life begins at once, and without a shield.
    fn create_players(&mut self, events: &mut Vec<Event>) {
        for spawn in std::mem::take(&mut self.spawns) {
            if let SpawnKind::Player(index) = spawn.kind {
                self.players[index].enter(index);
                self.players[index].shield = Ticks::ZERO;
                events.push(EventKind::Entered.at(block(PLAYER_SPAWNS[index]).center()));
            }
        }
    }
}
