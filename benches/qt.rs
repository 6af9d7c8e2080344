//! How the bots fare in Classic's campaign under each of the rules, as the rows of a Markdown
//! table: `cargo bench --bench qt`. Every figure is the same on every computer.

use tank_battle::bot::{Solver, human_like_run};
use tank_battle::classic::{self, Rules, Stage};
use tank_battle::file_manager::shipped_campaign;
use tank_battle::lang::{Lang, Say};
use tank_battle::math::Ticks;
use tank_battle::run::{Ending, Level, LevelKind, World};
use tank_battle::work::finish;

/// The human-like bot's runs of each stage.
const RUNS: u32 = 40;
/// The play, rewinds included, that the solver has for each stage.
const SOLVER_WORK: Ticks = Ticks::from_seconds(3600);

fn main() {
    println!("| Rules | Won | Base lost | Out of lives | Stalled | Kills | Lasts | Solver wins |");
    println!("|---|---|---|---|---|---|---|---|");
    let stages = shipped_campaign(LevelKind::Classic);
    for rules in Rules::ALL {
        let runs = |stage| (0..RUNS).map(move |seed| finish(human_like_run(stage, rules, seed)));
        let ends: Vec<World> = stages.iter().flat_map(runs).collect();
        let is_solved = |stage: &&Level| finish(Solver::under(stage, rules).advance(SOLVER_WORK));
        let solved = stages.iter().filter(is_solved).count();
        println!("| {} | {} | {solved} of {} |", rules.say(Lang::En), figures(&ends), stages.len());
    }
}

/// The share of each ending, and the kills and the length of a mean run.
fn figures(ends: &[World]) -> String {
    use classic::Ending::{BaseDestroyed, Cleared, GaveUp, OutOfLives};
    let mean = |of: &dyn Fn(&World) -> f64| ends.iter().map(of).sum::<f64>() / ends.len() as f64;
    let shares = [Cleared, BaseDestroyed, OutOfLives, GaveUp].map(|ending| {
        let has_it = |end: &World| end.outcome().unwrap().ending == Ending::Classic(ending);
        format!("{:.1}%", 100.0 * mean(&|end| f64::from(has_it(end))))
    });
    let kills = mean(&|end| f64::from(Stage::ENEMIES) - end.enemies_left().0 as f64);
    let seconds = mean(&|end| end.ticks().millis() as f64 / 1000.0);
    format!("{} | {kills:.1} | {seconds:.0} s", shares.join(" | "))
}
