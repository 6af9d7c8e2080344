//! Exercise 8: a bot that defends the base in Classic.

use tank_battle::classic::{Battle, Command};

/// What it remembers from one tick to the next. Each stage has a new one.
#[derive(Default)]
pub struct Bot {}

impl Bot {
    /// The first player's command for the next tick.
    ///
    /// This one stands where it starts, and fires whenever it can.
    pub fn command(&mut self, battle: &Battle) -> Command {
        Command { fire: battle.can_fire(0), ..Command::default() }
    }
}
