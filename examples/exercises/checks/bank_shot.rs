//! Check 5: the shot is played by the real rules, and must clear the level.

use super::{Failure, Verdict, level};
use tank_battle::game::{self, Game};
use tank_battle::math::Angle;
use tank_battle::run::{Command, Level, Run};
use tank_battle::seat::Players;

/// The walls between the player on the left and the enemy on the right.
const LAYOUTS: [(&str, &str); 4] = [
    ("in the open", "bounces 0"),
    ("over a wall", "bounces 1\nwall 600 260 640 660"),
    ("with crates on the short way", "bounces 1\nwall 600 240 640 500\nwall 600 0 640 240 crate"),
    ("through a chicane", "bounces 3\nwall 460 200 500 660\nwall 780 0 820 460"),
];
/// How far down the player stands, and the enemy.
const HEIGHTS: [(i32, i32); 3] = [(330, 330), (300, 380), (360, 290)];

pub fn check(aim: fn(&Game) -> Angle) -> Verdict {
    for (name, walls) in LAYOUTS {
        for (player, enemy) in HEIGHTS {
            let tanks = format!("player 0 200 {player} 1\nenemy 0 1060 {enemy} 1 100 sentry");
            let level = level(&format!("{walls}\n{tanks}"));
            let mut shot = Some(aim(&Game::new(&level)));
            let mut run = Run::new(Level::Ricochet(level), Players::One);
            while run.world().outcome().is_none() {
                let command = game::Command { shot: shot.take(), ..Default::default() };
                run.tick(Command::Ricochet(command));
            }
            if !run.world().outcome().is_some_and(|outcome| outcome.is_clear()) {
                return Err(Failure::in_run(format!("the shot {name} missed"), &run));
            }
        }
    }
    Ok(())
}
