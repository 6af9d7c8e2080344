//! Check 8: the bot plays the first stages of the campaign, each once, and must win most of them.

use super::{Failure, Verdict};
use tank_battle::classic::{self, Battle};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::math::Ticks;
use tank_battle::run::{Command, Level, Mode, Run, World};
use tank_battle::seat::Players;

type Decide<Bot> = fn(&mut Bot, &Battle) -> classic::Command;

const STAGES: usize = 10;
const WINS_NEEDED: usize = 8;
/// A stage that is not won by then is lost.
const TIME_LIMIT: Ticks = Ticks::from_seconds(300);

pub fn check<Bot: Default>(decide: Decide<Bot>) -> Verdict {
    let stages = &shipped_campaign(Mode::Classic)[..STAGES];
    let runs = (1..).zip(stages.iter().map(|stage| play(decide, stage)));
    let is_won = |run: &Run| run.world().outcome().is_some_and(|outcome| outcome.won());
    let lost: Vec<(u32, Run)> = runs.filter(|(_, run)| !is_won(run)).collect();
    let wins = STAGES - lost.len();
    if wins >= WINS_NEEDED {
        return Ok(());
    }
    let numbers: Vec<u32> = lost.iter().map(|&(number, _)| number).collect();
    let why =
        format!("it won {wins} of {STAGES} stages and needs {WINS_NEEDED}; it lost {numbers:?}");
    Err(Failure::in_run(why, &lost[0].1))
}

fn play<Bot: Default>(decide: Decide<Bot>, stage: &Level) -> Run {
    let (mut run, mut bot) = (Run::new(stage.clone(), Players::One), Bot::default());
    while let World::Classic(battle) = run.world()
        && battle.ending().is_none()
        && battle.ticks() < TIME_LIMIT
    {
        run.tick(Command::Classic(decide(&mut bot, battle)));
    }
    run.give_up();
    run
}
