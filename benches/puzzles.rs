//! How long puzzles take to make, and how they stand up to more runs than the generator spends, over
//! 200 seeds that no test uses: `cargo bench --bench puzzles`.

use std::time::Instant;
use tank_battle::bot::{self, puzzle::clears_at_random};
use tank_battle::run::Level;
use tank_battle::series::{Grade, make_puzzle};
use tank_battle::work::finish;

fn main() {
    let (mut times, mut hard, mut welcoming) = (Vec::new(), 0, 0);
    for seed in 900_000..900_200 {
        // The seed's last digit picks the idea, so the one before it picks the difficulty.
        let grade = Grade::nearest(1 + seed / 10 % 10);
        let started = Instant::now();
        let (level, _) = finish(make_puzzle(seed, grade, seed));
        times.push(started.elapsed());

        let Level::Ricochet(data) = &level else { panic!("it is a stage") };
        let estimate = finish(bot::estimate(&level, 100));
        hard += u32::from(estimate.perfect < 10 && finish(clears_at_random(data, 2000)) < 20);
        welcoming += u32::from(estimate.wins >= 50);
    }
    times.sort();
    let (all, median, slowest) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("| Median | Slowest | Pass both tests | An easy first star |\n|---|---|---|---|");
    println!("| {median:.2?} | {slowest:.2?} | {hard} of {all} | {welcoming} of {all} |");
}
